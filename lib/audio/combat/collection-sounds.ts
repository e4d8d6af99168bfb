import { RARITIES, type Rarity } from "@/lib/engine/combat/cards";
import type { Sound } from "../synth";

const CHIME = [523, 659, 784, 1047, 1319, 1568];

export const DISENCHANT: Sound = [
  { wave: "noise", frequency: 7000, glideTo: 500, duration: 0.45, gain: 0.16, attack: 0.03 },
  { wave: "sine", frequency: 1200, glideTo: 300, duration: 0.35, gain: 0.1 },
];

/** One more note for each step of rarity. */
export function chime(rarity: Rarity, delay = 0): Sound {
  return CHIME.slice(0, RARITIES.indexOf(rarity) + 2).map((frequency, index) => ({
    wave: "triangle",
    frequency,
    duration: 0.8,
    gain: 0.18,
    delay: delay + index * 0.07,
  }));
}

/** A whine that rises for `seconds`, then a thump. */
export function charge(seconds: number): Sound {
  return [
    { wave: "sawtooth", frequency: 90, glideTo: 700, duration: seconds + 0.05, attack: seconds, gain: 0.07 },
    { wave: "noise", frequency: 2400, glideTo: 120, duration: 0.5, gain: 0.3, delay: seconds },
  ];
}
