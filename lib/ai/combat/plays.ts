import type { CardId } from "@/lib/engine/combat/cards";
import type { CardRules, Effect } from "@/lib/engine/combat/effects";
import { plainForecast } from "@/lib/engine/combat/forecast";
import { ofSeat, turnEnergy } from "@/lib/engine/combat/ship-state";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { at, maxBy, range, without } from "@/lib/engine/core/list";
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
function affordablePlays({ hand, ships, active, tuning }: CombatView): CardId[][] {
  const { energy } = ofSeat(ships, active);
  const options = hand
    .map((card) => ({ card, cost: tuning.cards[card].cost, place: queuePlace(tuning.cards[card]) }))
    .sort((a, b) => a.place - b.place || (a.card < b.card ? -1 : 1));
  const found = [{ play: [] as CardId[], from: 0, left: energy }];
  for (const { play, from, left } of found) {
    for (let index = from; index < options.length; index++) {
      const { card, cost } = at(options, index);
      const isRepeat = index > from && card === at(options, index - 1).card;
      if (!isRepeat && cost <= left)
        found.push({ play: [...play, card], from: index + 1, left: left - cost });
    }
  }
  return found.map(({ play }) => play);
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
  const last = play.length - 1;
  const toFront = range(last).map((index) => [at(play, index + 1), ...play.toSpliced(index + 1, 1)]);
  // With two cards, moving one to the back is moving the other to the front.
  const toBack = last > 1 ? range(last).map((index) => [...play.toSpliced(index, 1), at(play, index)]) : [];
  const reordered = [...toFront, ...toBack].map((order) => weigh(view, order));
  return maxBy([weighed, ...reordered], ({ value }) => value);
}

/** Makes room for coming draws by dropping cards that next turn cannot pay for either, most expensive first. */
export function withJettison(view: CombatView, play: CardId[]): CombatDraft {
  const { tuning } = view;
  const { cards } = tuning;
  const stats = tuning.ships[ofSeat(view.ships, view.active).ship];
  const draft = { play, jettison: [] };
  const dear = without(view.hand, play).filter((card) => cards[card].cost > stats.energyPerTurn);
  if (dear.length === 0) return draft;

  const { ships, events } = plainForecast(view, draft);
  const own = ofSeat(ships, view.active);
  let lostDraws = own.handCount === stats.handSize ? 1 : 0;
  for (const event of events) if (event.type === "draw") lostDraws += event.skipped;
  const stuck = dear.filter((card) => cards[card].cost > turnEnergy(own, tuning));
  return { play, jettison: stuck.sort((a, b) => cards[b].cost - cards[a].cost).slice(0, lostDraws) };
}
