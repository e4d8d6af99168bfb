import type { Seat, Viewer } from "@/lib/engine/core/contract";
import { forfeiting } from "@/lib/engine/core/lapse";
import { at } from "@/lib/engine/core/list";
import { capitalised, counted, figure, listed } from "@/lib/engine/core/words";
import { ABILITY_NAMES } from "./abilities";
import { cardLabels, type CardId } from "./cards";
import { FACTIONS } from "./factions";
import type { DiscardCause, ResonanceEvent, ScoreCause } from "./types";

/** Speaks of the viewer as "you" and of everyone else by name. */
export interface Narrator {
  name(seat: Seat): string;
  /** "Your", "Vega's", for the start of a sentence. */
  whose(seat: Seat): string;
  /** "You draw", "Vega draws". */
  does(seat: Seat, verb: string, thirdPerson?: string): string;
}

export function narrator(names: readonly string[], viewer: Viewer): Narrator {
  const nameOf = (seat: Seat): string => names[seat] ?? `Player ${seat + 1}`;
  // A player who is called "You" is still addressed as such when nobody's hand is on screen.
  const isYou = (seat: Seat): boolean => seat === viewer || nameOf(seat) === "You";
  return {
    name: (seat) => (isYou(seat) ? "you" : nameOf(seat)),
    whose: (seat) => (isYou(seat) ? "Your" : `${nameOf(seat)}'s`),
    does: (seat, verb, thirdPerson = `${verb}s`) =>
      isYou(seat) ? `You ${verb}` : `${nameOf(seat)} ${thirdPerson}`,
  };
}

function discardReason(cause: Exclude<DiscardCause, "formation">): string {
  if (cause === "cost") return "to pay for it";
  if (cause === "limit") return "to get down to the hand limit";
  return cause === "concede" ? "on leaving" : `to the ${ABILITY_NAMES[cause]}`;
}

const SCORE_CAUSES: Record<ScoreCause, string> = { empathy: FACTIONS.hearts.passive.name, ...ABILITY_NAMES };

const shown = (cards: readonly CardId[] | null, count: number): string =>
  cards ? cardLabels(cards) : counted(count, "card");

/** A sentence for the log and the screen reader, or null for an event that needs none. */
export function describeEvent(
  event: ResonanceEvent,
  names: readonly string[],
  viewer: Viewer,
): string | null {
  const { name, whose, does } = narrator(names, viewer);
  switch (event.type) {
    case "game-started":
      return `${does(event.firstMover, "go", "goes")} first.`;
    case "turn-started":
      return `${whose(event.seat)} ${event.lastTurn ? "last " : ""}turn, round ${event.round}.`;
    case "phase-changed":
    case "hand-aged":
      return null;
    case "cards-drawn":
      return `${does(event.seat, "draw")} ${shown(event.cards, event.count)}.`;
    case "deck-reshuffled":
      return `${does(event.seat, "shuffle")} the discard pile into a new deck of ${event.count}.`;
    case "ability-used":
      return `${does(event.seat, "use")} ${ABILITY_NAMES[event.ability]}${event.target === null ? "" : ` on ${name(event.target)}`}.`;
    case "cards-discarded":
      if (event.cause === "formation") return null;
      return `${does(event.seat, "discard")} ${cardLabels(event.cards)} ${discardReason(event.cause)}.`;
    case "formation-played":
      return `${does(event.seat, "play")} ${cardLabels(event.cards)}.`;
    case "formation-scored": {
      const boost = event.ability ? ` (${event.abilityPoints} from ${ABILITY_NAMES[event.ability]})` : "";
      const { points, multiplier } = event.reckoning ?? {};
      const product = points === undefined ? "" : `${figure(points)}${boost} × ${figure(multiplier ?? 1)} = `;
      return `${does(event.seat, "score")} ${product}${figure(event.change)}${product ? "" : boost}, for a total of ${figure(event.score)}.`;
    }
    case "score-changed": {
      const change =
        event.change < 0
          ? `${does(event.seat, "lose")} ${-event.change} to`
          : `${does(event.seat, "gain")} ${event.change} from`;
      return `${change} ${SCORE_CAUSES[event.cause]}, for a total of ${figure(event.score)}.`;
    }
    case "deck-seen":
      return `${does(event.seat, event.cause === "glimpse" ? "glimpse" : "see")} ${shown(event.cards, event.count)} on top of the deck.`;
    case "deck-ordered":
      return `${does(event.seat, "put")} ${shown(event.cards, event.count)} back on the deck.`;
    case "hand-seen":
      return `${does(event.seat, "see")} the hand held by ${name(event.target)}${event.cards ? `: ${cardLabels(event.cards)}` : ""}.`;
    case "card-locked":
      return `${whose(event.target)} ${cardLabels([event.card])} is locked for a turn.`;
    case "card-unlocked":
      return `${whose(event.seat)} ${cardLabels([event.card])} is free again.`;
    case "cards-rewound":
      return `${does(event.seat, "take")} back ${event.cards.length > 0 ? cardLabels(event.cards) : "nothing"}.`;
    case "cards-rotated":
      return `${does(event.seat, "turn")} ${cardLabels(event.cards)} to ${cardLabels(event.landed)}.`;
    case "last-round":
      return `${does(event.seat, "reach", "reaches")} the target. Whoever has yet to play this round gets one last turn.`;
    case "tied":
      return `${capitalised(listed(event.seats.map(name)))} are tied on ${figure(event.score)}, so play goes on.`;
    case "conceded":
      if (event.lapse) return `${forfeiting((verb) => does(event.seat, verb), event.lapse)}.`;
      return `${does(event.seat, "concede")}.`;
    case "game-ended": {
      const { winner } = event.outcome;
      return winner === null
        ? "The game is drawn."
        : `${does(winner, "win")} the game with ${counted(at(event.scores, winner), "point")}.`;
    }
  }
}

/** How a seat that is out of the game came to be. */
export function exitOf(log: readonly ResonanceEvent[], seat: Seat): "Conceded" | "Forfeited" {
  const isForfeit = log.some((event) => event.type === "conceded" && event.seat === seat && event.lapse);
  return isForfeit ? "Forfeited" : "Conceded";
}
