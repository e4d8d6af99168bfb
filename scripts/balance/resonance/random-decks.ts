import { range, without } from "@/lib/engine/core/list";
import { pick, randomBelow, shuffled, type Rng } from "@/lib/engine/core/rng";
import {
  CARD_IDS,
  cardAt,
  cardsOfSuit,
  KING_VALUE,
  sortCards,
  SUITS,
  type CardId,
  type Suit,
} from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, type DeckFormat } from "@/lib/engine/resonance/deck";
import type { Faction } from "@/lib/engine/resonance/factions";

const { minCards, maxCards, minFactionCards, maxFactionCards, maxCopies } = DECK_LIMITS;

const between = (rng: Rng, least: number, most: number): number => least + randomBelow(rng, most - least + 1);

/** A legal deck of any size, with no thought behind it. */
export function randomDeck(rng: Rng, faction: Faction): CardId[] {
  const pool = shuffled(
    rng,
    range(maxCopies.constructed).flatMap(() => CARD_IDS),
  );
  const suited = cardsOfSuit(pool, faction);
  const own = suited.slice(0, between(rng, minFactionCards, maxFactionCards));
  return sortCards([...own, ...without(pool, suited)].slice(0, between(rng, minCards, maxCards)));
}

/** A legal deck as a player might try one: small, and made of runs that are mostly high. */
export function randomRunDeck(rng: Rng, faction: Faction, format: DeckFormat): CardId[] {
  const copies = maxCopies[format];
  const run = (suit: Suit, count: number): CardId[] => {
    const length = Math.ceil(count / copies);
    const top = pick(rng, [KING_VALUE, between(rng, length, KING_VALUE)]);
    return range(count).map((place) => cardAt(suit, top - Math.floor(place / copies)).id);
  };
  const own = run(faction, between(rng, minFactionCards, Math.min(maxFactionCards, copies * KING_VALUE)));
  const [second, third] = shuffled(rng, without(SUITS, [faction])) as [Suit, Suit];
  const missing = minCards - own.length;
  const split = pick(rng, [0, between(rng, 0, missing)]);
  return sortCards([...own, ...run(second, missing - split), ...run(third, split)]);
}
