import { eq } from "drizzle-orm";
import { findPilot } from "../accounts/pilots";
import type { Db } from "../db/database";
import { pilots } from "../db/schema";
import { Refused } from "../refused";

/** Before anything that puts a pilot's words in front of others: a line, a challenge or a new name. */
export async function checkNotSilenced(db: Db, pilotId: string): Promise<void> {
  if (!(await findPilot(db, eq(pilots.id, pilotId))).isSilenced) return;
  const message = "The host has silenced you. You can play, but not chat, challenge or change your name.";
  throw new Refused("silenced", message, 403);
}
