import { describe, expect, it } from "vitest";
import { costliest, decisionsOf, judge, type Judgement } from "@/lib/ai/coach";
import { combatCommentator } from "@/lib/ai/combat/commentator";
import { combatNpcs, combatStrategy } from "@/lib/ai/combat/npcs";
import { describeRate, winRate } from "@/lib/ai/interval";
import { listDecisions, review } from "@/lib/ai/review";
import { estimateActions } from "@/lib/ai/search";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { playedGame, TABLES, type TableName } from "../engine/tables";
import { doctoredConfig } from "../hostile-files";

describe("with both ships one hit from the end", () => {
  const coach = { rules: combatRules, strategy: combatStrategy, commentator: combatCommentator };
  const { state } = combatRules.setup(
    createCombatConfig([STARTER_DECK, STARTER_DECK], { firstMover: 0 }),
    "coach",
  );
  for (const ship of state.ships) Object.assign(ship, { hull: 5, shield: 0 });
  state.piles[0].hand[0] = "guided-missile";
  const view = combatRules.view(state, 0);
  const turn = (...play: "guided-missile"[]) => ({
    type: "turn" as const,
    prompt: combatRules.prompt(view)!.id,
    play,
    jettison: [],
  });

  it("points out a missed win", () => {
    const { better } = judge(coach, { index: 0, view, action: turn() }, createRng("judge"));
    expect(better).toMatchObject({ reason: "It wins the duel on the spot.", withinNoise: false });
    expect(better!.gain).toBeGreaterThan(0.3);
  });

  it("has nothing to add to the winning play", () => {
    const judgement = judge(coach, { index: 0, view, action: turn("guided-missile") }, createRng("judge"));
    expect(judgement).toMatchObject({ played: "Guided Missile", winChance: 1, better: null });
  });

  it("is told the same whatever the hidden cards were", () => {
    const other = structuredClone(state);
    other.piles[1].hand.fill("guided-missile");
    other.piles[0].deck.reverse();
    const moves = [{ seat: 0, action: turn() }];
    expect(decisionsOf(coach, [{ state: other, events: [] }], moves, 0)).toEqual(
      decisionsOf(coach, [{ state, events: [] }], moves, 0),
    );
  });
});

it.each(Object.keys(TABLES) as TableName[])("judges the last choice of %s in words", async (table) => {
  const { rules, record } = await playedGame(table);
  const decision = (await listDecisions(record, unwrap(replay(rules, record)), 0)).at(-1)!;
  const judgement = await review({ game: record.game, decision });
  expect(judgement.moment).toMatch(/(turn|round) \d+$/i);
  expect(JSON.stringify(judgement)).not.toMatch(/undefined|NaN|""/);
});

describe("with every tuned number at its limit", () => {
  const { state } = combatRules.setup(doctoredConfig(), "heavy");
  // With Armour up, so that no play simply ends the duel.
  for (const ship of state.ships) ship.armour = 99;
  const view = combatRules.view(state, state.active);

  it("the coach says that it cannot work through the turn", async () => {
    const decision = { index: 0, view, action: combatRules.fallback(view) };
    await expect(review({ game: "combat", decision })).rejects.toThrow("cannot work through");
  });

  it("the hard NPC still answers", () => {
    expect(combatRules.check(view, combatNpcs.hard(view, createRng("hard")))).toBeNull();
  });
});

it("makes do with fewer playouts, the same for each action, when they are dear", () => {
  const { state } = combatRules.setup(createCombatConfig([STARTER_DECK, STARTER_DECK]), "dear");
  const view = combatRules.view(state, state.active);
  const dear = { ...combatStrategy, work: () => 20_000 };
  const [first, second] = estimateActions(
    combatRules,
    dear,
    view,
    dear.candidates(view, 2),
    300,
    createRng("a"),
  );
  expect(first!.results.length).toBeLessThan(100);
  expect(second!.results).toHaveLength(first!.results.length);
});

it("picks the three costliest choices, sure ones first, and lists them in the order played", () => {
  const lost = (index: number, gain: number, withinNoise = false) =>
    ({ index, better: { gain, withinNoise } }) as Judgement;
  const all = [
    lost(0, 0.2, true),
    lost(1, 0.05),
    { index: 2, better: null } as Judgement,
    lost(3, 0.3),
    lost(4, 0.1),
  ];
  expect(costliest(all).map(({ index }) => index)).toEqual([1, 3, 4]);
});

it("gives Wilson intervals, which stay inside 0 to 100%", () => {
  expect(describeRate(winRate(50, 100))).toBe("50.0% (40.4–59.6)");
  expect(describeRate(winRate(10, 10))).toBe("100.0% (72.2–100.0)");
});
