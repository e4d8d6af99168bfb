import { createAside, describeFlaw, reportSetAside, type Aside } from "./aside";
import { seal, unseal, type Format } from "./format";

/** Somewhere to read named values from. */
export interface Source {
  get(name: string): Promise<unknown>;
  names(prefix: string): Promise<string[]>;
}

/** New values by name; undefined stands for a removal. */
export type Changes = Map<string, unknown>;

export function overlay(source: Source, changes: Changes): Source {
  return {
    get: async (name) => (changes.has(name) ? changes.get(name) : source.get(name)),
    names: async (prefix) =>
      [...new Set([...(await source.names(prefix)), ...changes.keys()])].filter(
        (name) => name.startsWith(prefix) && (!changes.has(name) || changes.get(name) !== undefined),
      ),
  };
}

/** The database as one transaction sees it. Its changes are stored together or not at all. */
export class Draft {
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
