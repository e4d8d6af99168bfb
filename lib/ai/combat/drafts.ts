import type { CardId } from "@/lib/engine/combat/cards";
import { allEffectsOf, type CardRules } from "@/lib/engine/combat/effects";
import { queueCost } from "@/lib/engine/combat/legality";
import { hasBend, ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatView } from "@/lib/engine/combat/types";
import { at, without } from "@/lib/engine/core/list";
import type { Appraisal, Appraiser } from "./appraiser";
import { queuePlace } from "./order";

/** How many of the best plays `normal` tries jettisons with: when they only make room, and when cards heed them. */
const JETTISON_TRIES = { room: 2, heeded: 5 };
/** In win chance: making room never makes up for more than this. */
const WORTH_OF_ROOM = 0.04;
/** Smaller differences are rounding. */
const LEAST_GAIN = 1e-9;

/** Whatever rates the turns of one view: the learned values in a duel, or a pilot in a run. */
export type Judge = Pick<Appraiser, "view" | "appraise">;

const heeding = new WeakMap<CardRules, boolean>();

function heedsJettison(card: CardRules): boolean {
  let heeds = heeding.get(card);
  if (heeds === undefined) {
    const counts = allEffectsOf(card).flatMap((effect) => [
      effect.if,
      "bonus" in effect && effect.bonus?.per,
    ]);
    const moments = (card.triggers ?? []).flatMap((trigger) => [trigger.when, trigger.if]);
    heeds = [...counts, ...moments].some((word) => word === "jettison" || word === "jettisoned");
    heeding.set(card, heeds);
  }
  return heeds;
}

/** Whether a jettison can do more this turn than make room. */
function isJettisonHeeded({ hand, ships, active, tuning }: CombatView): boolean {
  const { ship, systems, deployments } = ofSeat(ships, active);
  if (tuning.ships[ship].refill) return true;
  for (const card of hand) if (heedsJettison(tuning.cards[card])) return true;
  for (const { card } of systems) if (heedsJettison(tuning.cards[card])) return true;
  for (const { card } of deployments) if (heedsJettison(tuning.cards[card])) return true;
  return false;
}

function byValue(a: Appraisal, b: Appraisal): number {
  return b.value - a.value;
}

function better(best: Appraisal, other: Appraisal): Appraisal {
  return other.value > best.value + LEAST_GAIN ? other : best;
}

/** Every affordable set of cards, the empty one included, each in a likely order and with the energy it leaves. */
export function affordablePlays({
  hand,
  ships,
  active,
  tuning,
}: CombatView): { play: CardId[]; left: number }[] {
  const ship = ofSeat(ships, active);
  const isDiscounted = hasBend(ship, tuning, "third-free");
  const options = hand
    .concat(ship.ready)
    .map((card) => ({ card, cost: tuning.cards[card].cost, place: queuePlace(tuning.cards[card]) }))
    .sort((a, b) => a.place - b.place || (a.card < b.card ? -1 : 1));
  const found = [{ play: [] as CardId[], from: 0, left: ship.energy }];
  for (const { play, from, left } of found) {
    for (let index = from; index < options.length; index++) {
      const { card, cost } = at(options, index);
      const isRepeat = index > from && card === at(options, index - 1).card;
      const rest = isDiscounted ? ship.energy - queueCost(ship, [...play, card], tuning) : left - cost;
      if (!isRepeat && rest >= 0) found.push({ play: [...play, card], from: index + 1, left: rest });
    }
  }
  return found;
}

/** Every affordable set of cards, best first. */
export function rankedPlays(appraiser: Judge): Appraisal[] {
  return affordablePlays(appraiser.view)
    .map(({ play }) => appraiser.appraise({ play, jettison: [] }, without(appraiser.view.hand, play)))
    .sort(byValue);
}

/** The same cards, with any one moved to the front or the back if that does better. */
export function bestQueue(appraiser: Judge, given: Appraisal): Appraisal {
  const { play, jettison } = given.draft;
  if (play.length < 2) return given;
  const kept = without(appraiser.view.hand, play.concat(jettison));
  let best = given;
  for (let index = 0; index < play.length; index++) {
    const card = at(play, index);
    const others = play.toSpliced(index, 1);
    if (index > 0) best = better(best, appraiser.appraise({ play: [card, ...others], jettison }, kept));
    // With two cards, moving one to the back is moving the other to the front.
    if (play.length > 2 && index < play.length - 1)
      best = better(best, appraiser.appraise({ play: [...others, card], jettison }, kept));
  }
  return best;
}

/** The same play, jettisoning one more card for as long as that does better. */
export function bestJettison(appraiser: Judge, given: Appraisal): Appraisal {
  const { play, jettison } = given.draft;
  const kept = without(appraiser.view.hand, play.concat(jettison));
  let best = given;
  for (const [index, card] of kept.entries()) {
    if (kept.indexOf(card) < index) continue;
    best = better(
      best,
      appraiser.appraise({ play, jettison: [...jettison, card] }, kept.toSpliced(index, 1)),
    );
  }
  return best === given ? given : bestJettison(appraiser, best);
}

/** What `normal` plays. `ranked` is the result of `rankedPlays`. */
export function bestDraft(appraiser: Judge, ranked = rankedPlays(appraiser)): Appraisal {
  const heeded = isJettisonHeeded(appraiser.view);
  const first = at(ranked, 0);
  let best = first;
  for (const plain of ranked.slice(0, heeded ? JETTISON_TRIES.heeded : JETTISON_TRIES.room)) {
    if (heeded || (plain.fillsHand && plain.value >= first.value - WORTH_OF_ROOM))
      best = better(best, bestJettison(appraiser, plain));
  }
  return bestQueue(appraiser, best);
}

/** Up to `limit` drafts, best first: the best plays, each with and without the jettison that suits it. */
export function promisingDrafts(appraiser: Judge, limit: number): Appraisal[] {
  const heeded = isJettisonHeeded(appraiser.view);
  return rankedPlays(appraiser)
    .slice(0, Math.max(limit, JETTISON_TRIES.heeded))
    .flatMap((plain) => {
      const lighter = heeded || plain.fillsHand ? bestJettison(appraiser, plain) : plain;
      return lighter === plain ? [plain] : [lighter, plain];
    })
    .map((appraisal) => bestQueue(appraiser, appraisal))
    .sort(byValue)
    .slice(0, limit);
}
