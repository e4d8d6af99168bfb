import { combatNpcs } from "@/lib/ai/combat/npcs";
import { describeRate, winRate } from "@/lib/ai/interval";
import { playOut } from "@/lib/ai/play-out";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { STARTING_SHIP } from "@/lib/engine/combat/ships";
import { at, range } from "@/lib/engine/core/list";
import { createRng, pick, type Rng } from "@/lib/engine/core/rng";
import { type Hostile, type HostileId, hostileOf, HOSTILES } from "@/lib/flight/hostiles";
import { automaticDeck } from "@/lib/flight/loadout";
import { ZONE_IDS, zoneName } from "@/lib/flight/sector";
import { objectiveOf } from "@/lib/progression/career";
import { levelOf } from "@/lib/progression/levels";
import { type Profile, starterProfile } from "@/lib/progression/profile";
import { payWin } from "@/lib/progression/rewards";
import { openPack } from "@/lib/progression/shop";
import { PROGRESSION } from "@/lib/progression/tuning";
import type { Section } from "./runner";

const CAREERS = 20;
const MOST_DUELS = 200;

interface Career {
  /** `wanted` is false for a rematch fought only for its pay. */
  duels: { hostile: HostileId; won: boolean; wanted: boolean }[];
  winsToFirstNewCard: number;
  finished: boolean;
  level: number;
}

function duel(profile: Profile, hostile: Hostile, seed: string, rng: Rng): boolean {
  const mine = { ship: STARTING_SHIP, cards: automaticDeck(profile, STARTING_SHIP) };
  const { state } = combatRules.setup(createCombatConfig([mine, hostile]), seed);
  return playOut(combatRules, state, [combatNpcs.normal, combatNpcs[hostile.skill]], rng).winner === 0;
}

/** Spends on the cheapest pack in the first zone, and on more expensive ones further out. */
function shop(profile: Profile, { zone }: Hostile, rng: Rng): Profile {
  const { packs } = PROGRESSION;
  const opened = openPack(profile, at(packs, Math.min(ZONE_IDS.indexOf(zone), packs.length - 1)), rng);
  return opened.ok ? opened.value.profile : profile;
}

/** The `normal` NPC follows the objectives. After a loss it earns from a hostile it has beaten before it tries again. */
export function flyCareer(seed: string): Career {
  const rng = createRng(seed, "career");
  const duels: Career["duels"] = [];
  let profile = starterProfile();
  let winsToFirstNewCard = Infinity;

  for (
    let objective = objectiveOf(profile);
    objective && duels.length < MOST_DUELS;
    objective = objectiveOf(profile)
  ) {
    const last = duels.at(-1);
    const beaten = HOSTILES.filter(({ id, skill }) => profile.beaten.includes(id) && skill !== "hard");
    const wanted = !(last?.wanted && !last.won && beaten.length > 0) && objective.quarry.length > 0;
    const hostile = wanted ? at(objective.quarry, 0) : pick(rng, beaten);
    const won = duel(profile, hostile, `${seed}/${duels.length}`, rng);
    duels.push({ hostile: hostile.id, won, wanted });
    if (!won) continue;
    const paid = payWin(profile, { skill: hostile.skill, hostile }, rng);
    if (paid.reward.cards.some(({ isNew }) => isNew))
      winsToFirstNewCard = Math.min(winsToFirstNewCard, paid.profile.wins);
    profile = shop(paid.profile, objective.quarry[0] ?? hostile, rng);
  }
  return { duels, winsToFirstNewCard, finished: !objectiveOf(profile), level: levelOf(profile.xp).level };
}

function spread(values: number[]): Record<string, number> {
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (share: number): number => at(sorted, Math.round(share * (sorted.length - 1)));
  return {
    least: quantile(0),
    "10%": quantile(0.1),
    median: quantile(0.5),
    "90%": quantile(0.9),
    most: quantile(1),
  };
}

function report(careers: Career[]): void {
  const attempts = careers.flatMap(({ duels }) => duels.filter(({ wanted }) => wanted));
  const rateAgainst = (counts: (hostile: Hostile) => boolean): string => {
    const fought = attempts.filter(({ hostile }) => counts(hostileOf(hostile)));
    return describeRate(winRate(fought.filter(({ won }) => won).length, fought.length));
  };
  console.log(
    `${careers.filter(({ finished }) => finished).length} of ${careers.length} beat the last boss.`,
  );
  console.table({
    "Wins to the first new card": spread(careers.map((career) => career.winsToFirstNewCard)),
    "Duels to beat the last boss": spread(careers.map(({ duels }) => duels.length)),
    "Pilot level at the end": spread(careers.map(({ level }) => level)),
  });
  console.table(ZONE_IDS.map((id) => ({ zone: zoneName(id), won: rateAgainst(({ zone }) => zone === id) })));
  console.table(HOSTILES.map((one) => ({ hostile: one.name, won: rateAgainst((other) => other === one) })));
}

export const sections: Section[] = [
  {
    id: "career",
    onRequest: true,
    title: "Free Flight: whole careers, with the normal NPC as the pilot",
    async run(pool, scale) {
      const seeds = range(Math.ceil(CAREERS * scale)).map((index) => `career-${index}`);
      report(await pool.map(import.meta.url, flyCareer, seeds));
    },
  },
];
