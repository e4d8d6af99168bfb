import * as z from "zod/mini";
import { cardIdSchema, type CardId } from "./cards";
import { DECK_SIZE, deckProblems } from "./deck";
import { bothSeats, ofSeat } from "./ship-state";
import { shipIdSchema, type ShipId } from "./ships";
import { TUNING, tuningSchema } from "./tuning";
import type { CombatConfig, Pair } from "./types";

/** Has room to spare, so that `deckProblems` is what explains a deck of the wrong size. */
const cardsSchema = z.array(cardIdSchema).check(z.maxLength(5 * DECK_SIZE));

const legalDeckSchema = z.object({ ship: shipIdSchema, cards: cardsSchema }).check(
  z.superRefine((deck, context) => {
    for (const message of deckProblems(deck)) context.addIssue({ code: "custom", message });
  }),
);

export const combatConfigSchema: z.ZodMiniType<CombatConfig> = z
  .object({
    decks: z.tuple([legalDeckSchema, legalDeckSchema]),
    firstMover: z.nullable(z.literal([0, 1])),
    stacked: z.boolean(),
    tuning: tuningSchema,
  })
  .check(({ value, issues }) => {
    const { ships, cards } = value.tuning;
    const missing = value.decks.flatMap((deck) =>
      ships[deck.ship] ? deck.cards.filter((id) => !cards[id]) : deck.ship,
    );
    if (missing.length > 0)
      issues.push({ code: "custom", message: `It has no numbers for ${missing[0]}`, input: value });
  });

export function createCombatConfig(
  decks: Readonly<Pair<{ ship: ShipId; cards: readonly CardId[] }>>,
  { firstMover = null, stacked = false, tuning = TUNING }: Partial<Omit<CombatConfig, "decks">> = {},
): CombatConfig {
  const loadouts = bothSeats((seat) => {
    const { ship, cards } = ofSeat(decks, seat);
    return { ship, cards: [...cards] };
  });
  return { decks: loadouts, firstMover, stacked, tuning };
}
