import { randomInt } from "node:crypto";
import { isAPIError } from "better-auth/api";
import Bowser from "bowser";
import { eq, type SQL } from "drizzle-orm";
import { at } from "@/lib/engine/core/list";
import type { Account, Credentials } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { session, user } from "../db/auth-schema";
import { createId, type Db } from "../db/database";
import { pilots } from "../db/schema";
import { BANNED, Refused, SIGNED_OUT } from "../refused";
import type { Auth } from "./auth";
import { findLookAlike, nameColumns, nameKey, renamePilot } from "./names";
import { findAccounts, loadAccount } from "./pilots";
import { findCodeOwner, forgetRecoveryCode, hasRecoveryCode, issueRecoveryCode } from "./recovery-codes";

const CALL_SIGNS = ["Comet", "Nova", "Orbit", "Photon", "Pulsar", "Quark", "Vector", "Zenith"];
const USER_AGENT_LENGTH = 300;

const WRONG_CREDENTIALS = new Refused("wrong-password", "That name and password don't match.", 403);
const WRONG_CODE = new Refused("wrong-code", "That recovery code is wrong, used or replaced.", 403);
/** Our refusal for each of better-auth's error codes. */
const REFUSALS: Record<string, Refused> = {
  INVALID_EMAIL_OR_PASSWORD: WRONG_CREDENTIALS,
  INVALID_PASSWORD: new Refused("wrong-password", "That is not your password.", 403),
  CREDENTIAL_ACCOUNT_NOT_FOUND: new Refused("no-password", "A guest has no password.", 409),
  INVALID_TOKEN: WRONG_CODE,
  UNAUTHORIZED: SIGNED_OUT,
};

/** The cookies that a request brought, and the way to set new ones. */
export interface CookieJar {
  header: string | undefined;
  /** Kept with a new session, so that its owner can tell it from their others. */
  userAgent?: string;
  /** Absent on a socket, which cannot set any. */
  set?(cookies: string[]): void;
}

/** Whose session a request carries. */
export interface Identity {
  account: Account;
  isBanned: boolean;
  userId: string;
  sessionId: string;
}

/** For starting a session. Given a guest's cookie too, better-auth would delete the guest. */
function deviceHeaders({ userAgent = "" }: CookieJar): Headers {
  return new Headers({ "user-agent": userAgent.slice(0, USER_AGENT_LENGTH) });
}

function sessionHeaders(jar: CookieJar): Headers {
  return new Headers([...deviceHeaders(jar), ["cookie", jar.header ?? ""]]);
}

function deviceOf(userAgent: string | null | undefined): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return [browser.name || "Unknown browser", os.name].filter(Boolean).join(" on ");
}

function throwAsRefusal(error: unknown): never {
  throw (isAPIError(error) && REFUSALS[error.body?.code ?? ""]) || error;
}

/** Sessions and passwords are better-auth's; each of its users has one pilot. */
export class Accounts {
  constructor(
    private readonly db: Db,
    private readonly auth: Auth,
  ) {}

  async identify(jar: CookieJar): Promise<Identity | null> {
    const { headers, response } = await this.auth.api.getSession({
      headers: sessionHeaders(jar),
      query: { disableRefresh: !jar.set },
      returnHeaders: true,
    });
    if (!response) return null;
    jar.set?.(headers.getSetCookie());
    const { userId, id: sessionId } = response.session;
    const [found] = await findAccounts(this.db, eq(pilots.userId, userId));
    return found ? { ...found, userId, sessionId } : null;
  }

  async createGuest(jar: CookieJar): Promise<Identity> {
    const { headers, response } = await this.auth.api.signInAnonymous({
      headers: deviceHeaders(jar),
      returnHeaders: true,
    });
    const [id, userId] = [createId(), response.user.id];
    // Each clash adds a digit, so this ends however many guests there are.
    for (let bound = 1000, added = false; !added; bound *= 10) {
      const name = `${at(CALL_SIGNS, randomInt(CALL_SIGNS.length))}-${randomInt(bound / 10, bound)}`;
      if (await findLookAlike(this.db, name, id)) continue;
      const rows = await this.db
        .insert(pilots)
        .values({ id, userId, ...nameColumns(name), isGuest: true })
        .onConflictDoNothing({ target: pilots.nameKey })
        .returning();
      added = rows.length > 0;
    }
    jar.set?.(headers.getSetCookie());
    const { id: sessionId } = at(await this.db.select().from(session).where(eq(session.userId, userId)), 0);
    return { account: await loadAccount(this.db, id), isBanned: false, userId, sessionId };
  }

