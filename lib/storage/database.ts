import { openDB, type IDBPDatabase } from "idb";
import {
  createAside,
  describeFailure,
  describeFlaw,
  reportFault,
  reportSetAside,
  type Aside,
} from "./faults";
import { seal, unseal, type Format } from "./format";

const DATABASE = "tesseract-arena";
/** Every value carries its own version, so this changes only if the layout of one store of named values does. */
const LAYOUT_VERSION = 1;
const STORE = "save";
/** Counts the transactions that have written. */
export const REVISION = "revision";

/** Somewhere to read named values from. */
export interface Source {
  get(name: string): Promise<unknown>;
  names(prefix: string): Promise<string[]>;
}

/** New values by name; undefined stands for a removal. */
type Changes = Map<string, unknown>;

function overlay(source: Source, changes: Changes): Source {
  return {
    get: async (name) => (changes.has(name) ? changes.get(name) : source.get(name)),
    names: async (prefix) =>
      [...new Set([...(await source.names(prefix)), ...changes.keys()])].filter(
        (name) => name.startsWith(prefix) && (!changes.has(name) || changes.get(name) !== undefined),
      ),
  };
}

/** The database as one transaction sees it. Its changes are stored together or not at all. */
export class Transaction {
  readonly changes: Changes = new Map();
  /** Values as they are stored, unchecked. */
  readonly raw: Source;

  constructor(source: Source) {
    this.raw = overlay(source, this.changes);
  }

  /** Null if there is none. A damaged or newer value is set aside, and replaced by what could be recovered. */
  async read<T>(name: string, format: Format<T>): Promise<T | null> {
    const content = await this.raw.get(name);
    if (content === undefined) return null;
    const { value, flaw } = unseal(format, content);
    if (!flaw) return value;

    this.setAside({ name, label: format.label, reason: describeFlaw(flaw), content });
    if (value === null) this.remove(name);
    else this.write(name, format, value);
    reportSetAside(format.label, flaw.kind, value !== null);
    return value;
  }

  async readAll<T>(prefix: string, format: Format<T>): Promise<T[]> {
    const names = await this.raw.names(prefix);
    const values = await Promise.all(names.map((name) => this.read(name, format)));
    return values.flatMap((value) => value ?? []);
  }

  write<T>(name: string, format: Format<T>, value: T): void {
    this.changes.set(name, seal(format, value));
  }

  remove(name: string): void {
    this.changes.set(name, undefined);
  }

  setAside(found: Omit<Aside, "at">): void {
    this.changes.set(...createAside(found));
  }
}

const NOTHING: Source = { get: async () => undefined, names: async () => [] };

type Work<T> = (tx: Transaction) => Promise<T>;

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
 * they are kept in memory and the player is told. `work` must await nothing but its transaction: IndexedDB closes an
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
  const tx = new Transaction(overlay(stored, unsaved));
  const result = await work(tx);
  if (tx.changes.size === 0) return result;

  // Unsaved changes made before another tab wrote would undo what that tab did.
  const diverged = unsaved.size > 0 && unsavedBase !== revision;
  if (refusal || diverged) {
    keepInMemory(tx.changes, null);
    return result;
  }

  const changes: Changes = new Map([...unsaved, ...tx.changes, [REVISION, revision + 1]]);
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
    keepInMemory(tx.changes, revision);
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
  const tx = new Transaction(overlay(NOTHING, unsaved));
  const result = await work(tx);
  warn(error);
  if (tx.changes.size > 0) keepInMemory(tx.changes, null);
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

/** Announced like the name of an entry, once a save file has been imported. */
export const SAVE_IMPORTED = "save-imported";

type Watcher = (names: readonly string[]) => void;

const watchers = new Set<Watcher>();
let channel: BroadcastChannel | null = null;

function otherTabs(): BroadcastChannel | null {
  if (channel || typeof window === "undefined") return channel;
  try {
    channel = new BroadcastChannel(DATABASE);
    channel.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (Array.isArray(data)) tellWatchers(data.map(String));
    };
  } catch {
    // A browser that blocks storage may block this too, and then tabs share nothing to keep in step.
  }
  return channel;
}

function tellWatchers(names: readonly string[]): void {
  for (const watcher of watchers) watcher(names);
}

export function announceChanges(names: readonly string[]): void {
  tellWatchers(names);
  otherTabs()?.postMessage(names);
}

/** Calls back when this tab or another changes a database entry whose name has this prefix. */
export function watchDatabase(prefix: string, onChange: () => void): () => void {
  const watcher: Watcher = (names) => {
    if (names.some((name) => name.startsWith(prefix))) onChange();
  };
  otherTabs();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}
