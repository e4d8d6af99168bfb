import { useStore } from "zustand";
import { isMuted, useOnlineMemory } from "@/lib/stores/online/memory";
import type { AnyRoom, ChatLine } from "@/lib/stores/online/room";

/** The chat without its muted pilots. */
export function useChatLines(room: AnyRoom): ChatLine[] {
  const memory = useOnlineMemory();
  return useStore(room.chat).lines.filter(({ from }) => !from || !isMuted(from.id, memory));
}
