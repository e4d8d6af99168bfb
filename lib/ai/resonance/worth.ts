import type { Seat } from "@/lib/engine/core/contract";
import { at, recordOf, sumBy } from "@/lib/engine/core/list";
import { abilitiesOf, numbersOf } from "@/lib/engine/resonance/abilities";
import { cardBoost } from "@/lib/engine/resonance/boosts";
import { cardOf, CARDS, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { scoreCards } from "@/lib/engine/resonance/scoring";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import type { AbilitiesInPlay, AbilityId, ResonanceView } from "@/lib/engine/resonance/types";
import { placeOf, sizeOf, type Formation, type Mask } from "./formations";
import { WEIGHTS } from "./weights";

const PAIR_POINTS = CARDS.map((first) =>
  CARDS.map((second) => {
    const score = scoreCards([first, second], "diamonds", "standard");
    return score.total - score.faction;
  }),
);

export function pairPoints(first: CardId, second: CardId): number {
  return at(at(PAIR_POINTS, cardOf(first).index), cardOf(second).index);
}

interface DeckProfile {
  /** By card index: the mean points of a pair with a card of the deck. */
  pairing: number[];
  meanPair: number;
}

const profiles = new WeakMap<readonly CardId[], DeckProfile>();

function profileOf(list: readonly CardId[]): DeckProfile {
  let profile = profiles.get(list);
  if (!profile) {
    const indexes = list.map((id) => cardOf(id).index);
    const pairing = PAIR_POINTS.map((row) => sumBy(indexes, (index) => at(row, index)) / list.length);
    profile = { pairing, meanPair: sumBy(indexes, (index) => at(pairing, index)) / list.length };
    profiles.set(list, profile);
  }
  return profile;
}

/** The worth of one more unknown card in a hand that holds `held` already. */
export function nextCardWorth(view: ResonanceView, held: number): number {
  if (held >= TURN_RULES.handLimit) return 0;
  const richness = profileOf(view.deckList).meanPair - WEIGHTS.typicalPair;
  return WEIGHTS.keptCard + WEIGHTS.richDeck * richness - WEIGHTS.crowding * held;
}

const boosts = new WeakMap<AbilitiesInPlay, Record<Faction, number[]>>();

/** By faction and card index: what abilities can add to the card, spread over their cooldowns. */
function boostsOf(inPlay: AbilitiesInPlay): Record<Faction, number[]> {
  let table = boosts.get(inPlay);
  if (!table) {
    const perTurn = (id: AbilityId, card: Card): number =>
      cardBoost(id, card, inPlay) / (numbersOf(id, inPlay).cooldown + 1);
    table = recordOf(FACTION_IDS, (faction) =>
      CARDS.map((card) => sumBy(abilitiesOf(faction, inPlay), (id) => perTurn(id, card))),
    );
    boosts.set(inPlay, table);
  }
  return table;
}

/** How much more than an average card of the viewer's deck this one is worth to a seat. */
export function cardQuality(view: ResonanceView, seat: Seat, id: CardId): number {
  const { pairing, meanPair } = profileOf(view.deckList);
  const { index } = cardOf(id);
  const boost = at(boostsOf(view.abilities)[at(view.seats, seat).faction], index);
  return WEIGHTS.affinity * (at(pairing, index) - meanPair) + WEIGHTS.boostable * boost;
}

/** The worth of each set of kept cards, indexed by its mask. */
export type Worth = readonly number[];

/**
 * What each part of a hand is worth if kept for later turns: something for each card, and more for the best
 * formation among them. Only the best `usable` cards count.
 */
export function handWorth(
  view: ResonanceView,
  seat: Seat,
  hand: readonly CardId[],
  formations: readonly Formation[],
  usable: number = TURN_RULES.handLimit,
): Worth {
  const count = 1 << hand.length;
  const surplus = new Array<number>(count).fill(0);
  for (const { mask, cards, score } of formations)
    surplus[mask] = Math.max(0, score.total - WEIGHTS.formationCard * cards.length);
  spreadBest(surplus);
  const quality = hand.map((id) => cardQuality(view, seat, id));
  const slots = hand.map((_, held) => nextCardWorth(view, held));

  const worth = [0];
  for (let mask = 1; mask < count; mask++) {
    const rest = mask & (mask - 1);
    const size = sizeOf(mask);
    const added = (quality[placeOf(mask ^ rest)] ?? 0) + (slots[size - 1] ?? 0);
    const synergy = WEIGHTS.synergy * ((surplus[mask] ?? 0) - (surplus[rest] ?? 0));
    worth.push(size > usable ? bestWithOneFewer(worth, mask) : (worth[rest] ?? 0) + added + synergy);
  }
  return worth;
}

/** Raises each set's value to that of its best part. */
function spreadBest(values: number[]): void {
  for (let bit = 1; bit < values.length; bit <<= 1) {
    for (let mask = bit; mask < values.length; mask = (mask + 1) | bit)
      values[mask] = Math.max(values[mask] ?? 0, values[mask ^ bit] ?? 0);
  }
}

function bestWithOneFewer(worth: Worth, mask: Mask): number {
  let best = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1)
    best = Math.max(best, worth[mask ^ (rest & -rest)] ?? 0);
  return best;
}
