import type { Damage } from "@/lib/engine/combat/types";
import type { WeaponId } from "@/lib/visuals/ids";
import { roundGapMs, type Volley } from "@/lib/visuals/plan";
import type { Sound } from "../synth";
import {
  beep,
  blast,
  clang,
  delayed,
  notes,
  repeated,
  rhythm,
  series,
  sweep,
  swell,
  throbbing,
  transposed,
} from "./voices";

/** Damage at which a hit is as loud as hits get. */
const LOUDEST_HIT = 35;
/** More rounds than this blur into one noise. */
const MOST_ROUNDS_HEARD = 9;
/** Seconds between rounds that fly abreast, which would otherwise be heard as one. */
const ABREAST = 0.05;

export const DODGE: Sound = [swell("noise", 500, 6000, 0.28, 0.16), sweep("sine", 1500, 420, 0.3, 0.06)];

const ROCKET: Sound = [
  ...blast(0),
  swell("noise", 400, 2600, 0.9, 0.24),
  swell("sawtooth", 90, 190, 0.9, 0.05),
];
const GUNSHOT: Sound = [sweep("square", 760, 170, 0.07, 0.09), sweep("noise", 4200, 700, 0.06, 0.2)];
const CRACK: Sound = [sweep("sawtooth", 3200, 220, 0.22, 0.1), sweep("noise", 9000, 2500, 0.08, 0.2)];
const SPIT: Sound = [sweep("noise", 8000, 3000, 0.03, 0.18)];

function charging(pitch: number, seconds: number): Sound {
  return [
    swell("sawtooth", pitch, pitch * 7.4, seconds, 0.14),
    swell("sine", pitch * 2, pitch * 15, seconds, 0.14),
  ];
}

function growl(from: number, to: number, seconds: number): Sound {
  return throbbing(swell("sawtooth", from, to, seconds, 0.15), 7);
}

