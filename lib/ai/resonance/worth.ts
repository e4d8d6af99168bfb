import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import type { CardId } from "@/lib/engine/resonance/cards";
import { scoreFormation } from "@/lib/engine/resonance/scoring";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { Appraisal, endingOf } from "./appraisal";
import { sizeOf, subsetsOf, wholeHand, type Formation } from "./formations";
import { LEARNED } from "./learned";

/** @deprecated Use `scoreFormation`. */
export function pairPoints(first: CardId, second: CardId): number {
  const { total, faction } = scoreFormation([first, second], "diamonds");
  return total - faction;
}

/** @deprecated Use `Appraisal`. The worth of each set of kept cards, indexed by its mask. */
export type Worth = readonly number[];

/** @deprecated Use `Appraisal`. What each part of a hand is worth if kept; only the best `usable` cards count. */
export function handWorth(
  view: ResonanceView,
  seat: Seat,
  hand: readonly CardId[],
  _formations?: readonly Formation[],
  usable: number = TURN_RULES.handLimit,
): Worth {
  const { long } = LEARNED.hands[view.options.scoring][at(view.seats, seat).faction];
  const worth = new Appraisal(view, seat, hand).worthOf(long, endingOf(view, seat));
  return Array.from({ length: 1 << hand.length }, (_, mask) => {
    const parts = sizeOf(mask) > usable ? subsetsOf(mask).filter((part) => sizeOf(part) === usable) : [mask];
    return Math.max(...parts.map((part) => at(worth, part))) - at(worth, 0);
  });
}

/** The mean worth of so many cards of the viewer's deck, taken at even steps through it. */
function usualWorth(view: ResonanceView, seat: Seat, size: number): number {
  const { deckList } = view;
  const step = Math.floor(deckList.length / TURN_RULES.handLimit);
  const hands = deckList.map((_, first) =>
    Array.from({ length: size }, (_, place) => at(deckList, (first + place * step) % deckList.length)),
  );
  return sumBy(hands, (hand) => at(handWorth(view, seat, hand), wholeHand(hand))) / hands.length;
}

/** @deprecated Use `Appraisal`. The worth of one more unknown card in a hand that holds `held` already. */
export function nextCardWorth(view: ResonanceView, held: number): number {
  const seat = view.viewer ?? view.active;
  return held >= TURN_RULES.handLimit ? 0 : usualWorth(view, seat, held + 1) - usualWorth(view, seat, held);
}

/** @deprecated Use `Appraisal`. How much more than an average card of the viewer's deck this one is worth. */
export function cardQuality(view: ResonanceView, seat: Seat, id: CardId): number {
  return at(handWorth(view, seat, [id]), 1) - usualWorth(view, seat, 1);
}
