import { create } from "zustand";
import {
  BLANK_MEMORY,
  readOnlineMemory,
  watchOnlineMemory,
  writeOnlineMemory,
  type OnlineMemory,
} from "@/lib/storage/online";

/** Starts blank, which is what a prerendered page hydrates against. */
export const useOnlineMemory = create<OnlineMemory>(() => BLANK_MEMORY);

if (typeof window !== "undefined") {
  const reload = (): void => useOnlineMemory.setState(readOnlineMemory());
  reload();
  watchOnlineMemory(reload);
}

export function remember(change: Partial<OnlineMemory>): void {
  useOnlineMemory.setState(change);
  writeOnlineMemory(useOnlineMemory.getState());
}

/** Whether a block of this pilot is waiting to reach the account. */
export function isMuted(pilot: string): boolean {
  return useOnlineMemory.getState().muted.some(({ id }) => id === pilot);
}

export function setMuted({ id, name }: { id: string; name: string }, mute: boolean): void {
  const others = useOnlineMemory.getState().muted.filter((pilot) => pilot.id !== id);
  remember({ muted: mute ? [...others, { id, name }] : others });
}