/** One round, from the trigger to its impact. */
const FIRING: Record<WeaponId, Sound> = {
  bolt: [sweep("sawtooth", 1500, 190, 0.26, 0.13), sweep("sine", 750, 110, 0.26, 0.2)],
  tracer: GUNSHOT,
  flak: transposed(GUNSHOT, 0.5),
  missile: ROCKET,
  shell: [...blast(0.1), sweep("sine", 1400, 600, 0.8, 0.08)],
  drill: [...blast(0), ...throbbing(swell("square", 180, 900, 0.75, 0.06), 30)],
  torpedo: [
    ...repeated([sweep("sine", 1180, 1100, 0.25, 0.14)], 4, 0.17),
    swell("noise", 200, 700, 0.85, 0.2),
  ],
  nova: [...charging(45, 1.1), swell("noise", 300, 3000, 1.15, 0.2)],
  ram: [swell("sine", 110, 330, 0.7, 0.26), swell("triangle", 165, 495, 0.7, 0.16)],
  spores: [
    ...rhythm([sweep("sine", 300, 900, 0.07, 0.16)], [0, 0.13, 0.2, 0.38, 0.47, 0.66]),
    swell("noise", 900, 400, 0.9, 0.12),
  ],
  rail: [swell("sine", 900, 4200, 0.44, 0.07), ...delayed(CRACK, 0.44)],
  pulse: [sweep("triangle", 1900, 620, 0.1, 0.22)],
  beam: [...charging(70, 0.55), swell("noise", 300, 3000, 0.6, 0.14)],
  ion: [swell("square", 220, 1760, 0.45, 0.05), ...delayed(repeated(CRACK, 2, 0.09), 0.42)],
  wave: repeated([sweep("sine", 520, 65, 0.35, 0.22)], 4, 0.1),
  void: [...growl(55, 170, 0.75), sweep("sine", 1300, 90, 0.8, 0.1)],
  maw: [...growl(140, 35, 1), swell("noise", 3000, 120, 1, 0.22)],
  tendrils: [...throbbing(swell("triangle", 190, 420, 0.75, 0.16), 11), sweep("noise", 1600, 300, 0.4, 0.14)],
  lance: [...notes("sine", [440, 622, 880, 1245], 0.18, 0.12), ...delayed(CRACK, 0.8)],
  dart: [
    sweep("noise", 7000, 1200, 0.12, 0.26),
    sweep("sine", 2600, 1500, 0.4, 0.1),
    ...rhythm(SPIT, [0.2, 0.31, 0.37]),
  ],
  seeker: [
    ...rhythm([beep("square", 1480, 0.05, 0.06)], [0, 0.3, 0.52, 0.68, 0.79, 0.87, 0.93]),
    swell("noise", 600, 3400, 1, 0.22),
  ],
  scrap: [
    ...blast(0.05),
    ...series(
      [530, 310, 740, 415].map((pitch) => clang(pitch, 0.11)),
      0.11,
    ),
  ],
  needles: series(
    [4200, 3700, 4700].map((pitch) => [sweep("triangle", pitch, pitch * 0.6, 0.05, 0.16)]),
    0.025,
  ),
  slug: [
    ...series(
      [110, 147, 196, 262, 349].map((pitch) => [sweep("square", pitch, pitch * 1.3, 0.07, 0.09)]),
      0.06,
    ),
    ...delayed(blast(0), 0.3),
  ],
  salvo: series(
    [900, 1300, 1000, 1500, 1100, 1700].map((pitch) => [
      sweep("noise", pitch, pitch * 4, 0.25, 0.17),
      sweep("sawtooth", pitch / 5, pitch / 2, 0.2, 0.04),
    ]),
    0.05,
  ),
  bombard: [
    sweep("sine", 95, 30, 0.5, 0.5),
    sweep("noise", 900, 80, 0.4, 0.35),
    ...delayed([swell("sine", 2300, 700, 0.85, 0.11)], 0.25),
  ],
  prow: [
    ...repeated([sweep("sawtooth", 311, 415, 0.2, 0.1)], 2, 0.22),
    swell("sawtooth", 40, 130, 0.8, 0.2),
    swell("noise", 200, 4200, 0.8, 0.3),
  ],
  scuttle: [
    ...notes("square", [988, 784, 587], 0.06, 0.05),
    ...delayed([swell("sawtooth", 380, 1500, 0.65, 0.11)], 0.18),
  ],
  sting: throbbing(swell("sawtooth", 210, 330, 0.42, 0.11), 24),
  mine: series(
    [0, 1, 2, 3, 4, 5].map((ping) => [beep("sine", 1760 + ping * 130, 0.07, 0.16)]),
    0.11,
  ),
  kindle: [
    ...repeated(SPIT, 3, 0.06),
    ...delayed([swell("noise", 250, 1300, 0.45, 0.3), swell("triangle", 130, 175, 0.45, 0.14)], 0.17),
  ],
  flashover: [
    ...repeated([sweep("noise", 10000, 5000, 0.07, 0.12)], 12, 0.06),
    swell("sine", 300, 50, 0.8, 0.22),
  ],
  prominence: [swell("noise", 180, 1800, 0.5, 0.3), ...throbbing(swell("triangle", 98, 196, 0.5, 0.15), 5)],
  sunbeam: [262, 392, 523, 659, 988].map((pitch) => swell("triangle", pitch, pitch, 0.85, 0.08)),
  shards: [
    swell("sine", 196, 587, 0.3, 0.2),
    ...delayed(
      series(
        [2350, 3130, 2790, 3950, 3520].map((pitch) => clang(pitch, 0.08)),
        0.045,
      ),
      0.3,
    ),
  ],
  crescendo: series(
    [330, 415, 494, 659].map((pitch, beat) => [
      beep("sawtooth", pitch, 0.35, 0.04 + beat * 0.04),
      beep("sine", pitch / 2, 0.35, 0.06 + beat * 0.05),
    ]),
    0.21,
  ),
  chain: series(
    [120, 150, 100, 180].map((pitch) => [
      beep("sawtooth", pitch, 0.1, 0.16),
      sweep("noise", 11000, 4000, 0.05, 0.2),
    ]),
    0.08,
  ),
  loop: series(
    [1, 1.3, 1.7, 2.2].map((rise) => [swell("sine", 500 * rise, 1100 * rise, 0.22, 0.08 + rise * 0.04)]),
    0.16,
  ),
  glitch: series(
    [1200, 2200, 1200, 980, 2200, 1650, 980, 2400, 1850].map((pitch) => [beep("square", pitch, 0.09, 0.07)]),
    0.07,
  ),
  lens: [swell("sine", 660, 1320, 0.25, 0.14), ...delayed(throbbing(beep("sine", 1980, 0.4, 0.1), 9), 0.2)],
  toll: series([[beep("square", 466, 0.2, 0.09)], [beep("square", 349, 0.28, 0.09)]], 0.15),
  overload: [
    ...charging(55, 0.75),
    ...rhythm(SPIT, [0.3, 0.45, 0.55, 0.62]),
    ...delayed(throbbing(beep("sawtooth", 82, 1, 0.17), 15), 0.66),
  ],
  weave: repeated(
    [
      ...clang(880, 0.07),
      ...delayed([sweep("noise", 2000, 6000, 0.07, 0.16), beep("triangle", 294, 0.06, 0.14)], 0.055),
    ],
    6,
    0.115,
  ),
  blackout: [
    sweep("sawtooth", 1760, 40, 1.1, 0.13),
    swell("sine", 880, 30, 1, 0.26),
    swell("noise", 6000, 100, 1, 0.16),
  ],
  spawn: [
    sweep("noise", 600, 7000, 0.25, 0.22),
    ...delayed(throbbing(swell("sawtooth", 420, 1250, 0.65, 0.08), 37), 0.25),
  ],
  barb: [
    sweep("sine", 140, 760, 0.13, 0.26),
    ...delayed([sweep("noise", 3200, 500, 0.2, 0.2), sweep("sine", 900, 240, 0.22, 0.12)], 0.1),
  ],
  eater: [...growl(38, 76, 1.2), swell("sawtooth", 114, 57, 1.2, 0.1), swell("noise", 150, 2400, 1.2, 0.26)],
};

