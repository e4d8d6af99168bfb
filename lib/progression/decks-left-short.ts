import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import { range } from "@/lib/engine/core/list";
import { copiesOwned, extraCopies, missingCards, ownsShip, withoutCards, type Profile } from "./profile";

/** The decks that would lack a card they have now, if the pilot gave up these copies. */
export function decksLeftShort(
  profile: Profile,
  givenUp: readonly CardId[],
  saved: readonly CombatDeck[],
): { saved: CombatDeck[]; prebuilt: CombatDeck[] } {
  const after = withoutCards(profile, givenUp);
  const suffers = ({ cards }: CombatDeck): boolean =>
    missingCards(after, cards).length > missingCards(profile, cards).length;
  // A prebuilt deck that is already borrowed loses nothing.
  const owned = PREBUILT_DECKS.filter(
    ({ ship, cards }) => ownsShip(profile, ship) && missingCards(profile, cards).length === 0,
  );
  return { saved: saved.filter(suffers), prebuilt: owned.filter(suffers) };
}

/** How many copies of a card could go before any deck is left short. */
export function spareCopies(profile: Profile, id: CardId, saved: readonly CombatDeck[]): number {
  const isSpare = (index: number): boolean =>
    Object.values(decksLeftShort(profile, new Array<CardId>(index + 1).fill(id), saved)).flat().length === 0;
  const owned = copiesOwned(profile, id);
  const extra = extraCopies(profile, id);
  return extra + range(owned - extra).filter((index) => isSpare(extra + index)).length;
}
