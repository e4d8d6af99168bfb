import type { Seat } from "@/lib/engine/core/contract";
import { without } from "@/lib/engine/core/list";
import type { CardId } from "../cards";
import type { MatchAction, PublicMatch } from "./types";

export const DUAL_SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

/** Games won by each seat. */
export function winsOf(match: Pick<PublicMatch, "results">): number[] {
  return DUAL_SEATS.map((seat) => match.results.filter((result) => result.outcome.winner === seat).length);
}

/** How many cards have come in from the sideboard. */
export function swapCount(before: readonly CardId[], after: readonly CardId[]): number {
  return without(after, before).length;
}

/** Names the stage that the match is in, and so the prompt of that stage. */
export function stageId(match: PublicMatch): string {
  return `${match.results.length + 1}.${match.stage}`;
}

export function forfeitGame(match: PublicMatch): MatchAction {
  return { type: "forfeit-game", prompt: stageId(match) };
}
