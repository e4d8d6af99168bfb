import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Sound } from "@/lib/audio/synth";
import type { AscentRunEvent } from "@/lib/engine/resonance/ascent/types";
import { RUNNER } from "@/lib/engine/run/run";
import { repeated } from "./table-sounds";

const COINS = repeated([{ wave: "square", frequency: 1320, duration: 0.09, gain: 0.05 }], 2, 0.07, 4 / 3);
const PRIZE = repeated([{ wave: "triangle", frequency: 523, duration: 0.3, gain: 0.13 }], 3, 0.08, 1.25);
const GONG: Sound = [
  { wave: "sine", frequency: 110, duration: 1.4, gain: 0.28, attack: 0.02 },
  { wave: "triangle", frequency: 330, duration: 1, gain: 0.08, attack: 0.02 },
];

export function ascentSound(event: AscentRunEvent): Sound | null {
  switch (event.type) {
    case "taken":
      return event.price > 0 ? COINS : PRIZE;
    case "sold":
      return COINS;
    case "trial-opened":
      return GONG;
    case "run-ended":
      return event.outcome.winner === RUNNER ? SOUNDS.victory : SOUNDS.defeat;
    default:
      return null;
  }
}
