// Invites and replays, which anyone with the link can open. They need no room and no account.
import { accept, type Result } from "@/lib/engine/core/result";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { call } from "@/lib/session/online/api";

export { checkShuffle } from "@/lib/session/online/check-shuffle";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** The address that this browser came by will do for others too, unless it means "this machine". */
export async function findOrigin(): Promise<Result<string | null>> {
  if (!LOOPBACK.test(location.hostname)) return accept(location.origin);
  const info = await call("info", {});
  return info.ok ? accept(info.value.inviteOrigin) : info;
}

export function fetchReplay(id: string): Promise<Result<AnswerOf<"replay">>> {
  return call("replay", { id });
}
