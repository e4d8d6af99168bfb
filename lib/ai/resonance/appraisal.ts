import type { Seat } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { isUsedAlone } from "@/lib/engine/resonance/ability-options";
import { cardOf, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import type { AbilityId, ResonanceView } from "@/lib/engine/resonance/types";
import { Draws, profileOf } from "./draws";
import {
  FEATURE_NAMES,
  FEATURES,
  POINT_SCALE,
  STARTS,
  writeCard,
  writePair,
  writeRest,
  writeSize,
  writeUse,
  type Setting,
} from "./features";
import { formationTable, MOST_ABILITIES, type FormationTable } from "./formation-table";
import { MOST_CARDS, PLAYABLE_SETS, SET_SIZES, type Mask } from "./formations";

/**
 * A faction's weights come in blocks. The first always counts. Each ability has another. If it goes with a
 * formation, its features of the hand count in full if the ability is ready next turn, and half as much for each turn that it still rests.
 */
export const BLOCK = FEATURE_NAMES.length;
export const WEIGHT_COUNT = BLOCK * (1 + MOST_ABILITIES);

const { handLimit } = TURN_RULES;
const [CARD, PAIR, SIZE] = [FEATURES.card.length, FEATURES.pair.length, FEATURES.size.length];
/** The features of the hand come first in a block. */
const HAND = STARTS.rest;
/** An ability that a game does not have counts as resting for good. */
const NEVER = 30;
const SETS = SET_SIZES.length;

/** How a turn ends, but for the cards kept. */
export interface Ending {
  /** The turns that each of the faction's abilities will still sit out. */
  rests: number[];
  used: AbilityId | null;
  target: Seat | null;
}

/** How the seat's turn ends with this ability or none. For a seat that is waiting, how its last turn did. */
export function endingOf(
  view: ResonanceView,
  seat: Seat,
  used: AbilityId | null = null,
  target: Seat | null = null,
): Ending {
  const { faction, readyIn } = at(view.seats, seat);
  const rests = FACTION_ABILITIES[faction].map((id) => {
    const numbers = view.abilities[id];
    if (!numbers) return NEVER;
    return id === used ? numbers.cooldown : Math.max(0, (readyIn[id] ?? 0) - view.round - 1);
  });
  return { rests, used, target };
}

// Search appraises thousands of hands for one answer, so they all share this memory.
const draws = new Draws();
const cardFeatures = new Float64Array(MOST_CARDS * CARD);
const pairFeatures = new Float64Array(MOST_CARDS * MOST_CARDS * PAIR);
const sizeFeatures = new Float64Array((handLimit + 1) * SIZE);
const otherFeatures = new Float64Array(BLOCK);
const mixed = new Float64Array(BLOCK);
const pairWorth = new Float64Array(MOST_CARDS * MOST_CARDS);
const sizeWorth = new Float64Array(handLimit + 1);
const cardWorth = new Float64Array(MOST_CARDS);
const worth = new Float64Array(SETS);
/** For each block and set: the surplus of its best formation, with that formation's mask in the low bits. */
const surpluses = range(1 + MOST_ABILITIES).map(() => new Int32Array(SETS));

function dot(
  weights: Float64Array,
  start: number,
  features: Float64Array,
  from: number,
  count: number,
): number {
  let total = 0;
  for (let index = 0; index < count; index++)
    total += (weights[start + index] ?? 0) * (features[from + index] ?? 0);
  return total;
}

/**
 * What each part of a hand is worth to later turns, in points. The worth is linear in `FEATURES`.
 * Making an appraisal spoils the one before it.
 */
export class Appraisal {
  readonly formations: FormationTable;
  private readonly setting: Setting;
  private readonly cards: Card[];
  private readonly abilities: readonly AbilityId[];
  /** By block. An ability that adds nothing to formations shares the first. */
  private readonly surpluses: Int32Array[];

  constructor(view: ResonanceView, seat: Seat, hand: readonly CardId[]) {
    const { faction } = at(view.seats, seat);
    const deck = profileOf(view);
    const cards = (this.cards = hand.map(cardOf));
    const formations = (this.formations = formationTable(view, faction));
    const setting = (this.setting = { view, seat, faction, formations, deck, draws });
    this.abilities = FACTION_ABILITIES[faction];
    draws.count(view, seat, deck);
    formations.fill(cards);
    for (let place = 0; place < cards.length; place++) {
      const card = at(cards, place);
      writeCard(setting, card, cardFeatures, place * CARD);
      for (let other = 0; other < place; other++)
        writePair(setting, card, at(cards, other), pairFeatures, (place * MOST_CARDS + other) * PAIR);
    }
    for (let size = 0; size <= handLimit; size++) writeSize(setting, size, sizeFeatures, size * SIZE);

    const price = Math.round(deck.meanPair);
    const plain = findSurpluses(formations, 0, cards.length, price);
    this.surpluses = [plain];
    for (let slot = 0; slot < this.abilities.length; slot++) {
      const adds = formations.boosts[slot] ?? formations.takenBack[slot];
      this.surpluses.push(adds ? findSurpluses(formations, slot + 1, cards.length, price) : plain);
    }
  }

  /** By the mask of the kept cards; a set over the hand limit is worth its best part. The next call overwrites it. */
  worthOf(weights: Float64Array, ending: Ending): Float64Array {
    const count = this.cards.length;
    const plain = at(this.surpluses, 0);
    let plainWeight = weights[STARTS.formation] ?? 0;
    let constant = 0;
    for (let index = 0; index < HAND; index++) mixed[index] = weights[index] ?? 0;
    for (let slot = 0; slot < this.abilities.length; slot++) {
      const start = (slot + 1) * BLOCK;
      const readiness = this.readiness(slot, ending);
      if (readiness > 0) addScaled(mixed, weights, start, readiness);
      if (this.surpluses[slot + 1] === plain)
        plainWeight += readiness * (weights[start + STARTS.formation] ?? 0);
      this.writeAbility(slot, ending, otherFeatures, 0);
      constant += dot(weights, start + HAND, otherFeatures, HAND, BLOCK - HAND);
    }
    for (let size = 0; size <= handLimit; size++)
      sizeWorth[size] = constant + dot(mixed, STARTS.size, sizeFeatures, size * SIZE, SIZE);
    for (let place = 0; place < count; place++) {
      cardWorth[place] = dot(mixed, STARTS.card, cardFeatures, place * CARD, CARD);
      for (let pair = place * MOST_CARDS; pair < place * MOST_CARDS + place; pair++)
        pairWorth[pair] = dot(mixed, STARTS.pair, pairFeatures, pair * PAIR, PAIR);
    }

    sumCardsAndPairs(worth, cardWorth, pairWorth, count);
    for (let slot = 0; slot < this.abilities.length; slot++) {
      const surplus = at(this.surpluses, slot + 1);
      const weight = this.readiness(slot, ending) * (weights[(slot + 1) * BLOCK + STARTS.formation] ?? 0);
      if (surplus !== plain) addSurplus(worth, 1 << count, surplus, weight * POINT_SCALE);
    }
    const secondWeight = mixed[STARTS.formation + 1] ?? 0;
    addSizeAndBest(
      worth,
      1 << count,
      sizeWorth,
      plain,
      plainWeight * POINT_SCALE,
      secondWeight * POINT_SCALE,
    );
    return worth;
  }

  /** What using an ability is worth beyond its points, the cards kept and its rest. */
  worthOfUse(weights: Float64Array, id: AbilityId, target: Seat | null): number {
    const start = (this.abilities.indexOf(id) + 1) * BLOCK + STARTS.use;
    writeUse(this.setting, id, target, otherFeatures, 0);
    return dot(weights, start, otherFeatures, 0, FEATURES.use.length);
  }

  /** The features that `worthOf` weighs, which training fits the weights to. Those given decide any discard. */
  featuresOf(weights: Float64Array, held: Mask, ending: Ending): Float64Array {
    let kept = held;
    while (at(SET_SIZES, kept) > handLimit) kept = withoutWorst(this.worthOf(weights, ending), kept);
    const features = new Float64Array(WEIGHT_COUNT);
    const add = (start: number, source: Float64Array, from: number, count: number): void => {
      for (let index = 0; index < count; index++)
        features[start + index] = (features[start + index] ?? 0) + (source[from + index] ?? 0);
    };
    for (let place = 0; place < this.cards.length; place++) {
      if (!(kept & (1 << place))) continue;
      add(STARTS.card, cardFeatures, place * CARD, CARD);
      for (let other = 0; other < place; other++)
        if (kept & (1 << other)) add(STARTS.pair, pairFeatures, (place * MOST_CARDS + other) * PAIR, PAIR);
    }
    add(STARTS.size, sizeFeatures, at(SET_SIZES, kept) * SIZE, SIZE);
    const [plain, ...boosted] = this.surpluses as [Int32Array, ...Int32Array[]];
    const surplusOf = (table: Int32Array, mask: Mask): number =>
      (at(table, mask) >> MOST_CARDS) * POINT_SCALE;
    features[STARTS.formation] = surplusOf(plain, kept);
    features[STARTS.formation + 1] = surplusOf(plain, kept & ~at(plain, kept));
    boosted.forEach((surplus, slot) => {
      const start = (slot + 1) * BLOCK;
      const readiness = this.readiness(slot, ending);
      for (let index = 0; index < HAND; index++) features[start + index] = readiness * (features[index] ?? 0);
      features[start + STARTS.formation] = readiness * surplusOf(surplus, kept);
      this.writeAbility(slot, ending, features, start);
    });
    return features;
  }

  private readiness(slot: number, { rests }: Ending): number {
    return isUsedAlone(at(this.abilities, slot)) ? 0 : 1 / (1 << Math.min(NEVER, at(rests, slot)));
  }

  private writeAbility(
    slot: number,
    { rests, used, target }: Ending,
    out: Float64Array,
    start: number,
  ): void {
    writeRest(at(rests, slot), out, start + STARTS.rest);
    if (used === this.abilities[slot]) writeUse(this.setting, used, target, out, start + STARTS.use);
    else for (let index = STARTS.use; index < BLOCK; index++) out[start + index] = 0;
  }
}

/** A card that is played gives up its `price`, unless it comes back. */
function findSurpluses(formations: FormationTable, block: number, count: number, price: number): Int32Array {
  const best = at(surpluses, block);
  const { points } = formations;
  const boosts = block > 0 ? formations.boosts[block - 1] : null;
  const takenBack = block > 0 ? formations.takenBack[block - 1] : null;
  const [masks, sizes] = [PLAYABLE_SETS, SET_SIZES];
  const sets = 1 << count;
  best.fill(0, 0, sets);
  for (let index = 0, mask = 1; mask < sets; mask = masks[++index] ?? sets) {
    const spent = (sizes[mask] ?? 0) - (takenBack?.[mask] ?? 0);
    // A set below 0 is outdone by the empty one in the loop that follows.
    best[mask] = (((points[mask] ?? 0) + (boosts?.[mask] ?? 0) - price * spent) << MOST_CARDS) | mask;
  }
  for (let bit = 1; bit < sets; bit <<= 1) {
    for (let mask = bit; mask < sets; mask = (mask + 1) | bit) {
      const part = best[mask ^ bit] ?? 0;
      const gain = (best[mask] ?? 0) - part;
      // The larger of the two, without a branch that the processor could not predict.
      best[mask] = part + (gain & ~(gain >> 31));
    }
  }
  return best;
}

function addScaled(total: Float64Array, weights: Float64Array, start: number, scale: number): void {
  for (let index = 0; index < HAND; index++)
    total[index] = (total[index] ?? 0) + scale * (weights[start + index] ?? 0);
}

/** Each set builds on three smaller ones, so this takes one step for each. */
function sumCardsAndPairs(sums: Float64Array, cards: Float64Array, pairs: Float64Array, count: number): void {
  sums[0] = 0;
  for (let place = 0; place < count; place++) {
    const last = 1 << place;
    sums[last] = cards[place] ?? 0;
    for (let other = 0; other < place; other++) {
      const bit = 1 << other;
      const pair = pairs[place * MOST_CARDS + other] ?? 0;
      for (let rest = 0; rest < bit; rest++)
        sums[last | bit | rest] =
          (sums[last | rest] ?? 0) + (sums[bit | rest] ?? 0) - (sums[rest] ?? 0) + pair;
    }
  }
}

function addSurplus(sums: Float64Array, sets: number, surplus: Int32Array, weight: number): void {
  const shift = MOST_CARDS;
  for (let mask = 1; mask < sets; mask++)
    sums[mask] = (sums[mask] ?? 0) + weight * ((surplus[mask] ?? 0) >> shift);
}

function addSizeAndBest(
  sums: Float64Array,
  sets: number,
  bySize: Float64Array,
  surplus: Int32Array,
  bestWeight: number,
  secondWeight: number,
): void {
  const [sizes, shift, limit] = [SET_SIZES, MOST_CARDS, handLimit];
  for (let mask = 0; mask < sets; mask++) {
    const size = sizes[mask] ?? 0;
    const best = surplus[mask] ?? 0;
    const formed = bestWeight * (best >> shift) + secondWeight * ((surplus[mask & ~best] ?? 0) >> shift);
    if (size > limit) sums[mask] = sums[withoutWorst(sums, mask)] ?? 0;
    else sums[mask] = (sums[mask] ?? 0) + (bySize[size] ?? 0) + formed;
  }
}

/** The set less the card that it misses least. */
function withoutWorst(worths: Float64Array, mask: Mask): Mask {
  let best = mask & (mask - 1);
  for (let rest = best; rest !== 0; rest &= rest - 1) {
    const smaller = mask ^ (rest & -rest);
    if ((worths[smaller] ?? 0) > (worths[best] ?? 0)) best = smaller;
  }
  return best;
}
