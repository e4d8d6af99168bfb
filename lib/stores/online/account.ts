import { useEffect, useState } from "react";
import { create } from "zustand";
import { accept, type Refusal, type Result } from "@/lib/engine/core/result";
import type { Account, Credentials } from "@/lib/protocol/online/pilot";
import type { AnswerOf, InputOf } from "@/lib/protocol/online/routes";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";
import { call } from "@/lib/session/online/api";
import { notify } from "../notices";
import { remember } from "./memory";

export { isRetryable } from "@/lib/session/online/api";

interface AccountState {
  account: Account | null;
  /** Why the last attempt to go online failed, or why the session ended. */
  failure: Refusal | null;
  /** A new recovery code, until the player dismisses it. It is stored nowhere. */
  recoveryCode: string | null;
}

export const useAccount = create<AccountState>(() => ({ account: null, failure: null, recoveryCode: null }));

const SESSION_ENDED: Refusal = { code: "session-ended", message: SESSION_ENDINGS["session-ended"].message };

let pendingGuest: Promise<void> | null = null;
/** This tab's own requests that change the account, or replace its cookie. */
const ownChanges = { started: 0, finished: 0 };

export function adoptAccount(
  answer: Result<{ account: Account | null; recoveryCode?: string }>,
): Refusal | null {
  if (!answer.ok) return answer.refusal;
  const { account, recoveryCode } = answer.value;
  useAccount.setState({ account, failure: null, ...(recoveryCode && { recoveryCode }) });
  remember({ hasAccount: account !== null });
  return null;
}

/** Finds this browser's account, or makes it a guest. Calls at the same time share one guest. */
export function goOnline(): Promise<void> {
  useAccount.setState({ failure: null });
  pendingGuest ??= call("guest", {}).then((answer) => {
    pendingGuest = null;
    useAccount.setState({ failure: adoptAccount(answer) });
  });
  return pendingGuest;
}

/** Unlike `goOnline`, this makes no guest. */
export async function refreshAccount(): Promise<Refusal | null> {
  const { finished } = ownChanges;
  const answer = await call("account", {});
  if (!answer.ok) return answer.refusal;
  // The answer may predate a change that this tab is making.
  if (ownChanges.started > finished) return null;
  const [before, now] = [useAccount.getState().account, answer.value.account];
  adoptAccount(answer);
  if (before && !now) loseSession(SESSION_ENDED);
  if (now && before?.id === now.id && before.name !== now.name) {
    notify({
      tone: "warning",
      text: `Your name is now ${now.name}.${now.isGuest ? "" : " Sign in with it."}`,
    });
  }
  return null;
}

export function endsSession({ code }: Refusal): boolean {
  return code === "signed-out" || code in SESSION_ENDINGS;
}

/** Takes the online screens down, and makes no new guest unasked. The tab that caused it needs no explanation. */
export function loseSession(reason: Refusal): void {
  const isOwnDoing = ownChanges.started > ownChanges.finished;
  const failure = reason.code === "signed-out" ? SESSION_ENDED : reason;
  useAccount.setState({ account: null, failure: isOwnDoing ? null : failure });
}

/** The server closes the old session's sockets before it answers. With no account left, play goes on as a guest. */
async function changeAccount(request: () => Promise<Refusal | null>): Promise<Refusal | null> {
  ownChanges.started++;
  const refusal = await request();
  const { account, failure } = useAccount.getState();
  if (!account && !failure) await goOnline();
  ownChanges.finished++;
  return refusal;
}

function dropAccount(answer: Result<unknown>): Refusal | null {
  return adoptAccount(answer.ok ? { ok: true, value: { account: null } } : answer);
}

export function rename(name: string): Promise<Refusal | null> {
  return changeAccount(() => call("rename", { name }).then(adoptAccount));
}

export function register(credentials: Credentials): Promise<Refusal | null> {
  return changeAccount(() => call("register", credentials).then(adoptAccount));
}

export function signIn(credentials: Credentials): Promise<Refusal | null> {
  return changeAccount(() => call("sign-in", credentials).then(adoptAccount));
}

export function signOut(): Promise<Refusal | null> {
  return changeAccount(() => call("sign-out", {}).then(dropAccount));
}

export function changePassword(passwords: InputOf<"change-password">): Promise<Refusal | null> {
  return changeAccount(() => call("change-password", passwords).then(adoptAccount));
}

export function recover(request: InputOf<"recover">): Promise<Refusal | null> {
  return changeAccount(() => call("recover", request).then(adoptAccount));
}

export function deleteAccount(password?: string): Promise<Refusal | null> {
  return changeAccount(() => call("delete-account", { password }).then(dropAccount));
}

export async function replaceRecoveryCode(password: string): Promise<Refusal | null> {
  const answer = await call("recovery-code", { password });
  if (!answer.ok) return answer.refusal;
  useAccount.setState(answer.value);
  return null;
}

export function dismissRecoveryCode(): void {
  useAccount.setState({ recoveryCode: null });
}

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
