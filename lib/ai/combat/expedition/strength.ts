import { Terms, type Network } from "@/lib/ai/network";
import { namedCard } from "@/lib/engine/combat/effects";
import type { Content } from "@/lib/engine/combat/expedition/content-schema";
import { perkOf, type RunBuild } from "@/lib/engine/combat/expedition/loadout";
import { currentStop } from "@/lib/engine/combat/expedition/map";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import type { CombatState } from "@/lib/engine/combat/types";
import { baseOf, isUpgrade } from "@/lib/engine/combat/variants";
import { range, sumBy } from "@/lib/engine/core/list";
import { RUNNER } from "@/lib/engine/run/run";

/** The network rates a fight from 0 to 1, and one that costs this much hull is rated a half. */
const USUAL_COST = 20;
const USUAL_DECK = 10;
const USUAL_HULL = 0.7;

/** In hull: what shield, time and a loss add to a fight's cost. They tell builds apart that both lose no hull. */
const COSTS = { shield: 0.4, turn: 2, loss: 25 };

/** What a finished fight cost a build. */
export function fightCost(start: RunBuild, { ships, tuning, turn, outcome }: CombatState): number {
  const own = ships[RUNNER];
  return (
    start.build.hull -
    own.hull -
    Math.min(perkOf(start, "mend"), start.build.maxHull - own.hull) +
    COSTS.shield * (tuning.ships[own.ship].shield - own.shield) +
    (COSTS.turn * turn) / 2 +
    (outcome?.winner === RUNNER ? 0 : COSTS.loss)
  );
}

export function ratingOf(cost: number): number {
  return USUAL_COST / (USUAL_COST + Math.max(0, cost));
}

/** Where a build is tried: an act from 0, and a hostile, or null for a typical one. */
export interface Encounter {
  act: number;
  hostile: string | null;
}

export function strengthFeatures({ acts, ships, tuning, extras, modules, hostiles }: Content): string[] {
  return [
    ...["always", "tier", "hull", "upgraded"],
    ...["odds tier", "odds hull", "odds hull left", "odds cost"],
    ...range(sumBy(acts, ({ rows }) => rows.length + 1) + 1).map((stops) => `odds stop ${stops}`),
    ...range(acts.length).map((act) => `act ${act}`),
    ...Object.keys(ships).map((ship) => `ship ${ship}`),
    ...[...Object.keys(tuning.cards), ...extras.map(namedCard)].map((card) => `card ${card}`),
    ...modules.map(({ id }) => `module ${id}`),
    ...hostiles.map(({ id }) => `hostile ${id}`),
  ];
}

export function describeBuild(
  network: Network,
  { config, build }: RunBuild,
  { act, hostile }: Encounter,
): Terms {
  const terms = new Terms();
  const add = (name: string, size = 1): void => terms.add(network.feature(name), size);
  add("always");
  add("tier", config.tier / 10);
  add("hull", build.hull / build.maxHull - USUAL_HULL);
  add(`act ${act}`);
  add(`ship ${config.ship}`);
  if (hostile) add(`hostile ${hostile}`);
  // A card counts for less in a larger deck, since it is drawn less often.
  const share = USUAL_DECK / build.deck.length / 2;
  for (const card of build.deck) {
    add(`card ${isUpgrade(card) ? baseOf(card) : card}`, share);
    if (isUpgrade(card)) add("upgraded", share);
  }
  for (const id of build.modules) add(`module ${id}`);
  return terms;
}

/** What a fight is expected to cost this build, in hull. It is learned from runs, synergies included. */
export function expectedCost(network: Network, run: RunBuild, trial: Encounter): number {
  return USUAL_COST * (1 / network.winChance(describeBuild(network, run, trial)) - 1);
}

/** What the build will cost in the next act, at its usual hull, so that a repair doesn't count as a stronger build. */
export function costAhead(network: Network, run: PublicRun): number {
  const { config, build } = run;
  const act = Math.min((currentStop(run)?.act ?? 0) + 1, config.content.acts.length - 1);
  return expectedCost(
    network,
    { config, build: { ...build, hull: USUAL_HULL * build.maxHull } },
    { act, hostile: null },
  );
}

/** A run between fights, for its chance to be won. These features share nothing with a build's. */
export function describeOdds(network: Network, run: PublicRun): Terms {
  const { config, build, path } = run;
  const terms = new Terms();
  const add = (name: string, size = 1): void => terms.add(network.feature(`odds ${name}`), size);
  add(`stop ${path.length}`);
  add("tier", config.tier / 5);
  add("hull", 2 * (build.hull / build.maxHull - USUAL_HULL));
  add("hull left", Math.sqrt(build.hull) / 2 - 3.5);
  add("cost", Math.sqrt(costAhead(network, run)) - 4);
  return terms;
}
