import * as z from "zod/mini";
import { messageOf, parse } from "@/lib/engine/core/parse";

/** How one kind of value is stored. Its version is one more than its number of upgrades. */
export interface Format<T> {
  /** Names the value in a notice: "A saved deck". */
  label: string;
  schema: z.ZodMiniType<T>;
  /** The first turns version 1 into version 2, and so on. Only ever append. */
  upgrades: readonly ((data: unknown) => unknown)[];
  /** Whatever can still be read from data that the schema refuses. */
  salvage?: (data: unknown) => T | null;
}

export const sealedSchema = z.object({ version: z.int().check(z.gte(1)), data: z.unknown() });
export type Sealed = z.infer<typeof sealedSchema>;

export interface Flaw {
  kind: "damaged" | "newer";
  detail: string;
}

/** With a flaw, `value` is what could be recovered. */
export type Reading<T> = { value: T; flaw: null } | { value: T | null; flaw: Flaw };

function versionOf<T>(format: Format<T>): number {
  return format.upgrades.length + 1;
}

export function seal<T>(format: Format<T>, data: T): Sealed {
  return { version: versionOf(format), data };
}

export function unseal<T>(format: Format<T>, stored: unknown): Reading<T> {
  const sealed = parse(sealedSchema, stored);
  if (!sealed.ok) return recover(format, fieldsOf(stored).data, "damaged", sealed.refusal.message);
  const { version } = sealed.value;
  let { data } = sealed.value;
  if (version > versionOf(format)) {
    return recover(format, data, "newer", `format ${version}, and this version reads ${versionOf(format)}`);
  }

  try {
    for (const upgrade of format.upgrades.slice(version - 1)) data = upgrade(data);
  } catch (error) {
    return recover(format, data, "damaged", messageOf(error));
  }
  const parsed = parse(format.schema, data);
  return parsed.ok
    ? { value: parsed.value, flaw: null }
    : recover(format, data, "damaged", parsed.refusal.message);
}

function recover<T>(format: Format<T>, data: unknown, kind: Flaw["kind"], detail: string): Reading<T> {
  const parsed = parse(format.schema, data);
  return { value: parsed.ok ? parsed.value : (format.salvage?.(data) ?? null), flaw: { kind, detail } };
}

/** The properties of anything, for code that picks through damaged data. */
export function fieldsOf(data: unknown): Record<string, unknown> {
  return typeof data === "object" && data !== null ? { ...data } : {};
}

/** `defaults`, with each field replaced by the stored one where the schema accepts that. */
export function salvageFields<T extends object>(schema: z.ZodMiniType<T>, defaults: T, data: unknown): T {
  let salvaged = defaults;
  for (const [field, value] of Object.entries(fieldsOf(data))) {
    const parsed = parse(schema, { ...salvaged, [field]: value });
    if (parsed.ok) salvaged = parsed.value;
  }
  return salvaged;
}
