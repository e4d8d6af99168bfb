import { refuse, type Result } from "@/lib/engine/core/result";
import type { Attempt } from "@/lib/progression/daily/attempts";
import type { Board, BoardName } from "@/lib/protocol/online/daily";
import { call } from "@/lib/session/online/api";
import { markPosted } from "@/lib/storage/daily";
import { loadGame } from "@/lib/storage/games";
import { goOnline, useAccount } from "./account";

export function fetchBoard({ day, game }: BoardName): Promise<Result<Board>> {
  return call("daily-board", { day, game });
}

/** Posts a finished attempt under this browser's pilot, who is made a guest if there is none. */
export async function postAttempt(attempt: Attempt): Promise<Result<Board>> {
  const { day, game, edition, seed, gameId, result } = attempt;
  const saved = await loadGame(gameId);
  if (!saved || !result)
    return refuse("no-replay", "Its replay has been deleted, so there are no moves to post.");
  await goOnline();
  const { failure } = useAccount.getState();
  if (failure) return { ok: false, refusal: failure };

  const actions = saved.record.actions.map(({ action }) => action);
  const answer = await call("post-daily", { day, game, edition, seed, score: result.score, actions });
  if (answer.ok || answer.refusal.code === "already-posted") await markPosted(attempt);
  return answer;
}
