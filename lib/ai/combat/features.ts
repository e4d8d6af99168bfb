import { Terms, type Input, type Network } from "@/lib/ai/network";
import type { CardId } from "@/lib/engine/combat/cards";
import { turnEnergy } from "@/lib/engine/combat/ship-state";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { ShipState } from "@/lib/engine/combat/types";
import { recordOf } from "@/lib/engine/core/list";
import { traitsOf } from "./traits";

const TABLE_FEATURES = ["always", "turn", "limit near", "fill", "spendable", "backlog", "unseen"] as const;
const SHIP_FEATURES = [
  "energy",
  "hand size",
  "hull",
  "shield",
  "toughness",
  "frail",
  "exposed",
  "damaged",
  "low hull",
  "barrier",
  "armour",
  "evasion",
  "reflect",
  "stable",
  "burn",
  "burn share",
  "burning out",
  "boost",
  "boost share",
  "hand",
  "hand short",
  "usable energy",
  "deployments",
  "systems",
] as const;

/** Where a card can be. Each of its traits is a feature of its own in each place. */
const PLACES = [
  "ready",
  "too dear",
  "deck",
  "foe discard",
  "own deployed",
  "own turns left",
  "own system",
  "foe deployed",
  "foe turns left",
  "foe system",
] as const;
type Place = (typeof PLACES)[number];
type Side = "own" | "foe";

const SIDES = {
  own: { deployed: "own deployed", turnsLeft: "own turns left", system: "own system" },
  foe: { deployed: "foe deployed", turnsLeft: "foe turns left", system: "foe system" },
} as const;

/** The features that are not traits of cards. */
export const PLAIN_FEATURES: readonly string[] = [
  ...TABLE_FEATURES,
  ...Object.keys(SIDES).flatMap((side) => SHIP_FEATURES.map((name) => `${side} ${name}`)),
];

/** Every feature that a duel with these cards can have. */
export function featureNames(tuning: Tuning): string[] {
  const names = new Set(PLAIN_FEATURES);
  for (const card of Object.keys(tuning.cards) as CardId[]) {
    const { effects } = tuning.cards[card];
    const has = (wanted: string): boolean => effects.some(({ kind }) => kind === wanted);
    const places = PLACES.filter((place) => {
      if (place.endsWith("system")) return has("install");
      return place.endsWith("deployed") || place.endsWith("left") ? has("deploy") : true;
    });
    for (const trait of traitsOf(card, tuning).keys())
      for (const place of places) names.add(`${place}: ${trait}`);
  }
  return [...names];
}

/** Rises from 0 toward 2, and is 1 at `usual`: no status is worth more without limit. */
function levelled(amount: number, usual: number): number {
  return (2 * amount) / (amount + usual);
}

/**
 * Turns ships and cards into one network's inputs. The constants here only bring each feature to a size of
 * about 1; what any of them is worth is learned.
 */
export class Features {
  readonly table: Record<(typeof TABLE_FEATURES)[number], Input>;
  private readonly ships: Record<Side, Record<(typeof SHIP_FEATURES)[number], Input>>;
  private readonly cards = recordOf(PLACES, () => new Map<CardId, Input>());
  private readonly decks = new WeakMap<readonly CardId[], Input>();

  constructor(
    readonly network: Network,
    private readonly tuning: Tuning,
  ) {
    this.table = recordOf(TABLE_FEATURES, (name) => network.feature(name));
    this.ships = recordOf(["own", "foe"], (side) =>
      recordOf(SHIP_FEATURES, (name) => network.feature(`${side} ${name}`)),
    );
  }

  card(place: Place, card: CardId): Input {
    let input = this.cards[place].get(card);
    if (!input) {
      const terms = new Terms();
      for (const [trait, size] of traitsOf(card, this.tuning)) {
        terms.add(this.network.feature(`${place}: ${trait}`), size);
      }
      input = this.network.blend(terms);
      this.cards[place].set(card, input);
    }
    return input;
  }

  /** A card in a hand whose next turn brings `energy`. */
  held(card: CardId, energy: number): Input {
    return this.card(this.tuning.cards[card].cost <= energy ? "ready" : "too dear", card);
  }

  deck(cards: readonly CardId[]): Input {
    let input = this.decks.get(cards);
    if (!input) {
      const terms = new Terms();
      // Sorted, since a stacked deck is listed in the order of its deal.
      for (const card of cards.toSorted()) terms.add(this.card("deck", card), 2 / cards.length);
      input = this.network.blend(terms);
      this.decks.set(cards, input);
    }
    return input;
  }

  /** What no turn can change. */
  addBuild(terms: Terms, side: Side, { ship }: ShipState): void {
    const { energyPerTurn, handSize } = this.tuning.ships[ship];
    terms.add(this.ships[side].energy, energyPerTurn - 3.5);
    terms.add(this.ships[side]["hand size"], handSize / 2 - 2.5);
  }

  addShip(terms: Terms, side: Side, ship: ShipState): void {
    const of = this.ships[side];
    const { tuning } = this;
    const stats = tuning.ships[ship.ship];
    const { hull, shield, barrier, burn, deployments, systems } = ship;
    terms.add(of.hull, 2 * levelled(hull, 120) - 1);
    terms.add(of.shield, 2 * levelled(shield, 60));
    terms.add(of.toughness, Math.sqrt(hull + shield) / 4 - 2);
    terms.add(of.frail, 10 / (10 + hull));
    terms.add(of.exposed, 20 / (20 + hull + shield + barrier));
    terms.add(of.damaged, 1 - hull / stats.hull);
    terms.add(of["low hull"], 2 * hull <= stats.hull ? 1 : 0);

    terms.add(of.barrier, levelled(barrier, 15));
    terms.add(of.armour, levelled(ship.armour, 4));
    terms.add(of.evasion, levelled(ship.evasion, 1));
    terms.add(of.reflect, levelled(ship.reflect, 8));
    terms.add(of.stable, levelled(ship.stable, 2));
    if (burn > 0) {
      terms.add(of.burn, 1.5 * levelled(burn, 5));
      terms.add(of["burn share"], Math.min(1, (burn * tuning.burnDamage) / hull));
      terms.add(of["burning out"], hull <= tuning.burnDamage ? 1 : 0);
    }

    const energy = turnEnergy(ship, tuning);
    const boost = energy - stats.energyPerTurn;
    const hand = Math.min(stats.handSize, ship.handCount + 1);
    terms.add(of.boost, Math.min(boost, 12) / 3);
    terms.add(of["boost share"], (2 * boost) / energy);
    terms.add(of.hand, hand / 2 - 1.5);
    terms.add(of["hand short"], 2 / hand - 1);
    terms.add(of["usable energy"], Math.min(energy, 2 * hand) / 2 - 1.5);

    const places = SIDES[side];
    terms.add(of.deployments, (deployments.length * deployments.length) / 4);
    for (const { card, turnsLeft } of deployments) {
      terms.add(this.card(places.deployed, card), 0.5);
      terms.add(this.card(places.turnsLeft, card), turnsLeft / 3);
    }
    terms.add(of.systems, (systems.length * systems.length) / 4);
    for (const { card } of systems) terms.add(this.card(places.system, card), 1);
  }
}
