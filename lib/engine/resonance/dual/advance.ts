import { at } from "@/lib/engine/core/list";
import { advance } from "../advance";
import { openingGame, openingSeat } from "../setup";
import type { ResonanceEvent, ResonanceView } from "../types";
import type { DualEvent, DualView, MatchEvent } from "./types";

const MATCH_EVENTS: Record<MatchEvent["type"], true> = {
  "faction-declared": true,
  "factions-revealed": true,
  "deck-submitted": true,
  "game-opened": true,
  "sideboard-opened": true,
  "match-ended": true,
};

export function isGameEvent(event: DualEvent): event is ResonanceEvent {
  return !(event.type in MATCH_EVENTS);
}

/** The view after one event, as redacted for its viewer. */
export function advanceMatch(view: DualView, event: DualEvent): DualView {
  if (isGameEvent(event)) {
    const game = view.game && advance(view.game, event);
    if (event.type !== "game-ended") return { ...view, game };
    return { ...view, game, results: [...view.results, { outcome: event.outcome, scores: event.scores }] };
  }
  switch (event.type) {
    case "faction-declared":
      return {
        ...view,
        factions: view.factions.with(event.seat, event.faction),
        ready: view.ready.with(event.seat, true),
      };
    case "factions-revealed":
      return { ...view, stage: "build", factions: event.factions, ready: [false, false] };
    case "deck-submitted":
      return { ...view, deck: event.cards ?? view.deck, ready: view.ready.with(event.seat, true) };
    case "game-opened":
      return {
        ...view,
        stage: "play",
        ready: [false, false],
        deckSizes: event.deckSizes,
        game: emptyTable(view, event),
      };
    case "sideboard-opened":
      return { ...view, stage: "sideboard" };
    case "match-ended":
      return { ...view, stage: "over", outcome: event.outcome };
  }
}

/** The table before the deal. */
function emptyTable(view: DualView, opened: Extract<MatchEvent, { type: "game-opened" }>): ResonanceView {
  const factions = view.factions.filter((faction) => faction !== null);
  return {
    ...openingGame({ ...view.config, format: "constructed" }, opened.gameNumber, opened.firstMover),
    viewer: view.viewer,
    seats: factions.map((faction) => ({ ...openingSeat(faction), handSize: 0, known: [] })),
    piles: factions.map((_, seat) => ({ deckSize: at(opened.deckSizes, seat), discard: [], recycled: [] })),
    knownTop: [],
    deckList: view.deck,
  };
}
