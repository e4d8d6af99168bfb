import { RateLimiterMemory } from "rate-limiter-flexible";
import { TOO_FAST, type Refused } from "./refused";

/** How often each key may do something, counted in this process. */
export class Rate {
  private readonly counter: RateLimiterMemory;

  constructor(
    private readonly most: number,
    seconds: number,
    private readonly refusal: Refused = TOO_FAST,
  ) {
    this.counter = new RateLimiterMemory({ points: most, duration: seconds });
  }

  /** Counts one more, and gives the share of the limit now used. */
  async count(key: string): Promise<number> {
    return (await this.counter.penalty(key)).consumedPoints / this.most;
  }

  async spend(key: string): Promise<void> {
    if ((await this.count(key)) > 1) throw this.refusal;
  }
}
