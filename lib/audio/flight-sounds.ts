import type { Sound } from "./synth";

function pips(frequencies: readonly number[], step: number, wave: OscillatorType, gain: number): Sound {
  return frequencies.map((frequency, index) => ({
    wave,
    frequency,
    duration: step * 2.2,
    gain,
    delay: index * step,
  }));
}

export const FLIGHT_SOUNDS = {
  course: pips([740, 1110], 0.06, "sine", 0.13),
  noticed: pips([660, 494, 660, 494], 0.16, "square", 0.06),
  escaped: pips([440, 587], 0.12, "triangle", 0.16),
  charted: pips([523, 784, 1047, 1568], 0.1, "triangle", 0.16),
  bumped: [{ wave: "noise", frequency: 700, glideTo: 70, duration: 0.4, gain: 0.4 }],
  engage: [
    { wave: "sawtooth", frequency: 70, glideTo: 420, duration: 0.9, gain: 0.1, attack: 0.7 },
    { wave: "noise", frequency: 300, glideTo: 5000, duration: 0.9, gain: 0.2, attack: 0.75 },
  ],
  dock: [
    { wave: "noise", frequency: 3000, glideTo: 200, duration: 0.6, gain: 0.14, attack: 0.05 },
    { wave: "sine", frequency: 110, glideTo: 55, duration: 0.35, gain: 0.35, delay: 0.25 },
  ],
  launch: [{ wave: "noise", frequency: 200, glideTo: 2200, duration: 0.8, gain: 0.18, attack: 0.3 }],
} satisfies Record<string, Sound>;

/** A stretch of engine rumble. Played five times a second, these overlap into one note. `thrust` runs to 2. */
export function rumble(thrust: number): Sound {
  if (thrust < 0.1) return [];
  return [
    {
      wave: "noise",
      frequency: 90 + thrust ** 2 * 130,
      duration: 1.6,
      attack: 0.25,
      gain: 0.07 + thrust * 0.04,
    },
  ];
}
