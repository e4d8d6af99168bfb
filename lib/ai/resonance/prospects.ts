import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import { abilitiesOf, numbersOf, type AbilityId } from "@/lib/engine/resonance/abilities";
import { restingFor } from "@/lib/engine/resonance/ability-options";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { placeInRound } from "@/lib/engine/resonance/table";
import type { ResonanceState } from "@/lib/engine/resonance/types";
import { formationsOf, type Formation } from "./formations";

/** All but `best` and `lastRounds` are in turns of average scoring. `npm run balance -- coach-fit` finds them. */
export const PROSPECT_WEIGHTS = {
  /** The share of the best formation in hand that counts. */
  best: 0.86,
  /** A turn's draw that a seat is still owed. */
  draw: 1.025,
  /** Being the seat to move. */
  move: 0.69,
  /** An ability that has all of its rest still ahead. */
  rest: 0.31,
  /** The lead that makes the odds e to 1: its square is `spread`² × (rounds left + `lastRounds`). */
  spread: 0.31,
  lastRounds: 1.315,
};
export type ProspectWeights = typeof PROSPECT_WEIGHTS;

/** What one seat has, beyond its score. */
export interface Holding {
  score: number;
  /** Points a turn, over a whole game. */
  pace: number;
  cards: number;
  best: Formation | null;
  /** The share of a turn by which it is behind the seat to move. */
  owed: number;
  isToMove: boolean;
  /** Abilities that are resting, with the turns and the share of the rest that are left. */
  resting: { id: AbilityId; turns: number; share: number }[];
  conceded: boolean;
}

export interface Race {
  target: number;
  seats: Holding[];
}

/** A game in some seat's Main phase. */
export function raceIn(state: ResonanceState, paces: readonly number[]): Race {
  const { seats, options, active, abilities } = state;
  const view = resonanceRules.view(state, null);
  const owed = (seat: Seat): number => {
    if (options.equalTurns) return Number(placeInRound(state, seat) > placeInRound(state, active));
    return ((active - seat + seats.length) % seats.length) / seats.length;
  };
  const holdings = seats.map(({ score, hand, faction, conceded }, seat): Holding => {
    const formations = formationsOf(hand, faction, options.scoring);
    const resting = abilitiesOf(faction, abilities).flatMap((id) => {
      const turns = restingFor(view, seat, id);
      return turns > 0 ? { id, turns, share: turns / (numbersOf(id, abilities).cooldown + 1) } : [];
    });
    const best = hand.length > 0 ? maxBy(formations, (formation) => formation.score.total) : null;
    return {
      score,
      pace: at(paces, seat),
      cards: hand.length,
      best,
      owed: owed(seat),
      isToMove: seat === active,
      resting,
      conceded,
    };
  });
  return { target: options.target, seats: holdings };
}

function meanPace({ seats }: Race): number {
  return sumBy(seats, ({ pace }) => pace) / seats.length;
}

/** The points that a seat can count on from each thing it has. */
export function assetsOf(
  race: Race,
  seat: Seat,
  weights = PROSPECT_WEIGHTS,
): Record<"hand" | "draw" | "rest", number> {
  const { best, owed, isToMove, resting } = at(race.seats, seat);
  const turn = meanPace(race);
  return {
    hand: weights.best * (best?.score.total ?? 0),
    draw: turn * (weights.draw * owed + (isToMove ? weights.move : 0)),
    rest: -weights.rest * turn * sumBy(resting, ({ share }) => share),
  };
}

function banked(race: Race, seat: Seat, weights: ProspectWeights): number {
  const { hand, draw, rest } = assetsOf(race, seat, weights);
  return at(race.seats, seat).score + hand + draw + rest;
}

/** After this one, until the first seat is expected to reach the target. */
export function roundsToGo(race: Race, weights = PROSPECT_WEIGHTS): number {
  const rounds = race.seats.map(({ pace, conceded }, seat) =>
    conceded ? Infinity : (race.target - banked(race, seat, weights)) / pace,
  );
  return Math.max(0, Math.min(...rounds));
}

/** What a seat can expect to have scored when that many more rounds end the game. */
export function scoreAfter(race: Race, seat: Seat, rounds: number, weights = PROSPECT_WEIGHTS): number {
  return banked(race, seat, weights) + at(race.seats, seat).pace * rounds;
}

/** Each seat's expected finishing score, turned into a win chance by how much can still happen. */
export function raceChance(race: Race, seat: Seat, weights = PROSPECT_WEIGHTS): number {
  if (at(race.seats, seat).conceded) return 0;
  const rounds = roundsToGo(race, weights);
  const scale = weights.spread * meanPace(race) * Math.sqrt(rounds + weights.lastRounds);
  const finish = (other: Seat): number => scoreAfter(race, other, rounds, weights);
  const playing = range(race.seats.length).filter((other) => !at(race.seats, other).conceded);
  return 1 / sumBy(playing, (other) => Math.exp((finish(other) - finish(seat)) / scale));
}
