import { parseJson } from "@/lib/engine/core/parse";
import { createAside, describeFlaw, reportSetAside } from "./aside";
import { seal, unseal, type Format, type Reading } from "./format";
import { freezeLocal, getLocal, setLocal } from "./local";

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
