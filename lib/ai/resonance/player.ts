import { at, sumBy, without } from "@/lib/engine/core/list";
import { cardOf, CARDS, cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { draftAction, promptOf } from "@/lib/engine/resonance/prompt";
import { MAX_FORMATION } from "@/lib/engine/resonance/scoring";
import { handOf, usedTarget } from "@/lib/engine/resonance/table";
import type { ResonanceAction, ResonancePrompt, ResonanceView } from "@/lib/engine/resonance/types";
import { Appraisal, endingOf } from "./appraisal";
import { drawnByOthers, SYNERGIES } from "./draws";
import { formationTable } from "./formation-table";
import { cardsIn, SET_SIZES, subsetsOf, wholeHand } from "./formations";
import { weightsFor } from "./horizon";
import type { Model } from "./model";
import { Planner } from "./planner";
import { Shortlist } from "./shortlist";

/** The answers to the open prompt that a model values most, best first. */
export function bestAnswers(model: Model, view: ResonanceView, limit: number): ResonanceAction[] {
  const prompt = promptOf(view);
  if (!prompt) return [];
  if (prompt.kind !== "main")
    return bestChoices(model, view, prompt, limit).map((cards) => ({
      type: "choose",
      prompt: prompt.id,
      cards,
    }));
  const planner = new Planner(view);
  const plans = planner.best(weightsFor(model, view, view.active), limit);
  return plans.map((plan) => draftAction(view, planner.draftOf(plan)));
}

/** For a prompt other than `main`. */
export function bestChoices(
  model: Model,
  view: ResonanceView,
  prompt: ResonancePrompt,
  limit: number,
): CardId[][] {
  const { kind, from, min, max, maxValue } = prompt;
  if (kind === "order") return orders(view, from).slice(0, limit);
  if (kind === "lock") return locks(view, from, limit);

  const cards = kind === "rewind" ? [...from, ...handOf(view)] : from;
  const worth = new Appraisal(view, view.active, cards).worthOf(
    weightsFor(model, view, view.active),
    endingOf(view, view.active),
  );
  const unpicked = kind === "rewind" ? wholeHand(cards) ^ wholeHand(from) : wholeHand(cards);
  const best = new Shortlist<CardId[]>(limit);
  for (const picked of subsetsOf(wholeHand(from))) {
    const size = at(SET_SIZES, picked);
    const value = at(worth, unpicked ^ picked);
    if (size < min || size > max || !best.admits(value)) continue;
    const answer = cardsIn(from, picked);
    if (sumBy(answer, cardValue) <= (maxValue ?? Infinity)) best.add(value, answer);
  }
  return best.items();
}

/** The opponent's deck is secret, so the card to lock is the one that leaves the weakest formation. */
function locks(view: ResonanceView, hand: readonly CardId[], limit: number): CardId[][] {
  const formations = formationTable(view, at(view.seats, usedTarget(view)).faction);
  formations.fill(hand.map(cardOf));
  const best = new Shortlist<CardId[]>(limit);
  hand.forEach((id, place) => {
    let most = 0;
    for (const mask of subsetsOf(wholeHand(hand) ^ (1 << place)))
      if (mask > 0 && at(SET_SIZES, mask) <= MAX_FORMATION)
        most = Math.max(most, at(formations.points, mask));
    best.add(-most, [id]);
  });
  return best.items();
}

/** The cards that score most with the rest go where this seat draws them soonest; then each rotation of that. */
function orders(view: ResonanceView, top: readonly CardId[]): CardId[][] {
  const synergies = SYNERGIES[view.options.scoring];
  const fit = (id: CardId): number => {
    const { index, value } = cardOf(id);
    const others = [...handOf(view), ...without(top, [id])];
    return value + sumBy(others, (other) => at(synergies, index * CARDS.length + cardOf(other).index));
  };
  const bestFirst = top.toSorted((first, second) => fit(second) - fit(first));
  const passed = drawnByOthers(view, view.active);
  const order = [
    ...bestFirst.toReversed().slice(0, passed),
    ...bestFirst.slice(0, Math.max(0, top.length - passed)),
  ];
  const rotations = order.map((_, shift) => [...order.slice(shift), ...order.slice(0, shift)]);
  return [...new Map(rotations.map((cards) => [cards.join(), cards])).values()];
}
