import type { TIMES } from "@/lib/protocol/online/limits";

/** How the online half of a server is run. */
export interface OnlineSettings {
  /** Holds the embedded database. */
  dataFolder: string;
  /** PostgreSQL, in place of the embedded database. */
  databaseUrl?: string;
  /** Shares rooms between processes. */
  redisUrl?: string;
  /** Signs session cookies, in place of the secret generated on first run. */
  authSecret?: string;
  /** The origin that players type, when a proxy stands in between. */
  publicUrl?: string;
  /** Where browsers reach this very process, as `host[:port]/rt[/name]`. */
  socketAddress?: string;
  /** How many proxies add to `X-Forwarded-For`. */
  proxies: number;
  times: Record<keyof typeof TIMES, number>;
}
