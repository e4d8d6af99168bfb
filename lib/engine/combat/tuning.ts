import * as z from "zod/mini";
import duelNumbers from "@/data/combat/duel.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { cardIdSchema, cardOf, CARDS, type Card, type CardId } from "./cards";
import { between, cardRulesSchema } from "./effects";
import { shipIdSchema, SHIPS, shipStatsSchema } from "./ships";

export const tuningSchema = z.object({
  /** Given above the ship's maximum, to make up for moving second. */
  secondPlayerShield: between(0, 99),
  backfireChance: z.number().check(z.gte(0), z.lte(1)),
  burnDamage: between(1, 99),
  maxDeployments: between(1, 6),
  /** Turns of both sides together. */
  turnLimit: between(1, 200),
  ships: z.record(shipIdSchema, shipStatsSchema),
  /** Every card, not only those in play, so that it says nothing about either deck. */
  cards: z.record(cardIdSchema, cardRulesSchema),
});
export type Tuning = z.infer<typeof tuningSchema>;

/** The numbers that new duels start with. A running duel reads those in its own config. */
export const TUNING: Tuning = unwrap(
  parse(tuningSchema, {
    ...duelNumbers,
    ships: Object.fromEntries(SHIPS.map((ship) => [ship.id, ship])),
    cards: Object.fromEntries(CARDS.map((card) => [card.id, card])),
  }),
);

/** A card with the numbers that it has in one duel. */
export function tunedCard(id: CardId, tuning: Tuning): Card {
  return { ...cardOf(id), ...tuning.cards[id] };
}
