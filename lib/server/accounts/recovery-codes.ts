// A recovery code is one of better-auth's password-reset tokens: it never expires, and is shown in place of being emailed.
import { createHash, randomInt } from "node:crypto";
import { eq } from "drizzle-orm";
import { range } from "@/lib/engine/core/list";
import { RECOVERY_CODE } from "@/lib/protocol/online/pilot";
import { user, verification } from "../db/auth-schema";
import { createId, type Db } from "../db/database";

const NEVER = new Date("9999-01-01");

/** A code is 100 random bits, so unlike a password it needs no slow hash. */
export function hashIdentifier(identifier: string): string {
  return createHash("sha256").update(identifier).digest("base64url");
}

function identifierOf(code: string): string {
  return hashIdentifier(`reset-password:${code}`);
}

/** Replaces the user's code. Resolves to the new one, in groups for reading. */
export async function issueRecoveryCode(db: Db, userId: string): Promise<string> {
  const { alphabet, length } = RECOVERY_CODE;
  const code = range(length)
    .map(() => alphabet.charAt(randomInt(alphabet.length)))
    .join("");
  const now = new Date();
  await db.transaction(async (tx) => {
    // So that two requests at once leave one code.
    await tx.select().from(user).where(eq(user.id, userId)).for("no key update");
    await forgetRecoveryCode(tx, userId);
    await tx.insert(verification).values({
      id: createId(),
      identifier: identifierOf(code),
      value: userId,
      expiresAt: NEVER,
      createdAt: now,
      updatedAt: now,
    });
  });
  return code.replace(/.{5}(?!$)/g, "$&-");
}

/** The id of the user whose code this is. */
export async function findCodeOwner(db: Db, code: string): Promise<string | undefined> {
  const [found] = await db
    .select()
    .from(verification)
    .where(eq(verification.identifier, identifierOf(code)));
  return found?.value;
}

export async function hasRecoveryCode(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(verification, eq(verification.value, userId))) > 0;
}

export async function forgetRecoveryCode(db: Db, userId: string): Promise<void> {
  await db.delete(verification).where(eq(verification.value, userId));
}
