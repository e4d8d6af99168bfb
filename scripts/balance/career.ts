import { combatNpcs } from "@/lib/ai/combat/npcs";
import { describeRate, winRate } from "@/lib/ai/interval";
import { playOut } from "@/lib/ai/play-out";
import { countWith } from "@/lib/decks/combat/stats";
import { fitOf } from "@/lib/decks/combat/synergy";
import { CARD_IDS, cardOf, RARITIES, type CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { maxCopies } from "@/lib/engine/combat/deck";
import { STARTING_SHIP } from "@/lib/engine/combat/ships";
import { at, maxBy, range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, pick, type Rng } from "@/lib/engine/core/rng";
import { type Hostile, type HostileId, hostileOf, HOSTILES } from "@/lib/flight/hostiles";
import { automaticDeck } from "@/lib/flight/loadout";
import { ZONE_IDS, zoneName } from "@/lib/flight/sector";
import { objectiveOf } from "@/lib/progression/career";
import { levelOf, levelPacksDue } from "@/lib/progression/levels";
import { buyPack, keepCard, type OpenedPack, openLevelPack } from "@/lib/progression/packs";
import { type Profile, starterProfile } from "@/lib/progression/profile";
import { payWin } from "@/lib/progression/rewards";
import { PROGRESSION } from "@/lib/progression/tuning";
import type { Section } from "./runner";

const CAREERS = 20;
const MOST_DUELS = 200;
const EARLY_WINS = 10;

interface Career {
  /** `wanted` is false for a rematch fought only for its pay. */
  duels: { hostile: HostileId; won: boolean; wanted: boolean }[];
  winsToFirstNewCard: number;
  /** Different cards owned after `EARLY_WINS` wins and the packs that they paid for, and at the end. */
  cardsEarly: number;
  cardsAtEnd: number;
  finished: boolean;
  level: number;
}

function duel(profile: Profile, hostile: Hostile, seed: string, rng: Rng): boolean {
  const mine = { ship: STARTING_SHIP, cards: automaticDeck(profile, STARTING_SHIP) };
  const { state } = combatRules.setup(createCombatConfig([mine, hostile]), seed);
  return playOut(combatRules, state, [combatNpcs.normal, combatNpcs[hostile.skill]], rng).winner === 0;
}

/** Keeps the card that the automatic deck would play most, then the one that fits that deck best, then the rarest. */
function choose({ profile, offer }: OpenedPack): Profile {
  const keeping = (id: CardId): Profile => unwrap(keepCard(profile, offer, id)).profile;
  const worth = (id: CardId): number => {
    const cards = automaticDeck(keeping(id), STARTING_SHIP);
    const played = countWith(cards, "id", id) / maxCopies(id);
    return (
      100 * played + fitOf(id, { ship: STARTING_SHIP, cards }) + RARITIES.indexOf(cardOf(id).rarity) / 10
    );
  };
  return keeping(maxBy(offer.cards, worth));
}

/** Opens the packs that levels give, then spends all it can: on the cheapest pack in the first zone, and dearer ones further out. */
function shop(before: Profile, { zone }: Hostile, rng: Rng): Profile {
  const { packs } = PROGRESSION;
  const pack = at(packs, Math.min(ZONE_IDS.indexOf(zone), packs.length - 1));
  let profile = before;
  for (const { level } of levelPacksDue(profile))
    profile = choose(unwrap(openLevelPack(profile, level, rng)));
  while (profile.credits >= pack.price) profile = choose(unwrap(buyPack(profile, pack, rng)));
  return profile;
}

function differentCards(profile: Profile): number {
  return Object.keys(profile.cards).length;
}

/** The `normal` NPC follows the objectives. After a loss it earns from a hostile it has beaten before it tries again. */
export function flyCareer(seed: string): Career {
  const rng = createRng(seed, "career");
  const duels: Career["duels"] = [];
  let profile = starterProfile();
  let winsToFirstNewCard = Infinity;
  let cardsEarly = differentCards(profile);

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
    if (profile.wins <= EARLY_WINS) cardsEarly = differentCards(profile);
  }
  return {
    duels,
    winsToFirstNewCard,
    cardsEarly,
    cardsAtEnd: differentCards(profile),
    finished: !objectiveOf(profile),
    level: levelOf(profile.xp).level,
  };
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
    [`Cards of ${CARD_IDS.length} after ${EARLY_WINS} wins`]: spread(
      careers.map(({ cardsEarly }) => cardsEarly),
    ),
    "Cards at the end": spread(careers.map(({ cardsAtEnd }) => cardsAtEnd)),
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
