import * as z from "zod/mini";
import { transact, type Transaction } from "./database";
import type { Format } from "./format";

const MOST_RIVALS = 1000;
// Any id is kept, so that a save can come back from a release with more rivals.
const standingSchema = z.object({
  beaten: z.array(z.string().check(z.maxLength(100))).check(z.maxLength(MOST_RIVALS)),
});
type RivalStanding = z.infer<typeof standingSchema>;

export const RIVALS_NAME = "rivals";
export const rivalsFormat: Format<RivalStanding> = {
  label: "The rivals that you have beaten",
  upgrades: [],
  schema: standingSchema,
};

export async function readBeatenRivals(tx: Transaction): Promise<string[]> {
  return (await tx.read(RIVALS_NAME, rivalsFormat))?.beaten ?? [];
}

export function loadBeatenRivals(): Promise<string[]> {
  return transact(readBeatenRivals);
}

/** A rival once beaten stays beaten, whatever is imported later. */
export async function addBeatenRivals(tx: Transaction, ids: readonly string[]): Promise<void> {
  const before = await readBeatenRivals(tx);
  const beaten = [...new Set([...before, ...ids])].slice(0, MOST_RIVALS);
  if (beaten.length > before.length) tx.write(RIVALS_NAME, rivalsFormat, { beaten });
}
