import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { sql } from "drizzle-orm";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/protocol/online/limits";
import { Accounts, type CookieJar } from "./accounts/accounts";
import { createAuth, storedSecret } from "./accounts/auth";
import { addMissingSkeletons } from "./accounts/names";
import { SessionWatch } from "./accounts/session-watch";
import { listenForCommands } from "./admin/channel";
import { execute, type AdminCommand, type AdminResult } from "./admin/commands";
import { createApi, type ApiRoute, type Caller } from "./api";
import { Referee } from "./daily/referee";
import type { Database } from "./db/database";
import { openDatabase } from "./db/open";
import { restartClocks, sweep } from "./games/sweep";
import { RateLimit, SocketCount } from "./limits";
import { prune } from "./prune";
import { Refused } from "./refused";
import { repeat } from "./repeat";
import { connectBackplane, openRooms } from "./rooms/cluster";
import type { Services } from "./services";
import type { OnlineSettings } from "./settings";

const SWEEP_MS = 60_000;
const PRUNING = { firstMs: 60_000, pauseMs: 60 * 60_000 };
/** These make accounts, test secrets or read a whole history, so they have a lower limit, by address. */
const SIGN_INS: ApiRoute[] = [
  "guest",
  "register",
  "sign-in",
  "change-password",
  "recover",
  "recovery-code",
  "personal-data",
  "delete-account",
];

/** The database, accounts and rooms. Colyseus's matchmaker is global, so a process can have only one. */
export interface Online {
  services: Services;
  /** `input` has passed its route's schema. */
  call(route: ApiRoute, input: unknown, jar: CookieJar, address: string): Promise<unknown>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Rejects unless the database, and Redis if used, answer. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}

export async function openOnline(root: string, settings: OnlineSettings, log: Logger): Promise<Online> {
  const database = await openDatabase(root, settings, log);
  return openOn(root, database, settings, log).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
}

async function executeAndApply({ db, sessionWatch }: Services, command: AdminCommand): Promise<AdminResult> {
  const result = await execute(db, command);
  await sessionWatch.check();
  return result;
}

async function openOn(
  root: string,
  database: Database,
  settings: OnlineSettings,
  log: Logger,
): Promise<Online> {
  const { db } = database;
  const secret = settings.authSecret ?? (await storedSecret(db));
  await addMissingSkeletons(db);
  const backplane = await connectBackplane(settings, log);
  const slowDown = new Refused("too-fast", "You are sending too quickly. Wait a few seconds.", 429);
  const services: Services = {
    settings,
    log,
    db,
    accounts: new Accounts(db, createAuth(db, secret, settings, log)),
    sessionWatch: new SessionWatch(db, backplane.presence, log),
    presence: backplane.presence,
    directory: backplane.directory,
    census: backplane.census,
    referee: new Referee(root, settings),
    sockets: new SocketCount(),
    messageRate: new RateLimit(LIMITS.messagesPerSecond, 1),
    chatRate: new RateLimit(LIMITS.chatsPerTenSeconds, 10, slowDown),
  };
  const api = createApi(services);
  const stopListening = settings.databaseUrl
    ? null
    : await listenForCommands(settings.dataFolder, (command) => executeAndApply(services, command), log);
  const stopWatching = await services.sessionWatch.start(settings);
  const rooms = await openRooms(services, backplane);
  const requestRate = new RateLimit(LIMITS.requestsPerMinute, 60);
  const signInRate = new RateLimit(
    LIMITS.signInsPerMinute,
    60,
    new Refused("too-fast", "Too many sign-ins. Wait a minute.", 429),
  );
  const posting = new Refused("too-fast", "Too many results at once. Wait a minute.", 429);
  const postRate = new RateLimit(LIMITS.dailyPostsPerMinute.account, 60, posting);
  const addressPostRate = new RateLimit(LIMITS.dailyPostsPerMinute.address, 60, posting);

  const tidy = (): Promise<void> => sweep(services).then(() => restartClocks(services));
  const stopSweeping = repeat("the sweep", tidy, { firstMs: 0, pauseMs: SWEEP_MS }, log);
  const stopPruning = repeat("pruning", () => prune(services), PRUNING, log);

  return {
    services,
    async call(route, input, jar, address) {
      const identity = await services.accounts.identify(jar);
      await requestRate.spend(identity?.account.id ?? address);
      if (SIGN_INS.includes(route) && !(identity && route === "guest")) await signInRate.spend(address);
      if (route === "post-daily" && identity) {
        await postRate.spend(identity.account.id);
        await addressPostRate.spend(address);
      }
      const handle = api[route] as (input: unknown, caller: Caller) => Promise<unknown>;
      const answer = handle(input, { identity, jar });
      // These end no session, and may wait long for the referee.
      return route === "daily" || route === "post-daily" ? answer : services.sessionWatch.during(answer);
    },
    upgrade: (request, socket, head) => rooms.server.emit("upgrade", request, socket, head),
    async checkHealth() {
      await Promise.all([db.execute(sql`select 1`), rooms.checkHealth()]);
    },
    async close() {
      stopSweeping();
      stopWatching();
      stopPruning();
      await stopListening?.();
      await services.referee.close();
      await rooms.close();
      await database.close();
    },
  };
}
