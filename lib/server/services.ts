import type { Presence } from "@colyseus/core";
import type { Logger } from "pino";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { Accounts } from "./accounts/accounts";
import type { SessionWatch } from "./accounts/session-watch";
import type { Referee } from "./daily/referee";
import type { Db } from "./db/database";
import type { RateLimit, SocketCount } from "./limits";
import type { Census } from "./rooms/census";
import type { Directory } from "./rooms/directory";
import type { OnlineSettings } from "./settings";

/** The dependencies of routes and rooms. */
export interface Services {
  settings: OnlineSettings;
  log: Logger;
  db: Db;
  accounts: Accounts;
  sessionWatch: SessionWatch;
  presence: Presence;
  directory: Directory;
  census: Census;
  referee: Referee;
  sockets: SocketCount;
  messageRate: RateLimit;
  chatRate: RateLimit;
}

/** Events published to the lobby and every sector, in every process. */
export type News =
  | { type: "pilot-changed"; pilot: Pilot }
  | { type: "game-ended"; game: string }
  /** What `history` would tell these pilots has changed. */
  | { type: "games-changed"; pilots: string[] }
  | { type: "zone-opened"; sector: string };

export const NEWS_TOPIC = "news";

export function announce({ presence }: Services, news: News): void {
  presence.publish(NEWS_TOPIC, news);
}
