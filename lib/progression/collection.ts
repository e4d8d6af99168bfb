import { CARDS, cardOf, RARITIES, type CardId, type Card, type Rarity } from "@/lib/engine/combat/cards";
import { maxCopies, DECK_SIZE } from "@/lib/engine/combat/deck";
import { containsAll, sumBy } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { counted } from "@/lib/engine/core/words";
import { wantedCards } from "./draw";
import {
  canFieldDeck,
  copiesOwned,
  extraCopies,
  missingCards,
  withCards,
  withoutCards,
  type Profile,
} from "./profile";
import { PROGRESSION } from "./tuning";

/** What an action in the collection did. */
export interface Trade {
  profile: Profile;
  /** Gained, or spent if negative. */
  dust: number;
}

export interface Fusion {
  profile: Profile;
  card: CardId;
  isNew: boolean;
}

export type Pair = readonly [CardId, CardId];

export function craftCost(card: Card): number {
  return PROGRESSION.craft[card.rarity];
}

export function dustValue(card: Card): number {
  return PROGRESSION.disenchant[card.rarity];
}

export function craft(profile: Profile, id: CardId): Result<Trade> {
  const card = cardOf(id);
  const cost = craftCost(card);
  if (copiesOwned(profile, id) >= maxCopies(card.id)) {
    return refuse(
      "complete",
      `A deck holds only ${counted(maxCopies(card.id), "copy", "copies")}, and you have enough.`,
    );
  }
  if (profile.dust < cost) return refuse("short-of-dust", `You need ${cost - profile.dust} more dust.`);
  return accept({ profile: { ...withCards(profile, [id]), dust: profile.dust - cost }, dust: -cost });
}

export function disenchant(profile: Profile, ids: readonly CardId[]): Result<Trade> {
  const rest = giveUp(profile, ids);
  if (!rest.ok) return rest;
  const dust = sumBy(ids, (id) => dustValue(cardOf(id)));
  return accept({ profile: { ...rest.value, dust: profile.dust + dust }, dust });
}

/** One id for each copy beyond what a deck may hold. */
export function extras(profile: Profile): CardId[] {
  return CARDS.flatMap((card) => Array<CardId>(extraCopies(profile, card.id)).fill(card.id));
}

/** Gives up only copies that are still extra, whatever has happened since the player was shown `listed`. */
export function disenchantExtras(profile: Profile, listed: readonly CardId[]): Result<Trade> {
  return containsAll(extras(profile), listed)
    ? disenchant(profile, listed)
    : refuse("changed", "Your extra cards have changed, so nothing was disenchanted.");
}

/** What two cards of this rarity fuse into. */
export function nextRarity(rarity: Rarity): Rarity | null {
  return RARITIES[RARITIES.indexOf(rarity) + 1] ?? null;
}

/** The cards that a fusion may give, all equally likely, and the profile without its two ingredients. */
export function planFusion(profile: Profile, pair: Pair): Result<{ rest: Profile; outcomes: Card[] }> {
  const { rarity } = cardOf(pair[0]);
  if (cardOf(pair[1]).rarity !== rarity) return refuse("mixed", "Both cards must be of the same rarity.");
  const next = nextRarity(rarity);
  if (!next) return refuse("top-rarity", "Legendary cards don't fuse.");

  const outcomes = wantedCards(profile, next);
  const rest = giveUp(profile, pair, outcomes);
  return rest.ok ? accept({ rest: rest.value, outcomes }) : rest;
}

export function fuse(profile: Profile, pair: Pair, rng: Rng): Result<Fusion> {
  const plan = planFusion(profile, pair);
  if (!plan.ok) return plan;
  const { id } = pick(rng, plan.value.outcomes);
  return accept({
    profile: withCards(plan.value.rest, [id]),
    card: id,
    isNew: copiesOwned(profile, id) === 0,
  });
}

/** A legal deck must remain, whichever one of `outcomes` comes in exchange. */
function giveUp(profile: Profile, ids: readonly CardId[], outcomes: readonly Card[] = []): Result<Profile> {
  const [missing] = missingCards(profile, ids);
  if (missing) {
    const { name } = cardOf(missing);
    const owned = copiesOwned(profile, missing);
    return refuse("not-owned", owned > 0 ? `You have only ${owned} of ${name}.` : `You don't own ${name}.`);
  }
  const rest = withoutCards(profile, ids);
  if (ids.some((id) => profile.foils.includes(id) && copiesOwned(rest, id) === 0)) {
    return refuse("foil", "A foil card can't be disenchanted.");
  }
  const results = outcomes.length > 0 ? outcomes.map(({ id }) => withCards(rest, [id])) : [rest];
  return results.every(canFieldDeck)
    ? accept(rest)
    : refuse("last-deck", `That would leave too few cards for a deck of ${DECK_SIZE}.`);
}
