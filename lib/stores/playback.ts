import type { GameTypes } from "@/lib/engine/core/contract";
import type { Update } from "@/lib/session/session";

/** How long an event takes at normal speed: `leadMs` until its impact, then `holdMs` to take it in. */
export interface Pace {
  leadMs: number;
  holdMs: number;
}

/** The event now being shown, with its times scaled by the animation speed. */
export interface Cue<Event> extends Pace {
  /** Different for every cue. */
  key: number;
  event: Event;
}

export interface PlaybackTarget<G extends GameTypes> {
  pace(event: G["event"]): Pace;
  /** 1 at normal speed; 0 jumps to the end. */
  timeScale(): number;
  open(update: Update<G>): void;
  cue(cue: Cue<G["event"]>): void;
  /** `seen` is false for an event that was jumped over. */
  impact(event: G["event"], update: Update<G>, seen: boolean): void;
  settle(update: Update<G>, isLast: boolean): void;
}

/** Shows updates in order, one event at a time. The game itself never waits for it. */
export class Playback<G extends GameTypes> {
  private readonly queue: Update<G>[] = [];
  private running: Generator<number, void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private skipping = false;
  private advancing = false;
  private lastKey = 0;

  constructor(private readonly stage: PlaybackTarget<G>) {}

  push(update: Update<G>): void {
    this.queue.push(update);
    if (this.running) return;
    this.running = this.play();
    this.proceed();
  }

  skip(): void {
    if (!this.running) return;
    this.skipping = true;
    if (!this.advancing) this.proceed();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue.length = 0;
    this.running = null;
  }

  private proceed(): void {
    clearTimeout(this.timer);
    this.advancing = true;
    const wait = this.running?.next();
    this.advancing = false;
    if (wait && !wait.done) {
      this.timer = setTimeout(() => this.proceed(), wait.value);
    } else {
      this.running = null;
      this.skipping = false;
    }
  }

  private scale(): number {
    return this.skipping ? 0 : this.stage.timeScale();
  }

  /** Yields the milliseconds to wait. */
  private *play(): Generator<number, void> {
    const { stage, queue } = this;
    for (let update = queue.shift(); update; update = queue.shift()) {
      stage.open(update);
      for (const event of update.events) {
        const pace = stage.pace(event);
        const leadMs = pace.leadMs * this.scale();
        const holdMs = pace.holdMs * this.scale();
        if (leadMs + holdMs > 0) stage.cue({ key: ++this.lastKey, event, leadMs, holdMs });
        if (leadMs > 0) yield leadMs;
        stage.impact(event, update, this.scale() > 0);
        if (holdMs > 0 && this.scale() > 0) yield holdMs;
      }
      stage.settle(update, queue.length === 0);
    }
  }
}
