// @vitest-environment jsdom
import { describe, expect, it, vi } from "vitest";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { starterProfile } from "@/lib/progression/profile";
import { duel, openTab, recordOf } from "./browser";

describe("a saved game", () => {
  it("is resumed after a reload, in its own slot only", async () => {
    await (await openTab()).saveGame(duel("a", 3));
    const tab = await openTab();
    expect(await tab.loadCurrentGame("combat")).toMatchObject(duel("a", 3));
    expect(await tab.loadCurrentGame("resonance")).toBeNull();
  });

  it("is deleted if left unfinished, and stays as a replay if finished", async () => {
    const tab = await openTab();
    for (const game of [duel("open", 1), duel("done", 4, 1)]) {
      await tab.saveGame(game);
      await tab.leaveGame(game.record.id);
    }
    expect(await tab.loadCurrentGame("combat")).toBeNull();
    expect(await tab.loadGame("open")).toBeNull();
    expect(await tab.listFinishedGames()).toMatchObject([duel("done", 4, 1)]);
  });

  it("keeps the coach's notes for as long as it is kept itself", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("done", 4, 1));
    for (const gameId of ["done", "unknown"]) await tab.saveReview({ gameId, habits: ["full-hand"] });
    expect(await tab.listReviews()).toEqual([{ gameId: "done", habits: ["full-hand"] }]);
    await tab.deleteGame("done");
    expect(await tab.listReviews()).toEqual([]);
  });

  it("is not rewound or forked by a tab that fell behind", async () => {
    const [ahead, behind] = [await openTab(), await openTab()];
    await ahead.saveGame(duel("a", 3));
    const forked = duel("a", 4);
    forked.record.actions[2] = { seat: 0, action: { type: "concede" } };
    for (const late of [duel("a", 2), forked]) {
      expect(await behind.saveGame(late)).toMatchObject({ status: "stale", stored: duel("a", 3) });
    }
  });

  it("survives another tab's game in the same slot", async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.saveGame(duel("a", 3));
    await two.saveGame(duel("b", 1));
    await two.leaveGame("b");
    expect(await one.loadCurrentGame("combat")).toMatchObject(duel("a", 3));
  });

  it("is kept aside, with the reason, when it no longer replays", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("a", 3));
    await tab.setAsideGame("a", "Action 2 is not legal");
    expect(await tab.loadCurrentGame("combat")).toBeNull();
    expect(await tab.listSetAside()).toMatchObject([
      { reason: "Action 2 is not legal", content: { data: duel("a", 3) } },
    ]);
    expect(tab.notices).toEqual([expect.stringContaining("A saved game could not be read")]);
  });
});

describe("a reward", () => {
  it("is paid once, through two tabs, a reload and the replay's deletion", async () => {
    const [one, two] = [await openTab(), await openTab()];
    const win = duel("a", 5, 0);
    const results = await Promise.all([one.saveGame(win), two.saveGame(win)]);
    const reloaded = await openTab();
    await reloaded.deleteGame("a");
    results.push(await reloaded.saveGame(win));

    expect(results[0]).toMatchObject({ status: "saved", reward: { xp: 70, credits: 90 } });
    expect(results).toEqual([results[0], results[0], results[0]]);
    expect(await reloaded.loadProfile()).toMatchObject({ xp: 70, credits: 90, wins: 1 });
  });

  it("is not paid for a loss, a draw, practice or an added replay", async () => {
    const tab = await openTab();
    for (const game of [
      duel("lost", 2, 1),
      duel("drawn", 2, null),
      { ...duel("practice", 2, 0), stakes: null },
    ]) {
      expect(await tab.saveGame(game)).toEqual({ status: "saved", reward: null });
    }
    await tab.addReplay(recordOf("theirs", 2, 0));
    expect(await tab.loadProfile()).toEqual(starterProfile());
  });
});

describe("replays", () => {
  it("are the latest 50 and any pinned", async () => {
    let now = 0;
    vi.spyOn(Date, "now").mockImplementation(() => ++now);
    const tab = await openTab();
    for (const index of range(53)) {
      await tab.saveGame(duel(`${index}`, 1, 1));
      if (index === 0) await tab.setPinned("0", true);
    }
    const ids = (await tab.listFinishedGames()).map(({ record }) => Number(record.id));
    expect(ids).toEqual([...range(50).map((index) => 52 - index), 0]);
  });

  it("are added once, and never over another game", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("a", 1));
    await tab.addReplay(recordOf("b", 2, 0));
    await tab.addReplay(recordOf("b", 2, 0));
    expect(unwrap(await tab.addReplay(recordOf("a", 2, 0))).record.id).not.toBe("a");
    expect(await tab.addReplay(recordOf("c", 2))).toMatchObject({ refusal: { code: "unfinished" } });
    expect(await tab.listFinishedGames()).toHaveLength(2);
    expect(await tab.loadCurrentGame("combat")).toMatchObject(duel("a", 1));
  });
});
