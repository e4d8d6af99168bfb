import type { AuraId, EscortId, HardwareId } from "@/lib/visuals/ids";
import type { Sound } from "../synth";
import { beep, clang, delayed, notes, repeated, rhythm, series, sweep, swell, throbbing } from "./voices";

/** What each escort and piece of hardware says as it arrives and as its trigger fires. Short, since its effect follows. */
export const CALLS: Record<EscortId | HardwareId, Sound> = {
  "fighter-drone": notes("square", [660, 990], 0.06, 0.05),
  "repair-drone": notes("sine", [784, 988, 784], 0.05, 0.1),
  carrier: notes("sawtooth", [147, 220], 0.1, 0.08),
  sentry: repeated([sweep("square", 330, 440, 0.06, 0.07)], 2, 0.09),
  collector: notes("triangle", [880, 1109, 1319], 0.06, 0.09),
  citadel: notes("sawtooth", [98, 147, 196], 0.12, 0.08),
  wasp: throbbing(sweep("sawtooth", 250, 220, 0.3, 0.09), 28),
  mine: [...clang(700, 0.08), ...delayed([beep("sine", 1760, 0.2, 0.14)], 0.08)],
  relay: notes("sine", [1320, 1980, 2640], 0.04, 0.09),
  buoy: clang(392, 0.2),
  mortar: [swell("sawtooth", 50, 200, 0.6, 0.12), ...clang(110, 0.18)],
  flywheel: throbbing(sweep("triangle", 180, 520, 0.3, 0.12), 18),
  radiator: [sweep("noise", 1500, 7000, 0.28, 0.18), beep("sine", 233, 0.25, 0.12)],
  crane: repeated([sweep("square", 150, 120, 0.035, 0.12)], 4, 0.045),
  coil: [beep("sawtooth", 100, 0.25, 0.14), beep("square", 300, 0.2, 0.05)],
  driver: series([clang(260, 0.14), clang(347, 0.14)], 0.08),
  loop: [swell("sine", 2100, 2500, 0.25, 0.11)],
  keep: [beep("triangle", 131, 0.4, 0.2), beep("triangle", 196, 0.4, 0.14)],
  hopper: series(
    [320, 480, 400].map((pitch) => [sweep("sine", pitch, pitch / 2, 0.08, 0.2)]),
    0.06,
  ),
  detonator: [sweep("noise", 5000, 2000, 0.02, 0.3), ...delayed([beep("square", 932, 0.2, 0.08)], 0.05)],
  dish: [sweep("sine", 2400, 2300, 0.3, 0.12)],
  symbiote: series([[sweep("sine", 500, 1100, 0.08, 0.16)], [sweep("sine", 900, 350, 0.12, 0.16)]], 0.08),
  furnace: [sweep("noise", 700, 250, 0.35, 0.35), sweep("sine", 65, 98, 0.3, 0.24)],
  loom: notes("triangle", [587, 440, 587, 440], 0.035, 0.11),
  hive: [165, 208, 247].flatMap((pitch) => throbbing(beep("sawtooth", pitch, 0.4, 0.04), 13)),
  dyson: notes("sine", [523, 1047, 1568, 2093], 0.035, 0.09),
};

/** For an aura that a card is known for. The others sound like the change that they show. */
export const AURA_SOUNDS: Partial<Record<AuraId, Sound>> = {
  aegis: [196, 294, 392, 494].map((pitch) => swell("triangle", pitch, pitch * 2, 1, 0.1)),
  guard: [...repeated([sweep("square", 1500, 500, 0.04, 0.08)], 8, 0.07), swell("sine", 196, 392, 0.8, 0.18)],
  cloak: throbbing(swell("sine", 880, 220, 1, 0.12), 6),
  boost: [swell("sawtooth", 50, 220, 0.9, 0.14), swell("noise", 200, 5000, 1, 0.28)],
  sweep: repeated([sweep("sine", 1320, 1280, 0.5, 0.14)], 3, 0.24),
  wedge: series(
    [147, 185, 220].map((pitch) => [
      sweep("sawtooth", pitch * 3, pitch, 0.22, 0.09),
      sweep("sine", pitch, pitch, 0.4, 0.2),
    ]),
    0.14,
  ),
  chaff: [
    ...repeated([sweep("sine", 420, 120, 0.07, 0.22)], 5, 0.06),
    ...delayed(
      series(
        [5200, 6100, 4700, 6600, 5600, 4900, 6300].map((pitch) => [beep("triangle", pitch, 0.14, 0.06)]),
        0.08,
      ),
      0.3,
    ),
  ],
  contain: [
    ...throbbing(swell("sine", 440, 220, 0.55, 0.13), 8),
    ...delayed([...clang(330, 0.14), beep("sine", 220, 0.8, 0.2)], 0.5),
  ],
  rampart: [
    ...repeated(clang(123, 0.12), 5, 0.07),
    ...delayed(
      [196, 294].map((pitch) => swell("sawtooth", pitch, pitch, 0.7, 0.08)),
      0.35,
    ),
  ],
  bastion: [
    swell("noise", 120, 500, 0.35, 0.3),
    ...delayed([beep("square", 65, 0.5, 0.1), beep("triangle", 262, 0.5, 0.16)], 0.25),
  ],
  lattice: notes("triangle", [1175, 1397, 1760, 1397, 2093], 0.05, 0.1),
  cargo: [
    ...clang(210, 0.16),
    ...delayed([sweep("noise", 6000, 900, 0.3, 0.22), ...notes("sine", [659, 831, 988], 0.06, 0.11)], 0.36),
  ],
  redline: [
    swell("sawtooth", 80, 640, 0.7, 0.15),
    ...delayed(repeated([beep("square", 2093, 0.07, 0.06)], 4, 0.11), 0.55),
  ],
  spin: throbbing(swell("triangle", 260, 1560, 0.65, 0.12), 22),
  siphon: [swell("noise", 5000, 300, 0.6, 0.24), ...delayed(notes("sine", [294, 370], 0.09, 0.16), 0.3)],
  salvage: [
    ...throbbing(swell("sine", 170, 260, 0.55, 0.14), 12),
    ...delayed(series([clang(480, 0.1), clang(360, 0.1)], 0.08), 0.5),
  ],
  reclaim: repeated(notes("triangle", [392, 523, 659], 0.05, 0.11), 2, 0.2),
  plot: [
    ...repeated([beep("sine", 2960, 0.03, 0.1)], 5, 0.045),
    ...delayed([beep("triangle", 1480, 0.2, 0.14)], 0.26),
  ],
  hatch: [sweep("sine", 220, 660, 0.09, 0.22), ...throbbing(swell("sawtooth", 150, 260, 0.65, 0.08), 19)],
  veins: rhythm([sweep("sine", 110, 48, 0.16, 0.42)], [0, 0.14, 0.42, 0.56]),
};
