import { eq, inArray, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { cardOf, isCardId } from "@/lib/engine/combat/cards";
import { at } from "@/lib/engine/core/list";
import type { Account, Pilot } from "@/lib/protocol/online/pilot";
import type { Db } from "../db/database";
import { pilots, standings } from "../db/schema";
import { Refused } from "../refused";

const NO_PILOT = new Refused("no-pilot", "There is no such pilot on this server.", 404);

export function publicPart({ id, name, points, foils }: Pilot): Pilot {
  return { id, name, points, foils };
}

export type PilotRow = typeof pilots.$inferSelect;

/** Refuses one whose account is deleted. */
export async function findPilot(db: Db, where: SQL): Promise<PilotRow & { userId: string }> {
  const [pilot] = await db.select().from(pilots).where(where);
  if (!pilot?.userId) throw NO_PILOT;
  return { ...pilot, userId: pilot.userId };
}

export async function findAccounts(db: Db, where: SQL): Promise<{ account: Account; isBanned: boolean }[]> {
  const { id, name, foils, isGuest, tokens, isBanned } = pilots;
  // Spelt out, since Drizzle drops the table's name from a column in a query of one table.
  const points = sql<Partial<Account["points"]> | null>`(
    select json_object_agg(ladder, points) from ${standings} where pilot_id = pilots.id)`;
  const rows = await db
    .select({ id, name, foils, isGuest, tokens, isBanned, points })
    .from(pilots)
    .where(where);
  return rows.map(({ isBanned, points, ...account }) => ({
    account: { ...account, points: { combat: 0, resonance: 0, ...points } },
    isBanned,
  }));
}

/** A subquery. */
export function bannedIds(db: Db): SQLWrapper {
  return db
    .select({ id: pilots.id })
    .from(pilots)
    .where(sql`${pilots.isBanned}`);
}

export async function loadAccount(db: Db, id: string): Promise<Account> {
  return at(await findAccounts(db, eq(pilots.id, id)), 0).account;
}

/** In the order asked for. */
export async function loadPilots(db: Db, ids: string[]): Promise<Pilot[]> {
  const found = await findAccounts(db, inArray(pilots.id, ids));
  return found
    .map(({ account }) => publicPart(account))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Locks rows until the transaction ends. Always in one order, to avoid deadlocks. */
export async function lockPilots(tx: Db, ids: string[]): Promise<void> {
  await tx
    .select({ id: pilots.id })
    .from(pilots)
    .where(inArray(pilots.id, ids))
    .orderBy(pilots.id)
    .for("no key update");
}

/** Spends a token on a foil. Asking again for the same card spends nothing. */
export async function redeemToken(db: Db, id: string, card: string): Promise<void> {
  if (!isCardId(card) || cardOf(card).rarity !== "legendary") {
    throw new Refused("not-legendary", "A token buys only a Legendary card.");
  }
  await db.transaction(async (tx) => {
    const { tokens, foils } = at(await tx.select().from(pilots).where(eq(pilots.id, id)).for("update"), 0);
    if (foils.includes(card)) return;
    if (tokens === 0) throw new Refused("no-token", "You have no Legendary Purchase Token.", 409);
    await tx
      .update(pilots)
      .set({ tokens: tokens - 1, foils: [...foils, card] })
      .where(eq(pilots.id, id));
  });
}

/** Before anything that puts a pilot's words in front of others: a line, a challenge or a new name. */
export async function checkNotSilenced(db: Db, pilotId: string): Promise<void> {
  if (!(await findPilot(db, eq(pilots.id, pilotId))).isSilenced) return;
  const message = "The host has silenced you. You can play, but not chat, challenge or change your name.";
  throw new Refused("silenced", message, 403);
}
