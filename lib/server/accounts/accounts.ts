import { randomInt } from "node:crypto";
import { isAPIError } from "better-auth/api";
import { eq } from "drizzle-orm";
import { at } from "@/lib/engine/core/list";
import type { Account, Credentials } from "@/lib/protocol/online/pilot";
import { user } from "../db/auth-schema";
import type { Db } from "../db/database";
import { pilots } from "../db/schema";
import { createId } from "../id";
import { Refused } from "../refused";
import type { Auth } from "./auth";
import { findAccounts, loadAccount, nameKey, renamePilot } from "./pilots";

const CALL_SIGNS = ["Comet", "Nova", "Orbit", "Photon", "Pulsar", "Quark", "Vector", "Zenith"];
const WRONG_PASSWORD = new Refused("wrong-password", "That name and password don't match.", 403);

/** The cookies that a request brought, and the way to set new ones. */
export interface CookieJar {
  header: string | undefined;
  /** Absent on a socket, which cannot set any. */
  set?(cookies: string[]): void;
}

function headersOf(jar: CookieJar): Headers {
  return new Headers({ cookie: jar.header ?? "" });
}

/** Sessions and passwords are better-auth's; each of its users has one pilot. */
export class Accounts {
  constructor(
    private readonly db: Db,
    private readonly auth: Auth,
  ) {}

  async identify(jar: CookieJar): Promise<Account | null> {
    const { headers, response } = await this.auth.api.getSession({
      headers: headersOf(jar),
      query: { disableRefresh: !jar.set },
      returnHeaders: true,
    });
    if (!response) return null;
    jar.set?.(headers.getSetCookie());
    const [account = null] = await findAccounts(this.db, eq(pilots.userId, response.user.id));
    return account;
  }

  async createGuest(jar: CookieJar): Promise<Account> {
    const { headers, response } = await this.auth.api.signInAnonymous({ returnHeaders: true });
    const id = createId();
    // Each clash adds a digit, so this ends however many guests there are.
    for (let bound = 1000, added = false; !added; bound *= 10) {
      const name = `${at(CALL_SIGNS, randomInt(CALL_SIGNS.length))}-${randomInt(bound / 10, bound)}`;
      const rows = await this.db
        .insert(pilots)
        .values({ id, userId: response.user.id, name, nameKey: nameKey(name), isGuest: true })
        .onConflictDoNothing({ target: pilots.nameKey })
        .returning();
      added = rows.length > 0;
    }
    jar.set?.(headers.getSetCookie());
    return loadAccount(this.db, id);
  }

  /** Moves a guest's pilot, with all that it has earned, to a new user that has a password. */
  async register(guest: Account, { name, password }: Credentials, jar: CookieJar): Promise<void> {
    // better-auth wants an email address. None is ever written to, or asked for.
    const body = { name, password, email: `${createId()}@users.invalid` };
    const { headers, response } = await this.auth.api.signUpEmail({ body, returnHeaders: true });
    const userId = response.user.id;
    try {
      await this.db.transaction(async (tx) => {
        const before = at(await tx.select().from(pilots).where(eq(pilots.id, guest.id)).for("update"), 0);
        if (!before.isGuest || !before.userId)
          throw new Refused("registered", "This account already has a password.", 409);
        await renamePilot(tx, guest.id, name);
        await tx.update(pilots).set({ userId, isGuest: false }).where(eq(pilots.id, guest.id));
        await tx.delete(user).where(eq(user.id, before.userId));
      });
    } catch (error) {
      await this.db.delete(user).where(eq(user.id, userId));
      throw error;
    }
    jar.set?.(headers.getSetCookie());
  }

  async signIn({ name, password }: Credentials, jar: CookieJar): Promise<Account> {
    const [found] = await this.db
      .select({ id: pilots.id, email: user.email })
      .from(pilots)
      .innerJoin(user, eq(user.id, pilots.userId))
      .where(eq(pilots.nameKey, nameKey(name)));
    if (!found) throw WRONG_PASSWORD;
    const { headers } = await this.auth.api
      .signInEmail({ body: { email: found.email, password }, returnHeaders: true })
      .catch((error: unknown) => {
        throw isAPIError(error) && error.statusCode === 401 ? WRONG_PASSWORD : error;
      });
    jar.set?.(headers.getSetCookie());
    return loadAccount(this.db, found.id);
  }

  async signOut(jar: CookieJar): Promise<void> {
    const { headers } = await this.auth.api.signOut({ headers: headersOf(jar), returnHeaders: true });
    jar.set?.(headers.getSetCookie());
  }
}
