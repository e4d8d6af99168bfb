import type { Sound } from "./synth";

function arpeggio(frequencies: readonly number[], step: number, duration: number): Sound {
  return frequencies.map((frequency, index) => ({
    wave: "triangle",
    frequency,
    duration,
    gain: 0.22,
    delay: index * step,
  }));
}

/** The sounds that both games share. */
export const SOUNDS = {
  pick: [{ wave: "sine", frequency: 620, glideTo: 880, duration: 0.09, gain: 0.16 }],
  putBack: [{ wave: "sine", frequency: 560, glideTo: 380, duration: 0.09, gain: 0.14 }],
  deal: [{ wave: "noise", frequency: 5200, glideTo: 1400, duration: 0.12, gain: 0.14, attack: 0.02 }],
  refused: [{ wave: "square", frequency: 150, glideTo: 110, duration: 0.16, gain: 0.08 }],
  yourTurn: arpeggio([587, 880], 0.09, 0.35),
  gameStart: arpeggio([440, 554, 659, 880], 0.08, 0.5),
  lowClock: arpeggio([988, 740, 988, 740], 0.16, 0.2),
  victory: arpeggio([392, 494, 587, 784, 988], 0.11, 1.1),
  fanfare: arpeggio([523, 659, 784, 659, 784, 1047, 1319], 0.085, 0.9),
  defeat: arpeggio([392, 349, 311, 233], 0.2, 1.1),
} satisfies Record<string, Sound>;
