import * as z from "zod/mini";
import {
  BLANK_CHRONICLE,
  chronicleSchema,
  mergeChronicles,
  type Chronicle,
} from "@/lib/progression/chronicle/chronicle";
import { chronicleOf } from "@/lib/progression/chronicle/feats";
import { transact, type Transaction } from "./database";
import { salvageFields, type Format } from "./format";
import { GAME_PREFIX, ownSeatIn, readGame, type SavedGame } from "./saved-game";

/** `read` names the stored games that are in it already, so that they need not be opened again. */
type StoredChronicle = Chronicle & { read: string[] };

const BLANK: StoredChronicle = { ...BLANK_CHRONICLE, read: [] };
const schema: z.ZodMiniType<StoredChronicle> = z.extend(chronicleSchema, { read: z.array(z.string()) });

export const CHRONICLE_NAME = "chronicle";
export const chronicleFormat: Format<StoredChronicle> = {
  label: "Your list of records",
  upgrades: [],
  schema,
  // The games that are still kept are then read again.
  salvage: (data) => ({ ...salvageFields(schema, BLANK, data), read: [] }),
};

async function readChronicle(tx: Transaction): Promise<StoredChronicle> {
  return (await tx.read(CHRONICLE_NAME, chronicleFormat)) ?? BLANK;
}

async function storedIds(tx: Transaction): Promise<string[]> {
  return (await tx.raw.names(GAME_PREFIX)).map((name) => name.slice(GAME_PREFIX.length));
}

/** Enters the finished games among these. Call it before any of them is deleted. */
export async function enterGames(tx: Transaction, games: readonly SavedGame[]): Promise<StoredChronicle> {
  const before = await readChronicle(tx);
  const fresh = games.filter(({ record }) => record.ending && !before.read.includes(record.id));
  if (fresh.length === 0) return before;

  const entries = fresh.flatMap((game) => {
    const seat = ownSeatIn(game);
    return seat === null ? [] : chronicleOf(game.record, seat, game.updatedAt);
  });
  const read = new Set([...before.read, ...fresh.map(({ record }) => record.id)]);
  const after = {
    ...mergeChronicles(before, entries.reduce(mergeChronicles, BLANK_CHRONICLE)),
    read: (await storedIds(tx)).filter((id) => read.has(id)).sort(),
  };
  tx.write(CHRONICLE_NAME, chronicleFormat, after);
  return after;
}

/** An imported chronicle adds to the one here. */
export async function mergeStoredChronicle(
  tx: Transaction,
  name: string,
  imported: StoredChronicle,
): Promise<void> {
  const here = await readChronicle(tx);
  const read = [...new Set([...here.read, ...imported.read])];
  tx.write(name, chronicleFormat, { ...mergeChronicles(here, imported), read });
}

export interface History {
  chronicle: Chronicle;
  /** Latest first. */
  unfinished: SavedGame[];
  /** The ids of the finished games that can still be watched. */
  replays: string[];
}

/** Opens only the games that the chronicle lacks: those in progress, and once, those of an older or imported save. */
export function loadHistory(): Promise<History> {
  return transact(async (tx) => {
    const known = new Set((await readChronicle(tx)).read);
    const ids = await storedIds(tx);
    const opened = await Promise.all(ids.filter((id) => !known.has(id)).map((id) => readGame(tx, id)));
    const games = opened.flatMap((game) => game ?? []);
    const { read, ...chronicle } = await enterGames(tx, games);
    return {
      chronicle,
      unfinished: games.filter(({ record }) => !record.ending).sort((a, b) => b.updatedAt - a.updatedAt),
      replays: ids.filter((id) => read.includes(id)),
    };
  });
}
