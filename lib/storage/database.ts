import { openDB, type IDBPDatabase } from "idb";
import { announceChanges } from "./changes";
import { Draft, overlay, type Changes, type Source } from "./draft";
import { describeFailure, reportFault } from "./faults";

const DATABASE = "tesseract-arena";
/** Every value carries its own version, so this changes only if the layout of one store of named values does. */
const LAYOUT_VERSION = 1;
const STORE = "save";
/** Counts the transactions that have written. */
const REVISION = "revision";

const NOTHING: Source = { get: async () => undefined, names: async () => [] };

type Work<T> = (draft: Draft) => Promise<T>;

interface Connection {
  database: IDBPDatabase;
  /** Set when the database may be read but must not be written. */
  refusal?: unknown;
}

let connection: Promise<Connection> | null = null;
let queue: Promise<unknown> = Promise.resolve();

/** Changes that the browser refused. They are read as if stored, and offered again with each later write. */
const unsaved: Changes = new Map();
/** The revision that `unsaved` builds on, or null if that could not be read. */
let unsavedBase: number | null = null;
let warned = false;

/**
 * Runs `work` with the database to itself, whatever other tabs do. If the browser will not store the changes,
 * they are kept in memory and the player is told. `work` must await nothing but its draft: IndexedDB closes an
 * idle transaction.
 */
export function transact<T>(work: Work<T>): Promise<T> {
  const result = queue
    .then(() => runStored(work))
    .catch(() => {
      // A browser may drop the connection of a tab that has been asleep.
      disconnect();
      return runStored(work);
    })
    .catch((error: unknown) => runInMemory(work, error));
  queue = result.catch(() => undefined);
  return result;
}

/** Whether some progress exists only in this tab's memory. */
export function hasUnsavedChanges(): boolean {
  return unsaved.size > 0;
}

async function connect(): Promise<Connection> {
  const callbacks = { blocking: disconnect, terminated: disconnect };
  try {
    const upgrade = (database: IDBPDatabase): void => void database.createObjectStore(STORE);
    return { database: await openDB(DATABASE, LAYOUT_VERSION, { upgrade, ...callbacks }) };
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "VersionError")) throw error;
    warn(error);
    return { database: await openDB(DATABASE, undefined, callbacks), refusal: error };
  }
}

function disconnect(): void {
  connection?.then(({ database }) => database.close()).catch(() => undefined);
  connection = null;
}

async function runStored<T>(work: Work<T>): Promise<T> {
  const { database, refusal } = await (connection ??= connect());
  const { store, done } = database.transaction(STORE, "readwrite");
  // A failure is handled where `done` is awaited, which a transaction that only reads never does.
  done.catch(() => undefined);
  const stored: Source = {
    get: (name) => store.get(name),
    names: async (prefix) =>
      (await store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))).map(String),
  };
  const revision = Number(await store.get(REVISION)) || 0;
  const draft = new Draft(overlay(stored, unsaved));
  const result = await work(draft);
  if (draft.changes.size === 0) return result;

  // Unsaved changes made before another tab wrote would undo what that tab did.
  const diverged = unsaved.size > 0 && unsavedBase !== revision;
  if (refusal || diverged) {
    keepInMemory(draft.changes, null);
    return result;
  }

  const changes: Changes = new Map([...unsaved, ...draft.changes, [REVISION, revision + 1]]);
  const writes = [...changes].map(async ([name, value]) =>
    value === undefined ? store.delete(name) : store.put(value, name),
  );
  try {
    await Promise.all([...writes, done]);
    unsaved.clear();
    warned = false;
    announceChanges([...changes.keys()]);
  } catch (error) {
    abort(store.transaction);
    warn(store.transaction.error ?? error);
    keepInMemory(draft.changes, revision);
  }
  return result;
}

/** A write that throws at once, unlike one that fails later, leaves the others to be committed. */
function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // The failure has already ended it.
  }
}

async function runInMemory<T>(work: Work<T>, error: unknown): Promise<T> {
  disconnect();
  const draft = new Draft(overlay(NOTHING, unsaved));
  const result = await work(draft);
  warn(error);
  if (draft.changes.size > 0) keepInMemory(draft.changes, null);
  return result;
}

function keepInMemory(changes: Changes, base: number | null): void {
  unsavedBase = base;
  for (const [name, value] of changes) unsaved.set(name, value);
  announceChanges([...changes.keys()]);
}

function warn(error: unknown): void {
  if (!warned) reportFault(describeFailure(error, "games and progress from now on"));
  warned = true;
}
