import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf, InputOf, RouteName } from "@/lib/protocol/online/routes";
import type { SessionEnding } from "@/lib/protocol/online/socket";
import type { CookieJar, Identity } from "./accounts/accounts";
import { deleteAccount } from "./accounts/deletion";
import { readLadder } from "./accounts/ladder";
import { renamePilot } from "./accounts/names";
import { readPersonalData } from "./accounts/personal-data";
import { checkNotSilenced, loadAccount, publicPart, redeemToken } from "./accounts/pilots";
import { issueRecoveryCode } from "./accounts/recovery-codes";
import { postResult, readBoard, readDaily } from "./daily/board";
import { checkSetup } from "./games/config";
import { readHistory, readRecentGames, readReplay } from "./games/history";
import { checkGameExists, createGame, loadGame, summaryOf } from "./games/stored";
import { block, readBlocks, unblock } from "./moderation";
import { BANNED, SIGNED_OUT } from "./refused";
import { announce, type Services } from "./services";

/** The one route that needs no database is answered by the gateway. */
export type ApiRoute = Exclude<RouteName, "info">;

export interface Caller {
  identity: Identity | null;
  jar: CookieJar;
}

export type Api = { [R in ApiRoute]: (input: InputOf<R>, caller: Caller) => Promise<AnswerOf<R>> };

function identified({ identity }: Caller): Identity {
  if (!identity) throw SIGNED_OUT;
  if (identity.isBanned) throw BANNED;
  return identity;
}

function signedIn(caller: Caller): Account {
  return identified(caller).account;
}

export function createApi(services: Services): Api {
  const { db, accounts, sessionWatch, sockets } = services;

  async function changed(id: string): Promise<{ account: Account }> {
    const account = await loadAccount(db, id);
    announce(services, { type: "pilot-changed", pilot: publicPart(account) });
    return { account };
  }

  /** Closes the sockets of the pilot's sessions that are gone, in every process. */
  function closeSockets(pilotId: string, ending: SessionEnding, renewed?: string): Promise<void> {
    return sessionWatch.announce({ pilotId, ending, renewed });
  }

  /** Signing in overwrites a browser's cookie, and its other tabs must not play on with the old one. */
  async function endOverwritten({ identity }: Caller): Promise<void> {
    if (!identity) return;
    await accounts.endSession(identity.sessionId);
    await closeSockets(identity.account.id, "switched-in-other-tab");
  }

  async function signedInOrGuest(caller: Caller): Promise<Identity> {
    return caller.identity ? identified(caller) : accounts.createGuest(caller.jar);
  }

  return {
    account: async (_, { identity }) => ({ account: identity?.account ?? null }),
    guest: async (_, caller) => ({ account: (await signedInOrGuest(caller)).account }),
    async rename({ name }, caller) {
      const { id } = signedIn(caller);
      await checkNotSilenced(db, id);
      await renamePilot(db, id, name);
      return changed(id);
    },
    async register(credentials, caller) {
      const guest = await signedInOrGuest(caller);
      const { id, name } = guest.account;
      if (credentials.name !== name) await checkNotSilenced(db, id);
      const recoveryCode = await accounts.register(guest, credentials, caller.jar);
      return { ...(await changed(id)), recoveryCode };
    },
    async "sign-in"(credentials, caller) {
      const account = await accounts.signIn(credentials, caller.jar);
      await endOverwritten(caller);
      return { account };
    },
    async "sign-out"(_, { identity, jar }) {
      await accounts.signOut(jar);
      if (identity) await closeSockets(identity.account.id, "left-in-other-tab");
      return {};
    },
    async "change-password"({ password, newPassword }, caller) {
      const { account, sessionId } = identified(caller);
      await accounts.changePassword(password, newPassword, caller.jar);
      await closeSockets(account.id, "password-changed", sessionId);
      return { account };
    },
    async recover({ code, newPassword }, caller) {
      const recovered = await accounts.recover(code, newPassword, caller.jar);
      await endOverwritten(caller);
      await closeSockets(recovered.account.id, "password-changed");
      return recovered;
    },
    async "recovery-code"({ password }, caller) {
      const { userId } = identified(caller);
      await accounts.checkPassword(password, caller.jar);
      return { recoveryCode: await issueRecoveryCode(db, userId) };
    },
    security: (_, caller) => accounts.security(identified(caller), caller.jar),
    async "end-sessions"({ id }, caller) {
      const identity = identified(caller);
      await accounts.endOtherSessions(identity, caller.jar, id);
      await closeSockets(identity.account.id, "revoked");
      return accounts.security(identity, caller.jar);
    },
    async "personal-data"(_, caller) {
      const identity = identified(caller);
      const security = await accounts.security(identity, caller.jar);
      return { ...(await readPersonalData(db, identity.account)), ...security };
    },
    async "delete-account"({ password = "" }, caller) {
      const { id, isGuest } = signedIn(caller);
      if (!isGuest) await accounts.checkPassword(password, caller.jar);
      await deleteAccount(services, id);
      await accounts.signOut(caller.jar);
      return {};
    },
    blocks: (_, caller) => readBlocks(db, signedIn(caller).id),
    block: ({ pilot }, caller) => block(db, signedIn(caller).id, pilot),
    unblock: ({ pilot }, caller) => unblock(db, signedIn(caller).id, pilot),
    async redeem({ card }, caller) {
      const { id } = signedIn(caller);
      await redeemToken(db, id, card);
      return changed(id);
    },
    async host(setup, caller) {
      const pilots = [publicPart(signedIn(caller))];
      checkSetup(setup);
      return { id: await createGame(db, { setup, ranked: false, pilots }) };
    },
    async join(destination, caller) {
      const pilotId = signedIn(caller).id;
      sockets.check(pilotId);
      if (destination.room === "game") await checkGameExists(db, destination.id);
      return services.directory.reserveSeat(destination, { pilotId });
    },
    history: ({ before }, caller) => readHistory(db, signedIn(caller).id, before),
    async "post-daily"(post, caller) {
      const account = signedIn(caller);
      await postResult(services, account.id, post);
      return readBoard(db, post, account);
    },
    game: async ({ id }) => summaryOf(await loadGame(db, id)),
    replay: ({ id }) => readReplay(db, id),
    ladder: ({ ladder }, { identity }) => readLadder(db, ladder, identity?.account ?? null),
    daily: (name) => readDaily(services, name),
    "daily-board": (name, { identity }) => readBoard(db, name, identity?.account ?? null),
    "recent-games": (_, { identity }) => readRecentGames(db, identity?.account.id ?? null),
  };
}
