import type { CardId } from "@/lib/engine/combat/cards";
import { allEffectsOf, type CardRules } from "@/lib/engine/combat/effects";
import { queueCost } from "@/lib/engine/combat/legality";
import { hasBend, ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatView } from "@/lib/engine/combat/types";
import { at, without } from "@/lib/engine/core/list";
import type { Appraisal, Appraiser } from "./appraiser";
import { queuePlace } from "./order";

/** How many of the best plays `normal` tries jettisons with: when they only make room, and when a card rewards thrift. */
const JETTISON_TRIES = { room: 2, thrift: 5 };
/** In win chance: making room never makes up for more than this. */
const WORTH_OF_ROOM = 0.04;
/** Smaller differences are rounding. */
const LEAST_GAIN = 1e-9;

/** Whatever rates the turns of one view: the learned values in a duel, or a pilot in a run. */
export type Judge = Pick<Appraiser, "view" | "appraise">;

/** The words by which a card can reward a jettison, or energy that is left over. */
const THRIFT = new Set(["jettison", "jettisoned", "spare-energy", "bank"]);
const thrifty = new WeakMap<CardRules, boolean>();

function isThrifty(card: CardRules): boolean {
  let known = thrifty.get(card);
  if (known === undefined) {
    const words = [
      ...allEffectsOf(card).flatMap((effect) => [
        effect.kind,
        effect.if,
        "bonus" in effect && effect.bonus?.per,
      ]),
      ...(card.triggers ?? []).flatMap((trigger) => [trigger.when, trigger.if]),
    ];
    known = words.some((word) => word && THRIFT.has(word));
    thrifty.set(card, known);
  }
  return known;
}

/** Whether some card makes it worth looking far from the fullest plays, and at jettisons that make no room. */
function rewardsThrift({ hand, ships, active, tuning }: CombatView): boolean {
  const { ship, systems, deployments } = ofSeat(ships, active);
  if (tuning.ships[ship].refill) return true;
  for (const card of hand) if (isThrifty(tuning.cards[card])) return true;
  for (const { card } of systems) if (isThrifty(tuning.cards[card])) return true;
  for (const { card } of deployments) if (isThrifty(tuning.cards[card])) return true;
  return false;
}

function byValue(a: Appraisal, b: Appraisal): number {
  return b.value - a.value;
}

function better(best: Appraisal, other: Appraisal): Appraisal {
  return other.value > best.value + LEAST_GAIN ? other : best;
}

interface Play {
  play: CardId[];
  /** Whether no other card could be added. */
  isFull: boolean;
}

/** Every affordable set of cards, the empty one included, each in a likely order. */
function affordablePlays({ hand, ships, active, tuning }: CombatView): Play[] {
  const ship = ofSeat(ships, active);
  const { energy, ready } = ship;
  const isDiscounted = hasBend(ship, tuning, "third-free");
  const options = hand
    .concat(ready)
    .map((card) => ({ card, cost: tuning.cards[card].cost, place: queuePlace(tuning.cards[card]) }))
    .sort((a, b) => a.place - b.place || (a.card < b.card ? -1 : 1));
  const found = [{ play: [] as CardId[], isFull: false, from: 0, left: energy, cheapestKept: Infinity }];
  for (const set of found) {
    const { play, from, left } = set;
    let { cheapestKept } = set;
    for (let index = from; index < options.length; index++) {
      const { card, cost } = at(options, index);
      const isRepeat = index > from && card === at(options, index - 1).card;
      const rest = isDiscounted ? energy - queueCost(ship, [...play, card], tuning) : left - cost;
      if (!isRepeat && rest >= 0)
        found.push({
          play: [...play, card],
          isFull: false,
          from: index + 1,
          left: rest,
          cheapestKept,
        });
      cheapestKept = Math.min(cheapestKept, cost);
    }
    set.isFull = cheapestKept > left;
  }
  return found;
}

function appraisePlay(appraiser: Judge, play: CardId[]): Appraisal {
  return appraiser.appraise({ play, jettison: [] }, without(appraiser.view.hand, play));
}

/** Every affordable set of cards, best first. */
export function rankedPlays(appraiser: Judge): Appraisal[] {
  return affordablePlays(appraiser.view)
    .map(({ play }) => appraisePlay(appraiser, play))
    .sort(byValue);
}

/** The fullest plays, and the best of them with one card after another held back for as long as that helps. */
export function likelyPlays(appraiser: Judge): Appraisal[] {
  const found: Appraisal[] = [];
  for (const { play, isFull } of affordablePlays(appraiser.view))
    if (isFull) found.push(appraisePlay(appraiser, play));
  let trimmed: Appraisal | undefined;
  while (trimmed !== at(found.sort(byValue), 0)) {
    trimmed = at(found, 0);
    const { play } = trimmed.draft;
    for (let index = 0; index < play.length; index++) {
      if (play[index] !== play[index - 1]) found.push(appraisePlay(appraiser, play.toSpliced(index, 1)));
    }
  }
  return found;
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

/** What `normal` plays. */
export function bestDraft(appraiser: Judge): Appraisal {
  const thrift = rewardsThrift(appraiser.view);
  const ranked = thrift ? rankedPlays(appraiser) : likelyPlays(appraiser);
  const first = at(ranked, 0);
  let best = first;
  for (const plain of ranked.slice(0, thrift ? JETTISON_TRIES.thrift : JETTISON_TRIES.room)) {
    if (thrift || (plain.fillsHand && plain.value >= first.value - WORTH_OF_ROOM))
      best = better(best, bestJettison(appraiser, plain));
  }
  return bestQueue(appraiser, best);
}

/** Up to `limit` drafts, best first: the best plays, each with and without the jettison that suits it. */
export function promisingDrafts(appraiser: Judge, limit: number): Appraisal[] {
  const thrift = rewardsThrift(appraiser.view);
  return rankedPlays(appraiser)
    .slice(0, Math.max(limit, JETTISON_TRIES.thrift))
    .flatMap((plain) => {
      const lighter = thrift || plain.fillsHand ? bestJettison(appraiser, plain) : plain;
      return lighter === plain ? [plain] : [lighter, plain];
    })
    .map((appraisal) => bestQueue(appraiser, appraisal))
    .sort(byValue)
    .slice(0, limit);
}
