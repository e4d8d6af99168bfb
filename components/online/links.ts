import { useQuery } from "@/components/ui/use-query";
import type { Refusal } from "@/lib/engine/core/result";
import { idSchema } from "@/lib/protocol/online/pilot";

export const LOBBY_HREF = "/online";

/** Why the id in a link can't be a game's, or null. */
export function linkError(id: string): Refusal | null {
  const message = "This link is cut short, or has something added to it. Ask for it again.";
  return idSchema.safeParse(id).success ? null : { code: "bad-link", message };
}

interface GameLinkOptions {
  /** Sits down at once, with the deck that was chosen in the lobby. */
  sit?: boolean;
  /** Leaves to the sector instead of the lobby. */
  flight?: boolean;
}

export function gameHref(id: string, { sit, flight }: GameLinkOptions = {}): string {
  return `/online/game?id=${id}${sit ? "&sit" : ""}${flight ? "&flight" : ""}`;
}

export function replayHref(id: string): string {
  return `/online/replay?id=${id}`;
}

/** The way back to where the player came from. */
export function useExit(): { flight: boolean; href: string; label: string } {
  const [query] = useQuery();
  const flight = "flight" in query;
  return flight
    ? { flight, href: "/flight", label: "Back to the sector" }
    : { flight, href: LOBBY_HREF, label: "Back to the lobby" };
}
