import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf, InputOf, RouteName } from "@/lib/protocol/online/routes";
import type { CookieJar } from "./accounts/accounts";
import { readLadder } from "./accounts/ladder";
import { loadAccount, publicPart, redeemToken, renamePilot } from "./accounts/pilots";
import { checkSetup } from "./games/config";
import { readHistory, readReplay } from "./games/history";
import { checkGameExists, createGame, loadGame, summaryOf } from "./games/stored";
import { SIGNED_OUT } from "./refused";
import { announce, type Services } from "./services";

/** The one route that needs no database is answered by the gateway. */
export type ApiRoute = Exclude<RouteName, "info">;

export interface Caller {
  account: Account | null;
  jar: CookieJar;
}

export type Api = { [R in ApiRoute]: (input: InputOf<R>, caller: Caller) => Promise<AnswerOf<R>> };

function signedIn({ account }: Caller): Account {
  if (!account) throw SIGNED_OUT;
  return account;
}

export function createApi(services: Services): Api {
  const { db, accounts, sockets } = services;

  async function changed(id: string): Promise<{ account: Account }> {
    const account = await loadAccount(db, id);
    announce(services, { type: "pilot-changed", pilot: publicPart(account) });
    return { account };
  }

  return {
    account: async (_, { account }) => ({ account }),
    guest: async (_, { account, jar }) => ({ account: account ?? (await accounts.createGuest(jar)) }),
    async rename({ name }, caller) {
      const { id } = signedIn(caller);
      await renamePilot(db, id, name);
      return changed(id);
    },
    async register(credentials, { account, jar }) {
      const guest = account ?? (await accounts.createGuest(jar));
      await accounts.register(guest, credentials, jar);
      return changed(guest.id);
    },
    "sign-in": async (credentials, { jar }) => ({ account: await accounts.signIn(credentials, jar) }),
    async "sign-out"(_, { jar }) {
      await accounts.signOut(jar);
      return {};
    },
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
    game: async ({ id }) => summaryOf(await loadGame(db, id)),
    replay: ({ id }) => readReplay(db, id),
    ladder: ({ ladder }, { account }) => readLadder(db, ladder, account),
  };
}
