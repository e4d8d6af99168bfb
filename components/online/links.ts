import type { Refusal } from "@/lib/engine/core/result";
import { idSchema } from "@/lib/protocol/online/pilot";

export const LOBBY_HREF = "/online";

/** Why the id in a link can't be a game's, or null. */
export function linkFault(id: string): Refusal | null {
  const message = "This link is cut short, or has something added to it. Ask for it again.";
  return idSchema.safeParse(id).success ? null : { code: "bad-link", message };
}

interface Arrival {
  /** Sits down at once, with the deck that was chosen in the lobby. */
  sit?: boolean;
  /** Leaves to the sector instead of the lobby. */
  flight?: boolean;
}

export function gameHref(id: string, { sit, flight }: Arrival = {}): string {
  return `/online/game?id=${id}${sit ? "&sit" : ""}${flight ? "&flight" : ""}`;
}

export function replayHref(id: string): string {
  return `/online/replay?id=${id}`;
}
