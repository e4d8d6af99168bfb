import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { forkRng, shuffled, type Rng } from "@/lib/engine/core/rng";
import { counted, listed } from "@/lib/engine/core/words";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { cardLabels, sortCards } from "@/lib/engine/resonance/cards";
import { isGameEvent } from "@/lib/engine/resonance/dual/advance";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { otherSeat, winsOf } from "@/lib/engine/resonance/dual/match";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualState, DualTypes } from "@/lib/engine/resonance/dual/types";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { opponentsOf, pileIndex } from "@/lib/engine/resonance/table";
import type {
  ResonanceAction,
  ResonanceEvent,
  ResonanceState,
  ResonanceTypes,
} from "@/lib/engine/resonance/types";
import { Z_95 } from "../interval";
import type { Matchup, Oddsmaker, Standing, Wager } from "../oddsmaker";
import { meanOf } from "../search";
import {
  assetsOf,
  PROSPECT_WEIGHTS,
  raceChance,
  raceIn,
  roundsToGo,
  scoreAfter,
  type Holding,
  type ProspectWeights,
  type Race,
} from "./prospects";

type GameWager = Wager<ResonanceTypes> & { weights?: ProspectWeights };

/** Turns of all seats together that are played to measure each deck's pace, and for a whole review's rollouts. */
const TURNS = { matchup: 2000, review: 44_000 };
/** A sample game stops here, so that a far target still leaves turns for many deals. */
const MOST_ROUNDS = 20;
/** A rollout plays this many rounds before it estimates the rest. */
const ROUNDS_AHEAD = 2;
/** With fewer rounds to go, who can finish when matters more than any estimate knows, so the game is played out. */
const ENDGAME = { rounds: 1, playouts: 30 };

/** Geometric scoring makes a turn about twice as slow to plan. */
function affordable(turns: number, { options }: ResonanceState): number {
  return options.scoring === "geometric" ? turns / 2 : turns;
}

/** Plays whole turns until the game ends or `turn` begins. */
function playUntil(start: ResonanceState, turn: number, { player, rng }: GameWager): ResonanceState {
  let state = start;
  while (!state.outcome && state.turn < turn) {
    const { active } = state;
    state = unwrap(rules.apply(state, active, player(rules.view(state, active), rng))).state;
  }
  return state;
}

/** The win chance of a seat before the deal, when the seats score at these paces. */
function openingChance(
  target: number,
  paces: readonly number[],
  seat: Seat,
  weights?: ProspectWeights,
): number {
  const blank = { score: 0, cards: 0, best: null, owed: 0, isToMove: false, resting: [], conceded: false };
  return raceChance({ target, seats: paces.map((pace) => ({ ...blank, pace })) }, seat, weights);
}

/** A deck's form is its pace. Scores say far more about it than wins do, so a few dozen games are enough. */
function matchup(deal: () => ResonanceState, wager: GameWager): Matchup {
  const first = deal();
  const { seats, options } = first;
  const games: number[][] = [];
  for (let left = affordable(TURNS.matchup, first); left > 0;) {
    const end = playUntil(deal(), MOST_ROUNDS * seats.length + 1, wager);
    const turns = end.outcome ? end.turn : end.turn - 1;
    games.push(end.seats.map(({ score }) => Math.max(1, (score * seats.length) / turns)));
    left -= turns;
  }
  const form = seats.map((_, seat) => meanOf(games.map((paces) => at(paces, seat))).mean);
  const { seat } = wager;
  const rival = maxBy(opponentsOf(first, seat), (other) => at(form, other));
  const error = Z_95 * meanOf(games.map((paces) => at(paces, seat) - at(paces, rival))).standardError;
  const chanceWith = (extra: number): number =>
    openingChance(options.target, form.with(seat, Math.max(1, at(form, seat) + extra)), seat, wager.weights);
  return { chance: chanceWith(0), margin: (chanceWith(error) - chanceWith(-error)) / 2, form };
}

function rollout(start: ResonanceState, wager: GameWager): number {
  const { seat, form } = wager;
  const { length } = start.seats;
  // It stops at the same turn of the game whether or not the play left a choice to finish its own turn with.
  const turnsToOwn = (seat - start.active + length) % length || length;
  let state = playUntil(start, start.turn + turnsToOwn + (ROUNDS_AHEAD - 1) * length, wager);
  while (!state.outcome) {
    const race = raceIn(state, form);
    if (roundsToGo(race) >= ENDGAME.rounds || state.round > start.round + MOST_ROUNDS)
      return raceChance(race, seat, wager.weights);
    state = playUntil(state, state.turn + length, wager);
  }
  return Number(state.outcome.winner === seat);
}

