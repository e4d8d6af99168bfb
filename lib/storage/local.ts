import { parseJson } from "@/lib/engine/core/parse";
import { createAside, describeFailure, describeFlaw, reportFault, reportSetAside } from "./faults";
import { seal, unseal, type Format, type Reading } from "./format";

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
function freezeLocal(name: string): void {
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

/** Null if there is none. A damaged or newer entry is set aside, and replaced by what could be recovered. */
export function readEntry<T>(name: string, format: Format<T>): T | null {
  const text = getLocal(name);
  if (text === null) return null;
  const json = parseJson(text);
  const { value, flaw }: Reading<T> = json.ok
    ? unseal(format, json.value)
    : { value: null, flaw: { kind: "damaged", detail: json.refusal.message } };
  if (!flaw) return value;

  const { label } = format;
  const [asideName, aside] = createAside({ name, label, reason: describeFlaw(flaw), content: text });
  // With no room for the copy, the original is the only one there is.
  if (!setLocal(asideName, JSON.stringify(aside))) freezeLocal(name);
  store(name, format, value);
  reportSetAside(label, flaw.kind, value !== null);
  return value;
}

/** Null removes the entry. Returns false if the change is held only in memory. */
export function writeEntry<T>(name: string, format: Format<T>, value: T | null): boolean {
  // Reading first sets aside anything that a newer version has written since this tab last looked.
  readEntry(name, format);
  return store(name, format, value);
}

function store<T>(name: string, format: Format<T>, value: T | null): boolean {
  return setLocal(name, value === null ? null : JSON.stringify(seal(format, value)));
}

/** Enough for every seat and tab that can be in the middle of something at once. */
const DRAFTS_KEPT = 8;

export interface RecentDrafts<T> {
  find(owner: string): T | undefined;
  keep(draft: T): void;
}

/** Work in progress, one draft to each owner, in one entry. The oldest drop out, so nothing has to clear them. */
export function recentDrafts<T extends { owner: string }>(
  name: string,
  format: Format<T[]>,
): RecentDrafts<T> {
  const all = (): T[] => readEntry(name, format) ?? [];
  return {
    find: (owner) => all().find((draft) => draft.owner === owner),
    keep(draft) {
      const others = all().filter(({ owner }) => owner !== draft.owner);
      writeEntry(name, format, [draft, ...others].slice(0, DRAFTS_KEPT));
    },
  };
}
