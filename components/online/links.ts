export const LOBBY_HREF = "/online";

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
