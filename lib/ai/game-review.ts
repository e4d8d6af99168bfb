import type { GameTypes, Seat, Step } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, forkRng, type Rng } from "@/lib/engine/core/rng";
import { isRun } from "@/lib/engine/run/run";
import {
  decisionsOf,
  gainOverSteady,
  givesUp,
  NO_GAIN,
  type Decision,
  type Gain,
  type Judgement,
} from "./coach";
import type { Matchup, Standing, Wager } from "./oddsmaker";
import { hiddenReasons } from "./reason";
import { loadCoach, onTerms, review as reviewDecision, type GameCoach, type Terms } from "./review";
import { withWorkBudget } from "./work-budget";

/** The game as it stood before one of the reviewed seat's plays. */
export interface Position extends Pick<Standing, "scoreboard"> {
  /** The play's place among the record's actions. */
  index: number;
  moment: string;
  /** With every hand known. */
  winChance: number;
  /** Why the win chance says one thing and the scoreboard another; null when they agree. */
  why: string | null;
  /** What chance did between this play and the next. */
  fortune: string | null;
  /** What the play is judged on. */
  terms: Terms;
}

/** What one choice, by any seat, did for the reviewed seat. */
export interface Choice extends Gain {
  index: number;
  seat: Seat;
  gaveUp: boolean;
}

/** One seat's review of a finished game, as far as it has got. Plain JSON. */
export interface GameReview {
  terms: Terms;
  /** The win chance at a table of equals, and the game's result: 1 for a win, ½ for a draw. */
  evenChance: number;
  result: number;
  matchup: Matchup;
  /** Null until the second step. */
  positions: Position[] | null;
  judgements: Judgement[];
  choices: Choice[];
  /** How many of the record's actions have been gone over, and how many there are: it is finished when they meet. */
  reviewed: number;
  length: number;
}

export interface ReviewStep {
  record: GameRecord;
  seat: Seat;
  /** What the last step gave; null to begin. */
  soFar: GameReview | null;
}

/** A finished game, with all that its review works from. */
interface Subject {
  coach: GameCoach;
  record: GameRecord;
  steps: Step<GameTypes>[];
  seat: Seat;
}

/** What a choice takes on average, in sets of playouts: the seat's own are searched, and others' only weighed. */
const SETS = { own: 6, other: 1 };
/** As a share of an even chance: this near to 0 or 1, no play moves the odds enough to be measured. */
const DECIDED = 0.12;
const PLAYOUTS = { fewest: 8, most: 300 };

/**
 * Takes a review one step further: the matchup, then the win chances, then one play at a time. Null if the game
 * ended before the seat made a play. A game in progress is refused, since a review tells what the other hands held.
 */
export async function continueReview({ record, seat, soFar }: ReviewStep): Promise<GameReview | null> {
  const coach = await loadCoach(record.game);
  const steps = unwrap(replay(coach.rules, record));
  const outcome = coach.rules.outcome(at(steps, steps.length - 1).state);
  if (!outcome) throw new Error("Only a finished game can be reviewed.");
  const subject = { coach, record, steps, seat };
  if (!soFar)
    return begin(subject, outcome.winner === null && !isRun(record) ? 0.5 : Number(outcome.winner === seat));
  if (!soFar.positions) return { ...soFar, positions: positionsOf(subject, soFar) };
  return throughNextPlay(subject, soFar, soFar.positions);
}

/** The same for the same `stream`, and within the limit on work. */
function wagerOf({ coach, seat }: Subject, form: readonly number[], stream: string): Wager<GameTypes> {
  return { seat, form, player: withWorkBudget(coach.strategy).playout, rng: createRng(stream, "odds") };
}

/**
 * Gives the position before a record's first play, on another shuffle each time. What was chosen until then, such
 * as a match's factions and decks, stays as it was.
 */
export function redealer(
  { rules, commentator }: GameCoach,
  record: GameRecord,
  rng: Rng,
): () => GameTypes["state"] {
  const config = rules.configSchema.parse(record.config);
  const isUnderWay = (state: GameTypes["state"]): boolean =>
    commentator.moment(rules.view(state, null)) !== null;
  return () => {
    let { state } = rules.setup(config, forkRng(rng).join());
    for (const { seat, action } of record.actions) {
      if (isUnderWay(state)) break;
      state = unwrap(rules.apply(state, seat, action)).state;
    }
    return state;
  };
}

