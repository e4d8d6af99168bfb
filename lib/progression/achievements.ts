import * as z from "zod/mini";
import data from "@/data/achievements.json" with { type: "json" };
import { maxBy, recordOf } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { HOSTILES } from "@/lib/flight/hostiles";
import { ladderProgress } from "@/lib/rivals/resonance/ladder";
import { BESTS, FINDS, type Chronicle, type Find, type List } from "./chronicle/chronicle";
import type { Attempt } from "./daily/attempts";
import { levelOf } from "./levels";
import type { Profile } from "./profile";

/** All that achievements are worked out from. */
export interface Deeds {
  profile: Profile;
  chronicle: Chronicle;
  rivalsBeaten: readonly string[];
  dailies: { attempts: readonly Attempt[] };
}

export function countOf({ chronicle }: Deeds, list: List): number {
  return chronicle.lists[list]?.length ?? 0;
}

/** The profile has counted paid wins since before there was a chronicle. */
export function duelsWon(deeds: Deeds): number {
  return Math.max(deeds.profile.wins, countOf(deeds, "combat-won"));
}

export function dailiesOverPar({ dailies }: Deeds): number {
  return dailies.attempts.filter(({ result, par }) => result && result.score > par.score).length;
}

/** The ids discovered so far. Owning a card counts, and so does beating a boss in Free Flight. */
export function found({ profile, chronicle }: Deeds, kind: Find): Set<string> {
  const also: Partial<Record<Find, string[]>> = { cards: Object.keys(profile.cards), bosses: profile.beaten };
  return new Set([...(chronicle.lists[kind] ?? []), ...(also[kind] ?? [])]);
}

const COUNTED_LISTS = [...FINDS, "resonance-won", "dual-won", "expedition-won", "ascent-won"] as const;

/** None of these can fall, so an achievement once earned stays. */
const MEASURES = {
  ...recordOf(
    BESTS,
    (best) =>
      ({ chronicle }: Deeds) =>
        chronicle.bests[best] ?? 0,
  ),
  ...recordOf(COUNTED_LISTS, (list) => (deeds: Deeds) => countOf(deeds, list)),
  "duels-won": duelsWon,
  "dailies-over-par": dailiesOverPar,
  rungs: ({ rivalsBeaten }) => ladderProgress(rivalsBeaten).beaten,
  level: ({ profile }) => levelOf(profile.xp).level,
  "packs-opened": ({ profile }) => profile.packsOpened,
  "sector-bosses": ({ profile }) =>
    HOSTILES.filter(({ id, boss }) => boss && profile.beaten.includes(id)).length,
} satisfies Record<string, (deeds: Deeds) => number>;

export const ACHIEVEMENT_GROUPS = ["duel", "table", "expedition", "ascent", "career"] as const;
export type AchievementGroup = (typeof ACHIEVEMENT_GROUPS)[number];

const achievementSchema = z.object({
  id: z.string(),
  name: z.string(),
  group: z.enum(ACHIEVEMENT_GROUPS),
  text: z.string(),
  measure: z.enum(Object.keys(MEASURES) as (keyof typeof MEASURES)[]),
  goal: z.int().check(z.gte(1)),
  art: z.object({ kind: z.enum(["card", "relic", "hostile"]), id: z.string() }),
});

export const ACHIEVEMENTS = unwrap(parse(z.array(achievementSchema), data));

export type Achievement = z.infer<typeof achievementSchema> & {
  /** Up to the goal. */
  reached: number;
  earned: boolean;
};

export function achievementsOf(deeds: Deeds): Achievement[] {
  return ACHIEVEMENTS.map((achievement) => {
    const reached = Math.min(achievement.goal, Math.floor(MEASURES[achievement.measure](deeds)));
    return { ...achievement, reached, earned: reached === achievement.goal };
  });
}

/** The one that is furthest along, or null once all are earned. */
export function nextToEarn(achievements: readonly Achievement[]): Achievement | null {
  const open = achievements.filter(({ earned }) => !earned);
  return open.length > 0 ? maxBy(open, ({ reached, goal }) => reached / goal) : null;
}
