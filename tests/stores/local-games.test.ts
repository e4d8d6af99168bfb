// @vitest-environment jsdom
import { Blob as NodeBlob } from "node:buffer";
import { describe, expect, it, vi } from "vitest";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { playedGame } from "../engine/tables";
import { openTab, peek } from "../storage/browser";

describe("one game in two tabs", () => {
  async function openTable() {
    await openTab();
    (await import("@/lib/stores/settings")).changeSettings({ speed: "instant" });
    const games = (await import("@/lib/stores/resonance/games")).resonanceGames.getState;
    await games().resume();
    if (!games().game) {
      const config = createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2), firstMover: 0 });
      const players = [
        { name: "You", skill: null },
        { name: "Delta", skill: "easy" as const },
      ];
      games().start({ config, players });
      await vi.waitUntil(() => peek("current:resonance"));
    }
    const game = () => games().game!.getState();
    const use = (id: "foresight" | "time-lock", target: number | null) => {
      const { view, prompt, submit } = game();
      const pay = view.seats[0]!.known.slice(0, view.abilities[id].cost);
      return submit({ type: "activate", prompt: prompt!.id, ability: { id, pay, target } });
    };
    return { games, game, use };
  }

  async function oneTabBehind() {
    const [first, second] = [await openTable(), await openTable()];
    expect(await first.use("foresight", null)).toBe(true);
    await (await openTab()).loadCurrentGame("resonance");
    return second;
  }

  it("shows nothing of a move made in the tab that fell behind", async () => {
    const behind = await oneTabBehind();
    const seen: string[] = [];
    behind.games().game!.subscribe(({ view }) => seen.push(...view.seats[1]!.known));
    expect(await behind.use("time-lock", 1)).toBe(false);
    expect(seen).toEqual([]);
    expect(behind.game().prompt?.kind).toBe("order");
  });

  it("catches up when that tab is turned to", async () => {
    const behind = await oneTabBehind();
    window.dispatchEvent(new Event("focus"));
    await expect.poll(() => behind.game().prompt?.kind, { timeout: 30_000 }).toBe("order");
  });
});

it("keeps only the latest practice game", async () => {
  const { record } = await playedGame("a duel");
  const tab = await openTab();
  const { startPractice, PRACTICE_SLOT } = await import("@/lib/stores/replays");
  await Promise.all([startPractice(record, 1, 0), startPractice(record, 2, 0)]);
  const current = (await tab.loadCurrentGame(PRACTICE_SLOT))!;
  expect(current.record.actions).toHaveLength(2);
  await tab.deleteGame(current.record.id);
  expect(await tab.loadCurrentGame(PRACTICE_SLOT)).toBeNull();
});

it("asks once for the save to be kept, and leaves the answer out of an export", async () => {
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, "storage", { value: { persist }, configurable: true });
  for (let visit = 0; visit < 2; visit++) {
    await openTab();
    await (await import("@/lib/stores/save-notices")).protectSave();
  }
  expect(persist).toHaveBeenCalledOnce();
  expect(Object.keys((await (await openTab()).exportSave()).local)).toEqual([]);
});

describe("a game from rules that cannot be played any more", async () => {
  const record = { ...(await playedGame("Constructed for two")).record, rulesVersion: 0 };
  async function importing(imported: object) {
    await openTab();
    return (await import("@/lib/stores/replays")).importReplay(
      new NodeBlob([JSON.stringify(imported)]) as Blob,
    );
  }

  it("imports as it is, once finished", async () => {
    expect(await importing(record)).toMatchObject({ value: { record } });
  });

  it("does not import if its events lead nowhere", async () => {
    const events = record.ending!.events.with(1, [{ type: "cards-drawn" }]);
    expect(await importing({ ...record, ending: { ...record.ending, events } })).toMatchObject({
      refusal: { code: "bad-events" },
    });
  });

  it("is set aside rather than resumed under today's", async () => {
    const tab = await openTab();
    const { ending, ...start } = record;
    await tab.saveGame({
      record: { ...start, actions: start.actions.slice(0, 2) },
      slot: "resonance",
      stakes: null,
    });
    const games = (await import("@/lib/stores/resonance/games")).resonanceGames.getState;
    await games().resume();
    expect(games().game).toBeNull();
    expect(await tab.listSetAside()).toMatchObject([{ name: `game:${record.id}` }]);
    expect(tab.notices).toEqual([expect.stringContaining("older rules")]);
  });
});
