import type { Viewer } from "@/lib/engine/core/contract";
import { forfeiting } from "@/lib/engine/core/lapse";
import { at } from "@/lib/engine/core/list";
import { FACTIONS } from "../factions";
import { describeEvent, narrator } from "../log";
import { isGameEvent } from "./advance";
import { otherSeat } from "./match";
import type { DualEvent } from "./types";

/** A sentence for the log and the screen reader, for the match's events and its games' alike. */
export function describeMatchEvent(
  event: DualEvent,
  names: readonly string[],
  viewer: Viewer,
): string | null {
  if (isGameEvent(event)) return describeEvent(event, names, viewer);
  const { whose, does } = narrator(names, viewer);
  switch (event.type) {
    case "faction-declared":
      return `${does(event.seat, "declare")} ${event.faction ? `the ${FACTIONS[event.faction].name}` : "a faction"}.`;
    case "factions-revealed":
      return event.factions
        .map((faction, seat) => `${does(seat, "play")} the ${FACTIONS[faction].name}.`)
        .join(" ");
    case "deck-submitted":
      return `${whose(event.seat)} deck is ready.`;
    case "game-opened": {
      const sizes = event.deckSizes.map((size, seat) => `${whose(seat)} deck has ${size} cards.`);
      return `Game ${event.gameNumber} begins. ${sizes.join(" ")}`;
    }
    case "sideboard-opened":
      return `The match stands at ${event.wins.join("–")}. The sideboard window is open.`;
    case "match-ended": {
      const { winner, reason } = event.outcome;
      if (winner === null) return "The match is drawn.";
      const loser = otherSeat(winner);
      if (event.lapse)
        return `${forfeiting((verb) => does(loser, verb), event.lapse)}. ${does(winner, "win")} the match.`;
      return reason === "conceded"
        ? `${does(loser, "concede")} the match. ${does(winner, "win")}.`
        : `${does(winner, "win")} the match ${at(event.wins, winner)}–${at(event.wins, loser)}.`;
    }
  }
}
