import { CONCEDE, type Outcome, type Seat, type Step } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { sortCards, type CardId } from "../cards";
import { createResonanceConfig } from "../config";
import type { Faction } from "../factions";
import { resonanceRules } from "../rules";
import { setup } from "../setup";
import type { ResonanceAction } from "../types";
import { MATCH_RULES } from "./config";
import { DUAL_SEATS, otherSeat, winsOf } from "./match";
import type { DualAction, DualState, DualTypes } from "./types";

/** As in a single game, the state's fields may be assigned, and what they hold is never changed. */
type MatchWork = Step<DualTypes>;

/** Carries out an action that has passed `checkMatch`. */
export function perform(state: DualState, seat: Seat, action: DualAction): MatchWork {
  const work: MatchWork = { state: { ...state }, events: [] };
  if (action.type === "declare") declare(work, seat, action.faction);
  else if (action.type === "build" || action.type === "sideboard")
    submitDeck(work, seat, action.type, action.cards);
  else if (action.type === "forfeit-game") playGame(work, seat, CONCEDE);
  else if (action.type !== "concede") playGame(work, seat, action);
  else {
    if (state.stage === "play") stepGame(work, seat, CONCEDE);
    endMatch(work, otherSeat(seat), "conceded");
  }
  return work;
}

/** Marks a seat as ready. True, with the marks cleared, once both are. */
function bothReady(state: DualState, seat: Seat): boolean {
  const both = at(state.ready, otherSeat(seat));
  state.ready = both ? [false, false] : state.ready.with(seat, true);
  return both;
}

function declaredFactions(state: DualState): Faction[] {
  return state.factions.filter((faction) => faction !== null);
}

function declare({ state, events }: MatchWork, seat: Seat, faction: Faction): void {
  state.factions = state.factions.with(seat, faction);
  events.push({ type: "faction-declared", seat, faction });
  if (!bothReady(state, seat)) return;
  state.stage = "build";
  events.push({ type: "factions-revealed", factions: declaredFactions(state) });
}

function submitDeck(
  work: MatchWork,
  seat: Seat,
  stage: "build" | "sideboard",
  picked: readonly CardId[],
): void {
  const cards = sortCards(picked);
  work.state.decks = work.state.decks.with(seat, cards);
  work.events.push({ type: "deck-submitted", seat, stage, cards });
  if (bothReady(work.state, seat)) openGame(work);
}

function openGame({ state, events }: MatchWork): void {
  const gameNumber = state.results.length + 1;
  const lastWinner = state.results.at(-1)?.outcome.winner ?? null;
  const config = createResonanceConfig({
    seats: declaredFactions(state).map((faction, seat) => ({ faction, cards: at(state.decks, seat) })),
    options: state.config.options,
    abilities: state.config.abilities,
    firstMover: lastWinner === null ? state.config.firstMover : otherSeat(lastWinner),
  });
  const opening = setup(config, `${state.seed}/game-${gameNumber}`, gameNumber);
  state.stage = "play";
  state.game = opening.state;
  const deckSizes = state.decks.map((deck) => deck.length);
  events.push(
    { type: "game-opened", gameNumber, firstMover: opening.state.firstMover, deckSizes },
    ...opening.events,
  );
}

function stepGame({ state, events }: MatchWork, seat: Seat, action: ResonanceAction): void {
  if (!state.game) throw new Error("No game is being played.");
  const step = unwrap(resonanceRules.apply(state.game, seat, action));
  const { outcome, seats } = step.state;
  state.game = step.state;
  events.push(...step.events);
  if (outcome) state.results = [...state.results, { outcome, scores: seats.map(({ score }) => score) }];
}

function playGame(work: MatchWork, seat: Seat, action: ResonanceAction): void {
  const { state, events } = work;
  stepGame(work, seat, action);
  if (!state.game?.outcome) return;
  const wins = winsOf(state);
  const winner = DUAL_SEATS.find((player) => at(wins, player) >= MATCH_RULES.winsNeeded);
  if (winner !== undefined) return endMatch(work, winner, "played");
  state.stage = "sideboard";
  events.push({ type: "sideboard-opened", wins });
}

function endMatch({ state, events }: MatchWork, winner: Seat, reason: Outcome["reason"]): void {
  const turns = sumBy(state.results, (result) => result.outcome.turns);
  const firstMover = state.results[0]?.outcome.firstMover ?? state.config.firstMover ?? 0;
  state.stage = "over";
  state.outcome = { winner, reason, turns, firstMover };
  events.push({ type: "match-ended", outcome: state.outcome, wins: winsOf(state) });
}