/** What a weapon adds to the sound of the damage that it does. */
const LANDING: Partial<Record<WeaponId, Sound>> = {
  scrap: series(
    [620, 270, 450].map((pitch) => clang(pitch, 0.1)),
    0.07,
  ),
  bombard: delayed(blast(0.6), 0.12),
  prow: [...clang(92, 0.3), ...delayed([sweep("sawtooth", 240, 70, 0.6, 0.1)], 0.08)],
  scuttle: [...clang(340, 0.14), ...delayed(blast(0.2), 0.08)],
  sting: [sweep("triangle", 3400, 2200, 0.09, 0.14)],
  mine: [...CRACK, ...delayed(blast(0.3), 0.05)],
  flashover: [{ ...sweep("noise", 500, 3800, 1, 0.36), attack: 0.12 }],
  shards: series(
    [4200, 3300, 4700, 2900].map((pitch) => clang(pitch, 0.05)),
    0.06,
  ),
  crescendo: [330, 494, 659, 831].map((pitch) => beep("sawtooth", pitch, 0.7, 0.06)),
  glitch: repeated([sweep("square", 190, 95, 0.05, 0.1)], 5, 0.06),
  toll: clang(1568, 0.1),
  blackout: delayed([sweep("sine", 5200, 5000, 0.7, 0.04)], 0.2),
  spawn: repeated([sweep("square", 260, 70, 0.06, 0.14)], 2, 0.07),
  barb: [sweep("noise", 9000, 5000, 0.45, 0.1)],
  eater: [sweep("square", 150, 40, 0.14, 0.16), ...delayed([sweep("sine", 190, 45, 0.4, 0.3)], 0.4)],
};

/** A volley leaving its guns. The smaller a weapon is drawn, the higher it sounds. */
export function firing(volley: Volley): Sound {
  const { weapon, size, rounds, together } = volley;
  const heard = Math.min(rounds, MOST_ROUNDS_HEARD);
  const step = together ? ABREAST : (roundGapMs(volley) * rounds) / heard / 1000;
  return repeated(transposed(FIRING[weapon], 1 / Math.sqrt(size)), heard, step);
}

export function landing({ weapon }: Volley): Sound {
  return LANDING[weapon] ?? [];
}

/** One voice for each layer that the damage met: armour rings, a shield hums, a hull explodes. */
export function striking({ armour, barrier, shield, hull }: Damage): Sound {
  return [
    ...(armour > 0 ? clang(410, 0.2) : []),
    ...(barrier + shield > 0
      ? [
          sweep("sine", 980, 300, 0.38, 0.22),
          sweep("triangle", 1010, 320, 0.34, 0.12),
          sweep("noise", 8000, 1800, 0.22, 0.14),
        ]
      : []),
    ...(hull > 0 ? blast(0.7 * Math.min(1, hull / LOUDEST_HIT)) : []),
  ];
}
