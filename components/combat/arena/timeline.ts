import type { CombatEvent } from "@/lib/engine/combat/types";
import type { Cue } from "@/lib/stores/playback";
import { lengthMs } from "./acts";
import { paceOfPlan } from "./pace";
import { type Plan, planOf } from "./plan";

interface Act {
  plan: Plan;
  /** The clock reading at which it began. */
  start: number;
  /** Milliseconds of the act to one of the clock. */
  speed: number;
}

/** The plans now playing. One outlives its cue while its smoke clears. */
export class Timeline {
  private acts: Act[] = [];

  get busy(): boolean {
    return this.acts.length > 0;
  }

  /** Starts a cue's plan, if it has one. */
  cue(cue: Cue<CombatEvent> | null, now: number): void {
    this.acts = this.acts.filter((act) => this.running(act, now));
    const plan = cue && planOf(cue.event);
    if (plan) this.acts.push({ plan, start: now, speed: paceOfPlan(plan).leadMs / cue.leadMs });
  }

  /** The bars have just moved: a shot that is late, or was skipped, jumps to its impact. */
  land(now: number): void {
    for (const act of this.acts) {
      act.start = Math.min(act.start, now - paceOfPlan(act.plan).leadMs / act.speed);
    }
  }

  /** Each plan with how far into it the clock is, at normal speed. */
  at(now: number): { plan: Plan; ms: number }[] {
    this.acts = this.acts.filter((act) => this.running(act, now));
    return this.acts.map(({ plan, start, speed }) => ({ plan, ms: Math.max(0, now - start) * speed }));
  }

  private running({ plan, start, speed }: Act, now: number): boolean {
    return (now - start) * speed < lengthMs(plan);
  }
}
