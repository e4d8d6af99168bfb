import type { GameRecord } from "@/lib/engine/core/record";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import type { Reward, Stakes } from "@/lib/progression/stakes";
import { reportSetAside } from "./aside";
import { transact } from "./database";
import type { Draft } from "./draft";
import { newId } from "./id";
import {
  continues,
  CURRENT_PREFIX,
  currentFormat,
  GAME_PREFIX,
  gameFormat,
  readGame,
  writeGame,
  type SavedGame,
} from "./saved-game";

export type { SavedGame };

/** `stale`: another tab has played this game on, and nothing was stored. */
export type SaveResult = { status: "saved"; reward: Reward | null } | { status: "stale"; stored: SavedGame };

export type GameToSave = Pick<SavedGame, "record" | "slot" | "stakes">;
type Settle = (draft: Draft, record: GameRecord, stakes: Stakes) => Promise<Reward | null>;

/** Pinned and current games are kept on top of these. */
export const REPLAYS_KEPT = 50;
/** Where records from elsewhere are kept. No screen resumes it. */
export const IMPORTED_SLOT = "replays";

/** Stores a game as its slot's current one. Finishing it and paying for it are one transaction. */
export function saveGame(game: GameToSave, settle?: Settle): Promise<SaveResult> {
  const { record, slot, stakes } = game;
  return transact<SaveResult>(async (draft) => {
    const stored = await readGame(draft, record.id);
    if (stored && !continues(record, stored.record)) return { status: "stale", stored };
    if (stored?.record.ending) return { status: "saved", reward: stored.reward };

    const reward = record.ending && stakes && settle ? await settle(draft, record, stakes) : null;
    writeGame(draft, {
      record,
      slot,
      stakes,
      updatedAt: Date.now(),
      pinned: stored?.pinned ?? false,
      reward,
    });
    draft.write(CURRENT_PREFIX + slot, currentFormat, record.id);
    if (record.ending) await prune(draft);
    return { status: "saved", reward };
  });
}

/** Stores a new game as its slot's current one, and deletes every unfinished game that was there. */
export function replaceGame(game: GameToSave): Promise<void> {
  return transact(async (draft) => {
    for (const { record, slot } of await readGames(draft)) {
      if (slot === game.slot && !record.ending) draft.remove(GAME_PREFIX + record.id);
    }
    writeGame(draft, { ...game, updatedAt: Date.now(), pinned: false, reward: null });
    draft.write(CURRENT_PREFIX + game.slot, currentFormat, game.record.id);
  });
}

/** The slot's game, finished or not, until it is left. */
export function loadCurrentGame(slot: string): Promise<SavedGame | null> {
  return transact(async (draft) => {
    const id = await draft.read(CURRENT_PREFIX + slot, currentFormat);
    return id === null ? null : readGame(draft, id);
  });
}

/** A finished game stays as a replay; an unfinished one is deleted. */
export function leaveGame(id: string): Promise<void> {
  return withGame(id, (draft, game) => (game.record.ending ? vacate(draft, game) : remove(draft, game)));
}

/** Takes a record that no longer replays out of use, without losing it. */
export function setAsideGame(id: string, reason: string, cause = "damaged"): Promise<void> {
  return withGame(id, async (draft, game) => {
    const name = GAME_PREFIX + id;
    draft.setAside({ name, label: gameFormat.label, reason, content: await draft.raw.get(name) });
    await remove(draft, game);
    reportSetAside(gameFormat.label, cause, false);
  });
}

/** Newest first. */
export function listFinishedGames(): Promise<SavedGame[]> {
  return transact(readFinished);
}

export function loadGame(id: string): Promise<SavedGame | null> {
  return transact((draft) => readGame(draft, id));
}

export function setPinned(id: string, pinned: boolean): Promise<void> {
  return withGame(id, async (draft, game) => writeGame(draft, { ...game, pinned }));
}

export function deleteGame(id: string): Promise<void> {
  return withGame(id, remove);
}

/** Keeps a finished record from elsewhere. It pays nothing, and takes a new id if another game has its own. */
export async function addReplay(record: GameRecord): Promise<Result<SavedGame>> {
  if (!record.ending) return refuse("unfinished", "Only a finished game can be kept as a replay.");
  return transact(async (draft) => {
    const twin = await readGame(draft, record.id);
    if (twin?.record.ending && continues(record, twin.record)) return accept(twin);
    const game: SavedGame = {
      record: twin ? { ...record, id: newId() } : record,
      slot: IMPORTED_SLOT,
      stakes: null,
      updatedAt: Date.now(),
      pinned: false,
      reward: null,
    };
    writeGame(draft, game);
    await prune(draft);
    return accept(game);
  });
}

function withGame(id: string, change: (draft: Draft, game: SavedGame) => Promise<void>): Promise<void> {
  return transact(async (draft) => {
    const game = await readGame(draft, id);
    if (game) await change(draft, game);
  });
}

async function remove(draft: Draft, game: SavedGame): Promise<void> {
  draft.remove(GAME_PREFIX + game.record.id);
  await vacate(draft, game);
}

/** Two tabs may each have a game going in one slot. When one is left, the other takes its place. */
async function vacate(draft: Draft, { record, slot }: SavedGame): Promise<void> {
  const name = CURRENT_PREFIX + slot;
  if ((await draft.read(name, currentFormat)) !== record.id) return;
  const waiting = (await readGames(draft)).find((game) => game.slot === slot && !game.record.ending);
  if (waiting) draft.write(name, currentFormat, waiting.record.id);
  else draft.remove(name);
}

async function readGames(draft: Draft): Promise<SavedGame[]> {
  return (await draft.readAll(GAME_PREFIX, gameFormat)).sort((a, b) => b.updatedAt - a.updatedAt);
}

async function readFinished(draft: Draft): Promise<SavedGame[]> {
  return (await readGames(draft)).filter(({ record }) => record.ending);
}

async function prune(draft: Draft): Promise<void> {
  const current = await draft.readAll(CURRENT_PREFIX, currentFormat);
  for (const { record, pinned } of (await readFinished(draft)).slice(REPLAYS_KEPT)) {
    if (!pinned && !current.includes(record.id)) draft.remove(GAME_PREFIX + record.id);
  }
}
