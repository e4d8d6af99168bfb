import type { Viewer } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { CardId } from "./cards";
import { pileOf } from "./table";
import type { PileView, ResonanceEvent, ResonanceState, ResonanceView, SeatState, SeatView } from "./types";

/** Names every field, so that a secret added to the state stays secret until it is listed here. */
export function viewOf(state: ResonanceState, viewer: Viewer): ResonanceView {
  const pile = viewer === null ? null : pileOf(state, viewer);
  const foreseen = viewer === null ? 0 : at(state.seats, viewer).foreseen;
  return {
    viewer,
    format: state.format,
    options: state.options,
    abilities: state.abilities,
    gameNumber: state.gameNumber,
    firstMover: state.firstMover,
    active: state.active,
    turn: state.turn,
    round: state.round,
    phase: state.phase,
    choice: state.choice,
    used: state.used,
    formation: state.formation,
    lastRound: state.lastRound,
    outcome: state.outcome,
    ...(state.trial && { trial: state.trial }),
    seats: state.seats.map((seat, index) =>
      seatView(seat, index === viewer ? seat.hand : at(seat.knownTo, viewer ?? state.seats.length)),
    ),
    piles: state.piles.map(({ deck, discard, recycled }): PileView => ({
      deckSize: deck.length,
      discard,
      recycled,
    })),
    knownTop: pile?.deck.slice(0, foreseen) ?? [],
    deckList: pile?.list ?? [],
  };
}

function seatView(seat: SeatState, known: CardId[]): SeatView {
  return {
    faction: seat.faction,
    score: seat.score,
    readyIn: seat.readyIn,
    locked: seat.locked,
    shielded: seat.shielded,
    lastFormation: seat.lastFormation,
    drainable: seat.drainable,
    conceded: seat.conceded,
    handSize: seat.hand.length,
    known,
  };
}

export function redact(event: ResonanceEvent, viewer: Viewer): ResonanceEvent {
  switch (event.type) {
    case "cards-drawn":
    case "deck-seen":
    case "deck-ordered":
    case "hand-seen":
      return event.seat === viewer ? event : { ...event, cards: null };
    default:
      return event;
  }
}
