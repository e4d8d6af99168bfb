import {
  CONCEDE,
  visibleEvents,
  type GameTypes,
  type Outcome,
  type Rules,
  type Seat,
  type Step,
  type Viewer,
} from "@/lib/engine/core/contract";
import { withLapse, type Lapse } from "@/lib/engine/core/lapse";
import { at } from "@/lib/engine/core/list";
import type { GameRecord, Move } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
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

/** A game at one moment. It never changes, so a move that could not be stored leaves no trace. */
export class Match {
  private constructor(
    readonly rules: Rules<GameTypes>,
    private readonly opening: GameRecord,
    readonly moves: readonly TimedMove[],
    private readonly state: unknown,
    /** One list for the set-up, then one per move. */
    private readonly events: readonly GameEvent[][],
  ) {}

  static rebuild(rules: Rules<GameTypes>, opening: GameRecord, moves: readonly TimedMove[]): Result<Match> {
    if (opening.rulesVersion !== rules.version) return refuse("other-rules", "The rules have changed.");
    const steps = replay(rules, { ...opening, actions: [...moves] });
    if (!steps.ok) return steps;
    const { state }: Step<GameTypes> = at(steps.value, moves.length);
    return accept(
      new Match(
        rules,
        opening,
        moves,
        state,
        steps.value.map((step) => step.events),
      ),
    );
  }

  after(move: TimedMove): Result<Match> {
    const step = this.rules.apply(this.state, move.seat, move.action);
    if (!step.ok) return step;
    const { state, events } = step.value;
    return accept(
      new Match(this.rules, this.opening, [...this.moves, move], state, [...this.events, events]),
    );
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state);
  }

  get waitingOn(): Seat[] {
    return this.rules.waitingOn(this.state);
  }

  view(viewer: Viewer): GameTypes["view"] {
    return this.rules.view(this.state, viewer);
  }

  latestEvents(viewer: Viewer): GameEvent[] {
    return this.eventsAt(this.moves.length, viewer);
  }

  allEvents(viewer: Viewer): GameEvent[] {
    return this.events.flatMap((_, position) => this.eventsAt(position, viewer));
  }

  timeoutsOf(seat: Seat): number {
    return this.moves.findLast((move) => move.seat === seat)?.timeouts ?? 0;
  }

  /** By its player's own choice, and not the clock's. */
  hasMoved(seat: Seat): boolean {
    return this.moves.some((move) => move.seat === seat && move.timeouts === 0);
  }

  isOut(seat: Seat): boolean {
    return this.moves.findLast((move) => move.seat === seat)?.action.type === CONCEDE.type;
  }

  finishedRecord(outcome: Outcome): GameRecord {
    const actions = this.moves.map(({ seat, action }) => ({ seat, action }));
    return { ...this.opening, actions, ending: { outcome, events: [...this.events] } };
  }

  private eventsAt(position: number, viewer: Viewer): GameEvent[] {
    const events = visibleEvents(this.rules, at(this.events, position), viewer);
    return withLapse(events, lapseOf(this.moves[position - 1]));
  }
}
