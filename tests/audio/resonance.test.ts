import { describe, expect, it } from "vitest";
import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { chordPitches, formationChord } from "@/lib/audio/resonance/chord";
import { sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { scoreFormation } from "@/lib/engine/resonance/scoring";
import { resonancePresenter } from "@/lib/stores/resonance/presenter";
import { cards } from "../engine/resonance/stage";

/** Tenney's measure: the simpler an interval's ratio, the lower it is, and the more consonant it sounds. */
function harmonicDistance(ratio: number): number {
  let denominator = 1;
  while (Math.abs(ratio * denominator - Math.round(ratio * denominator)) > 1e-6) denominator++;
  return Math.log2(ratio * denominator * denominator);
}

function dissonance(pitches: number[]): number {
  const intervals = pitches.flatMap((low, index) => pitches.slice(index + 1).map((high) => high / low));
  return sumBy(intervals, harmonicDistance);
}

describe("a formation's chord", () => {
  it.each([
    ["5S 6S", "5S 8S", "5S 9S", "5S JS"],
    ["4S 5S 6S", "4S 6S 8S", "4S 6S 9S", "AS 5S 9S"],
    ["4S 5S 6S 2H 3H", "4S 5S 6S 7S 8S", "4S 5S 6S 8S 10S", "7S 7H 7D 7C AS"],
  ])("is more consonant and rings longer at each higher tier: %s", (...texts) => {
    const formations = texts.map((text) => cards(text));
    expect(formations.map((ids) => scoreFormation(ids, "spades").resonance)).toEqual([30, 20, 10, 0]);
    for (let tier = 1; tier < formations.length; tier++) {
      const [higher, lower] = [formations[tier - 1]!, formations[tier]!];
      expect(dissonance(chordPitches(higher))).toBeLessThan(dissonance(chordPitches(lower)));
      expect(formationChord(higher)[0]!.duration).toBeGreaterThan(formationChord(lower)[0]!.duration);
    }
  });

  it("has a note for each card, whatever their order", () => {
    expect(chordPitches(cards("KD 2C 9H"))).toHaveLength(3);
    expect(chordPitches(cards("KD 2C 9H"))).toEqual(chordPitches(cards("9H KD 2C")));
  });
});

it("gives every event of a game a pace, and only sounds that can be played", () => {
  const rng = createRng("sound");
  let { state, events } = rules.setup(
    createResonanceConfig({ seats: PREBUILT_DECKS, options: { target: 500 } }),
    "sound",
  );
  const view = rules.view(state, 0);
  while (!state.outcome) {
    const action = resonanceNpcs.normal(rules.view(state, state.active), rng);
    const step = unwrap(rules.apply(state, state.active, action));
    [state, events] = [step.state, [...events, ...step.events]];
  }

  const heard = new Set<string>();
  for (const event of events) {
    expect(resonancePresenter.pace(event, view).holdMs).toBeGreaterThan(0);
    for (const moment of ["launch", "impact"] as const)
      for (const { frequency, duration, gain } of resonancePresenter.sound(event, moment, view) ?? []) {
        heard.add(event.type);
        expect(frequency > 20 && frequency < 20_000 && duration > 0 && gain > 0 && gain <= 1).toBe(true);
      }
  }
  expect([...heard]).toEqual(
    expect.arrayContaining(["cards-drawn", "formation-played", "formation-scored", "ability-used"]),
  );
});
