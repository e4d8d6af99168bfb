import type { Seat, Viewer } from "@/lib/engine/core/contract";
import type { ClockReading } from "@/lib/protocol/online/game-room";
import type { OnlineSettings } from "../settings";
import type { Match } from "./match";

const DECK_PROMPTS = ["build", "sideboard"];

/** The task that a seat's countdown covers. All the prompts of one turn share it. Null if the seat is not waited for. */
export function taskOf(match: Match, seat: Seat): "deck" | "turn" | null {
  if (!match.game.waitingOn.includes(seat)) return null;
  return DECK_PROMPTS.includes(match.game.rules.prompt(match.game.view(seat))?.kind ?? "") ? "deck" : "turn";
}

/** All times are by `performance.now`. */
interface Countdown {
  task: ReturnType<typeof taskOf>;
  /** Without the grace that is being spent. */
  deadline: number;
  /** When it was last set. */
  since: number;
  /** From when it stands still, for as long as the seat has grace. Null while its player is here. */
  heldFrom: number | null;
  timer?: NodeJS.Timeout;
  isUp: boolean;
}

export interface ClockTable {
  /** Null while the seat's player is here. */
  awaySince(seat: Seat): number | null;
  graceLeft(seat: Seat): number;
  spendGrace(seat: Seat, ms: number): void;
  onTimeUp(seat: Seat): void;
}

/** The time left to each seat that a timed game is waiting for. */
export class TurnClock {
  private countdowns = new Map<Seat, Countdown>();

  constructor(
    private readonly times: OnlineSettings["times"],
    private readonly table: ClockTable,
  ) {}

  /** Call after each move. */
  follow(match: Match): void {
    const { turn, deckBuilding, allowancePerEvent, mostAllowance } = this.times;
    // Counted as a spectator would, so that the clock says nothing about hidden cards.
    const allowance = Math.min(mostAllowance, allowancePerEvent * match.latestEvents(null).length);
    const now = performance.now();
    const before = this.countdowns;
    for (const [seat, countdown] of before) this.settle(seat, countdown, now);
    this.countdowns = new Map();
    for (const seat of match.game.waitingOn) {
      const task = taskOf(match, seat);
      const running = before.get(seat);
      const fresh = now + (task === "deck" ? deckBuilding : turn);
      const deadline = (running?.task === task ? running.deadline : fresh) + allowance;
      this.start(seat, { task, deadline, since: now });
    }
  }

  /** Call when a player has gone or come back. */
  followAbsences(): void {
    const now = performance.now();
    for (const [seat, countdown] of this.countdowns) {
      const wasAway = countdown.heldFrom !== null;
      if (countdown.isUp || wasAway === (this.table.awaySince(seat) !== null)) continue;
      this.settle(seat, countdown, now);
      this.start(seat, { ...countdown, since: wasAway ? now : countdown.since });
    }
  }

  /** Whether the seat's time has run out. A move that arrived first makes it false again. */
  isUp(seat: Seat): boolean {
    return this.countdowns.get(seat)?.isUp ?? false;
  }

  /** The viewer's own time, or else that of whoever is being waited for. */
  read(viewer: Viewer): ClockReading {
    const all = [...this.countdowns];
    const [seat, countdown] = all.find(([seat]) => seat === viewer) ?? all[0] ?? [];
    if (seat === undefined || !countdown) return { msLeft: null };
    const until = (time: number): number => Math.max(0, Math.round(time - performance.now()));
    if (countdown.heldFrom === null) return { msLeft: until(countdown.deadline) };
    const grace = this.table.graceLeft(seat);
    return { msLeft: until(countdown.deadline + grace), heldMs: until(countdown.heldFrom + grace) };
  }

  stop(): void {
    for (const { timer } of this.countdowns.values()) clearTimeout(timer);
    this.countdowns = new Map();
  }

  /** An absence counts from when the player was last heard, so the time it took to notice is not theirs to pay. */
  private start(seat: Seat, { task, deadline, since }: Pick<Countdown, "task" | "deadline" | "since">): void {
    const awaySince = this.table.awaySince(seat);
    const heldFrom = awaySince === null ? null : Math.max(awaySince, since);
    const countdown: Countdown = { task, deadline, since, heldFrom, isUp: false };
    const end = deadline + (heldFrom === null ? 0 : this.table.graceLeft(seat));
    countdown.timer = setTimeout(
      () => {
        countdown.isUp = true;
        this.table.onTimeUp(seat);
      },
      Math.max(0, end - performance.now()),
    );
    this.countdowns.set(seat, countdown);
  }

  /** Stops a countdown, and moves the time that it has stood still from the seat's grace to its deadline. */
  private settle(seat: Seat, countdown: Countdown, now: number): void {
    clearTimeout(countdown.timer);
    const held = Math.min(this.table.graceLeft(seat), Math.round(now - (countdown.heldFrom ?? now)));
    countdown.deadline += held;
    if (held > 0) this.table.spendGrace(seat, held);
  }
}
