import { describe, expect, it } from "vitest";
import { placeMarker } from "@/components/flight/hud/Markers";
import { Helm, PAD } from "@/components/flight/input/helm";
import { range } from "@/lib/engine/core/list";
import { HANDS_OFF } from "@/lib/flight/flight-model";

const pad = (axes: number[], held: number[] = []) => ({
  axes,
  buttons: range(16).map((button) => ({
    pressed: held.includes(button),
    touched: false,
    value: Number(held.includes(button)),
  })),
});

describe("the helm", () => {
  it("reads keys, with the brake over the throttle, until it is let go", () => {
    const helm = new Helm();
    for (const code of ["KeyW", "ArrowLeft", "KeyR", "ShiftLeft"]) helm.setKey(code, true);
    expect(helm.read(null)).toEqual({ turn: -1, climb: 1, throttle: 1, boost: true });
    helm.setKey("KeyS", true);
    expect(helm.read(null).throttle).toBe(-1);
    helm.letGo();
    expect(helm.read(null)).toEqual(HANDS_OFF);
  });

  it("flies while a finger is down, and climbs for a drag upwards", () => {
    const helm = new Helm();
    helm.setStick({ x: 1, y: -1 });
    expect(helm.read(null)).toEqual({ turn: 1, climb: 1, throttle: 1, boost: false });
  });

  it("reads a gamepad, and ignores a drifting stick, which would cancel the autopilot", () => {
    const helm = new Helm();
    expect(helm.read(pad([0.1, -0.12]))).toEqual(HANDS_OFF);
    expect(helm.read(pad([-1, 1], [PAD.rightTrigger, PAD.rightBumper]))).toEqual({
      turn: -1,
      climb: -1,
      throttle: 1,
      boost: true,
    });
  });
});

describe("a marker", () => {
  it("stands on what is in sight", () => {
    expect(placeMarker({ x: 0.5, y: 0.5 }, 800, 400)).toEqual({ x: 600, y: 100, pointing: null });
  });

  it("stays on screen and points to what is not", () => {
    const { x, y, pointing } = placeMarker({ x: -1000, y: 0 }, 800, 400);
    expect(x).toBeGreaterThan(100);
    expect(x).toBeLessThan(400);
    expect([y, Math.abs(pointing!)]).toEqual([200, Math.PI]);
  });
});