/** Top cards that someone has seen stay where they are. */
function reshuffled(state: ResonanceState, rng: Rng): ResonanceState {
  const piles = state.piles.map((pile, index) => {
    const seen = Math.max(
      ...state.seats.map(({ foreseen }, seat) => (pileIndex(state, seat) === index ? foreseen : 0)),
    );
    const deck = [...pile.deck.slice(0, seen), ...shuffled(rng, sortCards(pile.deck.slice(seen)))];
    return { ...pile, deck, rng: forkRng(rng) };
  });
  return { ...state, piles };
}

function winChance(state: ResonanceState, wager: GameWager): number {
  if (state.outcome) return Number(state.outcome.winner === wager.seat);
  const race = raceIn(state, wager.form);
  if (roundsToGo(race) >= ENDGAME.rounds) return raceChance(race, wager.seat, wager.weights);
  return meanOf(range(ENDGAME.playouts).map(() => rollout(reshuffled(state, wager.rng), wager))).mean;
}

/** The paces at which every seat would reach the target together. Null once rollouts would run into the end. */
function levelForm(state: ResonanceState, form: readonly number[]): number[] | null {
  const race = raceIn(state, form);
  const rounds = roundsToGo(race);
  if (rounds < ROUNDS_AHEAD + 2 * ENDGAME.rounds) return null;
  // A rollout plays its first rounds at the real paces, so the rest must make up the whole gap.
  return form.map(
    (pace, seat) => pace + (race.target - scoreAfter(race, seat, rounds)) / (rounds - ROUNDS_AHEAD),
  );
}

/** In turns of scoring: a smaller lead is no lead, and a smaller asset is not worth a mention. */
const NOTICEABLE = { lead: 0.12, asset: 0.04 };

function handClause(strong: Holding, weak: Holding, [who, whose]: string[]): string {
  if (strong.cards > weak.cards + 1 || !strong.best)
    return `${who} held ${counted(strong.cards, "card")} to ${whose} ${weak.cards}`;
  const cards = cardLabels(sortCards(strong.best.cards.map(({ id }) => id)));
  return `${who} held ${cards}, worth ${strong.best.score.total}`;
}

function restClause({ resting }: Holding, whose: string): string {
  const names = listed(resting.map(({ id }) => ABILITY_NAMES[id]));
  const [only] = resting;
  if (only && resting.length === 1) return `${whose} ${names} was ${counted(only.turns, "turn")} from ready`;
  return `${whose} ${names} were still resting`;
}

function unseenIn(race: Race, seat: Seat, rival: Seat): Standing["unseen"] {
  const [own, other] = [at(race.seats, seat), at(race.seats, rival)];
  const [mine, theirs] = [assetsOf(race, seat), assetsOf(race, rival)];
  const [hand, rest] = [mine.hand - theirs.hand, mine.rest - theirs.rest];
  const gap = own.pace - other.pace;
  // A rival whose turn is still to come is a draw short, which is no advantage.
  const edge = hand > 0 ? Math.max(0, hand - theirs.draw) : hand;
  return [
    {
      worth: edge,
      text: hand > 0 ? handClause(own, other, ["you", "their"]) : handClause(other, own, ["they", "your"]),
    },
    { worth: rest, text: rest > 0 ? restClause(other, "their") : restClause(own, "your") },
    {
      worth: gap * roundsToGo(race),
      text: `${gap > 0 ? "your" : "their"} deck scores about ${counted(Math.max(1, Math.round(Math.abs(gap))), "point")} a turn more`,
    },
  ].filter(({ worth }) => Math.abs(worth) >= NOTICEABLE.asset * own.pace);
}

function standing(state: ResonanceState, seat: Seat, form: readonly number[]): Standing {
  const race = raceIn(state, form);
  const scoreOf = (other: Seat): number => at(state.seats, other).score;
  const rival = maxBy(opponentsOf(state, seat), scoreOf);
  const [own, other] = [scoreOf(seat), scoreOf(rival)];
  const verb = own > other ? "You led" : own < other ? "You trailed" : "It was level,";
  // A seat that has had a turn more is expected to be ahead by that turn's points.
  const pace = at(form, seat);
  const hasPlayed = at(race.seats, rival).owed === 0;
  const expected = hasPlayed ? -pace : 0;
  const lead =
    own - other > NOTICEABLE.lead * pace ? 1 : own - other < expected - NOTICEABLE.lead * pace ? -1 : 0;
  return { scoreboard: `${verb} ${own} to ${other}`, lead, unseen: unseenIn(race, seat, rival) };
}

