import * as z from "zod/mini";
import { CARDS, cardIdSchema, type CardId } from "@/lib/engine/combat/cards";
import { maxCopies, DECK_SIZE } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { shipIdSchema, type ShipId } from "@/lib/engine/combat/ships";
import { sumBy, tally } from "@/lib/engine/core/list";
import { PROGRESSION } from "./tuning";
import { amountSchema } from "./stakes";

/** Copies owned, by card id. A card that isn't owned has no entry. */
export const cardsSchema = z.partialRecord(cardIdSchema, z.int().check(z.gte(1)));

/** An opened pack: its name, and the cards of which the pilot will keep one. */
const packOfferSchema = z.object({ name: z.string(), cards: z.array(cardIdSchema).check(z.minLength(1)) });
export type PackOffer = z.infer<typeof packOfferSchema>;

/** All that a pilot has earned. A new field needs a starting value below and an upgrade in `profileFormat`. */
export const profileSchema = z.object({
  cards: cardsSchema,
  dust: amountSchema,
  credits: amountSchema,
  xp: amountSchema,
  ships: z.array(shipIdSchema).check(z.minLength(1)),
  wins: amountSchema,
  winsSinceNewCard: amountSchema,
  /** One copy of each of these was bought with a Legendary Purchase Token. */
  foils: z._default(z.array(cardIdSchema), []),
  /** Credits set aside for a foil card, until the server has answered for the token. */
  foilOrder: z._default(z.nullable(z.object({ card: cardIdSchema, price: amountSchema })), null),
  packsOpened: amountSchema,
  /** Stored with the payment, so that nothing draws its cards again. */
  packOffer: z._default(z.nullable(packOfferSchema), null),
  /** The pilot levels whose free pack has been opened. */
  levelPacksOpened: z._default(z.array(amountSchema), []),
  /** The ids of the hostiles beaten, and of the landmarks reached, in Free Flight. */
  beaten: z.array(z.string()),
  charted: z.array(z.string()),
});

export type Profile = z.infer<typeof profileSchema>;

export function starterProfile(): Profile {
  const cards = [...STARTER_DECK.cards];
  for (const rarity of PROGRESSION.starter.spares) {
    const spare = CARDS.find((card) => card.rarity === rarity && !cards.includes(card.id));
    if (spare) cards.push(spare.id);
  }
  return {
    cards: Object.fromEntries(tally(cards)),
    dust: PROGRESSION.starter.dust,
    credits: PROGRESSION.starter.credits,
    xp: 0,
    ships: [STARTER_DECK.ship],
    wins: 0,
    winsSinceNewCard: 0,
    foils: [],
    foilOrder: null,
    packsOpened: 0,
    packOffer: null,
    levelPacksOpened: [],
    beaten: [],
    charted: [],
  };
}

export function copiesOwned(profile: Profile, id: CardId): number {
  return profile.cards[id] ?? 0;
}

/** Copies beyond what one deck may hold. */
export function extraCopies(profile: Profile, id: CardId): number {
  return Math.max(0, copiesOwned(profile, id) - maxCopies(id));
}

export function ownsShip(profile: Profile, ship: ShipId): boolean {
  return profile.ships.includes(ship);
}

/** One id for each copy in the list that the pilot doesn't own. */
export function missingCards(profile: Profile, cards: readonly CardId[]): CardId[] {
  return [...tally(cards)].flatMap(([id, wanted]) =>
    Array<CardId>(Math.max(0, wanted - copiesOwned(profile, id))).fill(id),
  );
}

export function withCards(profile: Profile, gained: readonly CardId[]): Profile {
  return gained.reduce((next, id) => withCopies(next, id, 1), profile);
}

/** The pilot must own the cards. */
export function withoutCards(profile: Profile, lost: readonly CardId[]): Profile {
  return lost.reduce((next, id) => withCopies(next, id, -1), profile);
}

function withCopies(profile: Profile, id: CardId, change: number): Profile {
  const { [id]: owned = 0, ...others } = profile.cards;
  return { ...profile, cards: owned + change > 0 ? { ...others, [id]: owned + change } : others };
}

export function canFieldDeck(profile: Profile): boolean {
  return sumBy(CARDS, (card) => Math.min(copiesOwned(profile, card.id), maxCopies(card.id))) >= DECK_SIZE;
}

/** Gives the starter deck back to a pilot whose cards, after damage to the save, no longer make a deck. */
export function withLegalDeck(profile: Profile): Profile {
  return canFieldDeck(profile) ? profile : withCards(profile, missingCards(profile, STARTER_DECK.cards));
}
