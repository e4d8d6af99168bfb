import { at, range, sumBy, without } from "@/lib/engine/core/list";
import { shuffled, type Rng } from "@/lib/engine/core/rng";
import { abilityOf, numbersOf, type AbilityId } from "@/lib/engine/resonance/abilities";
import { abilityOptions } from "@/lib/engine/resonance/ability-options";
import type { CardId } from "@/lib/engine/resonance/cards";
import { handOf } from "@/lib/engine/resonance/table";
import { piecesOf, type Piece } from "@/lib/engine/resonance/trial/measures";
import { withTrait } from "@/lib/engine/resonance/trial/moves";
import { picksOf, playOf } from "@/lib/engine/resonance/trial/outlook";
import { readPlay, totalOf } from "@/lib/engine/resonance/trial/reckon";
import { rotationsLeft } from "@/lib/engine/resonance/trial/rotation";
import type { TrialView } from "@/lib/engine/resonance/types";

/** What a card kept for later is worth, as a share of an average card in the hand's best formation. */
const KEEPING = 0.62;
/** What an ability must add to be used before the last turn, as a share of the best formation. */
const ABILITY_PRICE = 0.08;
/** What a quarter turn still to come is expected to multiply a formation by. */
const ROTATION_AHEAD = 1.35;
/** How many of the best plain plays are also tried with each ability. */
const BOOSTED = 8;
/** Keeps a look at the next turn quick, whatever a hand can grow to. */
const MOST_CARDS_AHEAD = 10;

/** A play, by the places of its cards in the hand. */
export interface Plan {
  picks: number;
  ability: AbilityId | null;
  score: number;
  /** Its score, and what the cards that it keeps promise. */
  value: number;
}

/** The hand, with what each set of its cards would score now. */
export interface Survey {
  view: TrialView;
  hand: Piece[];
  /** Best first. */
  formations: { picks: number; score: number }[];
  turnsLeft: number;
  needed: number;
}

export function surveyOf(view: TrialView): Survey {
  const hand = piecesOf(handOf(view), view.trial);
  const formations = picksOf(hand.length, view.trial.limits.formation)
    .map((picks) => ({ picks, score: totalOf(readPlay(view, playOf(hand, picks))) }))
    .sort((a, b) => b.score - a.score);
  const needed = view.options.target - at(view.seats, 0).score;
  return { view, hand, formations, turnsLeft: view.trial.limits.turns - view.turn, needed };
}

