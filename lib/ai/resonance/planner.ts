import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, sumBy } from "@/lib/engine/core/list";
import {
  abilityOf,
  FACTION_ABILITIES,
  numbersOf,
  spendsHand,
  type AbilityId,
} from "@/lib/engine/resonance/abilities";
import { abilityRefusal, isUsedAlone, restingFor, targetsOf } from "@/lib/engine/resonance/ability-options";
import { cardOf, cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { FACTION_POINTS } from "@/lib/engine/resonance/factions";
import { opponentsOf } from "@/lib/engine/resonance/table";
import type { ResonanceDraft, ResonanceView } from "@/lib/engine/resonance/types";
import { Appraisal, endingOf } from "./appraisal";
import { valueTakenBack } from "./formation-table";
import { cardsIn, PLAYABLE_SETS, SET_SIZES, wholeHand, type Mask } from "./formations";
import { Shortlist } from "./shortlist";

/** One way to play the Main phase. */
export interface Plan {
  ability: AbilityId | null;
  target: Seat | null;
  pay: Mask;
  /** After an ability that is used alone, this is the play expected to follow. */
  played: Mask;
  /** With the cards taken back, and before the discard to the limit. */
  kept: Mask;
  /** What it adds to the lead over the average opponent. */
  gain: number;
  /** What the kept cards and the abilities are worth to later turns. */
  future: number;
  /** What plans are ranked by. */
  value: number;
}

/** Reaching the target now is never worse than waiting: whoever could pass that score could also end the game first. */
export const FINISHING = 10_000;
const PAYMENTS = 3;

interface Returns {
  /** The cards that could each come back alone. */
  cards: Mask;
  /** The values of each set. */
  totals: Int32Array;
  budget: number;
}

const totals = new Int32Array(SET_SIZES.length);

/** Weighs every way to play the active seat's Main phase. Making one spoils the one before it. */
export class Planner {
  readonly appraisal: Appraisal;
  private readonly hand: CardId[];
  /** The cards that may be played or pay a cost. */
  private readonly free: Mask;
  /** The second copies of cards. Spending one and keeping the first is no new plan. */
  private readonly twins: Mask = 0;
  private readonly hearts: Mask = 0;
  /** What a point lost by one opponent is worth: less at a fuller table. */
  private readonly spite: number;
  /** The points that opponents gain for each Heart played. */
  private readonly heartGift: number;
  /** The points to the target. */
  private readonly needed: number;

  constructor(private readonly view: ResonanceView) {
    const { known: hand, locked, score } = at(view.seats, view.active);
    const opponents = opponentsOf(view, view.active);
    const empaths = opponents.filter((other) => at(view.seats, other).faction === "hearts").length;
    this.appraisal = new Appraisal(view, view.active, hand);
    this.hand = hand;
    this.needed = view.options.target - score;
    this.free = wholeHand(hand) & ~(locked ? 1 << hand.lastIndexOf(locked) : 0);
    this.spite = 1 / opponents.length;
    this.heartGift = empaths * this.spite * FACTION_POINTS.perOpposingHeart;
    for (let place = 0; place < hand.length; place++) {
      if (place > 0 && hand[place] === hand[place - 1]) this.twins |= 1 << place;
      if (cardOf(at(hand, place)).suit === "hearts") this.hearts |= 1 << place;
    }
  }

  /** The abilities that can be used now, after null for using none. */
  usable(): (AbilityId | null)[] {
    const { view } = this;
    const isUsable = (id: AbilityId): boolean =>
      !view.used && restingFor(view, view.active, id) === 0 && !abilityRefusal(view, view.active, id);
    return [null, ...FACTION_ABILITIES[at(view.seats, view.active).faction].filter(isUsable)];
  }

  /** The most valuable plans, best first. */
  best(weights: Float64Array, limit: number, abilities = this.usable()): Plan[] {
    const best = new Shortlist<Plan>(limit, null);
    for (const id of abilities) this.weigh(weights, id, best);
    return best.items();
  }

  draftOf({ ability, target, pay, played }: Plan): ResonanceDraft {
    const isFormation = !ability || abilityOf(ability).timing === "with-formation";
    return {
      cards: isFormation ? cardsIn(this.hand, played) : [],
      ability: ability && { id: ability, pay: cardsIn(this.hand, pay), target },
    };
  }

  private weigh(weights: Float64Array, id: AbilityId | null, best: Shortlist<Plan>): void {
    const { view } = this;
    const targets = id ? targetsOf(view, view.active, id) : [];
    const target = targets.length > 0 ? maxBy(targets, (seat) => at(view.seats, seat).score) : null;
    const worth = this.appraisal.worthOf(weights, endingOf(view, view.active, id, target));
    if (id && spendsHand(id)) return this.weighWholeHand(worth, id, target, best);
    for (const pay of id ? this.payments(worth, id, target) : [0]) {
      if (!id || !isUsedAlone(id)) this.weighPlays(worth, id, target, pay, best);
      else {
        // Whatever play follows, the action is the same.
        const follow = new Shortlist<Plan>(1);
        this.weighPlays(worth, id, target, pay, follow);
        for (const plan of follow.items()) best.add(plan.value, plan);
      }
    }
  }

  /** The few ways to pay for an ability that do most for the least loss to the hand. */
  private payments(worth: Float64Array, id: AbilityId, target: Seat | null): Mask[] {
    const { free, twins } = this;
    const { cost } = numbersOf(id, this.view.abilities);
    if (cost === 0) return [0];
    const { gain, target: aim } = abilityOf(id);
    const best = new Shortlist<Mask>(PAYMENTS, null);
    for (let pay = free; pay !== 0; pay = (pay - 1) & free) {
      if (SET_SIZES[pay] !== cost || ((pay & twins) >> 1) & ~pay) continue;
      const [bonus, damage] = gain || aim ? this.pointsOf(id, target, pay) : [0, 0];
      best.add(bonus + damage + (worth[wholeHand(this.hand) ^ pay] ?? 0), pay);
    }
    return best.items();
  }

  private weighWholeHand(
    worth: Float64Array,
    ability: AbilityId,
    target: Seat | null,
    best: Shortlist<Plan>,
  ): void {
    const [bonus, damage] = this.pointsOf(ability, target, this.free);
    const kept = wholeHand(this.hand) ^ this.free;
    const [gain, future] = [bonus + damage, at(worth, kept)];
    const value = gain + (bonus >= this.needed ? FINISHING : future);
    best.add(value, { ability, target, pay: 0, played: this.free, kept, gain, future, value });
  }

  private weighPlays(
    worth: Float64Array,
    ability: AbilityId | null,
    target: Seat | null,
    pay: Mask,
    best: Shortlist<Plan>,
  ): void {
    const { view, twins, hearts, heartGift, needed } = this;
    const { points, boosts } = this.appraisal.formations;
    const [masks, sizes] = [PLAYABLE_SETS, SET_SIZES];
    const held = wholeHand(this.hand) ^ pay;
    const barred = ~(this.free ^ pay);
    const [bonus, damage] = ability ? this.pointsOf(ability, target, pay) : [0, 0];
    const boost = ability ? boosts[FACTION_ABILITIES[abilityOf(ability).faction].indexOf(ability)] : null;
    const budget = ability ? valueTakenBack(ability, view.abilities) : 0;
    const returns = budget > 0 ? this.returnsWithin(budget) : null;
    let floor = best.floor;
    for (let index = 0, played = 1; played <= held; played = masks[++index] ?? held + 1) {
      if (played & barred) continue;
      const scored = (points[played] ?? 0) + (boost?.[played] ?? 0) + bonus;
      const kept = returns ? takeBack(worth, returns, held ^ played, played) : held ^ played;
      const future = worth[kept] ?? 0;
      const gain = scored + damage - heartGift * (sizes[played & hearts] ?? 0);
      const value = gain + (scored >= needed ? FINISHING : future);
      if (value <= floor || ((played & twins) >> 1) & ~(played | pay)) continue;
      best.add(value, { ability, target, pay, played, kept, gain, future, value });
      floor = best.floor;
    }
  }

  /** What a take-back with this budget can choose from. */
  private returnsWithin(budget: number): Returns {
    const { hand } = this;
    let cards = 0;
    for (let place = 0; place < hand.length; place++) {
      const [bit, value] = [1 << place, cardValue(at(hand, place))];
      if (value <= budget) cards |= bit;
      for (let rest = 0; rest < bit; rest++) totals[bit | rest] = (totals[rest] ?? 0) + value;
    }
    return { cards, totals, budget };
  }

  /** What an ability scores whatever the formation, and what its target's loss is worth. */
  private pointsOf(id: AbilityId, target: Seat | null, discarded: Mask): [number, number] {
    const { view } = this;
    const spent = discarded === 0 ? 0 : sumBy(cardsIn(this.hand, discarded), cardValue);
    const ability = abilityOf(id);
    const numbers = numbersOf(id, view.abilities);
    const victim = target === null ? null : at(view.seats, target);
    const loss = victim ? Math.min(ability.target?.loss?.(numbers, spent, victim) ?? 0, victim.score) : 0;
    return [(ability.gain?.(numbers, spent) ?? 0) + (ability.target?.steals ? loss : 0), this.spite * loss];
  }
}

/** The best hand that taking some of the `played` cards back can leave. */
function takeBack(worth: Float64Array, { cards, totals, budget }: Returns, kept: Mask, played: Mask): Mask {
  const low = played & cards;
  let best = kept;
  let most = worth[kept] ?? 0;
  for (let back = low; back !== 0; back = (back - 1) & low) {
    const value = worth[kept | back] ?? 0;
    if (value <= most || (totals[back] ?? 0) > budget) continue;
    best = kept | back;
    most = value;
  }
  return best;
}
