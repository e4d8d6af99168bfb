import { en } from "zod/locales";
import type * as z from "zod/mini";
import { accept, refuse, type Result } from "./result";

const { localeError } = en();

/** Checks outside data against a schema. A refusal names the first field at fault. */
export function parse<T>(schema: z.ZodMiniType<T>, input: unknown): Result<T> {
  const parsed = schema.safeParse(input, { error: localeError });
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const field = issue?.path.map(String).join(".");
  const message = issue?.message ?? "Invalid input";
  return refuse("malformed", field ? `${field}: ${message}` : message);
}

export function parseJson(text: string): Result<unknown> {
  try {
    // Trimming also drops a byte order mark.
    return accept(JSON.parse(text.trim()));
  } catch (error) {
    return refuse("malformed", `Not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
