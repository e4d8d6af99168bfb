import { setTimeout as pause } from "node:timers/promises";
import type { Destination } from "@/lib/protocol/online/routes";
import { Visitor } from "@/scripts/lib/visitor";
import { Tab, type Player } from "../server/player";

/** Stays in a room as a page does: it joins again whenever its socket closes, by each process in turn. */
export class Regular {
  /** Null while it is out. */
  tab: Tab | null = null;
  /** The process that has its socket. */
  processId = "";
  private hasLeft = false;

  constructor(player: Player, destination: Destination, origins: string[]) {
    void this.stay(Object.assign(new Visitor(""), { cookie: player.cookie }), destination, origins);
  }

  leave() {
    this.hasLeft = true;
    void this.tab?.link.leave();
  }

  private async stay(visitor: Visitor, destination: Destination, origins: string[]) {
    for (let attempt = 0; !this.hasLeft; attempt++) {
      visitor.origin = origins[attempt % origins.length]!;
      const tab = new Tab();
      try {
        const reservation = await visitor.call("join", destination);
        tab.link = await visitor.connect(reservation, (notice) => tab.notices.push(notice as never));
        Object.assign(this, { tab, processId: reservation.room.processId });
        await tab.link.closed;
      } catch {
        // The outage under test.
      }
      this.tab = null;
      await pause(1000);
    }
  }
}
