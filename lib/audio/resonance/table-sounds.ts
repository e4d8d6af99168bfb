import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Sound, Voice } from "@/lib/audio/synth";
import type { Viewer } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { spendsHand } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import { formationChord } from "./chord";

export function repeated(sound: Sound, times: number, gapSeconds: number, rise = 1): Sound {
  return range(times).flatMap((index) =>
    sound.map((voice) => ({
      ...voice,
      frequency: voice.frequency * rise ** index,
      delay: (voice.delay ?? 0) + index * gapSeconds,
    })),
  );
}

const TICK: Voice = { wave: "sine", frequency: 880, duration: 0.08, gain: 0.1 };
const CARD_DOWN: Voice = { wave: "noise", frequency: 1500, glideTo: 300, duration: 0.1, gain: 0.22 };
const SWEEP: Sound = [
  { wave: "noise", frequency: 2600, glideTo: 500, duration: 0.3, gain: 0.1, attack: 0.06 },
];
const GAIN = repeated([{ wave: "triangle", frequency: 784, duration: 0.25, gain: 0.13 }], 2, 0.07, 1.5);
const LOSS: Sound = [{ wave: "sawtooth", frequency: 260, glideTo: 70, duration: 0.45, gain: 0.12 }];
const LOCK = repeated([{ wave: "square", frequency: 330, duration: 0.06, gain: 0.08 }], 2, 0.09, 0.6);
const BELL = repeated([{ wave: "triangle", frequency: 440, duration: 0.9, gain: 0.2 }], 3, 0.28);
const BLAST: Sound = [
  { wave: "noise", frequency: 4000, glideTo: 90, duration: 1.3, gain: 0.4 },
  { wave: "sine", frequency: 140, glideTo: 40, duration: 1, gain: 0.35 },
];

/** One sound for each faction's abilities. */
const ABILITY_SOUNDS: Record<Faction, Sound> = {
  spades: repeated([{ wave: "sine", frequency: 1320, duration: 0.16, gain: 0.12 }], 5, 0.06, 0.84),
  hearts: repeated(
    [{ wave: "sine", frequency: 330, duration: 0.8, gain: 0.14, attack: 0.25 }],
    3,
    0.05,
    1.25,
  ),
  diamonds: [{ wave: "sawtooth", frequency: 220, glideTo: 1760, duration: 0.4, gain: 0.09, attack: 0.15 }],
  clubs: repeated([{ wave: "triangle", frequency: 98, duration: 0.35, gain: 0.35 }], 2, 0.14, 1.5),
};

/** The ticks of a count rise for this many beats, and then stay. */
const HIGHEST_TICK = 14;

/** The tick for one beat of a count, each higher than the last. A multiplier has more weight. */
export function beatSound(beat: number, multiplies: boolean): Sound {
  const frequency = 660 * 2 ** (Math.min(beat, HIGHEST_TICK) / 12);
  const thump: Voice = {
    wave: "sawtooth",
    frequency: frequency / 4,
    glideTo: frequency / 2,
    duration: 0.2,
    gain: 0.1,
  };
  return [{ ...TICK, frequency }, ...(multiplies ? [thump] : [])];
}

/** A great score: a boom, and the formation's own chord climbing over it. */
export function finaleSound(cards: readonly CardId[]): Sound {
  const boom: Voice = { wave: "sine", frequency: 110, glideTo: 45, duration: 1.1, gain: 0.35 };
  return [boom, ...repeated(formationChord(cards, 0.4), 3, 0.22, 2)];
}

/** A quarter turn: a rush of air, and two notes that glide up a fifth. */
export function swingSound(seconds: number): Sound {
  const swell = { duration: seconds * 0.8, attack: seconds * 0.4 };
  return [
    { ...swell, wave: "noise", frequency: 300, glideTo: 2600, gain: 0.1 },
    { ...swell, wave: "sine", frequency: 147, glideTo: 220, gain: 0.2 },
    { ...swell, wave: "triangle", frequency: 440, glideTo: 660, gain: 0.07 },
  ];
}

/** `revealSeconds` is the gap between an opponent's cards as they are turned over. */
export function eventSound(event: ResonanceEvent, view: ResonanceView, revealSeconds: number): Sound | null {
  const isViewer = (seat: Viewer): boolean => seat === view.viewer;
  switch (event.type) {
    case "turn-started":
      if (view.trial) return event.turn === view.trial.limits.turns ? BELL : null;
      return isViewer(event.seat) ? SOUNDS.yourTurn : null;
    case "cards-drawn":
      return repeated(SOUNDS.deal, event.count, 0.07);
    case "deck-reshuffled":
      return repeated(SOUNDS.deal, 8, 0.045, 0.95);
    case "formation-played":
      return isViewer(event.seat) ? [CARD_DOWN] : repeated([CARD_DOWN], event.cards.length, revealSeconds);
    case "formation-scored":
      return event.cards.length > 0 ? formationChord(event.cards) : BLAST;
    case "cards-rotated":
      return formationChord(event.landed, 0.6);
    case "game-ended":
      return view.trial ? (event.outcome.winner === null ? LOSS : SOUNDS.gameStart) : null;
    case "ability-used":
      return ABILITY_SOUNDS[at(view.seats, event.seat).faction];
    case "score-changed":
      if (spendsHand(event.cause)) return BLAST;
      return event.change > 0 ? GAIN : LOSS;
    case "cards-discarded":
    case "cards-rewound":
      return SWEEP;
    case "card-locked":
      return LOCK;
    case "last-round":
    case "tied":
      return BELL;
    default:
      return null;
  }
}
