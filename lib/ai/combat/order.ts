import type { CardRules, Effect } from "@/lib/engine/combat/effects";

/** Lower goes first: install, clear the way, build up, fire, and last cash in what the others set up. */
function placeOf(effect: Effect): number {
  if (effect.kind === "install") return -6;
  if (effect.kind === "strip") return -2;
  if (effect.kind === "command" || effect.kind === "spend") return 3;
  const reads = effect.if ?? ("bonus" in effect ? effect.bonus?.per : undefined);
  if (effect.kind !== "damage") return reads ? 0.5 : 0;
  if (reads) return reads === "foe-shielded" ? 1 : 4;
  // Many small hits wear out Evasion for the big ones.
  return effect.hits ? 1.5 : 2;
}

/** A first guess at where a card goes in a queue. The NPCs try other orders, and keep the one they value most. */
export function queuePlace({ effects }: CardRules): number {
  let place = 0;
  for (const effect of effects) place += placeOf(effect);
  return place;
}