function fortune(events: readonly ResonanceEvent[], seat: Seat): string | null {
  const drawn = (isOwn: boolean): string =>
    cardLabels(
      events.flatMap((event) =>
        event.type === "cards-drawn" && event.cause !== "deal" && (event.seat === seat) === isOwn
          ? (event.cards ?? [])
          : [],
      ),
    );
  const draws = [drawn(false) && `they drew ${drawn(false)}`, drawn(true) && `you drew ${drawn(true)}`];
  return listed(draws.filter(Boolean)) || null;
}

export const resonanceOddsmaker: Oddsmaker<ResonanceTypes> = {
  matchup,
  reshuffled,
  winChance,
  rollout,
  levelForm,
  rollouts: (state) => affordable(TURNS.review, state) / (ROUNDS_AHEAD * state.seats.length),
  standing,
  fortune,
};

/** Fitted to matches between `normal` NPCs, in which a lead is less safe than in other formats. */
const DUAL_WEIGHTS: ProspectWeights = { ...PROSPECT_WEIGHTS, spread: 0.48 };
/** In points a turn: how much of the gap between two first builds their sideboards close. */
const SIDEBOARD_CLOSES = 5;

/** A seat's chance in each game to come, from the paces of the first builds. */
function laterChance({ config }: DualState, form: readonly number[], seat: Seat): number {
  const paces = form.map((pace) => Math.min(Math.max(...form), pace + SIDEBOARD_CLOSES));
  return openingChance(config.options.target, paces, seat, DUAL_WEIGHTS);
}

function gameIn({ game }: DualState): ResonanceState {
  if (!game) throw new Error("No game of this match has begun.");
  return game;
}

/** The chance of taking a match from these wins, with chance `each` in every game to come. */
function matchChance(own: number, other: number, each: number): number {
  if (own >= MATCH_RULES.winsNeeded) return 1;
  if (other >= MATCH_RULES.winsNeeded) return 0;
  return each * matchChance(own + 1, other, each) + (1 - each) * matchChance(own, other + 1, each);
}

/** The wager on a match, as one on its running game. */
function inGame(state: DualState, wager: Wager<DualTypes>): GameWager {
  const match = dualRules.view(state, wager.seat);
  return {
    ...wager,
    weights: DUAL_WEIGHTS,
    player: (game, rng) => wager.player({ ...match, game }, rng) as ResonanceAction,
  };
}

/** Turns a way to find the chance in one game into one for the match. */
function overMatch(chanceIn: (game: ResonanceState, wager: GameWager) => number) {
  return (state: DualState, wager: Wager<DualTypes>): number => {
    const { seat, form } = wager;
    if (state.outcome) return Number(state.outcome.winner === seat);
    const wins = winsOf(state);
    const [own, other] = [at(wins, seat), at(wins, otherSeat(seat))];
    const each = laterChance(state, form, seat);
    if (state.stage !== "play") return matchChance(own, other, each);
    const chance = chanceIn(gameIn(state), inGame(state, wager));
    return chance * matchChance(own + 1, other, each) + (1 - chance) * matchChance(own, other + 1, each);
  };
}

/** Its chances are for the match, with the decks of the first game. */
export const dualOddsmaker: Oddsmaker<DualTypes> = {
  matchup(deal, wager) {
    const { chance, margin, form } = matchup(() => gameIn(deal()), inGame(deal(), wager));
    const each = laterChance(deal(), form, wager.seat);
    const [won, lost] = [matchChance(1, 0, each), matchChance(0, 1, each)];
    return { chance: chance * won + (1 - chance) * lost, margin: margin * (won - lost), form };
  },
  reshuffled: (state, rng) => ({ ...state, seed: forkRng(rng).join(), game: reshuffled(gameIn(state), rng) }),
  winChance: overMatch(winChance),
  rollout: overMatch(rollout),
  levelForm: (state, form) => levelForm(gameIn(state), form),
  rollouts: (state) => resonanceOddsmaker.rollouts(gameIn(state)),
  standing(state, seat, form) {
    const game = standing(gameIn(state), seat, form);
    const wins = winsOf(state);
    const ahead = at(wins, seat) - at(wins, otherSeat(seat));
    if (ahead === 0) return game;
    const text = `${ahead > 0 ? "you" : "they"} were a game up`;
    return { ...game, unseen: [...game.unseen, { text, worth: ahead * sumBy(form, (pace) => pace) }] };
  },
  fortune: (events, seat) => fortune(events.filter(isGameEvent), seat),
};
