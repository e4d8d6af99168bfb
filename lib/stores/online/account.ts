import { create } from "zustand";
import type { Refusal, Result } from "@/lib/engine/core/result";
import type { Account, Credentials } from "@/lib/protocol/online/pilot";
import type { InputOf } from "@/lib/protocol/online/routes";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";
import { call } from "@/lib/session/online/api";
import { notify } from "../notices";
import { remember } from "./memory";

interface AccountState {
  account: Account | null;
  /** Why the last attempt to go online failed, or why the session ended. */
  failure: Refusal | null;
  /** A new one, until the player has put it away. It is stored nowhere. */
  recoveryCode: string | null;
}

export const useAccount = create<AccountState>(() => ({ account: null, failure: null, recoveryCode: null }));

const SESSION_ENDED: Refusal = { code: "session-ended", message: SESSION_ENDINGS["session-ended"].message };

let arriving: Promise<void> | null = null;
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
  arriving ??= call("guest", {}).then((answer) => {
    arriving = null;
    useAccount.setState({ failure: adoptAccount(answer) });
  });
  return arriving;
}

/** Unlike `goOnline`, this makes no guest. */
export async function refreshAccount(): Promise<Refusal | null> {
  const { finished } = ownChanges;
  const answer = await call("account", {});
  if (!answer.ok) return answer.refusal;
  // It may have been answered from before that change.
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

export function putAwayRecoveryCode(): void {
  useAccount.setState({ recoveryCode: null });
}
