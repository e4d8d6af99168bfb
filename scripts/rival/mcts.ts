import type { Playable } from "@/lib/ai/registry";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { randomBelow, type Rng } from "@/lib/engine/core/rng";
import { hostInBoardgame, MCTSBot, type Board } from "./boardgame";
import { cpuMs } from "./cpu-time";

/** It has no moves of its own to choose from, so it gets this many of our strategy's best. */
const MOVES_OFFERED = 24;
const DEEP_ENOUGH_TO_FINISH = 10_000;

/** MCTSBot counts iterations and knows no clock, so its counter is run out when the time is up. */
class TimedBot extends MCTSBot {
  deadline = Infinity;

  override playout(node: Parameters<InstanceType<typeof MCTSBot>["playout"]>[0]): unknown {
    const result: unknown = super.playout(node);
    if (cpuMs() > this.deadline) this.iterationCounter = Infinity;
    return result;
  }
}

/** What boardgame.io's MCTSBot plays after searching one sampled state for `budgetMs`. */
export async function askMcts(
  { rules, strategy }: Playable,
  view: GameTypes["view"],
  rng: Rng,
  budgetMs: number,
): Promise<GameTypes["action"]> {
  const deadline = cpuMs() + budgetMs;
  const { game, start } = hostInBoardgame(rules);
  const bot = new TimedBot({
    game,
    seed: randomBelow(rng, 2 ** 31),
    iterations: Number.MAX_SAFE_INTEGER,
    playoutDepth: DEEP_ENOUGH_TO_FINISH,
    enumerate: ({ state }: Board<GameTypes>) =>
      rules
        .waitingOn(state)
        .flatMap((seat) => strategy.candidates(rules.view(state, seat), MOVES_OFFERED))
        .map((action) => ({ move: "act", args: [action] })),
  });
  bot.deadline = deadline;
  const host = start(rules.sample(view, rng));
  const { action } = await bot.play(host, host.ctx.currentPlayer);
  return at<GameTypes["action"]>(action.payload.args, 0);
}
