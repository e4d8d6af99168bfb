import { cardOf } from "@/lib/engine/combat/cards";
import { damageTotal } from "@/lib/engine/combat/ship-state";
import type { Damage, EventOf } from "@/lib/engine/combat/types";
import type { Sound } from "../synth";
import { blast, clang, repeated, sweep, swell } from "./voices";

/** Damage from which a shot sounds like a heavy gun, and at which a hit is as loud as hits get. */
const HEAVY_SHOT = 15;
const LOUDEST_HIT = 35;

export const DODGE: Sound = [swell("noise", 500, 6000, 0.28, 0.16), sweep("sine", 1500, 420, 0.3, 0.06)];

/** A shot leaving its gun. Its voice follows from what the shot is, so a new card needs no new sound. */
export function firing({ cause, hits, damage, pierce }: EventOf<"attack">): Sound {
  const { category, effects } = cardOf(cause.card);
  if (category === "alien") {
    return [
      swell("sawtooth", 55, 170, 0.75, 0.16),
      swell("sawtooth", 58, 161, 0.75, 0.16),
      sweep("sine", 1300, 90, 0.8, 0.1),
    ];
  }
  if (pierce) {
    return repeated(
      [sweep("sawtooth", 3200, 220, 0.22, 0.1), sweep("noise", 9000, 2500, 0.08, 0.2)],
      hits.length,
      0.09,
    );
  }
  if (cause.deployment) return repeated([sweep("triangle", 1900, 620, 0.1, 0.2)], hits.length, 0.08);
  if (hits.length > 1) {
    return repeated(
      [sweep("square", 760, 170, 0.07, 0.09), sweep("noise", 4200, 700, 0.06, 0.2)],
      hits.length,
      0.07,
    );
  }
  // A sure hit is a missile that chases its target.
  if (effects.some((effect) => effect.kind === "damage" && effect.sure)) {
    return [...blast(0), swell("noise", 400, 2600, 0.9, 0.24), swell("sawtooth", 90, 190, 0.9, 0.05)];
  }
  if (damageTotal(damage) >= HEAVY_SHOT) {
    return [
      swell("sawtooth", 70, 520, 0.55, 0.14),
      swell("sine", 140, 1040, 0.55, 0.14),
      swell("noise", 300, 3000, 0.6, 0.14),
    ];
  }
  return [sweep("sawtooth", 1500, 190, 0.26, 0.13), sweep("sine", 750, 110, 0.26, 0.2)];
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
