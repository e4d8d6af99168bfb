import { useStore } from "zustand";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import type { AnyRoom, ChatLine } from "@/lib/stores/online/room";

/** The chat, less what pilots said before they were blocked. The server holds back the rest. */
export function useChatLines(room: AnyRoom): ChatLine[] {
  const blocked = useBlockedPilots();
  return useStore(room.chat).lines.filter(({ from }) => !from || !isBlocked(from.id, blocked));
}