export function sizeOf(picks: number): number {
  let size = 0;
  for (let rest = picks; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function cardsAt(hand: readonly Piece[], picks: number): CardId[] {
  return playOf(hand, picks).played.map(({ id }) => id);
}

/** The cards of the hand, least useful first: by the best formation that each is in, and what that owes to it. */
export function leastUseful({ hand, formations }: Survey): CardId[] {
  const worth = hand.map((_, place) => {
    const holding = formations.filter(({ picks }) => (picks >> place) & 1);
    return sumBy(holding.slice(0, 6), ({ score }) => score);
  });
  return range(hand.length)
    .sort((a, b) => at(worth, a) - at(worth, b))
    .map((place) => at(hand, place).id);
}

/** Low cards first, as many as the total allows. */
export function takenBack<T>(cards: readonly T[], valueOf: (card: T) => number, most: number): T[] {
  let left = most;
  return cards.toSorted((a, b) => valueOf(a) - valueOf(b)).filter((card) => (left -= valueOf(card)) >= 0);
}

function nextDraws(view: TrialView, rng: Rng): CardId[] {
  const { discard } = at(view.piles, 0);
  const unseen = without(view.deckList, [...handOf(view), ...discard, ...view.knownTop]);
  return [...view.knownTop, ...shuffled(rng, unseen), ...discard].slice(0, view.trial.limits.draw);
}

/** For each set of cards kept: the best that the next turn can make of it and of sampled draws. */
function promises({ view, hand, formations, turnsLeft }: Survey, samples: number, rng: Rng): Float64Array {
  const totals = new Float64Array(1 << hand.length);
  if (turnsLeft === 0) return totals;
  const { limits } = view.trial;
  const best = at(formations, 0);
  // After the next turn, a card is of use only if there is room to play it.
  const room = Math.min(1, (turnsLeft - 1) / 1.5);
  const perCard = (KEEPING * room * best.score) / Math.max(3, sizeOf(best.picks));
  const table = { ...view, turn: view.turn + 1 };
  const ahead = view.trial.rotatedThisTurn && rotationsLeft(view.trial) > 0 ? ROTATION_AHEAD : 1;
  const older = hand.map((piece) => ({ ...piece, age: piece.age + 1 }));
  for (let sample = 0; sample < Math.max(1, samples); sample++) {
    const draws =
      samples > 0 ? nextDraws(view, rng).slice(0, Math.max(0, MOST_CARDS_AHEAD - hand.length)) : [];
    const next = [...older, ...piecesOf(draws, { held: [], turned: [] })];
    const gains = new Float64Array(totals.length);
    for (const picks of picksOf(next.length, limits.formation)) {
      const play = playOf(next, picks);
      const own = picks & (totals.length - 1);
      // Only some of the other cards will still be there to be left in hand.
      const score = ahead * totalOf(readPlay(table, { ...play, kept: play.kept.slice(0, 2) }));
      gains[own] = Math.max(at(gains, own), score - perCard * play.played.length);
    }
    for (let kept = 0; kept < totals.length; kept++) {
      for (let rest = kept; rest !== 0; rest &= rest - 1)
        gains[kept] = Math.max(at(gains, kept), at(gains, kept ^ (rest & -rest)));
      const worth = at(gains, kept) + perCard * Math.min(sizeOf(kept), limits.handLimit);
      totals[kept] = at(totals, kept) + worth / Math.max(1, samples);
    }
  }
  return totals;
}

/** Plays, best first. With no samples it looks ahead with the cards in hand alone. */
export function plansOf(survey: Survey, samples: number, rng: Rng): Plan[] {
  const { view, hand, formations, turnsLeft, needed } = survey;
  const best = at(formations, 0);
  if (best.score >= needed) return [{ ...best, ability: null, value: Infinity }];

  const promise = promises(survey, samples, rng);
  const all = promise.length - 1;
  const bitsOf = (pieces: readonly Piece[]): number => sumBy(pieces, (piece) => 1 << hand.indexOf(piece));
  const returning = bitsOf(
    hand.filter(({ id }) => withTrait([id], view.trial.engravings, "returning").length > 0),
  );
  const plan = (picks: number, score: number, ability: AbilityId | null, back = 0): Plan => {
    const price = ability && turnsLeft > 0 ? ABILITY_PRICE * best.score : 0;
    const value = score >= needed ? Infinity : score - price + at(promise, (all ^ picks) | back);
    return { picks, score, ability, value };
  };
  const byValue = (a: Plan, b: Plan): number => b.value - a.value || b.score - a.score;
  const plain = formations
    .map(({ picks, score }) => plan(picks, score, null, picks & returning))
    .sort(byValue);

  const shortlist = [
    ...new Set([...plain.slice(0, BOOSTED), ...formations.slice(0, BOOSTED / 2)].map(({ picks }) => picks)),
  ];
  const boosted = abilityOptions(view, 0).flatMap(({ id, refusal, alone, cost }) => {
    if (refusal || alone || cost > 0) return [];
    const { gain, npc } = abilityOf(id);
    const numbers = numbersOf(id, view.abilities);
    if (gain) {
      const points = gain(
        numbers,
        sumBy(hand, ({ card }) => card.value),
      );
      return plan(all, totalOf(readPlay(view, { played: [], kept: [], ability: id, gain: points })), id);
    }
    return shortlist.map((picks) => {
      const play = playOf(hand, picks, id);
      const laid = playOf(hand, picks & ~returning).played;
      const back = takenBack(laid, ({ card }) => card.value, npc?.valueTakenBack?.(numbers) ?? 0);
      return plan(picks, totalOf(readPlay(view, play)), id, (picks & returning) | bitsOf(back));
    });
  });
  return [...plain, ...boosted].sort(byValue);
}
