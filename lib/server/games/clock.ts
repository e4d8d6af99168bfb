import type { Seat, Viewer } from "@/lib/engine/core/contract";
import type { OnlineSettings } from "../settings";
import type { Match } from "./match";

const DECK_PROMPTS = ["build", "sideboard"];

/** What a seat's time is for. All the prompts of one turn share it. Null if the seat is not waited for. */
export function taskOf(match: Match, seat: Seat): "deck" | "turn" | null {
  if (!match.waitingOn.includes(seat)) return null;
  return DECK_PROMPTS.includes(match.rules.prompt(match.view(seat))?.kind ?? "") ? "deck" : "turn";
}

interface Countdown {
  task: ReturnType<typeof taskOf>;
  deadline: number;
  timer: NodeJS.Timeout;
  isUp: boolean;
}

/** The time left to each seat that a ranked game is waiting for. */
export class TurnClock {
  private countdowns = new Map<Seat, Countdown>();

  constructor(
    private readonly times: OnlineSettings["times"],
    private readonly onTimeUp: (seat: Seat) => void,
  ) {}

  follow(match: Match): void {
    const { turn, deckBuilding, allowancePerEvent, mostAllowance } = this.times;
    // Counted as a spectator would, so that the clock says nothing about hidden cards.
    const allowance = Math.min(mostAllowance, allowancePerEvent * match.latestEvents(null).length);
    const now = performance.now();
    const before = this.countdowns;
    this.stop();
    for (const seat of match.waitingOn) {
      const task = taskOf(match, seat);
      const running = before.get(seat);
      const fresh = now + (task === "deck" ? deckBuilding : turn);
      const deadline = (running?.task === task ? running.deadline : fresh) + allowance;
      const timer = setTimeout(
        () => {
          countdown.isUp = true;
          this.onTimeUp(seat);
        },
        Math.max(0, deadline - now),
      );
      const countdown: Countdown = { task, deadline, timer, isUp: false };
      this.countdowns.set(seat, countdown);
    }
  }

  /** False again if a move got in first. */
  isUp(seat: Seat): boolean {
    return this.countdowns.get(seat)?.isUp ?? false;
  }

  /** The viewer's own time, or else that of whoever is being waited for. */
  msLeft(viewer: Viewer): number | null {
    const [first] = this.countdowns.values();
    const countdown = (viewer === null ? undefined : this.countdowns.get(viewer)) ?? first;
    return countdown ? Math.max(0, Math.round(countdown.deadline - performance.now())) : null;
  }

  stop(): void {
    for (const { timer } of this.countdowns.values()) clearTimeout(timer);
    this.countdowns = new Map();
  }
}
