// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createGameStore } from "@/lib/stores/game-store";
import { useNotices } from "@/lib/stores/notices";
import { changeSettings } from "@/lib/stores/settings";
import { add, advance, NPC, PERSON, tallySession, type TallyTypes } from "../session/tally-game";

const open = (...args: Parameters<typeof tallySession>) =>
  createGameStore<TallyTypes>(tallySession(...args), {
    advance,
    pace: ({ type }) => (type === "added" ? { leadMs: 100, holdMs: 200 } : { leadMs: 0, holdMs: 0 }),
    sound: () => null,
  }).getState;

beforeEach(() => {
  vi.useFakeTimers();
  changeSettings({ speed: "normal" });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("playback", () => {
  it("changes the view at the impact, and offers the next prompt only after the last event", async () => {
    const game = open([PERSON, NPC]);
    await game().submit(add(0, 1));
    await vi.advanceTimersByTimeAsync(99);
    expect(game()).toMatchObject({ view: { total: 0 }, cue: { event: { total: 1 } }, prompt: null });
    await vi.advanceTimersByTimeAsync(1);
    expect(game().view.total).toBe(1);
    await vi.advanceTimersByTimeAsync(499);
    expect(game()).toMatchObject({ view: { total: 3 }, playing: true, prompt: null });
    await vi.advanceTimersByTimeAsync(1);
    expect(game()).toMatchObject({ cue: null, playing: false, prompt: { id: "2" } });
  });

  it("never holds up the game itself", async () => {
    const onRecord = vi.fn();
    await open([PERSON, NPC], { onRecord })().submit(add(0, 1));
    await vi.advanceTimersByTimeAsync(0);
    expect(onRecord.mock.lastCall![0].actions).toHaveLength(2);
  });

  it("halves every wait at double speed", async () => {
    changeSettings({ speed: "fast" });
    const game = open([PERSON, NPC]);
    await game().submit(add(0, 1));
    expect(game().cue).toMatchObject({ leadMs: 50, holdMs: 100 });
  });

  it.each(["a skip", "hiding the tab"])(
    "jumps to the end on %s, and loses nothing from the log",
    async (how) => {
      const game = open([PERSON, NPC]);
      await game().submit(add(0, 1));
      await vi.advanceTimersByTimeAsync(10);
      if (how === "a skip") game().skip();
      else {
        vi.spyOn(document, "hidden", "get").mockReturnValue(true);
        document.dispatchEvent(new Event("visibilitychange"));
      }
      expect(game()).toMatchObject({ view: { total: 3 }, playing: false });
      expect(game().log.map(({ type }) => type)).toEqual(["added", "whisper", "added"]);
    },
  );
});

describe("a local game", () => {
  beforeEach(() => changeSettings({ speed: "instant" }));

  it("acts once on a double click", async () => {
    const game = open([PERSON, NPC]);
    expect(await Promise.all([game().submit(add(0, 1)), game().submit(add(0, 1))])).toEqual([true, false]);
  });

  it("shows why an action was refused", async () => {
    const game = open([PERSON, NPC]);
    expect(await game().submit(add(0, 5))).toBe(false);
    expect(useNotices.getState().notices.at(-1)?.text).toBe("Not now.");
  });

  it.each([
    ["throws", () => Promise.reject(new Error("lost"))],
    ["makes an illegal move", async () => add(1, 9)],
  ])("goes on with the fallback, and says so, when an NPC %s", async (_name, askNpc) => {
    const onNpcFault = vi.fn();
    const game = open([PERSON, NPC], { askNpc, onNpcFault });
    await game().submit(add(0, 2));
    await vi.advanceTimersByTimeAsync(0);
    expect(game()).toMatchObject({ view: { total: 3 }, prompt: { id: "2" } });
    expect(onNpcFault).toHaveBeenCalledExactlyOnceWith(1);
  });

  it("shows nobody's secrets between two people at one screen", async () => {
    const game = open([PERSON, PERSON]);
    expect(game()).toMatchObject({ view: { viewer: null }, handOverTo: 0 });
    game().setViewer(0);
    await game().submit(add(0, 1));
    expect(game()).toMatchObject({ view: { viewer: null }, handOverTo: 1, log: [{ type: "added" }] });
  });

  it("does not let a person look from an NPC's seat", () => {
    const game = open([PERSON, NPC]);
    game().setViewer(1);
    expect(game().view.viewer).toBe(0);
  });

  it("takes no late answer from an NPC once it is closed", async () => {
    const onRecord = vi.fn();
    open([NPC, PERSON], { onRecord })().close();
    await vi.runAllTimersAsync();
    expect(onRecord).not.toHaveBeenCalled();
  });
});
