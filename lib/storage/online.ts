import * as z from "zod/mini";
import { MODES } from "@/lib/protocol/online/table";
import { salvageFields, type Format } from "./format";
import { readEntry, watchLocal, writeEntry } from "./local";

const schema = z.object({
  /** Until this is set, nothing outside the online pages asks the server anything. */
  hasAccount: z.boolean(),
  fliesOnline: z.boolean(),
  /** Asked for notifications. */
  notifies: z.optional(z.boolean()),
  mode: z.enum(MODES),
  /** Deck ids, and the faction for Shared Deck. */
  combatDeck: z.string(),
  resonanceDeck: z.string(),
  faction: z.string(),
  /** Blocks that the account does not have yet. */
  muted: z.array(z.object({ id: z.string(), name: z.string() })),
  /** The latest games sat down to, for checking their shuffles. */
  witnessed: z.array(z.object({ game: z.string(), commitment: z.string(), nonce: z.string() })),
});

/** What this browser remembers of online play. The account itself is on the server. */
export type OnlineMemory = z.infer<typeof schema>;

export const BLANK_MEMORY: OnlineMemory = {
  hasAccount: false,
  fliesOnline: false,
  mode: "combat",
  combatDeck: "",
  resonanceDeck: "",
  faction: "",
  muted: [],
  witnessed: [],
};

export const ONLINE_NAME = "online";
export const onlineFormat: Format<OnlineMemory> = {
  label: "The list of online choices",
  schema,
  upgrades: [],
  salvage: (data) => salvageFields(schema, BLANK_MEMORY, data),
};

export function readOnlineMemory(): OnlineMemory {
  return readEntry(ONLINE_NAME, onlineFormat) ?? BLANK_MEMORY;
}

export function writeOnlineMemory(memory: OnlineMemory): void {
  writeEntry(ONLINE_NAME, onlineFormat, memory);
}

export function watchOnlineMemory(onChange: () => void): () => void {
  return watchLocal(ONLINE_NAME, onChange);
}
