import { useOwned } from "@/components/ui/use-owned";
import type { AnyRoom } from "@/lib/stores/online/room";

function close(room: AnyRoom): void {
  room.close();
}

/** Stays in a room for as long as the component is mounted; null before that. */
export function useRoom<R extends AnyRoom>(open: () => R): R | null {
  return useOwned<R>(open, close);
}
