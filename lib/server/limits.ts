import { RateLimiterMemory } from "rate-limiter-flexible";
import { LIMITS } from "@/lib/protocol/online/limits";
import { Refused, TOO_FAST } from "./refused";

/** How often each key may do something, counted in this process. */
export class RateLimit {
  private readonly counter: RateLimiterMemory;

  constructor(
    private readonly max: number,
    seconds: number,
    private readonly refusal: Refused = TOO_FAST,
  ) {
    this.counter = new RateLimiterMemory({ points: max, duration: seconds });
  }

  /** Counts one more, and gives the share of the limit now used. */
  async count(key: string): Promise<number> {
    return (await this.counter.penalty(key)).consumedPoints / this.max;
  }

  async spend(key: string): Promise<void> {
    if ((await this.count(key)) > 1) throw this.refusal;
  }
}

/** How many rooms of this process each pilot is in. */
export class SocketCount {
  private readonly counts = new Map<string, number>();

  check(pilotId: string): void {
    if ((this.counts.get(pilotId) ?? 0) < LIMITS.roomsPerAccount) return;
    const message = `One account can be in ${LIMITS.roomsPerAccount} rooms at once. Close a tab first.`;
    throw new Refused("too-many-rooms", message, 429);
  }

  add(pilotId: string, change: 1 | -1): void {
    const count = (this.counts.get(pilotId) ?? 0) + change;
    if (count > 0) this.counts.set(pilotId, count);
    else this.counts.delete(pilotId);
  }
}
