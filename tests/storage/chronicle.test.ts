// @vitest-environment jsdom
import { expect, it } from "vitest";
import { range } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { achievementsOf } from "@/lib/progression/achievements";
import { levelOf } from "@/lib/progression/levels";
import { seal } from "@/lib/storage/format";
import { readSaveText } from "@/lib/storage/read-save-file";
import { gameFormat } from "@/lib/storage/saved-game";
import table from "../fixtures/records/v1-constructed.json" with { type: "json" };
import saveV1 from "../fixtures/saves/v1.json" with { type: "json" };
import saveV2 from "../fixtures/saves/v2.json" with { type: "json" };
import { clearBrowser, duel, openTab, plant, recordOf, type Tab } from "./browser";

const restore = (tab: Tab, file: unknown) => tab.importSave(unwrap(readSaveText(JSON.stringify(file))));

async function earnedIn(tab: Tab): Promise<string[]> {
  const deeds = { ...(await tab.loadHistory()), profile: await tab.loadProfile() };
  return achievementsOf({ ...deeds, rivalsBeaten: [], dailies: { attempts: [] } }).flatMap(
    ({ id, earned }) => (earned ? id : []),
  );
}

/** A won game of Quantum Resonance, as a release without the chronicle stored it. */
async function plantOldWin(): Promise<void> {
  const players = table.players.map(({ name }, seat) => ({
    name,
    skill: seat === table.ending.outcome.winner ? null : "easy",
  }));
  const record = { ...table, id: "old", players } as GameRecord;
  await plant(
    "game:old",
    seal(gameFormat, { record, slot: "resonance", stakes: null, updatedAt: 1, pinned: false, reward: null }),
  );
}

it.each([
  [saveV1, 2, ["first-blood"]],
  [saveV2, 9, ["first-blood", "seasoned", "something-shiny"]],
])("opens released save %# with its progress and its achievements", async (save, level, achievements) => {
  for (const [name, entry] of Object.entries(save.database)) await plant(name, entry);
  const tab = await openTab();
  expect(levelOf((await tab.loadProfile()).xp).level).toBe(level);
  expect(await earnedIn(tab)).toEqual(achievements);
  expect(await tab.loadHistory()).toMatchObject({
    chronicle: { lists: { "combat-won": ["won"] } },
    unfinished: [{ record: { id: "open" } }],
    replays: ["won"],
  });
  expect(tab.notices).toEqual([]);
});

it("keeps what an old replay earned when it is pruned unseen", async () => {
  await plantOldWin();
  const tab = await openTab();
  for (const id of range(tab.REPLAYS_KEPT)) await tab.saveGame(duel(`${id}`, 1, 1));
  expect(await tab.loadGame("old")).toBeNull();
  expect(await earnedIn(tab)).toContain("in-tune");
  expect((await tab.loadHistory()).chronicle.lists["combat-lost"]).toHaveLength(tab.REPLAYS_KEPT);
});

it("keeps it when the replay is deleted", async () => {
  await plantOldWin();
  const tab = await openTab();
  await tab.deleteGame("old");
  expect(await earnedIn(tab)).toContain("in-tune");
});

it("does not open a finished game twice", async () => {
  const tab = await openTab();
  await tab.saveGame(duel("a", 1, 0));
  // Opening this would set it aside, with a notice.
  await plant("game:a", "damaged");
  expect((await tab.loadHistory()).chronicle.lists["combat-won"]).toEqual(["a"]);
  expect(tab.notices).toEqual([]);
});

it("leaves out imported replays, practice, and games between people", async () => {
  const tab = await openTab();
  await tab.addReplay(recordOf("imported", 1, 0));
  await tab.saveGame({ record: recordOf("practice", 1, 0), slot: "practice", stakes: null });
  const shared = recordOf("shared", 1, 0);
  const players = shared.players.map(({ name }) => ({ name, skill: null }));
  await tab.saveGame({ record: { ...shared, players }, slot: "combat", stakes: null });
  expect((await tab.loadHistory()).chronicle.lists).toEqual({});
});

it("adds an imported save's games to those here, each once", async () => {
  const other = await openTab();
  await other.saveGame(duel("there", 1, 0));
  await other.deleteGame("there");
  const file = await other.exportSave();

  clearBrowser();
  const tab = await openTab();
  await tab.saveGame(duel("here", 1, 0));
  await restore(tab, file);
  await restore(tab, file);
  expect((await tab.loadHistory()).chronicle.lists["combat-won"]).toEqual(["here", "there"]);
});

it("keeps what it can of a damaged chronicle, and reads the replays again", async () => {
  await plantOldWin();
  await plant("chronicle", {
    version: 1,
    data: { bests: { "duel-burn": 99 }, lists: 7, runs: [], read: ["old"] },
  });
  const tab = await openTab();
  expect(await earnedIn(tab)).toEqual(expect.arrayContaining(["slow-roast", "in-tune"]));
  expect(tab.notices).toHaveLength(1);
});