  /** Moves a guest's pilot, with all that it has earned, to a new user that has a password. Gives its recovery code. */
  async register(guest: Identity, { name, password }: Credentials, jar: CookieJar): Promise<string> {
    // better-auth wants an email address. None is ever written to, or asked for.
    const body = { name: "Pilot", password, email: `${createId()}@users.invalid` };
    const { headers, response } = await this.auth.api.signUpEmail({
      body,
      headers: deviceHeaders(jar),
      returnHeaders: true,
    });
    const userId = response.user.id;
    const isPilot = eq(pilots.id, guest.account.id);
    try {
      const recoveryCode = await this.db.transaction(async (tx) => {
        await renamePilot(tx, guest.account.id, name);
        const before = at(await tx.select().from(pilots).where(isPilot).for("update"), 0);
        if (!before.isGuest) throw new Refused("registered", "This account already has a password.", 409);
        await tx.update(pilots).set({ userId, isGuest: false }).where(isPilot);
        await forgetRecoveryCode(tx, guest.userId);
        await tx.delete(user).where(eq(user.id, guest.userId));
        // The cookie is new, but the session goes on, and so do its sockets.
        await tx.update(session).set({ id: guest.sessionId }).where(eq(session.userId, userId));
        return issueRecoveryCode(tx, userId);
      });
      jar.set?.(headers.getSetCookie());
      return recoveryCode;
    } catch (error) {
      await this.db.delete(user).where(eq(user.id, userId));
      throw error;
    }
  }

  async signIn({ name, password }: Credentials, jar: CookieJar): Promise<Account> {
    const [login] = await this.findLogins(eq(pilots.nameKey, nameKey(name)));
    if (!login) throw WRONG_CREDENTIALS;
    const cookies = await this.startSession(login.email, password, jar);
    // After the password, so that only its owner learns of a ban.
    if (login.isBanned) throw BANNED;
    jar.set?.(cookies);
    return loadAccount(this.db, login.id);
  }

  async signOut(jar: CookieJar): Promise<void> {
    const { headers } = await this.auth.api.signOut({ headers: sessionHeaders(jar), returnHeaders: true });
    jar.set?.(headers.getSetCookie());
  }

  async checkPassword(password: string, jar: CookieJar): Promise<void> {
    await this.auth.api
      .verifyPassword({ body: { password }, headers: sessionHeaders(jar) })
      .catch(throwAsRefusal);
  }

  /** Ends every session, since this one's cookie may have been copied too, and starts a new one. */
  async changePassword(currentPassword: string, newPassword: string, jar: CookieJar): Promise<void> {
    const body = { currentPassword, newPassword, revokeOtherSessions: true };
    const { headers } = await this.auth.api
      .changePassword({ body, headers: sessionHeaders(jar), returnHeaders: true })
      .catch(throwAsRefusal);
    jar.set?.(headers.getSetCookie());
  }

  async recover(code: string, newPassword: string, jar: CookieJar): Promise<AnswerOf<"recover">> {
    const userId = await findCodeOwner(this.db, code);
    const [login] = userId ? await this.findLogins(eq(user.id, userId)) : [];
    if (!userId || !login) throw WRONG_CODE;
    if (login.isBanned) throw BANNED;
    await this.auth.api.resetPassword({ body: { token: code, newPassword } }).catch(throwAsRefusal);
    // The host can issue a code to a guest, who now has a password.
    await this.db.update(user).set({ isAnonymous: false }).where(eq(user.id, userId));
    await this.db.update(pilots).set({ isGuest: false }).where(eq(pilots.id, login.id));
    jar.set?.(await this.startSession(login.email, newPassword, jar));
    return {
      account: await loadAccount(this.db, login.id),
      recoveryCode: await issueRecoveryCode(this.db, userId),
    };
  }

  /** The caller's own session comes first, then the most recently used. */
  async security({ userId, sessionId }: Identity, jar: CookieJar): Promise<AnswerOf<"security">> {
    const found = await this.auth.api.listSessions({ headers: sessionHeaders(jar) }).catch(throwAsRefusal);
    const sessions = found
      .map(({ id, userAgent, createdAt, updatedAt }) => ({
        id,
        device: deviceOf(userAgent),
        createdAt: createdAt.getTime(),
        lastSeenAt: updatedAt.getTime(),
        isCurrent: id === sessionId,
      }))
      .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || b.lastSeenAt - a.lastSeenAt);
    return { sessions, hasRecoveryCode: await hasRecoveryCode(this.db, userId) };
  }

  /** Ends one of the caller's other sessions, or all of them. Any other id ends nothing. */
  async endOtherSessions({ sessionId }: Identity, jar: CookieJar, id?: string): Promise<void> {
    const headers = sessionHeaders(jar);
    if (id === undefined)
      return void (await this.auth.api.revokeOtherSessions({ headers }).catch(throwAsRefusal));
    const [other] = await this.db.select().from(session).where(eq(session.id, id));
    if (!other || id === sessionId) return;
    await this.auth.api.revokeSession({ body: { token: other.token }, headers }).catch(throwAsRefusal);
  }

  async endSession(id: string): Promise<void> {
    await this.db.delete(session).where(eq(session.id, id));
  }

  private findLogins(where: SQL): Promise<{ id: string; email: string; isBanned: boolean }[]> {
    return this.db
      .select({ id: pilots.id, email: user.email, isBanned: pilots.isBanned })
      .from(pilots)
      .innerJoin(user, eq(user.id, pilots.userId))
      .where(where);
  }

  /** Resolves to its cookies. */
  private async startSession(email: string, password: string, jar: CookieJar): Promise<string[]> {
    const { headers } = await this.auth.api
      .signInEmail({ body: { email, password }, headers: deviceHeaders(jar), returnHeaders: true })
      .catch(throwAsRefusal);
    return headers.getSetCookie();
  }
}
