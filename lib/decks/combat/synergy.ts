import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { sumBy, tally } from "@/lib/engine/core/list";
import { capitalised, listed } from "@/lib/engine/core/words";
import { roleOf, type Resource } from "./roles";

type Loadout = Pick<CombatDeck, "ship"> & { cards: readonly CardId[] };

interface ResourceInfo {
  /** The plan that it belongs to. */
  theme: string;
  /** As in "gives Burn". */
  noun: string;
  /** How much one partner counts. Many cards are cheap or dear, so that says little. */
  weight: number;
  /** As in "The deck has no Burn". Only for what takes a card to supply, and is wasted without one. */
  need?: string;
  /** A player can bring this about without a card, so two cards that reward it also work together. */
  habit?: string;
}

const RESOURCES: Record<Resource, ResourceInfo> = {
  burn: { theme: "Burn", noun: "Burn", weight: 1, need: "Burn" },
  deployment: { theme: "Deployments", noun: "deployments", weight: 1, need: "deployment" },
  "acting-deployment": {
    theme: "Deployments",
    noun: "deployments",
    weight: 1,
    need: "deployment that acts each turn",
  },
  "standing-barrier": { theme: "Barrier", noun: "Barrier", weight: 1, need: "Barrier that is up in time" },
  barrier: { theme: "Barrier", noun: "Barrier", weight: 1, need: "Barrier" },
  "card-hits": { theme: "Many hits", noun: "many hits", weight: 1 },
  hits: { theme: "Many hits", noun: "many hits", weight: 1 },
  "spare-cards": { theme: "Jettison", noun: "extra cards", weight: 1, habit: "jettisoning" },
  "lost-hull": { theme: "Low hull", noun: "Recoil", weight: 1, habit: "low hull" },
  alien: { theme: "Aliens", noun: "Alien cards", weight: 1, need: "Alien card" },
  energy: { theme: "Energy", noun: "extra energy", weight: 0.5 },
  "cheap-play": { theme: "Cheap plays", noun: "cheap plays", weight: 0.25 },
};

/** One way in which a card works with a deck. */
export interface Synergy {
  resource: Resource;
  /** The card gives it to its partners, uses theirs, or rewards the same habit as they do. */
  way: "gives" | "uses" | "shares";
  /** One for each copy in the deck. */
  partners: CardId[];
  /** 1 is one good partner. */
  strength: number;
}

/** The ways in which a card works with the deck's other cards, strongest first. */
function synergiesOf(id: CardId, { ship, cards }: Loadout): Synergy[] {
  const { gives, wants } = roleOf(id, ship);
  const link = (resource: Resource, way: Synergy["way"]): Synergy => {
    const side = way === "uses" ? "gives" : "wants";
    const partners = cards.filter((other) => other !== id && roleOf(other, ship)[side].has(resource));
    return { resource, way, partners, strength: partners.length * RESOURCES[resource].weight };
  };
  return [
    ...[...wants].map((resource) => link(resource, "uses")),
    ...[...gives].map((resource) => link(resource, "gives")),
    ...[...wants].flatMap((resource) => (RESOURCES[resource].habit ? link(resource, "shares") : [])),
  ]
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength);
}

/** How well a card works with a deck: 0 for not at all, 1 for one good partner, and less for each further one. */
export function fitOf(id: CardId, deck: Loadout): number {
  return sumBy(synergiesOf(id, deck), ({ strength }) => Math.min(strength, Math.sqrt(strength)));
}

/** The synergies that are worth pointing out to a player. */
export function worksWith(id: CardId, deck: Loadout): Synergy[] {
  return synergiesOf(id, deck).filter(({ strength }) => strength >= 1);
}

/** In a few words: "Uses your Burn". */
export function synergyLabel({ resource, way, partners: [partner] }: Synergy): string {
  const { noun, habit } = RESOURCES[resource];
  if (way === "gives" && partner) return `${capitalised(noun)} for ${cardOf(partner).name}`;
  return way === "shares" ? `Also rewards ${habit}` : `Uses your ${noun}`;
}

/** As a sentence that names the partners. */
export function describeSynergy({ resource, way, partners }: Synergy): string {
  const { noun, habit } = RESOURCES[resource];
  const names = namesOf(partners);
  return {
    gives: `Supplies ${noun} for ${names}.`,
    uses: `Uses ${noun} from ${names}.`,
    shares: `Rewards ${habit}, like ${names}.`,
  }[way];
}

const MOST_NAMES = 3;

function namesOf(cards: readonly CardId[]): string {
  const names = [...new Set(cards)].map((id) => cardOf(id).name);
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`]);
}

/** What a card needs that neither it nor the deck supplies. */
export function unmetNeeds(id: CardId, { ship, cards }: Loadout): Resource[] {
  const isSupplied = (resource: Resource): boolean =>
    [id, ...cards].some((other) => roleOf(other, ship).gives.has(resource));
  return [...roleOf(id, ship).wants].filter((resource) => RESOURCES[resource].need && !isSupplied(resource));
}

/** A sentence for each thing that some cards need and none supplies. */
export function supplyWarnings(deck: Loadout): string[] {
  const needs = deck.cards.map((id) => ({ id, unmet: unmetNeeds(id, deck) }));
  return [...new Set(needs.flatMap(({ unmet }) => unmet))].map((resource) => {
    const cards = needs.filter(({ unmet }) => unmet.includes(resource)).map(({ id }) => id);
    return `The deck has no ${RESOURCES[resource].need} for ${namesOf(cards)}.`;
  });
}

export interface Theme {
  name: string;
  /** How many copies supply it, and how many pay off. */
  enablers: number;
  payoffs: number;
}

/** The plans that a deck has a payoff for, the largest first. */
export function themesOf({ ship, cards }: Loadout): Theme[] {
  const roles = cards.map((id) => roleOf(id, ship));
  const wanted = [...new Set(roles.flatMap(({ wants }) => [...wants]))];
  return [...new Set(wanted.map((resource) => RESOURCES[resource].theme))]
    .map((name) => {
      const resources = wanted.filter((resource) => RESOURCES[resource].theme === name);
      const count = (side: "gives" | "wants"): number =>
        roles.filter((role) => resources.some((resource) => role[side].has(resource))).length;
      return { name, enablers: count("gives"), payoffs: count("wants") };
    })
    .sort((a, b) => b.enablers * b.payoffs - a.enablers * a.payoffs);
}

/** The plans that one card belongs to, the main one first. Being cheap is no plan. */
export function cardThemes(id: CardId, ship: Loadout["ship"]): string[] {
  const { gives, wants } = roleOf(id, ship);
  const ties = [...tally([...wants, ...gives])].filter(([resource]) => resource !== "cheap-play");
  ties.sort(([a, timesA], [b, timesB]) => timesB * RESOURCES[b].weight - timesA * RESOURCES[a].weight);
  return [...new Set(ties.map(([resource]) => RESOURCES[resource].theme))];
}
