import type { CardId } from "@/lib/engine/combat/cards";
import type { ShipId } from "@/lib/engine/combat/ships";
import type { Result } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import {
  craft,
  disenchant,
  disenchantExtras,
  fuse,
  type Fusion,
  type Pair,
  type Trade,
} from "@/lib/progression/collection";
import { buyPack, keepCard, openLevelPack } from "@/lib/progression/packs";
import type { PackOffer, Profile } from "@/lib/progression/profile";
import { buyShip, type Pack } from "@/lib/progression/shop";
import { newId } from "@/lib/storage/id";
import { changeProfile } from "@/lib/storage/profile";
import { notify } from "./notices";
import { protectSave } from "./save-notices";

/** Null, with a notice, if it is refused: another tab may have spent what this one still shows. */
async function attempt<T extends { profile: Profile }>(
  change: (profile: Profile) => Result<T>,
): Promise<T | null> {
  const result = await changeProfile(change);
  if (result.ok) void protectSave();
  else notify({ tone: "info", text: result.refusal.message });
  return result.ok ? result.value : null;
}

export function craftCard(id: CardId): Promise<Trade | null> {
  return attempt((profile) => craft(profile, id));
}

export function disenchantCard(id: CardId): Promise<Trade | null> {
  return attempt((profile) => disenchant(profile, [id]));
}

export function disenchantExtraCards(listed: readonly CardId[]): Promise<Trade | null> {
  return attempt((profile) => disenchantExtras(profile, listed));
}

export function fuseCards(pair: Pair): Promise<Fusion | null> {
  return attempt((profile) => fuse(profile, pair, createRng(newId())));
}

export async function purchaseShip(ship: ShipId): Promise<boolean> {
  return (await attempt((profile) => buyShip(profile, ship))) !== null;
}

export async function purchasePack(pack: Pack): Promise<PackOffer | null> {
  return (await attempt((profile) => buyPack(profile, pack, createRng(newId()))))?.offer ?? null;
}

export async function claimLevelPack(level: number): Promise<PackOffer | null> {
  return (await attempt((profile) => openLevelPack(profile, level, createRng(newId()))))?.offer ?? null;
}

export async function keepOfferedCard(shown: PackOffer, id: CardId): Promise<boolean> {
  return (await attempt((profile) => keepCard(profile, shown, id))) !== null;
}
