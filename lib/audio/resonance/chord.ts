import type { Sound } from "@/lib/audio/synth";
import { at } from "@/lib/engine/core/list";
import type { CardId } from "@/lib/engine/resonance/cards";
import { coherenceOf, RESONANCE_TIERS, resonanceTier } from "@/lib/engine/resonance/scoring";

/** Ratios to the root for each resonance tier, highest first: open fifths, a major chord, a minor seventh. */
const TIER_VOICINGS = [
  [1, 3 / 2, 2, 3, 4],
  [1, 4 / 3, 5 / 3, 2, 8 / 3],
  [1, 6 / 5, 9 / 5, 9 / 4, 27 / 10],
];
/** Dissonant pitch ratios: semitones and a tritone. */
const OUT_OF_PHASE = [1, 16 / 15, 45 / 32, 3 / 2, 8 / 5];

/** A pentatonic scale from A3, so that one turn's chord never clashes with the next. */
const ROOTS = [220, 247.5, 275, 330, 366.7];
const STRUM_SECONDS = 0.055;

/** One pitch for each card, in hertz. The direction of the phases picks the root, their coherence the harmony. */
export function chordPitches(cards: readonly CardId[]): number[] {
  const { coherence, angle } = coherenceOf(cards);
  const tier = resonanceTier(coherence);
  const ratios = tier ? at(TIER_VOICINGS, RESONANCE_TIERS.indexOf(tier)) : OUT_OF_PHASE;
  const root = at(ROOTS, Math.floor((angle / (2 * Math.PI)) * ROOTS.length) % ROOTS.length);
  return ratios.slice(0, cards.length).map((ratio) => root * ratio);
}

/** A formation, strummed from left to right. The more coherent it is, the longer it rings. */
export function formationChord(cards: readonly CardId[], loudness = 1): Sound {
  const duration = loudness * (0.9 + 1.5 * coherenceOf(cards).coherence);
  return chordPitches(cards).flatMap((frequency, index, { length }): Sound => {
    const gain = (0.3 * loudness) / Math.sqrt(length);
    const note = { delay: index * STRUM_SECONDS, pan: (index - (length - 1) / 2) / 4, attack: 0.015 };
    return [
      { ...note, wave: "triangle", frequency, duration, gain },
      { ...note, wave: "sine", frequency: frequency * 2, duration: duration / 2, gain: gain / 3 },
    ];
  });
}

/** One card's note of the chord, held while the others join it. */
export function chordNote(cards: readonly CardId[], place: number, seconds: number): Sound {
  return [
    {
      wave: "triangle",
      frequency: at(chordPitches(cards), place),
      duration: seconds,
      gain: 0.16,
      attack: 0.015,
    },
  ];
}
