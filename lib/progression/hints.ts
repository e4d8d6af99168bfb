import { cardThemes, describeSynergy, worksWith } from "@/lib/decks/combat/synergy";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { STARTING_SHIP } from "@/lib/engine/combat/ships";
import { listed } from "@/lib/engine/core/words";
import { copiesOwned, type Profile } from "./profile";

const MOST_THEMES = 2;
const MOST_TO_FIND = 2;

/** The builds that a card points at. One that needs no partner is an all-rounder. */
export function buildsOf(id: CardId): string[] {
  const themes = cardThemes(id, STARTING_SHIP).slice(0, MOST_THEMES);
  return themes.length > 0 ? themes : ["All-round"];
}

/** What a card works with: a sentence on the pilot's own cards, then one on those still to find, where there are any. */
export function partnerHints(profile: Profile, id: CardId): string[] {
  const owned = CARD_IDS.flatMap((other) =>
    Array<CardId>(Math.min(copiesOwned(profile, other), maxCopies(other))).fill(other),
  );
  const [atHand] = worksWith(id, { ship: STARTING_SHIP, cards: owned });
  const toFind = partnersAmong(
    id,
    CARD_IDS.filter((other) => !owned.includes(other)),
  );
  const names = toFind.slice(0, MOST_TO_FIND).map((other) => cardOf(other).name);
  return [
    ...(atHand ? [describeSynergy(atHand)] : []),
    ...(names.length > 0 ? [`Look out for ${listed(names)}.`] : []),
  ];
}

/** The cards that work with this one, and are mainly for the same build. */
function partnersAmong(id: CardId, cards: readonly CardId[]): CardId[] {
  const partners = worksWith(id, { ship: STARTING_SHIP, cards }).flatMap((synergy) => synergy.partners);
  return [...new Set(partners)].filter((other) => buildsOf(other)[0] === buildsOf(id)[0]);
}
