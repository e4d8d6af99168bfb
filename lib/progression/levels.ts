import type { Rarity } from "@/lib/engine/combat/cards";
import type { Profile } from "./profile";
import type { Pack } from "./shop";
import { PROGRESSION } from "./tuning";

export interface Level {
  level: number;
  /** XP earned since reaching this level. */
  into: number;
  /** XP from this level to the next; null at the top level. */
  span: number | null;
  /** The rarity of the card that the next level gives. */
  nextCard: Rarity | null;
}

export function levelOf(xp: number): Level {
  const passed = PROGRESSION.levels.filter((level) => level.xp <= xp);
  const floor = passed.at(-1)?.xp ?? 0;
  const next = PROGRESSION.levels[passed.length];
  return {
    level: passed.length + 1,
    into: xp - floor,
    span: next ? next.xp - floor : null,
    nextCard: next?.card ?? null,
  };
}

/** The rarity of the card for each level reached between two totals of XP. */
export function levelPrizes(fromXp: number, toXp: number): Rarity[] {
  return PROGRESSION.levels.filter(({ xp }) => fromXp < xp && xp <= toXp).map(({ card }) => card);
}

export interface LevelPack {
  level: number;
  pack: Pack;
}

export const LEVEL_PACKS: readonly LevelPack[] = PROGRESSION.packs
  .flatMap((pack) => pack.levels.map((level) => ({ level, pack })))
  .sort((a, b) => a.level - b.level);

/** Read off the pilot's XP, so a level reached before it had a pack gives that pack too. */
export function levelPacksDue({ xp, levelPacksOpened }: Profile): LevelPack[] {
  return LEVEL_PACKS.filter(({ level }) => level <= levelOf(xp).level && !levelPacksOpened.includes(level));
}
