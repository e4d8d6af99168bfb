import type { Presence } from "@colyseus/core";
import type { Logger } from "pino";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { Accounts } from "./accounts/accounts";
import type { Db } from "./db/database";
import type { Rate } from "./rate";
import type { SocketCount } from "./rooms/socket-count";
import type { OnlineSettings } from "./settings";

/** What routes and rooms work with. */
export interface Services {
  settings: OnlineSettings;
  log: Logger;
  db: Db;
  accounts: Accounts;
  presence: Presence;
  sockets: SocketCount;
  messageRate: Rate;
  chatRate: Rate;
}

/** Heard by the lobby and every sector, in every process. */
export type News =
  | { type: "pilot-changed"; pilot: Pilot }
  | { type: "game-ended"; game: string }
  | { type: "zone-opened"; sector: string };

export const NEWS_TOPIC = "news";

export function announce({ presence, log }: Services, news: News): void {
  Promise.resolve(presence.publish(NEWS_TOPIC, news)).catch((err) => log.error({ err }, "news was lost"));
}