function begin(subject: Subject, result: number): GameReview | null {
  const { coach, record, steps, seat } = subject;
  const { oddsmaker } = coach;
  const plays = range(record.players.length).map((other) => decisionsOf(coach, steps, record.actions, other));
  const own = at(plays, seat).length;
  if (own === 0) return null;

  const opening = Math.min(...plays.flatMap((list) => list[0]?.index ?? []));
  const wager = wagerOf(subject, [], record.seed);
  const matchup = oddsmaker.matchup(redealer(coach, record, wager.rng), wager);

  const sets = SETS.own * own + SETS.other * (plays.flat().length - own);
  const affordable = Math.round(oddsmaker.rollouts(at(steps, opening).state) / sets);
  const playouts = Math.min(PLAYOUTS.most, Math.max(PLAYOUTS.fewest, affordable));
  return {
    terms: { seat, form: matchup.form, playouts },
    // A run has one seat, and is won or lost.
    evenChance: 1 / Math.max(2, plays.length),
    result,
    matchup,
    positions: null,
    judgements: [],
    choices: [],
    reviewed: opening,
    length: record.actions.length,
  };
}

function winChanceAt(subject: Subject, form: readonly number[], position: number): number {
  const { state } = at(subject.steps, position);
  return subject.coach.oddsmaker.winChance(state, wagerOf(subject, form, String(position)));
}

function positionsOf(subject: Subject, { terms, evenChance }: GameReview): Position[] {
  const { form } = terms;
  const { coach, record, steps, seat } = subject;
  const { commentator, oddsmaker } = coach;
  const plays = decisionsOf(coach, steps, record.actions, seat);
  return plays.map(({ index, view }, place) => {
    const winChance = winChanceAt(subject, form, index);
    const { state } = at(steps, index);
    const standing = oddsmaker.standing(state, seat, form);
    const isDecided = winChance < DECIDED * evenChance || winChance > 1 - DECIDED * evenChance;
    const level = isDecided && oddsmaker.levelForm?.(state, form);
    const until = plays[place + 1]?.index ?? record.actions.length;
    const events = steps.slice(index + 1, until + 1).flatMap((step) => step.events);
    return {
      index,
      moment: commentator.moment(view) ?? "",
      winChance,
      scoreboard: standing.scoreboard,
      why: hiddenReasons(standing, winChance - evenChance),
      fortune: oddsmaker.fortune(events, seat),
      terms: level ? { ...terms, form: level, ifClose: true } : terms,
    };
  });
}

/** Goes over the actions up to the seat's next play and that play itself, or to the end. */
async function throughNextPlay(
  subject: Subject,
  soFar: GameReview,
  positions: readonly Position[],
): Promise<GameReview> {
  const { coach, record, steps } = subject;
  const { terms } = soFar;
  const next = positions.find(({ index }) => index >= soFar.reviewed);
  const judgements = [...soFar.judgements];
  const choices = [...soFar.choices];
  const reviewed = next ? next.index + 1 : soFar.length;

  for (let index = soFar.reviewed; index < reviewed; index++) {
    const { seat, action } = at(record.actions, index);
    const decision = { index, action, view: coach.rules.view(at(steps, index).state, seat) };
    if (index === next?.index)
      judgements.push(await reviewDecision({ game: record.game, decision, terms: next.terms }));
    choices.push({ index, seat, gaveUp: givesUp(action), ...gainFrom(subject, terms, decision) });
  }
  return { ...soFar, judgements, choices, reviewed };
}

/** What any seat's choice did for the reviewed seat. Like the graph, and unlike a judgement, it goes by the real hands. */
function gainFrom(subject: Subject, terms: Terms, decision: Decision): Gain {
  const { index, action } = decision;
  const chanceAt = (position: number): number => winChanceAt(subject, terms.form, position);
  if (givesUp(action)) return { gain: chanceAt(index + 1) - chanceAt(index), margin: 0 };
  // The odds of a match suppose its first decks throughout.
  if (action.type === "sideboard") return NO_GAIN;
  const { coach, steps } = subject;
  const sample = (_view: unknown, rng: Rng): unknown =>
    coach.oddsmaker.reshuffled(at(steps, index).state, rng);
  const knowing = { ...onTerms(coach, terms), rules: { ...coach.rules, sample } };
  return gainOverSteady(knowing, decision, createRng(String(index), "hindsight"));
}
