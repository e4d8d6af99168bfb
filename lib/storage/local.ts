import { describeFailure, reportFault } from "./faults";

const NAMESPACE = "tesseract-arena:";

/** Writes that the browser refused, each with the text it was to replace. Null stands for no entry. */
const unsaved = new Map<string, { text: string | null; over: string | null }>();
const frozen = new Set<string>();
let warned = false;

function attempt<T>(access: (storage: Storage) => T): T | null {
  // There is nothing to read, and nobody to warn, while a page renders on the server.
  if (typeof window === "undefined") return null;
  try {
    return access(window.localStorage);
  } catch (error) {
    if (!warned) reportFault(describeFailure(error, "changes to decks and settings"));
    warned = true;
    return null;
  }
}

function readStored(name: string): string | null {
  return attempt((storage) => storage.getItem(NAMESPACE + name));
}

function writeStored(name: string, text: string | null): boolean {
  const write = (storage: Storage): boolean => {
    if (text === null) storage.removeItem(NAMESPACE + name);
    else storage.setItem(NAMESPACE + name, text);
    unsaved.delete(name);
    return true;
  };
  return !frozen.has(name) && attempt(write) === true;
}

export function getLocal(name: string): string | null {
  const held = unsaved.get(name);
  return held ? held.text : readStored(name);
}

/** Null removes. Returns false if the change is held only in memory. */
export function setLocal(name: string, text: string | null): boolean {
  if (!writeStored(name, text)) {
    unsaved.set(name, { text, over: readStored(name) });
    return false;
  }
  // There may be room again for what was refused, unless another tab has written there since.
  for (const [heldName, held] of unsaved) {
    if (readStored(heldName) === held.over) writeStored(heldName, held.text);
  }
  return true;
}

/** Keeps later changes to this name in memory, so that what is stored under it survives. */
export function freezeLocal(name: string): void {
  frozen.add(name);
}

export function localNames(prefix: string): string[] {
  const stored = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(NAMESPACE))
    .map((key) => key.slice(NAMESPACE.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter(
    (name) => name.startsWith(prefix) && unsaved.get(name)?.text !== null,
  );
}

/** Whether this entry's content exists only in this tab's memory. */
export function isHeldLocally(name: string): boolean {
  return typeof unsaved.get(name)?.text === "string";
}

/** Whether some decks or settings exist only in this tab's memory. */
export function hasUnsavedLocal(): boolean {
  return unsaved.size > 0;
}

/** Calls back when a name with this prefix is changed by another tab or by an import. */
export function watchLocal(prefix: string, onChange: () => void): () => void {
  const listener = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(NAMESPACE + prefix)) onChange();
  };
  window.addEventListener("storage", listener);
  return () => window.removeEventListener("storage", listener);
}

/** Has this tab's watchers read everything again. The browser tells only the other tabs of a write. */
export function announceLocal(): void {
  window.dispatchEvent(new StorageEvent("storage", { key: null }));
}
