import { expect, it } from "vitest";
import { WEIGHT_COUNT } from "@/lib/ai/resonance/appraisal";
import { LEARNED } from "@/lib/ai/resonance/learned";
import { eachHand, type Model } from "@/lib/ai/resonance/model";
import { bestAnswers } from "@/lib/ai/resonance/player";
import { playMatch } from "@/lib/ai/simulate";
import { at, range } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { deckProblems } from "@/lib/engine/resonance/deck";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { randomDeck, randomRunDeck } from "@/scripts/balance/resonance/random-decks";
import { addSample, emptySums, mergeSums, solve } from "@/scripts/train/least-squares";
import { practise } from "@/scripts/train/resonance/practice";

it("recovers the weights of two targets from evidence gathered apart", () => {
  const halves = [emptySums(3, 2), emptySums(3, 2)];
  for (const step of range(10)) {
    const [x, y] = [step, (step * step) % 7];
    addSample(at(halves, step % 2), [1, x, y], [2 + 3 * x - y, 5 * y]);
  }
  const weights = solve(mergeSums(at(halves, 0), at(halves, 1)), 1e-9);
  expect(weights.flatMap((own) => [...own])).toEqual(
    [2, 3, -1, 0, 0, 5].map((weight) => expect.closeTo(weight)),
  );
});

it("deals only legal decks", () => {
  const rng = createRng("decks");
  for (const faction of range(50).flatMap(() => FACTION_IDS)) {
    expect(deckProblems({ faction, cards: randomDeck(rng, faction) })).toEqual([]);
    for (const format of ["constructed", "dual"] as const)
      expect(deckProblems({ faction, cards: randomRunDeck(rng, faction, format) }, format)).toEqual([]);
  }
});

it("learns from one short practice to beat a player that knows nothing, and the same way each time", () => {
  const seats = [at(PREBUILT_DECKS, 1), at(PREBUILT_DECKS, 1)];
  const blank = (): Model => ({ ...LEARNED, hands: eachHand(() => new Float64Array(WEIGHT_COUNT)) });
  const learn = () => {
    const speciality = { faction: "hearts" as const, tables: [{ seats }] };
    return solve(
      practise({ model: blank(), scoring: "standard", speciality, games: 10, seed: "test" }).hearts,
      4,
    );
  };
  const weights = learn();
  expect(learn()).toEqual(weights);

  const pupil = blank();
  pupil.hands.standard.hearts = { long: at(weights, 0), last: at(weights, 1) };
  const npcs = [pupil, blank()].map((model) => (view: ResonanceView) => at(bestAnswers(model, view, 1), 0));
  const series = {
    rules,
    config: (firstMover: number) => createResonanceConfig({ seats, firstMover }),
    npcs,
    seed: "test",
  };
  expect(range(10).filter((game) => playMatch(series, game).winner === 0).length).toBeGreaterThanOrEqual(9);
});
