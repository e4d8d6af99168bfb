import type { Outcome, Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range } from "@/lib/engine/core/list";
import type { CardId } from "./cards";
import { activateAbility, layFormation, openChoice, releaseLock, resonate } from "./effects";
import { closesRound, opponentsOf, limitsOf, type PublicState } from "./table";
import { ageHand, isDecided, returnEngraved } from "./trial/moves";
import type { ChoiceKind, Phase, ResonanceDraft } from "./types";
import { discardCards, drawCards, lockCard, orderDeck, rewindCards, type Work } from "./zones";

export function startTurn(work: Work, seat: Seat, round: number): void {
  const { state, events } = work;
  state.active = seat;
  state.turn++;
  state.round = round;
  state.used = null;
  at(state.seats, seat).shielded = false;
  events.push({ type: "turn-started", seat, turn: state.turn, round, lastTurn: state.lastRound });
  drawCards(work, seat, limitsOf(state).draw, "turn");
  enterPhase(work, "main");
  state.choice = "main";
}

function enterPhase({ state, events }: Work, phase: Phase): void {
  state.phase = phase;
  state.choice = null;
  events.push({ type: "phase-changed", seat: state.active, phase });
}

/** The Main and Resonance phases up to the next choice. The preview runs this too. */
export function scorePlay(work: Work, { cards, ability }: ResonanceDraft): void {
  if (ability) activateAbility(work, ability);
  if (cards.length > 0) layFormation(work, cards);
  enterPhase(work, "resonance");
  if (cards.length > 0) resonate(work);
  releaseLock(work, work.state.active);
}

export function play(work: Work, draft: ResonanceDraft): void {
  scorePlay(work, draft);
  const { state } = work;
  if (state.trial) {
    if (isDecided(state, state.trial))
      return endGame(work, at(state.seats, 0).score >= state.options.target ? 0 : null, "played");
    returnEngraved(work, state.trial);
  }
  if (!draft.ability || !openChoice(work)) discardPhase(work);
}

const ANSWERS: Record<ChoiceKind, (work: Work, cards: CardId[]) => void> = {
  order: orderDeck,
  lock: (work, cards) => lockCard(work, at(cards, 0)),
  rewind: rewindCards,
  discard: (work, cards) => discardCards(work, work.state.active, cards, "limit"),
};

export function choose(work: Work, cards: CardId[]): void {
  const { state } = work;
  if (state.choice === null || state.choice === "main") throw new Error("No choice of cards is open.");
  ANSWERS[state.choice](work, cards);
  resumeTurn(work);
}

/** Goes on from the phase that a choice interrupted. */
function resumeTurn(work: Work): void {
  if (work.state.phase === "main") work.state.choice = "main";
  else if (work.state.phase === "resonance") discardPhase(work);
  else endPhase(work);
}

function discardPhase(work: Work): void {
  const { state } = work;
  enterPhase(work, "discard");
  if (at(state.seats, state.active).hand.length > limitsOf(state).handLimit) state.choice = "discard";
  else endPhase(work);
}

function endPhase(work: Work): void {
  const { state, events } = work;
  enterPhase(work, "end");
  discardCards(work, state.active, state.formation, "formation");
  if (state.trial) {
    ageHand(work, state.trial);
    return startTurn(work, state.active, state.round + 1);
  }

  const scoreOf = (seat: Seat): number => at(state.seats, seat).score;
  const playing = seatsPlaying(state);
  const leader = maxBy(playing, scoreOf);
  const roundEnds = closesRound(state, state.active);
  const decides = roundEnds || !state.options.equalTurns;
  if (!state.lastRound && scoreOf(leader) >= state.options.target) {
    state.lastRound = true;
    if (!decides) events.push({ type: "last-round", seat: leader });
  }
  if (state.lastRound && decides) {
    const leaders = playing.filter((seat) => scoreOf(seat) === scoreOf(leader));
    if (leaders.length === 1) return endGame(work, leader, "played");
    events.push({ type: "tied", seats: leaders, score: scoreOf(leader) });
  }
  startTurn(work, at(opponentsOf(state, state.active), 0), state.round + (roundEnds ? 1 : 0));
}

export function concede(work: Work, seat: Seat): void {
  const { state, events } = work;
  const quitter = at(state.seats, seat);
  quitter.conceded = true;
  events.push({ type: "conceded", seat });
  const playing = seatsPlaying(state);
  if (playing.length === 1) return endGame(work, at(playing, 0), "conceded");

  releaseLock(work, seat);
  // A shared deck would run short without these cards. A deck of one's own keeps its secrets.
  if (state.format === "shared") discardCards(work, seat, quitter.hand, "concede");
  if (seat === state.active) endPhase(work);
  else if (state.choice === "lock" && state.used?.target === seat) resumeTurn(work);
}

function seatsPlaying(table: PublicState): Seat[] {
  return range(table.seats.length).filter((seat) => !at(table.seats, seat).conceded);
}

function endGame({ state, events }: Work, winner: Seat | null, reason: Outcome["reason"]): void {
  state.choice = null;
  state.outcome = { winner, reason, turns: state.turn, firstMover: state.firstMover };
  events.push({ type: "game-ended", outcome: state.outcome, scores: state.seats.map((seat) => seat.score) });
}
