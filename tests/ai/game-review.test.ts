import { describe, expect, it, vi } from "vitest";
import { costliest, finest, type Judgement } from "@/lib/ai/coach";
import { continueReview, type GameReview } from "@/lib/ai/game-review";
import { recurringHabits } from "@/lib/ai/habits";
import { loadCoach } from "@/lib/ai/review";
import { luckiestTurn, splitOf, verdictOf } from "@/lib/ai/split";
import type { CombatState } from "@/lib/engine/combat/types";
import { CONCEDE } from "@/lib/engine/core/contract";
import { sumBy } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { winsOf } from "@/lib/engine/resonance/dual/match";
import type { DualState } from "@/lib/engine/resonance/dual/types";
import { playedGame, TABLES, type TableName } from "../engine/tables";

/** A whole review, with the fewest playouts and an even matchup, to be quick. */
async function reviewed(record: GameRecord, seat: number): Promise<GameReview | null> {
  const { oddsmaker } = await loadCoach(record.game);
  const { length } = record.players;
  const form = Array<number>(length).fill(record.game === "combat" ? 0 : 60);
  vi.spyOn(oddsmaker, "rollouts").mockReturnValue(0);
  vi.spyOn(oddsmaker, "matchup").mockReturnValue({ chance: 1 / length, margin: 0, form });
  let soFar: GameReview | null = null;
  do soFar = await continueReview({ record, seat, soFar });
  while (soFar && soFar.reviewed < soFar.length);
  vi.restoreAllMocks();
  return soFar;
}

it.each(Object.keys(TABLES) as TableName[])("reviews %s in words, with parts that add up", async (table) => {
  const { record } = await playedGame(table);
  const own = Math.min(1, record.players.length - 1);
  const review = (await reviewed(record, own))!;
  const { start, end, parts } = splitOf(review);
  expect(end).toBe(record.ending!.outcome.winner === own ? 100 : 0);
  expect(start + sumBy(Object.values(parts), (part) => part)).toBe(end);
  expect(review.judgements.map(({ index }) => index)).toEqual(review.positions!.map(({ index }) => index));
  expect(review.choices.some(({ seat, gain }) => seat !== own && gain !== 0)).toBe(own > 0);
  expect(JSON.stringify([review, verdictOf(review)])).not.toMatch(
    /undefined|NaN|""|"winChance":null|"gain":null/,
  );
});

it("expects sideboards to close a small gap between two decks, but not a large one", async () => {
  const { record } = await playedGame("a Dual Tesseract match");
  const { rules, strategy, oddsmaker } = await loadCoach("dual");
  const states = unwrap(replay(rules, record)).map(({ state }) => state as DualState);
  const between = states.find(({ stage }) => stage === "sideboard")!;
  const seat = winsOf(between).indexOf(1);
  const chanceWith = (lead: number) =>
    oddsmaker.winChance(between, {
      seat,
      form: [80, 80].with(seat, 80 + lead),
      player: strategy.playout,
      rng: createRng("odds"),
    });
  expect(chanceWith(4)).toBeCloseTo(0.75);
  expect(chanceWith(-4)).toBeCloseTo(0.75);
  expect(chanceWith(30)).toBeGreaterThan(0.85);
});

describe("a duel cut short", async () => {
  const { record: whole, rules, strategy } = await playedGame("a duel", 0, "normal");
  const first = whole.actions[0]!.seat;
  const cut = (length: number, ...last: GameRecord["actions"]): GameRecord => ({
    ...whole,
    ending: undefined,
    actions: [...whole.actions.slice(0, length), ...last],
  });

  it("is not reviewed while it is still going", async () => {
    await expect(continueReview({ record: cut(4), seat: 0, soFar: null })).rejects.toThrow(
      "Only a finished game",
    );
  });

  it("charges a surrender to whoever gave up, and nothing for playing as normal does", async () => {
    const record = cut(2, { seat: first, action: CONCEDE });
    const [loser, winner] = [(await reviewed(record, first))!, (await reviewed(record, 1 - first))!];
    expect(splitOf(loser).parts).toMatchObject({
      theirs: 0,
      yours: Math.round(100 * loser.choices.at(-1)!.gain),
    });
    expect(splitOf(winner).parts.yours).toBe(0);
    expect(splitOf(winner).parts.theirs).toBeGreaterThan(0);
  });

  it("has no review for a seat that never played", async () => {
    expect(await reviewed(cut(0, { seat: first, action: CONCEDE }), first)).toBeNull();
  });

  it("gets a win chance that owes nothing to the order of the decks", async () => {
    const { oddsmaker } = await loadCoach("combat");
    const state = rules.setup(whole.config, whole.seed).state as CombatState;
    const other = structuredClone(state);
    for (const { deck } of other.piles) deck.reverse();
    const wager = () => ({ seat: 0, form: [0, 0], player: strategy.playout, rng: createRng("odds") });
    expect(oddsmaker.winChance(other, wager())).toBe(oddsmaker.winChance(state, wager()));
  });
});

function resultOf(result: number, chance: number, yours: number, theirs: number, gaveUp = false): GameReview {
  const choices = [
    { index: 1, seat: 1, gain: theirs, margin: 0, gaveUp: false },
    { index: 0, seat: 0, gain: yours, margin: 0, gaveUp },
  ];
  return {
    terms: { seat: 0 },
    evenChance: 0.5,
    result,
    matchup: { chance, margin: 0 },
    choices,
  } as GameReview;
}

it.each([
  [resultOf(0, 0.5, -0.7, 0), "You lost mostly through your own choices, despite good luck."],
  [
    resultOf(1, 0.2, 0, 0.6),
    "You won mostly through their mistakes and partly through good luck, despite a hard matchup.",
  ],
  [resultOf(0, 0.52, 0.03, 0), "You lost an even game: play was level, and the cards fell their way."],
  [resultOf(0, 0.5, -0.45, 0, true), "You gave up with a 45% chance of winning."],
  [resultOf(0.5, 0.5, 0, 0), "It was a draw."],
])("puts a split in one sentence: %#", (review, sentence) => {
  expect(verdictOf(review)).toBe(sentence);
});

it("finds the largest swing that no choice accounts for", () => {
  const positions = [0.7, 0.3, 0.05].map((winChance, place) => ({ index: 2 * place, winChance }));
  const review = { ...resultOf(0, 0.7, -0.4, 0), positions, length: 5 } as GameReview;
  expect(luckiestTurn(review)).toEqual({ position: positions[1], swing: -25 });
});

it("shows each habit once, and praises resisting temptation before an obvious win", () => {
  const lost = (index: number, gain: number, id: string) =>
    ({ index, better: { gain, withinNoise: false, habit: { id } } }) as Judgement;
  const mistakes = [lost(0, 0.1, "padding"), lost(1, 0.2, "padding"), lost(2, 0.05, "hoarding")];
  expect(costliest(mistakes).map(({ index }) => index)).toEqual([1, 2]);

  const good = (index: number, gain: number, wasTempting: boolean) =>
    ({ index, merit: { gain, margin: 0.01, wasTempting } }) as Judgement;
  expect(finest([good(0, 0.6, false), good(1, 0.1, true), good(2, 0.05, true)])?.index).toBe(1);
  expect(finest(mistakes)).toBeNull();
});

it("counts a habit as recurring only across games", () => {
  const games = [
    { habits: ["padding", "padding", "hoarding", "hoarding", "from-a-later-version"] },
    { habits: ["padding", "from-a-later-version"] },
  ];
  expect(recurringHabits(games)).toEqual([{ id: "padding", games, times: 3 }]);
});
