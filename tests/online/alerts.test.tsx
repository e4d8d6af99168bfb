// @vitest-environment jsdom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { useTabAlert } from "@/components/online/alerts";
import { useIsPast } from "@/components/online/timing";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { setNotifying } from "@/lib/stores/online/alerts";

vi.mock("@/lib/audio/synth");

let shown: string[];
let permission: NotificationPermission;

beforeEach(async () => {
  [shown, permission] = [[], "granted"];
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal(
    "Notification",
    class {
      static requestPermission = async () => permission;
      static get permission() {
        return permission;
      }
      close = vi.fn();
      constructor(title: string) {
        shown.push(title);
      }
    },
  );
  vi.mocked(playSound).mockClear();
  await setNotifying(false);
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

async function alertIn(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  await act(async () => renderHook(() => useTabAlert("Your move")));
}

it("reaches a hidden tab by sound, and by no notification unless the player asked", async () => {
  await alertIn(true);
  expect(playSound).toHaveBeenCalledWith(SOUNDS.yourTurn, { evenIfHidden: true });
  expect(shown).toEqual([]);
});

it("notifies a player who asked, and only in a hidden tab", async () => {
  expect(await setNotifying(true)).toBe(true);
  await alertIn(false);
  expect(shown).toEqual([]);
  await alertIn(true);
  expect(shown).toEqual(["Your move"]);
});

it("says so when the browser refuses notifications", async () => {
  permission = "denied";
  expect(await setNotifying(true)).toBe(false);
  await alertIn(true);
  expect(shown).toEqual([]);
});

it("knows when a low clock has come, and forgets it when the deadline moves on", () => {
  vi.useFakeTimers();
  const { result, rerender } = renderHook(useIsPast, { initialProps: Date.now() + 60_000 });
  act(() => vi.advanceTimersByTime(59_999));
  expect(result.current).toBe(false);
  act(() => vi.advanceTimersByTime(1));
  expect(result.current).toBe(true);
  rerender(Date.now() + 60_000);
  expect(result.current).toBe(false);
});
