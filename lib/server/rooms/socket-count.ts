import { LIMITS } from "@/lib/protocol/online/limits";
import { Refused } from "../refused";

/** How many rooms of this process each pilot is in. */
export class SocketCount {
  private readonly counts = new Map<string, number>();

  check(pilotId: string): void {
    if ((this.counts.get(pilotId) ?? 0) < LIMITS.roomsPerAccount) return;
    const message = `One account can be in ${LIMITS.roomsPerAccount} rooms at once. Close a tab first.`;
    throw new Refused("too-many-rooms", message, 429);
  }

  add(pilotId: string, change: 1 | -1): void {
    const count = (this.counts.get(pilotId) ?? 0) + change;
    if (count > 0) this.counts.set(pilotId, count);
    else this.counts.delete(pilotId);
  }
}
