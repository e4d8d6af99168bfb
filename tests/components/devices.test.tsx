// @vitest-environment jsdom
import { renderHook } from "@testing-library/react";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createGamepadPoll } from "@/components/flight/input/gamepad";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import { playSound, setMasterVolume } from "@/lib/audio/synth";
import type { Voyage } from "@/lib/stores/flight/voyage";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it("flies with a standard pad, and never with pedals or a wheel", () => {
  const device = (mapping: string) => ({ connected: true, mapping, axes: [1, 1], buttons: [] });
  const [pedals, pad] = [device(""), device("standard")];
  const poll = (devices: unknown[]) => {
    vi.stubGlobal("navigator", { getGamepads: () => devices });
    return createGamepadPoll()({ moving: true } as Voyage);
  };
  expect(poll([pedals])).toBeNull();
  expect(poll([null, pedals, pad])).toBe(pad);
});

it("resumes sound after a call has interrupted it", () => {
  /** Stands for any audio node or parameter. */
  const node: object = new Proxy(function () {}, {
    get: (_, key) => (key === "length" ? 0 : node),
    set: () => true,
    apply: () => node,
    construct: () => node,
  });
  const resume = vi.fn(() => Promise.reject(new Error("Still in the call.")));
  const context = { state: "running", currentTime: 0, resume, createBuffer: node };
  vi.stubGlobal("AudioContext", new Proxy(function () {}, { construct: () => context }));
  for (const name of ["GainNode", "DynamicsCompressorNode", "OscillatorNode", "StereoPannerNode"])
    vi.stubGlobal(name, node);
  const beep = () => playSound([{ wave: "sine", frequency: 440, duration: 0.1, gain: 0.5 }]);

  setMasterVolume(1);
  beep();
  expect(resume).not.toHaveBeenCalled();
  context.state = "interrupted";
  beep();
  expect(resume).toHaveBeenCalledOnce();
});

describe("the wake lock", () => {
  function grantLocks() {
    const held = new Set<object>();
    const request = async () => {
      const lock = { release: async () => held.delete(lock) };
      held.add(lock);
      return lock;
    };
    vi.stubGlobal("navigator", { wakeLock: { request } });
    return held;
  }

  it("is held only while it is wanted, even if it is granted late", async () => {
    const held = grantLocks();
    const { rerender } = renderHook(useWakeLock, { initialProps: false });
    expect(held.size).toBe(0);
    rerender(true);
    expect(held.size).toBe(1);
    rerender(false);
    await expect.poll(() => held.size).toBe(0);
  });

  it("is taken again when the tab comes back", () => {
    const held = grantLocks();
    const { unmount } = renderHook(useWakeLock, { initialProps: true });
    const hidden = vi.spyOn(document, "hidden", "get");
    held.clear();
    for (const isHidden of [true, false]) {
      hidden.mockReturnValue(isHidden);
      document.dispatchEvent(new Event("visibilitychange"));
      expect(held.size).toBe(Number(!isHidden));
    }
    unmount();
  });
});
