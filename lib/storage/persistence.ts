import * as z from "zod/mini";
import type { Format } from "./format";
import { readEntry, writeEntry } from "./local";

export const PERSISTENCE_NAME = "persistence";

const answerSchema = z.enum(["granted", "refused", "advised"]);
/** The browser's answer to the request to keep the save. `advised`: it refused, and the player has been told. */
export type Persistence = z.infer<typeof answerSchema>;

export const persistenceFormat: Format<Persistence> = {
  label: "Whether this browser keeps your save",
  schema: answerSchema,
  upgrades: [],
};

export function readPersistence(): Persistence | null {
  return readEntry(PERSISTENCE_NAME, persistenceFormat);
}

export function writePersistence(answer: Persistence): void {
  writeEntry(PERSISTENCE_NAME, persistenceFormat, answer);
}

/** Asks the browser never to erase the save by itself. Plain http has no way to ask. */
export async function requestPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
