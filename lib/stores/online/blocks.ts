// Blocks are kept with the account. The browser's list of mutes holds those that the server has yet to take: any made
// while it was out of reach, and all that were made before accounts had blocks.
import { create } from "zustand";
import type { Refusal, Result } from "@/lib/engine/core/result";
import { createTaskQueue } from "@/lib/engine/core/task-queue";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import { call } from "@/lib/session/online/api";
import { isMuted, setMuted, useOnlineMemory } from "./memory";

/** After any other refusal, a mute stays in the browser and is offered again. */
const FINAL_REFUSALS = ["no-pilot", "self", "malformed"];

const useAccountBlocks = create<{ blocked: NamedPilot[] }>(() => ({ blocked: [] }));

/** One request at a time, so that an older list never replaces a newer one. */
const runExclusive = createTaskQueue();

function adopt(answer: Result<{ blocked: NamedPilot[] }>): Refusal | null {
  if (!answer.ok) return answer.refusal;
  useAccountBlocks.setState(answer.value);
  return null;
}

async function sendBlock(pilot: NamedPilot): Promise<Refusal | null> {
  const refusal = adopt(await call("block", { pilot: pilot.id }));
  if (!refusal || FINAL_REFUSALS.includes(refusal.code)) setMuted(pilot, false);
  return refusal;
}

export function syncBlocks(): Promise<void> {
  return runExclusive(async () => {
    if (adopt(await call("blocks", {}))) return;
    for (const pilot of useOnlineMemory.getState().muted) {
      await sendBlock(pilot);
      if (isMuted(pilot.id)) return;
    }
  });
}

/** Resolves to a sentence that says how it went. */
export function setBlocked(pilot: NamedPilot, isWanted: boolean): Promise<string> {
  setMuted(pilot, isWanted);
  return runExclusive(async () => {
    if (!isWanted) {
      const refusal = isBlocked(pilot.id) ? adopt(await call("unblock", { pilot: pilot.id })) : null;
      return refusal?.message ?? `${pilot.name} is unblocked.`;
    }
    const refusal = await sendBlock(pilot);
    if (!refusal) return `${pilot.name} is blocked: no chat, challenges or matches.`;
    return isMuted(pilot.id)
      ? `${refusal.message} For now, ${pilot.name} is hidden in this browser only.`
      : refusal.message;
  });
}

function merged(blocked: NamedPilot[], muted: NamedPilot[]): NamedPilot[] {
  return [...blocked, ...muted.filter((pilot) => !blocked.some(({ id }) => id === pilot.id))];
}

export function blockedPilots(): NamedPilot[] {
  return merged(useAccountBlocks.getState().blocked, useOnlineMemory.getState().muted);
}

export function useBlockedPilots(): NamedPilot[] {
  return merged(useAccountBlocks().blocked, useOnlineMemory().muted);
}

export function isBlocked(pilotId: string, blocked = blockedPilots()): boolean {
  return blocked.some(({ id }) => id === pilotId);
}
