import { CARDS, RARITIES, type Card, type Rarity } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { sumBy } from "@/lib/engine/core/list";
import { random, type Rng } from "@/lib/engine/core/rng";
import { copiesOwned, type Profile } from "./profile";

export type Odds = Record<Rarity, number>;

export function cardsOfRarity(rarity: Rarity): Card[] {
  return CARDS.filter((card) => card.rarity === rarity);
}

/** The cards of a rarity that a deck could use another copy of; all of them once there are none. */
export function wantedCards(profile: Profile, rarity: Rarity): Card[] {
  const cards = cardsOfRarity(rarity);
  const wanted = cards.filter((card) => copiesOwned(profile, card.id) < maxCopies(card.id));
  return wanted.length > 0 ? wanted : cards;
}

export function unownedCards(profile: Profile, rarity: Rarity): Card[] {
  return cardsOfRarity(rarity).filter((card) => copiesOwned(profile, card.id) === 0);
}

/** One of `among`, each as likely as its weight. Null if none has any weight. */
export function drawRarity(rng: Rng, odds: Odds, among: readonly Rarity[] = RARITIES): Rarity | null {
  let roll = random(rng) * sumBy(among, (rarity) => odds[rarity]);
  for (const rarity of among) {
    roll -= odds[rarity];
    if (roll < 0) return rarity;
  }
  return null;
}
