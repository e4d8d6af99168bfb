import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, vi } from "vitest";
import type { Deck } from "@/lib/decks/deck";
import { range } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";

export const NAMESPACE = "tesseract-arena:";

export function clearBrowser(): void {
  vi.stubGlobal("indexedDB", new IDBFactory());
  localStorage.clear();
}

beforeEach(() => {
  clearBrowser();
  // Node's own would link the tabs of one test to those of the next.
  vi.stubGlobal("BroadcastChannel", undefined);
});
afterEach(() => vi.restoreAllMocks());

/** The storage modules loaded afresh, as a new tab or a reload has them, over the same stored data. */
export async function openTab() {
  vi.resetModules();
  const notices: string[] = [];
  (await import("@/lib/storage/faults")).listenForFaults((text) => notices.push(text));
  return {
    notices,
    ...(await import("@/lib/storage/chronicle")),
    ...(await import("@/lib/storage/decks")),
    ...(await import("@/lib/storage/games")),
    ...(await import("@/lib/storage/import-save")),
    ...(await import("@/lib/storage/profile")),
    ...(await import("@/lib/storage/reviews")),
    ...(await import("@/lib/storage/save-file")),
    ...(await import("@/lib/storage/set-aside")),
    saveGame: (await import("@/lib/storage/settle")).savePaidGame,
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** Writes straight to the database, as damage or another version would. */
export async function plant(name: string, content: unknown, layout = 1): Promise<void> {
  const database = await openDB("tesseract-arena", layout, {
    upgrade: (created) => void created.createObjectStore("save"),
  });
  await database.put("save", content, name);
  database.close();
}

export async function peek(name: string): Promise<unknown> {
  const database = await openDB("tesseract-arena");
  const content: unknown = await database.get("save", name);
  database.close();
  return content;
}

export function throwing(name: string): () => never {
  return () => {
    throw new DOMException("Refused", name);
  };
}

export function deckNamed(name: string): Deck {
  return { game: "combat", name, ship: "cruiser", cards: ["plasma-bolt"] };
}

/** Storage checks only a record's envelope, so the moves need not be real. A winner, or null, finishes it. */
export function recordOf(id: string, moves: number, winner?: number | null): GameRecord {
  const record: GameRecord = {
    id,
    format: 1,
    game: "combat",
    rulesVersion: 1,
    config: {},
    seed: "seed",
    players: [
      { name: "You", skill: null },
      { name: "Raider", skill: "normal" },
    ],
    actions: range(moves).map((move) => ({ seat: move % 2, action: { type: "turn" } })),
  };
  if (winner === undefined) return record;
  return {
    ...record,
    ending: { outcome: { winner, reason: "played", turns: moves, firstMover: 0 }, events: [] },
  };
}

export function duel(id: string, moves: number, winner?: number | null) {
  return { record: recordOf(id, moves, winner), slot: "combat", stakes: { skill: "normal" } } as const;
}
