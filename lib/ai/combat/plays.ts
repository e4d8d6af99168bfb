import type { CardId } from "@/lib/engine/combat/cards";
import type { CardRules, Effect } from "@/lib/engine/combat/effects";
import { ofSeat, turnEnergy } from "@/lib/engine/combat/ship-state";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { at, maxBy, range, without } from "@/lib/engine/core/list";
import { forecasts } from "@/lib/engine/combat/forecast";
import { draftValue } from "./evaluate";

export interface WeighedPlay {
  play: CardId[];
  value: number;
}

/** Lower goes first: clear the way, build up, fire, and last cash in what the others set up. */
function placeOf(effect: Effect): number {
  if (effect.kind === "strip") return -2;
  if (effect.kind === "command") return 3;
  if (effect.kind !== "damage") return 0;
  if (effect.bonus) return effect.bonus.per === "foe-shielded" ? 1 : 4;
  // Many small hits wear out Evasion for the big ones.
  return effect.hits ? 1.5 : 2;
}

function queuePlace({ effects }: CardRules): number {
  let place = 0;
  for (const effect of effects) place += placeOf(effect);
  return place;
}

/** Every affordable set of cards, the empty one included, each in a sensible order. */
function affordablePlays(view: CombatView): CardId[][] {
  const { cards } = view.tuning;
  const hand = view.hand.toSorted((a, b) => queuePlace(cards[a]) - queuePlace(cards[b]) || (a < b ? -1 : 1));
  const plays: CardId[][] = [];
  const extend = (play: CardId[], from: number, energy: number): void => {
    plays.push(play);
    for (let index = from; index < hand.length; index++) {
      const card = at(hand, index);
      const isRepeat = index > from && card === hand[index - 1];
      if (!isRepeat && cards[card].cost <= energy)
        extend([...play, card], index + 1, energy - cards[card].cost);
    }
  };
  extend([], 0, ofSeat(view.ships, view.active).energy);
  return plays;
}

function weigh(view: CombatView, play: CardId[]): WeighedPlay {
  return { play, value: draftValue(view, { play, jettison: [] }, without(view.hand, play)) };
}

export function weighPlays(view: CombatView): WeighedPlay[] {
  return affordablePlays(view).map((play) => weigh(view, play));
}

/** The same cards, with any one moved to the front or the back if that does better. */
export function bestOrder(view: CombatView, weighed: WeighedPlay): WeighedPlay {
  const { play } = weighed;
  if (play.length < 2) return weighed;
  const orders = range(play.length).flatMap((index) => {
    const others = play.toSpliced(index, 1);
    return [
      [at(play, index), ...others],
      [...others, at(play, index)],
    ];
  });
  return maxBy([weighed, ...orders.map((order) => weigh(view, order))], ({ value }) => value);
}

/** Makes room for coming draws by dropping cards that next turn cannot pay for either, dearest first. */
export function withJettison(view: CombatView, play: CardId[]): CombatDraft {
  const { tuning } = view;
  const costOf = (card: CardId): number => tuning.cards[card].cost;
  const stats = tuning.ships[ofSeat(view.ships, view.active).ship];
  const draft = { play, jettison: [] };
  const dear = without(view.hand, play).filter((card) => costOf(card) > stats.energyPerTurn);
  if (dear.length === 0) return draft;

  const { ships, events } = at(forecasts(view, draft), 0).duel;
  const own = ofSeat(ships, view.active);
  let lostDraws = own.handCount === stats.handSize ? 1 : 0;
  for (const event of events) if (event.type === "draw") lostDraws += event.skipped;
  const stuck = dear.filter((card) => costOf(card) > turnEnergy(own, tuning));
  return { play, jettison: stuck.sort((a, b) => costOf(b) - costOf(a)).slice(0, lostDraws) };
}
