import type { GameTypes } from "@/lib/engine/core/contract";
import type { Strategy } from "./npc";

/** For one search. A unit is about one card effect resolved; an ordinary duel's review takes a million. */
const MOST_WORK = 12_000_000;
/** Reckoning every answer would slow a search by a fifth. A prime, so that no seat is always the one reckoned. */
const RECKON_EVERY = 7;

export class OutOfWork extends Error {
  constructor() {
    super("This game was played with numbers so far from the usual that the coach cannot work through it.");
  }
}

/**
 * The strategy, with a limit on all its playouts together, past which they throw `OutOfWork`.
 * A record carries its own tuned numbers, which can
 * make a playout a million times more expensive than usual.
 */
export function withWorkBudget<G extends GameTypes>(strategy: Strategy<G>, most = MOST_WORK): Strategy<G> {
  let [left, answers] = [most, 0];
  return {
    ...strategy,
    playout(view, rng) {
      if (answers++ % RECKON_EVERY === 0) left -= RECKON_EVERY * (strategy.work?.(view) ?? 0);
      if (left < 0) throw new OutOfWork();
      return strategy.playout(view, rng);
    },
  };
}
