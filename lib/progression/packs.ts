import type { Card, CardId } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { range } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { sameJson } from "@/lib/engine/core/same-json";
import { cardsOfRarity, drawRarity } from "./draw";
import { buildsOf } from "./hints";
import { levelPacksDue } from "./levels";
import { copiesOwned, withCards, type PackOffer, type Profile } from "./profile";
import { pay, type Pack } from "./shop";

// A pack takes two steps, each one change of the profile: opening pays and stores the offer, and keeping a card ends it.

export interface OpenedPack {
  profile: Profile;
  offer: PackOffer;
}

export function buyPack(profile: Profile, pack: Pack, rng: Rng): Result<OpenedPack> {
  const paid = pay(profile, pack.price);
  return paid.ok ? open(paid.value, pack, rng) : paid;
}

export function openLevelPack(profile: Profile, level: number, rng: Rng): Result<OpenedPack> {
  const due = levelPacksDue(profile).find((prize) => prize.level === level);
  if (!due) return refuse("not-due", `You have no pack to open for level ${level}.`);
  return open({ ...profile, levelPacksOpened: [...profile.levelPacksOpened, level] }, due.pack, rng);
}

/** Gives as many copies as a deck may hold. `shown` guards against a choice made for an earlier pack. */
export function keepCard(profile: Profile, shown: PackOffer, id: CardId): Result<{ profile: Profile }> {
  if (!sameJson(profile.packOffer, shown))
    return refuse("changed", "You have already chosen from that pack.");
  if (!shown.cards.includes(id)) return refuse("not-offered", "That card is not in the pack.");
  const copies = range(maxCopies(id)).map(() => id);
  return accept({ profile: { ...withCards(profile, copies), packOffer: null } });
}

function open(profile: Profile, pack: Pack, rng: Rng): Result<OpenedPack> {
  if (profile.packOffer) return refuse("pending", `Choose a card from your ${profile.packOffer.name} first.`);
  const cards: CardId[] = [];
  while (cards.length < pack.cards) {
    const others = cardsOfRarity(drawRarity(rng, pack.odds) ?? "common").filter(
      ({ id }) => !cards.includes(id),
    );
    cards.push(pick(rng, bestToOffer(others, profile, cards)).id);
  }
  const offer = { name: pack.name, cards };
  return accept({ profile: { ...profile, packOffer: offer, packsOpened: profile.packsOpened + 1 }, offer });
}

/** Narrows the cards by each wish in turn, passing over a wish that none of them meets. */
function bestToOffer(cards: Card[], profile: Profile, offered: readonly CardId[]): Card[] {
  const builds = offered.flatMap(buildsOf);
  const wishes: ((card: Card) => boolean)[] = [
    ({ id }) => copiesOwned(profile, id) < maxCopies(id),
    ({ id }) => copiesOwned(profile, id) === 0,
    ({ id }) => !buildsOf(id).some((build) => builds.includes(build)),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), cards);
}
