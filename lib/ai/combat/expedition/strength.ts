import { Terms, type Network } from "@/lib/ai/network";
import type { Content } from "@/lib/engine/combat/expedition/content-schema";
import type { Outfit } from "@/lib/engine/combat/expedition/loadout";
import { namedCard } from "@/lib/engine/combat/effects";
import { baseOf, isUpgrade } from "@/lib/engine/combat/variants";
import { range } from "@/lib/engine/core/list";

/** The network rates a fight from 0 to 1, and one that costs this much hull is rated a half. */
const USUAL_COST = 20;
const USUAL_DECK = 10;

export function ratingOf(cost: number): number {
  return USUAL_COST / (USUAL_COST + Math.max(0, cost));
}

/** Where a build is tried: an act from 0, and a hostile, or null for a typical one. */
export interface Trial {
  act: number;
  hostile: string | null;
}

export function strengthFeatures({ acts, ships, tuning, extras, modules, hostiles }: Content): string[] {
  return [
    ...["always", "tier", "hull", "upgraded"],
    ...range(acts.length).map((act) => `act ${act}`),
    ...Object.keys(ships).map((ship) => `ship ${ship}`),
    ...[...Object.keys(tuning.cards), ...extras.map(namedCard)].map((card) => `card ${card}`),
    ...modules.map(({ id }) => `module ${id}`),
    ...hostiles.map(({ id }) => `hostile ${id}`),
  ];
}

export function describeBuild(network: Network, { config, build }: Outfit, { act, hostile }: Trial): Terms {
  const terms = new Terms();
  const add = (name: string, size = 1): void => terms.add(network.feature(name), size);
  add("always");
  add("tier", config.tier / 10);
  add("hull", build.hull / build.maxHull - 0.7);
  add(`act ${act}`);
  add(`ship ${config.ship}`);
  if (hostile) add(`hostile ${hostile}`);
  // A card counts for less in a larger deck, since it is drawn less often.
  const share = USUAL_DECK / build.deck.length / 2;
  for (const card of build.deck) {
    add(`card ${isUpgrade(card) ? baseOf(card) : card}`, share);
    if (isUpgrade(card)) add("upgraded", share);
  }
  for (const module of build.modules) add(`module ${module}`);
  return terms;
}

/** What a fight is expected to cost this build, in hull. It is learned from runs, synergies included. */
export function expectedCost(network: Network, run: Outfit, trial: Trial): number {
  return USUAL_COST * (1 / network.winChance(describeBuild(network, run, trial)) - 1);
}
