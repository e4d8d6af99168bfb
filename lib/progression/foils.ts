import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { withCards, type Profile } from "./profile";
import { PROGRESSION } from "./tuning";

// The credits are in this browser and the token is on the server, so a purchase takes three steps: set the
// credits aside as an order, redeem the token, then settle. The last two are safe to repeat.

export const FOIL_PRICE = PROGRESSION.foilPrice;

export function orderFoil(profile: Profile, card: CardId): Result<{ profile: Profile }> {
  const { name, rarity } = cardOf(card);
  if (rarity !== "legendary") return refuse("not-legendary", `${name} is not a Legendary card.`);
  if (profile.foilOrder) return refuse("pending", "Your last purchase has yet to go through.");
  if (profile.foils.includes(card)) return refuse("complete", `You already have ${name} in foil.`);
  if (profile.credits < FOIL_PRICE) {
    return refuse("short-of-credits", `You need ${FOIL_PRICE - profile.credits} more credits.`);
  }
  const foilOrder = { card, price: FOIL_PRICE };
  return accept({ profile: { ...profile, credits: profile.credits - FOIL_PRICE, foilOrder } });
}

/** Delivers the card if the server took the token, and otherwise gives the credits back. */
export function settleFoil(profile: Profile, card: CardId, redeemed: boolean): Profile {
  const order = profile.foilOrder;
  if (order?.card !== card) return profile;
  const settled = { ...profile, foilOrder: null };
  return redeemed ? withFoils(settled, [card]) : { ...settled, credits: profile.credits + order.price };
}

/** Adds a copy of each card that the pilot doesn't yet have in foil. */
export function withFoils(profile: Profile, cards: readonly CardId[]): Profile {
  const gained = cards.filter((card) => !profile.foils.includes(card));
  return { ...withCards(profile, gained), foils: [...profile.foils, ...gained] };
}
