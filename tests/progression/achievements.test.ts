import { describe, expect, it } from "vitest";
import { isCardId } from "@/lib/engine/combat/cards";
import { CONTENT as EXPEDITION } from "@/lib/engine/combat/expedition/content";
import { progressOf as expeditionProgress } from "@/lib/engine/combat/expedition/progress";
import type { ExpeditionState } from "@/lib/engine/combat/expedition/types";
import type { GameRecord } from "@/lib/engine/core/record";
import { RecordedGame } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { CONTENT as ASCENT } from "@/lib/engine/resonance/ascent/content";
import { progressOf as ascentProgress } from "@/lib/engine/resonance/ascent/progress";
import type { AscentState } from "@/lib/engine/resonance/ascent/types";
import { ACHIEVEMENTS, achievementsOf, nextToEarn } from "@/lib/progression/achievements";
import { BLANK_CHRONICLE, mergeChronicles, type Chronicle } from "@/lib/progression/chronicle/chronicle";
import { chronicleOf } from "@/lib/progression/chronicle/feats";
import { starterProfile } from "@/lib/progression/profile";
import { playedGame } from "../engine/tables";
import duel from "../fixtures/records/v1-combat.json" with { type: "json" };
import table from "../fixtures/records/v1-constructed.json" with { type: "json" };
import match from "../fixtures/records/v1-dual.json" with { type: "json" };

const judged = (chronicle: Chronicle) =>
  achievementsOf({ profile: starterProfile(), chronicle, rivalsBeaten: [], dailies: { attempts: [] } });
const earned = (chronicle: Chronicle) => judged(chronicle).flatMap(({ id, earned }) => (earned ? id : []));

/** A released record with other events, won by seat 0 unless `outcome` says otherwise. */
function staged(base: unknown, events: object[], outcome = {}): Chronicle {
  const ending = {
    outcome: { winner: 0, reason: "played", turns: 1, firstMover: 0, ...outcome },
    events: [events],
  };
  return chronicleOf({ ...(base as GameRecord), ending } as GameRecord, 0, 1);
}

it("has its own id, and a picture that exists", () => {
  const exists = {
    card: isCardId,
    relic: (id: string) => ASCENT.relics.some((relic) => relic.id === id),
    hostile: (id: string) => EXPEDITION.hostiles.some((hostile) => hostile.id === id),
  };
  expect(new Set(ACHIEVEMENTS.map(({ id }) => id)).size).toBe(ACHIEVEMENTS.length);
  expect(ACHIEVEMENTS.filter(({ art }) => !exists[art.kind](art.id))).toEqual([]);
});

it("gives a new pilot none, and points at the one that is furthest along", () => {
  expect(earned(BLANK_CHRONICLE)).toEqual([]);
  const chronicle = { ...BLANK_CHRONICLE, bests: { "duel-burn": 20, "duel-turn-damage": 99 } };
  expect(nextToEarn(judged(chronicle))).toMatchObject({ id: "slow-roast", reached: 20 });
});

describe("a duel", () => {
  const hit = (type: string, seat: number, target: number, hull: number, left = 50) => ({
    ...{ type, seat, target, after: { hull: left } },
    damage: { armour: 0, barrier: 0, shield: 0, hull },
  });
  const turn = (seat: number) => ({ type: "turn-start", seat, target: seat, after: {} });
  const SCRATCH = hit("attack", 1, 0, 1);

  it.each([
    ["not-a-scratch", [hit("attack", 0, 1, 9)]],
    ["by-a-rivet", [hit("attack", 1, 0, 45, 5)]],
    ["return-to-sender", [SCRATCH, hit("reflect", 0, 1, 9, 0)]],
    ["playing-with-fire", [hit("backfire", 0, 0, 3), hit("backfire", 0, 0, 3)]],
    ["slow-roast", [SCRATCH, hit("burn", 1, 1, 12), hit("burn", 1, 1, 12)]],
    ["alpha-strike", [SCRATCH, turn(0), hit("attack", 0, 1, 30), hit("attack", 0, 1, 30)]],
  ])("earns %s", (id, events) => {
    expect(earned(staged(duel, events))).toEqual(["first-blood", id]);
  });

  it("earns nothing by what the opponent did, or over two turns", () => {
    const theirs = [hit("backfire", 1, 1, 3), hit("backfire", 1, 1, 3), hit("burn", 0, 0, 40, 6)];
    const spread = [turn(0), hit("attack", 0, 1, 30), turn(1), turn(0), hit("attack", 0, 1, 30, 1)];
    expect(earned(staged(duel, [...theirs, ...spread]))).toEqual(["first-blood"]);
  });

  it("needs a win by play for a feat of winning", () => {
    expect(earned(staged(duel, [], { winner: 1 }))).toEqual([]);
    expect(earned(staged(duel, [], { reason: "conceded" }))).toEqual(["first-blood"]);
  });

  it("counts only for its result if its events are damaged", () => {
    const { bests, lists } = staged(duel, [{ type: "burn", target: 0 }]);
    expect([bests, lists]).toEqual([{}, { "combat-won": [duel.id] }]);
  });
});

it("measures a comeback between rounds, and formations by their owner", () => {
  const scored = (seat: number, score: number, cards: string[]) => ({
    ...{ type: "formation-scored", seat, score, change: score, cards, parts: { resonance: 0 } },
  });
  const round = (mine: number, theirs: number) => [
    scored(1, theirs, ["KS"]),
    { type: "turn-started", seat: 0 },
    scored(0, mine, ["7S", "7H", "7D", "7C"]),
    { type: "ability-used", seat: 0 },
    { type: "turn-started", seat: 1 },
  ];
  expect(earned(staged(table, round(101, 200), { firstMover: 1 }))).toEqual(["in-tune", "the-still-point"]);
  expect(earned(staged(table, round(100, 200), { firstMover: 1 }))).toContain("second-wind");
});

it.each([
  [duel, "duel-turn-damage"],
  [table, "table-formation"],
  [match, "match-formation"],
] as const)("reads released record %#, and counts it once however often it is merged", (record, best) => {
  const once = chronicleOf(record as GameRecord, 0, 1);
  expect(once.bests[best]).toBeGreaterThan(0);
  expect(mergeChronicles(once, once)).toEqual(once);
});

describe.each([0, 1, 2])("run %i agrees with its rules", (n) => {
  it("in Expedition", async () => {
    const { rules, record } = await playedGame("an Expedition", n);
    const state = unwrap(RecordedGame.open(rules, record)).state as ExpeditionState;
    const { runs, lists } = chronicleOf(record, 0, 1);
    expect(runs).toMatchObject([{ ...expeditionProgress(state), kit: state.build.modules }]);
    expect(lists["bosses-beaten"]).toHaveLength(Number(state.outcome?.winner === 0));
  });

  it("in Ascent", async () => {
    const { rules, record } = await playedGame("an Ascent", n);
    const state = unwrap(RecordedGame.open(rules, record)).state as AscentState;
    const { runs, lists } = chronicleOf(record, 0, 1);
    expect(runs).toMatchObject([
      { ...ascentProgress(state), kit: state.build.relics.map(({ relic }) => relic.id) },
    ]);
    expect(lists.laws).toEqual(state.path.map((cell) => state.laws[cell]));
  });
});
