import { RARITIES, type Card, type Rarity } from "@/lib/engine/combat/cards";
import type { Skill } from "@/lib/engine/core/record";
import { pick, random, type Rng } from "@/lib/engine/core/rng";
import type { RunProgress } from "@/lib/engine/run/run";
import { cardsOfRarity, drawRarity, unownedCards, wantedCards } from "./draw";
import { levelPrizes } from "./levels";
import { copiesOwned, withCards, type Profile } from "./profile";
import type { Reward, RewardCard, Stakes } from "./stakes";
import { PROGRESSION } from "./tuning";

export function winPay(skill: Skill): { xp: number; credits: number; dropChance: number } {
  const { xp, credits, dropChance } = PROGRESSION.wins[skill];
  return { xp, credits, dropChance };
}

export function payWin(
  before: Profile,
  { skill, hostile }: Stakes,
  rng: Rng,
): { profile: Profile; reward: Reward } {
  const firstWin = hostile && !before.beaten.includes(hostile.id) ? hostile : null;
  const { xp, credits: pay } = winPay(skill);
  const credits = pay + (firstWin?.bounty ?? 0);
  let profile: Profile = {
    ...before,
    xp: before.xp + xp,
    credits: before.credits + credits,
    wins: before.wins + 1,
    beaten: firstWin ? [...before.beaten, firstWin.id] : before.beaten,
  };
  const cards: RewardCard[] = [];
  const give = ({ id }: Card, source: RewardCard["source"]): void => {
    cards.push({ id, source, isNew: copiesOwned(profile, id) === 0 });
    profile = withCards(profile, [id]);
  };

  const drop = overdueCard(before, skill, rng) ?? luckyCard(skill, rng);
  if (drop) give(drop, "drop");
  for (const rarity of levelPrizes(before.xp, profile.xp)) give(prizeCard(profile, rarity, rng), "level");

  const winsSinceNewCard = cards.some((card) => card.isNew) ? 0 : before.winsSinceNewCard + 1;
  return {
    profile: { ...profile, winsSinceNewCard },
    reward: { xp, credits, ...(firstWin && { bounty: firstWin.bounty }), xpBefore: before.xp, cards },
  };
}

export function runPay({ tier, won, cleared }: RunProgress): { xp: number; credits: number } {
  const { stop, win, percentPerTier } = PROGRESSION.runs;
  const total = (part: "xp" | "credits"): number =>
    Math.round(((cleared * stop[part] + (won ? win[part] : 0)) * (100 + tier * percentPerTier)) / 100);
  return { xp: total("xp"), credits: total("credits") };
}

export function payRun(
  before: Profile,
  progress: RunProgress,
  rng: Rng,
): { profile: Profile; reward: Reward } {
  return payFlat(before, runPay(progress), rng);
}

/** Drops no card, but the levels that it brings give theirs. */
export function payFlat(
  before: Profile,
  { xp, credits }: { xp: number; credits: number },
  rng: Rng,
): { profile: Profile; reward: Reward } {
  let profile: Profile = { ...before, xp: before.xp + xp, credits: before.credits + credits };
  const cards: RewardCard[] = [];
  for (const rarity of levelPrizes(before.xp, profile.xp)) {
    const { id } = prizeCard(profile, rarity, rng);
    cards.push({ id, source: "level", isNew: copiesOwned(profile, id) === 0 });
    profile = withCards(profile, [id]);
  }
  return { profile, reward: { xp, credits, xpBefore: before.xp, cards } };
}

/** A card the pilot has no copy of, once bad luck has lasted long enough and this opponent can drop one. */
function overdueCard(profile: Profile, skill: Skill, rng: Rng): Card | null {
  if (profile.winsSinceNewCard + 1 < PROGRESSION.newCardWithinWins) return null;
  const open = RARITIES.filter((rarity) => unownedCards(profile, rarity).length > 0);
  const rarity = drawRarity(rng, PROGRESSION.wins[skill].odds, open);
  return rarity && pick(rng, unownedCards(profile, rarity));
}

function luckyCard(skill: Skill, rng: Rng): Card | null {
  const { dropChance, odds } = PROGRESSION.wins[skill];
  const rarity = random(rng) < dropChance ? drawRarity(rng, odds) : null;
  return rarity && pick(rng, cardsOfRarity(rarity));
}

function prizeCard(profile: Profile, rarity: Rarity, rng: Rng): Card {
  const unowned = unownedCards(profile, rarity);
  return pick(rng, unowned.length > 0 ? unowned : wantedCards(profile, rarity));
}
