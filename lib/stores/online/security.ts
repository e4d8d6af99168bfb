import { useEffect, useState } from "react";
import { accept, type Refusal, type Result } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { call } from "@/lib/session/online/api";
import { useAccount } from "./account";

type Security = AnswerOf<"security">;

interface SecurityState {
  /** Null while it is being fetched, and for a guest. */
  security: Security | null;
  failure: Refusal | null;
  /** Ends one of the other sessions, or all of them. */
  endSessions(id?: string): Promise<void>;
}

/** An account's sessions and whether it has a recovery code, fetched again after whatever may change them. */
export function useSecurity(account: Account): SecurityState {
  const recoveryCode = useAccount((state) => state.recoveryCode);
  const [latest, setLatest] = useState<Result<Security> | null>(null);
  useEffect(() => {
    let isWanted = true;
    if (!account.isGuest) void call("security", {}).then((answer) => isWanted && setLatest(answer));
    return () => {
      isWanted = false;
    };
  }, [account, recoveryCode]);
  return {
    security: latest?.ok ? latest.value : null,
    failure: latest?.ok === false ? latest.refusal : null,
    endSessions: async (id) => setLatest(await call("end-sessions", { id })),
  };
}

/** All that the server keeps about this pilot, as the text of a file. */
export async function fetchPersonalData(): Promise<Result<string>> {
  const answer = await call("personal-data", {});
  return answer.ok ? accept(JSON.stringify(answer.value, null, 2)) : answer;
}
