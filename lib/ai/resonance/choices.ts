import { at, sumBy } from "@/lib/engine/core/list";
import { cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { handOf } from "@/lib/engine/resonance/table";
import type { ResonancePrompt, ResonanceView } from "@/lib/engine/resonance/types";
import { cardsIn, formationsOf, sizeOf, subsetsOf, wholeHand, type Mask } from "./formations";
import { Shortlist } from "./shortlist";
import { cardQuality, handWorth, pairPoints } from "./worth";

/** The most promising answers to a prompt other than `main`, best first. */
export function planChoice(view: ResonanceView, prompt: ResonancePrompt, limit: number): CardId[][] {
  if (prompt.kind === "order") return orders(view, prompt.from).slice(0, limit);
  const { from, min, max, maxValue } = prompt;
  const valueOf = valuation(view, prompt);
  const best = new Shortlist<CardId[]>(limit);
  for (const picked of subsetsOf(wholeHand(from))) {
    if (sizeOf(picked) < min || sizeOf(picked) > max) continue;
    const cards = cardsIn(from, picked);
    if (maxValue === null || sumBy(cards, cardValue) <= maxValue) best.add(valueOf(picked), cards);
  }
  return best.items();
}

function valuation(view: ResonanceView, { kind, from }: ResonancePrompt): (picked: Mask) => number {
  const holder = kind === "lock" ? (view.used?.target ?? view.active) : view.active;
  const cards = kind === "rewind" ? [...from, ...handOf(view)] : from;
  const formations = formationsOf(cards, at(view.seats, holder).faction, view.options.scoring);
  const worth = handWorth(view, holder, cards, formations);
  const all = wholeHand(cards);
  if (kind === "rewind") return (picked) => at(worth, (all ^ wholeHand(from)) | picked);
  return (picked) => (kind === "lock" ? -1 : 1) * at(worth, all ^ picked);
}

/** The cards that suit the hand best go where this seat draws them soonest; then each rotation of that. */
function orders(view: ResonanceView, top: readonly CardId[]): CardId[][] {
  const hand = handOf(view);
  const fit = (id: CardId): number =>
    cardQuality(view, view.active, id) + Math.max(...hand.map((held) => pairPoints(id, held)));
  const bestFirst = top.toSorted((first, second) => fit(second) - fit(first));
  // The next player draws from a shared deck first.
  const order = view.format === "shared" ? bestFirst.toReversed() : bestFirst;
  const rotations = order.map((_, shift) => [...order.slice(shift), ...order.slice(0, shift)]);
  return [...new Map(rotations.map((cards) => [cards.join(), cards])).values()];
}
