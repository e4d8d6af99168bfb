import { RARITIES, type CardId, type Rarity } from "@/lib/engine/combat/cards";
import { shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { range, sumBy } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { counted } from "@/lib/engine/core/words";
import { drawRarity, wantedCards } from "./draw";
import { copiesOwned, ownsShip, withCards, type Profile } from "./profile";
import { PROGRESSION } from "./tuning";

export type Pack = (typeof PROGRESSION.packs)[number];

export interface Opening {
  profile: Profile;
  cards: { id: CardId; isNew: boolean }[];
}

export function shipPrice(ship: ShipId): number {
  return PROGRESSION.shipPrices[ship];
}

/** Why the pilot can't pay, or null. */
export function shortfall({ credits }: Profile, price: number): string | null {
  return credits < price ? `You need ${counted(price - credits, "more credit")}.` : null;
}

export function pay(profile: Profile, price: number): Result<Profile> {
  const short = shortfall(profile, price);
  return short ? refuse("short-of-credits", short) : accept({ ...profile, credits: profile.credits - price });
}

export function buyShip(profile: Profile, ship: ShipId): Result<{ profile: Profile }> {
  if (ownsShip(profile, ship)) return refuse("owned", `You already own the ${shipOf(ship).name}.`);
  const paid = pay(profile, shipPrice(ship));
  return paid.ok ? accept({ profile: { ...paid.value, ships: [...profile.ships, ship] } }) : paid;
}

/** The chance, from 0 to 1, that any one card of the pack has this rarity. */
export function packChance({ odds }: Pack, rarity: Rarity): number {
  return odds[rarity] / sumBy(RARITIES, (each) => odds[each]);
}

/**
 * Gives every card of a pack at once. Each is one that a deck could use another copy of.
 * @deprecated The game's packs offer a choice: see `buyPack` and `keepCard` in `packs.ts`.
 */
export function openPack(before: Profile, pack: Pack, rng: Rng): Result<Opening> {
  const paid = pay(before, pack.price);
  if (!paid.ok) return paid;
  let profile = { ...paid.value, packsOpened: before.packsOpened + 1 };
  const cards = range(pack.cards).map(() => {
    const { id } = pick(rng, wantedCards(profile, drawRarity(rng, pack.odds) ?? "common"));
    const isNew = copiesOwned(profile, id) === 0;
    profile = withCards(profile, [id]);
    return { id, isNew };
  });
  return accept({ profile, cards });
}
