import type { Pool } from "../balance/runner";

/** Learns one game's NPC weights by self-play. */
export interface Trainer {
  id: string;
  /** Where the weights are kept, from the project's root. */
  file: string;
  /**
   * Gives the weights as plain JSON, and tells `report` the share done, from 0 to 1. The jobs given to `pool`
   * carry their own seeds and never depend on its size, so any number of cores learns the same weights.
   */
  train(pool: Pool, report: (share: number) => void): Promise<unknown>;
}
