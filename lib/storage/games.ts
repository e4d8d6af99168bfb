import type { GameRecord } from "@/lib/engine/core/record";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import type { Reward } from "@/lib/progression/stakes";
import { enterGames } from "./chronicle";
import { reportSetAside } from "./faults";
import { transact, type Transaction } from "./database";
import { newId } from "./id";
import {
  continues,
  CURRENT_PREFIX,
  currentFormat,
  GAME_PREFIX,
  gameFormat,
  IMPORTED_SLOT,
  readGame,
  removeGame,
  writeGame,
  type SavedGame,
} from "./saved-game";

export { IMPORTED_SLOT, type SavedGame };

/** `stale`: another tab has played this game on, and nothing was stored. */
export type SaveResult = { status: "saved"; reward: Reward | null } | { status: "stale"; stored: SavedGame };

export type GameToSave = Pick<SavedGame, "record" | "slot" | "stakes">;
type Settle = (tx: Transaction) => Promise<Reward | null>;

/** Pinned and current games are kept on top of these. */
export const REPLAYS_KEPT = 50;

/** Stores a game as its slot's current one. Finishing it and paying for it are one transaction. */
export function saveGame(game: GameToSave, settle?: Settle): Promise<SaveResult> {
  const { record, slot, stakes } = game;
  return transact<SaveResult>(async (tx) => {
    const stored = await readGame(tx, record.id);
    if (stored && !continues(record, stored.record)) return { status: "stale", stored };
    if (stored?.record.ending) return { status: "saved", reward: stored.reward };

    const reward = record.ending && settle ? await settle(tx) : null;
    writeGame(tx, {
      record,
      slot,
      stakes,
      updatedAt: Date.now(),
      pinned: stored?.pinned ?? false,
      reward,
    });
    tx.write(CURRENT_PREFIX + slot, currentFormat, record.id);
    if (record.ending) await prune(tx);
    return { status: "saved", reward };
  });
}

/** Stores a new game as its slot's current one, and deletes every unfinished game that was there. */
export function replaceGame(game: GameToSave): Promise<void> {
  return transact(async (tx) => {
    for (const { record, slot } of await readGames(tx)) {
      if (slot === game.slot && !record.ending) tx.remove(GAME_PREFIX + record.id);
    }
    writeGame(tx, { ...game, updatedAt: Date.now(), pinned: false, reward: null });
    tx.write(CURRENT_PREFIX + game.slot, currentFormat, game.record.id);
  });
}

/** The slot's game, finished or not, until it is left. */
export function loadCurrentGame(slot: string): Promise<SavedGame | null> {
  return transact(async (tx) => {
    const id = await tx.read(CURRENT_PREFIX + slot, currentFormat);
    return id === null ? null : readGame(tx, id);
  });
}

/** A finished game stays as a replay; an unfinished one is deleted. */
export function leaveGame(id: string): Promise<void> {
  return withGame(id, (tx, game) => (game.record.ending ? vacate(tx, game) : remove(tx, game)));
}

/** Takes a record that no longer replays out of use, without losing it. */
export function setAsideGame(id: string, reason: string, cause = "damaged"): Promise<void> {
  return withGame(id, async (tx, game) => {
    const name = GAME_PREFIX + id;
    tx.setAside({ name, label: gameFormat.label, reason, content: await tx.raw.get(name) });
    await remove(tx, game);
    reportSetAside(gameFormat.label, cause, false);
  });
}

/** Newest first. */
export function listFinishedGames(): Promise<SavedGame[]> {
  return transact(readFinished);
}

export function loadGame(id: string): Promise<SavedGame | null> {
  return transact((tx) => readGame(tx, id));
}

export function setPinned(id: string, pinned: boolean): Promise<void> {
  return withGame(id, async (tx, game) => writeGame(tx, { ...game, pinned }));
}

export function deleteGame(id: string): Promise<void> {
  return withGame(id, remove);
}

/** Keeps a finished record from elsewhere. It pays nothing, and takes a new id if another game has its own. */
export async function addReplay(record: GameRecord): Promise<Result<SavedGame>> {
  if (!record.ending) return refuse("unfinished", "Only a finished game can be kept as a replay.");
  return transact(async (tx) => {
    const twin = await readGame(tx, record.id);
    if (twin?.record.ending && continues(record, twin.record)) return accept(twin);
    const game: SavedGame = {
      record: twin ? { ...record, id: newId() } : record,
      slot: IMPORTED_SLOT,
      stakes: null,
      updatedAt: Date.now(),
      pinned: false,
      reward: null,
    };
    writeGame(tx, game);
    await prune(tx);
    return accept(game);
  });
}

function withGame(id: string, change: (tx: Transaction, game: SavedGame) => Promise<void>): Promise<void> {
  return transact(async (tx) => {
    const game = await readGame(tx, id);
    if (game) await change(tx, game);
  });
}

async function remove(tx: Transaction, game: SavedGame): Promise<void> {
  await enterGames(tx, [game]);
  removeGame(tx, game.record.id);
  await vacate(tx, game);
}

/** Two tabs may each have a game going in one slot. When one is left, the other takes its place. */
async function vacate(tx: Transaction, { record, slot }: SavedGame): Promise<void> {
  const name = CURRENT_PREFIX + slot;
  if ((await tx.read(name, currentFormat)) !== record.id) return;
  const waiting = (await readGames(tx)).find((game) => game.slot === slot && !game.record.ending);
  if (waiting) tx.write(name, currentFormat, waiting.record.id);
  else tx.remove(name);
}

async function readGames(tx: Transaction): Promise<SavedGame[]> {
  return (await tx.readAll(GAME_PREFIX, gameFormat)).sort((a, b) => b.updatedAt - a.updatedAt);
}

async function readFinished(tx: Transaction): Promise<SavedGame[]> {
  return (await readGames(tx)).filter(({ record }) => record.ending);
}

/** Deletes the oldest replays, once the chronicle has what they proved. */
async function prune(tx: Transaction): Promise<void> {
  const current = await tx.readAll(CURRENT_PREFIX, currentFormat);
  const finished = await readFinished(tx);
  await enterGames(tx, finished);
  for (const { record, pinned } of finished.slice(REPLAYS_KEPT)) {
    if (!pinned && !current.includes(record.id)) removeGame(tx, record.id);
  }
}
