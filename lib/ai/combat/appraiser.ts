import { Terms, type Input, type Network } from "@/lib/ai/network";
import type { CardId } from "@/lib/engine/combat/cards";
import { victor } from "@/lib/engine/combat/duel";
import { forecasts } from "@/lib/engine/combat/forecast";
import { ofSeat, otherSeat, turnEnergy } from "@/lib/engine/combat/ship-state";
import type { ShipStats } from "@/lib/engine/combat/ships";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatView, Pair, ShipState } from "@/lib/engine/combat/types";
import { without } from "@/lib/engine/core/list";
import { Features } from "./features";

/** More energy than this fills a turn no better, and would not fit the bits of `sums` below. */
const MOST_ENERGY = 20;

/** For positions that are rated and forgotten. */
const scratch = new Terms();
const prepared = new WeakMap<Tuning, Features>();

function featuresFor(network: Network, tuning: Tuning): Features {
  let features = prepared.get(tuning);
  if (features?.network !== network) {
    features = new Features(network, tuning);
    prepared.set(tuning, features);
  }
  return features;
}

export interface Appraisal {
  draft: CombatDraft;
  /** The mover's win chance, on average over backfires. */
  value: number;
  /** Whether it leaves no room for the next draw. */
  fillsHand: boolean;
}

/** Rates the ways in which one turn can end, for the side to move and from its view alone. */
export class Appraiser {
  private readonly features: Features;
  private readonly stats: { own: ShipStats; foe: ShipStats };
  /** All that this turn cannot change. */
  private readonly setting: Input;
  /** The cards that the next draws come from. */
  private readonly undrawn: CardId[];
  /** The average of those, by next turn's energy. */
  private readonly draws: (Input | undefined)[] = [];

  constructor(
    readonly view: CombatView,
    network: Network,
  ) {
    const { tuning, turn, ships, active, decklist, hand } = view;
    const own = ofSeat(ships, active);
    const foe = ofSeat(ships, otherSeat(active));
    const features = (this.features = featuresFor(network, tuning));
    this.stats = { own: tuning.ships[own.ship], foe: tuning.ships[foe.ship] };
    this.undrawn = own.deckCount > 0 ? without(decklist, hand.concat(own.discard)) : own.discard;

    const terms = new Terms();
    terms.add(features.table.always, 1);
    terms.add(features.table.turn, Math.min(turn, 30) / 15 - 0.5);
    terms.add(features.table["limit near"], 2 / (2 + tuning.turnLimit - turn));
    features.addBuild(terms, "own", this.stats.own);
    features.addBuild(terms, "foe", this.stats.foe);
    terms.add(features.deck(decklist), 1);
    for (const card of foe.discard) terms.add(features.seen(card), 2 / (foe.discard.length + 4));
    this.setting = network.blend(terms);
  }

  /** `kept` is the rest of the hand. */
  appraise(draft: CombatDraft, kept: readonly CardId[]): Appraisal {
    const { view } = this;
    let value = 0;
    let fillsHand = false;
    for (const { chance, duel } of forecasts(view, draft)) {
      value += chance * this.rate(duel.ships, kept);
      fillsHand ||= ofSeat(duel.ships, view.active).handCount >= this.stats.own.handSize;
    }
    return { draft, value, fillsHand };
  }

  /** The mover's win chance if the turn ends with these ships. A draw counts as half. */
  rate(ships: Pair<ShipState>, kept: readonly CardId[]): number {
    const { active, turn, tuning } = this.view;
    const winner = victor({ ships });
    if (winner !== null) return winner === active ? 1 : 0;
    if (turn >= tuning.turnLimit) return 0.5;
    scratch.count = 0;
    return this.features.network.winChance(this.describe(ships, kept, scratch));
  }

  describe(ships: Pair<ShipState>, kept: readonly CardId[], terms = new Terms()): Terms {
    const { features, view } = this;
    const own = ofSeat(ships, view.active);
    terms.add(this.setting, 1);
    features.addShip(terms, "own", own, this.stats.own);
    features.addShip(terms, "foe", ofSeat(ships, otherSeat(view.active)), this.stats.foe);
    this.addHand(terms, own, kept);
    return terms;
  }

  /** The hand that next turn starts with: the cards kept, and an average one for each that is yet to be seen. */
  private addHand(terms: Terms, own: ShipState, kept: readonly CardId[]): void {
    const { features } = this;
    const { tuning } = this.view;
    const energy = Math.min(turnEnergy(own, tuning), MOST_ENERGY);
    // Bit n is set if some of the cards cost n together.
    let sums = 1;
    let demand = 0;
    for (const card of kept) {
      const { cost } = tuning.cards[card];
      terms.add(features.held(card, cost <= energy), 0.5);
      sums |= sums << cost;
      if (cost <= energy) demand += cost;
    }
    const fill = 31 - Math.clz32(sums & ((2 << energy) - 1));
    const unseen = Math.max(0, Math.min(this.stats.own.handSize, own.handCount + 1) - kept.length);
    if (unseen > 0) terms.add(this.averageDraw(energy), unseen / 2);
    terms.add(features.table.unseen, unseen / 2);
    terms.add(features.table.fill, fill / energy);
    terms.add(features.table.spendable, Math.min(energy, fill + unseen) / 2 - 1.5);
    terms.add(features.table.backlog, Math.max(0, demand + 2 * unseen - energy) / 4);
  }

  private averageDraw(energy: number): Input {
    const { features, undrawn, draws } = this;
    const known = draws[energy];
    if (known) return known;
    const terms = new Terms();
    for (const card of undrawn)
      terms.add(features.held(card, this.view.tuning.cards[card].cost <= energy), 1 / undrawn.length);
    return (draws[energy] = features.network.blend(terms));
  }
}
