import {
  CONCEDE,
  visibleEvents,
  type GameTypes,
  type Rules,
  type Seat,
  type Viewer,
} from "@/lib/engine/core/contract";
import { withLapse, type Lapse } from "@/lib/engine/core/lapse";
import { at } from "@/lib/engine/core/list";
import type { GameRecord, Move } from "@/lib/engine/core/record";
import { RecordedGame } from "@/lib/engine/core/replay";
import { accept, type Result } from "@/lib/engine/core/result";
import { TIMEOUTS_TO_FORFEIT } from "@/lib/protocol/online/limits";

type GameEvent = GameTypes["event"];

export interface TimedMove extends Move {
  /** How many turns in a row its seat has now let run out. */
  timeouts: number;
  /** A concession that the others made for a player who was away. */
  dropped?: boolean;
}

export function lapseOf(move: Pick<TimedMove, "timeouts" | "dropped"> | undefined): Lapse | null {
  if (move?.dropped) return "dropped";
  return move && move.timeouts >= TIMEOUTS_TO_FORFEIT ? "timed-out" : null;
}

/** A recorded game, with what the clock had to do with each move. Like the game, it never changes. */
export class Match {
  private constructor(
    readonly game: RecordedGame,
    readonly moves: readonly TimedMove[],
  ) {}

  static rebuild(rules: Rules<GameTypes>, opening: GameRecord, moves: readonly TimedMove[]): Result<Match> {
    const actions = moves.map(({ seat, action }) => ({ seat, action }));
    const game = RecordedGame.open(rules, { ...opening, actions });
    return game.ok ? accept(new Match(game.value, moves)) : game;
  }

  after(move: TimedMove): Result<Match> {
    const game = this.game.after(move);
    return game.ok ? accept(new Match(game.value, [...this.moves, move])) : game;
  }

  latestEvents(viewer: Viewer): GameEvent[] {
    return this.eventsAt(this.moves.length, viewer);
  }

  allEvents(viewer: Viewer): GameEvent[] {
    return this.game.events.flatMap((_, position) => this.eventsAt(position, viewer));
  }

  timeoutsOf(seat: Seat): number {
    return this.moves.findLast((move) => move.seat === seat)?.timeouts ?? 0;
  }

  /** Whether the seat's player has made a move, not counting those that a timeout made. */
  hasMoved(seat: Seat): boolean {
    return this.moves.some((move) => move.seat === seat && move.timeouts === 0);
  }

  isOut(seat: Seat): boolean {
    return this.moves.findLast((move) => move.seat === seat)?.action.type === CONCEDE.type;
  }

  private eventsAt(position: number, viewer: Viewer): GameEvent[] {
    const events = visibleEvents(this.game.rules, at(this.game.events, position), viewer);
    return withLapse(events, lapseOf(this.moves[position - 1]));
  }
}
