import { createHash, randomBytes } from "node:crypto";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import { eq } from "drizzle-orm";
import type { Logger } from "pino";
import { at } from "@/lib/engine/core/list";
import { LIMITS } from "@/lib/protocol/online/limits";
import * as schema from "../db/auth-schema";
import type { Db } from "../db/database";
import { secrets } from "../db/schema";
import { COOKIE_PREFIX } from "../http/request";
import type { OnlineSettings } from "../settings";
import { hashIdentifier } from "./recovery-codes";

/** The longest that browsers keep a cookie. It is all that a guest has, and each visit renews it. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

/** Made on first use. Processes that start together all end up with the one that was stored first. */
export async function storedSecret(db: Db): Promise<string> {
  await db
    .insert(secrets)
    .values({ name: "auth", value: randomBytes(32).toString("base64url") })
    .onConflictDoNothing();
  return at(await db.select().from(secrets).where(eq(secrets.name, "auth")), 0).value;
}

export type Auth = ReturnType<typeof createAuth>;

/** Only its server API is used: none of its HTTP routes is exposed, so origins and rates are ours to check. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred from the plugins
export function createAuth(db: Db, secret: string, { publicUrl }: OnlineSettings, log: Logger) {
  // Cookies ignore the port, so two servers on one machine would otherwise sign each other's guests out.
  const serverTag = createHash("sha256").update(secret).digest("hex").slice(0, 8);
  return betterAuth({
    secret,
    baseURL: publicUrl ?? "http://localhost",
    database: drizzleAdapter(db, { provider: "pg", schema }),
    plugins: [anonymous({ emailDomainName: "users.invalid" })],
    emailAndPassword: {
      enabled: true,
      minPasswordLength: LIMITS.passwordLength.min,
      // The limit is in characters, and better-auth counts UTF-16 units, of which an emoji has two.
      maxPasswordLength: 2 * LIMITS.passwordLength.max,
      revokeSessionsOnPasswordReset: true,
    },
    // Listing sessions would otherwise need a sign-in within the last day.
    session: { expiresIn: SESSION_SECONDS, freshAge: 0 },
    verification: { storeIdentifier: { hash: async (identifier) => hashIdentifier(identifier) } },
    advanced: { cookiePrefix: `${COOKIE_PREFIX}${serverTag}`, ipAddress: { disableIpTracking: true } },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log.debug({ from: "better-auth", severity: level }, message) },
  });
}
