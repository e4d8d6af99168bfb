import { Terms, type Input, type Network } from "@/lib/ai/network";
import type { CardId } from "@/lib/engine/combat/cards";
import { turnEnergy } from "@/lib/engine/combat/ship-state";
import type { ShipStats } from "@/lib/engine/combat/ships";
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

/** The cards met so far in one place. */
interface Shelf {
  place: Place;
  blends: Map<CardId, Input>;
}

/** One side's inputs. Features that always move together are blended once, since each term costs time. */
interface SideInputs {
  plain: Record<(typeof SHIP_FEATURES)[number], Input>;
  hulls: Map<number, Input>;
  supplies: Map<number, Input>;
  deployed: Shelf;
  turnsLeft: Shelf;
  system: Shelf;
}

/** Above any hull or hand, so that two such numbers make one key. */
const KEY_BASE = 4096;

function shelf(place: Place): Shelf {
  return { place, blends: new Map() };
}

function sideInputs(network: Network, side: Side): SideInputs {
  return {
    plain: recordOf(SHIP_FEATURES, (name) => network.feature(`${side} ${name}`)),
    hulls: new Map(),
    supplies: new Map(),
    deployed: shelf(`${side} deployed`),
    turnsLeft: shelf(`${side} turns left`),
    system: shelf(`${side} system`),
  };
}

/** The features that are not traits of cards. */
export const PLAIN_FEATURES: readonly string[] = [
  ...TABLE_FEATURES,
  ...["own", "foe"].flatMap((side) => SHIP_FEATURES.map((name) => `${side} ${name}`)),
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
  private readonly own: SideInputs;
  private readonly foe: SideInputs;
  private readonly ready = shelf("ready");
  private readonly tooDear = shelf("too dear");
  private readonly inDeck = shelf("deck");
  private readonly foeDiscard = shelf("foe discard");
  private readonly decks = new WeakMap<readonly CardId[], Input>();

  constructor(
    readonly network: Network,
    private readonly tuning: Tuning,
  ) {
    this.table = recordOf(TABLE_FEATURES, (name) => network.feature(name));
    this.own = sideInputs(network, "own");
    this.foe = sideInputs(network, "foe");
  }

  /** A card in the hand, by whether next turn's energy covers it. */
  held(card: CardId, isAffordable: boolean): Input {
    return this.card(isAffordable ? this.ready : this.tooDear, card);
  }

  /** A card in the enemy's discard pile, which tells of its deck. */
  seen(card: CardId): Input {
    return this.card(this.foeDiscard, card);
  }

  deck(cards: readonly CardId[]): Input {
    let input = this.decks.get(cards);
    if (!input) {
      const terms = new Terms();
      // Sorted, since a stacked deck is listed in the order of its deal.
      for (const card of cards.toSorted()) terms.add(this.card(this.inDeck, card), 2 / cards.length);
      input = this.network.blend(terms);
      this.decks.set(cards, input);
    }
    return input;
  }

  /** What no turn can change. */
  addBuild(terms: Terms, side: Side, { energyPerTurn, handSize }: ShipStats): void {
    terms.add(this[side].plain.energy, energyPerTurn - 3.5);
    terms.add(this[side].plain["hand size"], handSize / 2 - 2.5);
  }

  addShip(terms: Terms, side: Side, ship: ShipState, stats: ShipStats): void {
    const of = side === "own" ? this.own : this.foe;
    const { tuning } = this;
    const { hull, shield, barrier, burn, deployments, systems } = ship;
    terms.add(this.hull(of, hull, stats.hull), 1);
    terms.add(of.plain.shield, 2 * levelled(shield, 60));
    terms.add(of.plain.toughness, Math.sqrt(hull + shield) / 4 - 2);
    terms.add(of.plain.exposed, 20 / (20 + hull + shield + barrier));
    terms.add(
      this.supplies(of, turnEnergy(ship, tuning), Math.min(stats.handSize, ship.handCount + 1), stats),
      1,
    );

    if (barrier > 0) terms.add(of.plain.barrier, levelled(barrier, 15));
    if (ship.armour > 0) terms.add(of.plain.armour, levelled(ship.armour, 4));
    if (ship.evasion > 0) terms.add(of.plain.evasion, levelled(ship.evasion, 1));
    if (ship.reflect > 0) terms.add(of.plain.reflect, levelled(ship.reflect, 8));
    if (ship.stable > 0) terms.add(of.plain.stable, levelled(ship.stable, 2));
    if (burn > 0) {
      terms.add(of.plain.burn, 1.5 * levelled(burn, 5));
      terms.add(of.plain["burn share"], Math.min(1, (burn * tuning.burnDamage) / hull));
      terms.add(of.plain["burning out"], hull <= tuning.burnDamage ? 1 : 0);
    }

    terms.add(of.plain.deployments, (deployments.length * deployments.length) / 4);
    for (const { card, turnsLeft } of deployments) {
      terms.add(this.card(of.deployed, card), 0.5);
      terms.add(this.card(of.turnsLeft, card), turnsLeft / 3);
    }
    terms.add(of.plain.systems, (systems.length * systems.length) / 4);
    for (const { card } of systems) terms.add(this.card(of.system, card), 1);
  }

  private card({ place, blends }: Shelf, card: CardId): Input {
    const known = blends.get(card);
    if (known) return known;
    const terms = new Terms();
    for (const [trait, size] of traitsOf(card, this.tuning))
      terms.add(this.network.feature(`${place}: ${trait}`), size);
    return this.remember(blends, card, terms);
  }

  private hull({ plain, hulls }: SideInputs, hull: number, most: number): Input {
    const key = most * KEY_BASE + hull;
    const known = hulls.get(key);
    if (known) return known;
    const terms = new Terms();
    terms.add(plain.hull, 2 * levelled(hull, 120) - 1);
    terms.add(plain.frail, 10 / (10 + hull));
    terms.add(plain.damaged, 1 - hull / most);
    terms.add(plain["low hull"], 2 * hull <= most ? 1 : 0);
    return this.remember(hulls, key, terms);
  }

  /** The energy and the number of cards that a ship's next turn starts with. */
  private supplies({ plain, supplies }: SideInputs, energy: number, hand: number, stats: ShipStats): Input {
    const key = (energy * KEY_BASE + hand) * 16 + stats.energyPerTurn;
    const known = supplies.get(key);
    if (known) return known;
    const boost = energy - stats.energyPerTurn;
    const terms = new Terms();
    terms.add(plain.boost, Math.min(boost, 12) / 3);
    terms.add(plain["boost share"], (2 * boost) / energy);
    terms.add(plain.hand, hand / 2 - 1.5);
    terms.add(plain["hand short"], 2 / hand - 1);
    terms.add(plain["usable energy"], Math.min(energy, 2 * hand) / 2 - 1.5);
    return this.remember(supplies, key, terms);
  }

  private remember<Key>(blends: Map<Key, Input>, key: Key, terms: Terms): Input {
    const input = this.network.blend(terms);
    blends.set(key, input);
    return input;
  }
}
