import { autoFill } from "@/lib/decks/combat/auto-fill";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { maxCopies } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS as SHIPS } from "@/lib/engine/combat/prebuilt";
import { bothSeats } from "@/lib/engine/combat/ship-state";
import type { RulesId } from "@/lib/engine/core/contract";
import { pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { PREBUILT_DECKS as SUITS, TUNED_DECKS } from "@/lib/engine/resonance/prebuilt";

/** A prebuilt deck, or half the time one that Auto-Fill builds around three random cards. */
function combatDeck(rng: Rng): Parameters<typeof createCombatConfig>[0][0] {
  const deck = pick(rng, SHIPS);
  if (random(rng) < 0.5) return deck;
  return {
    ship: deck.ship,
    cards: autoFill({ ...deck, cards: shuffled(rng, CARD_IDS).slice(0, 3) }, maxCopies),
  };
}

/** Two seats with standard scoring most often, as players mostly choose, but every option now and then. */
function resonanceTable(rng: Rng): unknown {
  const decks = random(rng) < 0.6 ? SUITS : random(rng) < 0.7 ? TUNED_DECKS : [...SUITS, ...TUNED_DECKS];
  return createResonanceConfig({
    format: random(rng) < 0.75 ? "constructed" : "shared",
    seats: shuffled(rng, decks).slice(0, pick(rng, [2, 2, 2, 2, 3, 4])),
    options: {
      target: pick(rng, [500, 1000, 1000]),
      equalTurns: random(rng) < 0.85,
      scoring: random(rng) < 0.9 ? "standard" : "geometric",
    },
  });
}

/** The odds of a run are not checked here: `npm run train` fits them to the pilot's own runs. */
export type Calibrated = Exclude<RulesId, "expedition" | "ascent">;

/** A random set-up of each game. */
export const TABLES: Record<Calibrated, (rng: Rng) => unknown> = {
  combat: (rng) => createCombatConfig(bothSeats(() => combatDeck(rng))),
  resonance: resonanceTable,
  dual: () => createDualConfig(),
};
