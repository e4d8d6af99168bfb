import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { type Hostile, HOSTILES } from "@/lib/flight/hostiles";
import { type LandmarkId, ZONE_IDS, zoneName } from "@/lib/flight/sector";
import type { Profile } from "./profile";
import { PROGRESSION } from "./tuning";

export interface Objective {
  text: string;
  /** Its place in the chain, from 1, and the chain's length. */
  step: number;
  steps: number;
  /** Those of its hostiles that are still to be beaten; none if it is done at a station. */
  quarry: Hostile[];
  /** How many hostiles it names in all. */
  total: number;
}

interface Task {
  text: string;
  hostiles: Hostile[];
  isDone?(profile: Profile): boolean;
}

function chainOfTasks(): Task[] {
  const [opener, ...others] = HOSTILES;
  const zones = ZONE_IDS.flatMap((zone): Task[] => {
    const locals = others.filter((hostile) => hostile.zone === zone);
    const bosses = locals.filter(({ boss }) => boss);
    return [
      { text: `Clear ${zoneName(zone)} of raiders`, hostiles: locals.filter(({ boss }) => !boss) },
      ...bosses.map((boss) => ({ text: `Defeat ${boss.name}`, hostiles: [boss] })),
    ];
  });
  // A pilot who would rather save up for a ship is not held to this one for long.
  const hasShopped = ({ packsOpened, ships, beaten }: Profile): boolean =>
    packsOpened > 0 || ships.length > 1 || beaten.length > 1;
  return [
    ...(opener ? [{ text: `Win a duel with ${opener.name}`, hostiles: [opener] }] : []),
    { text: "Dock and buy a card pack", hostiles: [], isDone: hasShopped },
    ...zones,
  ];
}

const TASKS = chainOfTasks();

/** The first task still open, or null once the sector is won. It is read off the profile, so tasks count in any order. */
export function objectiveOf(profile: Profile): Objective | null {
  for (const [index, { text, hostiles, isDone }] of TASKS.entries()) {
    const quarry = hostiles.filter(({ id }) => !profile.beaten.includes(id));
    if (isDone ? isDone(profile) : quarry.length === 0) continue;
    return { text, step: index + 1, steps: TASKS.length, quarry, total: hostiles.length };
  }
  return null;
}

/** Pays for a landmark, the first time that it is reached. */
export function chart(profile: Profile, landmark: LandmarkId): Result<{ profile: Profile; credits: number }> {
  if (profile.charted.includes(landmark)) return refuse("charted", "You have already charted this.");
  const credits = PROGRESSION.chartingCredits;
  return accept({
    profile: { ...profile, credits: profile.credits + credits, charted: [...profile.charted, landmark] },
    credits,
  });
}
