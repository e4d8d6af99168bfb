import { create } from "zustand";
import type { Refusal, Result } from "@/lib/engine/core/result";
import type { Account, Credentials } from "@/lib/protocol/online/pilot";
import { call } from "@/lib/session/online/api";
import { remember } from "./memory";

interface AccountState {
  account: Account | null;
  /** Why the last attempt to go online failed. */
  failure: Refusal | null;
}

export const useAccount = create<AccountState>(() => ({ account: null, failure: null }));

let arriving: Promise<void> | null = null;

export function adoptAccount(answer: Result<{ account: Account | null }>): Refusal | null {
  if (!answer.ok) return answer.refusal;
  useAccount.setState({ account: answer.value.account, failure: null });
  remember({ hasAccount: answer.value.account !== null });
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
  return adoptAccount(await call("account", {}));
}

export async function rename(name: string): Promise<Refusal | null> {
  return adoptAccount(await call("rename", { name }));
}

export async function register(credentials: Credentials): Promise<Refusal | null> {
  return adoptAccount(await call("register", credentials));
}

export async function signIn(credentials: Credentials): Promise<Refusal | null> {
  return adoptAccount(await call("sign-in", credentials));
}

/** Play goes on as a new guest. */
export async function signOut(): Promise<Refusal | null> {
  const answer = await call("sign-out", {});
  if (!answer.ok) return answer.refusal;
  useAccount.setState({ account: null });
  await goOnline();
  return null;
}
