// @vitest-environment jsdom
import { describe, expect, it } from "vitest";
import { answer } from "@/lib/ai/answer";
import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { rivalNpc } from "@/lib/ai/resonance/rivals";
import { recordMatch } from "@/lib/ai/simulate";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { range } from "@/lib/engine/core/list";
import { recordSchema, SKILLS } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { portraits } from "@/lib/faces/portraits/files";
import { HOSTILES } from "@/lib/flight/hostiles";
import { portraitFile } from "@/lib/rivals/character";
import { COMBAT_CAST } from "@/lib/rivals/combat/cast";
import { duellistFor, DUELLISTS } from "@/lib/rivals/combat/duellists";
import { isOpen, LADDER, ladderProgress } from "@/lib/rivals/resonance/ladder";
import { readSaveText } from "@/lib/storage/read-save-file";
import { BOSS_IDS } from "@/lib/visuals/bosses";
import saveV2 from "../fixtures/saves/v2.json" with { type: "json" };
import { duel, openTab } from "../storage/browser";

const [FIRST, SECOND] = [LADDER[0]!, LADDER[1]!];
const YOU = { name: "You", skill: null };

describe("the cast", () => {
  it("has one portrait each, which is well-formed and refers to nothing outside itself", () => {
    const files = portraits();
    expect(files.map(([file]) => file).sort()).toEqual(
      [...LADDER, ...COMBAT_CAST].map(({ id }) => portraitFile(id)).sort(),
    );
    for (const [file, svg] of files) {
      expect(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.tagName, file).toBe("svg");
      expect(svg, file).not.toMatch(/NaN|undefined|<text|<image|<script|<filter|href="[^#]/);
    }
  });

  it("includes every hostile and boss, and a duellist for each ship at each skill", () => {
    expect(COMBAT_CAST.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...HOSTILES.map(({ id }) => id), ...BOSS_IDS]),
    );
    expect(new Set(SHIP_IDS.flatMap((ship) => SKILLS.map((skill) => duellistFor(ship, skill))))).toEqual(
      new Set(DUELLISTS),
    );
  });
});

describe("a rival's play", () => {
  const config = () =>
    createResonanceConfig({ seats: [FIRST.list, SECOND.list], firstMover: 0, options: { target: 300 } });
  const view = rules.view(rules.setup(config(), "deal").state, 0);

  it("makes a record that names the rival and replays", () => {
    const players = [FIRST, SECOND].map(({ id, name, skill }) => ({ name, skill, character: id }));
    const record = recordMatch(
      { rules, config, npcs: [rivalNpc(FIRST), rivalNpc(SECOND)], seed: "s" },
      0,
      players,
    );
    const stored = recordSchema.parse(JSON.parse(JSON.stringify(record)));
    expect(stored.players).toEqual(players);
    expect(replay(rules, stored).ok).toBe(true);
  });

  it("is its own for a known character, and its skill's for any other", async () => {
    for (const seed of ["a", "b", "c"]) {
      const ask = (character: string) =>
        answer({ game: "resonance", skill: "normal", character, view, seed });
      expect(await ask(FIRST.id)).toEqual(rivalNpc(FIRST)(view, createRng(seed, "npc")));
      expect(await ask("constructor")).toEqual(resonanceNpcs.normal(view, createRng(seed)));
    }
  });

  it("loses focus only when ahead", () => {
    const answers = (mine: number, theirs: number) => {
      const seats = view.seats.map((seat, index) => ({ ...seat, score: index === 0 ? mine : theirs }));
      const npc = rivalNpc({ focus: 1, slack: 1 });
      return new Set(range(20).map((seed) => JSON.stringify(npc({ ...view, seats }, createRng(`${seed}`)))));
    };
    expect([...answers(0, 100)]).toEqual([JSON.stringify(resonanceNpcs.easy(view, createRng("")))]);
    expect(answers(100, 0).size).toBeGreaterThan(1);
  });
});

describe("the ladder", () => {
  async function openLadder() {
    const tab = await openTab();
    const { saveLadderGame } = await import("@/lib/storage/settle");
    const { loadBeatenRivals } = await import("@/lib/storage/rivals");
    const against = (character: string, id: string, winner: number) => {
      const game = duel(id, 2, winner);
      return {
        ...game,
        record: { ...game.record, players: [YOU, { name: "Rival", skill: "easy" as const, character }] },
      };
    };
    return {
      ...tab,
      saveLadderGame,
      loadBeatenRivals,
      against,
      xp: async () => (await tab.loadProfile()).xp,
    };
  }

  it("opens one rung beyond those beaten", () => {
    expect(LADDER.filter((rival) => isOpen(rival, [FIRST.id, "gnat"]))).toEqual([FIRST, SECOND]);
    expect(ladderProgress(LADDER.map(({ id }) => id))).toEqual({ beaten: 12, next: null });
  });

  it("pays a first win in full and once, a later one a quarter, and a loss or a custom game nothing", async () => {
    const { saveLadderGame, against, xp, loadBeatenRivals, deleteGame } = await openLadder();
    await saveLadderGame(against(FIRST.id, "lost", 1));
    await saveLadderGame({ ...against(FIRST.id, "unstaked", 0), stakes: null });
    expect([await xp(), await loadBeatenRivals()]).toEqual([0, []]);
    await saveLadderGame(against(FIRST.id, "won", 0));
    await deleteGame("won");
    await saveLadderGame(against(FIRST.id, "won", 0));
    expect([await xp(), await loadBeatenRivals()]).toEqual([FIRST.xp, [FIRST.id]]);
    await saveLadderGame(against(FIRST.id, "again", 0));
    expect(await xp()).toBe(FIRST.xp * 1.25);
  });

  it("keeps who is beaten through an import, with or without rivals of its own", async () => {
    const tab = await openLadder();
    const restore = (database: object) =>
      tab.importSave(
        unwrap(readSaveText(JSON.stringify({ ...saveV2, database: { ...saveV2.database, ...database } }))),
      );
    await tab.saveGame(tab.against("gnat", "duel", 0));
    await restore({});
    await restore({ rivals: { version: 1, data: { beaten: [FIRST.id] } } });
    expect(await tab.loadBeatenRivals()).toEqual(["gnat", FIRST.id]);
  });
});
