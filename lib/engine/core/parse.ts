import * as z from "zod/mini";
import { accept, refuse, type Result } from "./result";
import { clipped, counted, listed } from "./words";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};
const UNITS: Record<string, string> = { string: "character", array: "item" };
const MOST_CHOICES_LISTED = 6;
const LONGEST_FIELD = 60;

/** What is wrong with a value, as the end of a sentence that begins with its name. */
function complaintAbout(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `should be ${TYPE_NAMES[issue.expected] ?? "a set of named values"}`;
    case "too_big":
      return describeBound(issue.origin, issue.inclusive ? "at most" : "under", issue.maximum);
    case "too_small":
      return describeBound(issue.origin, issue.inclusive ? "at least" : "over", issue.minimum);
    case "invalid_value":
      if (issue.values.length > MOST_CHOICES_LISTED) break;
      return `should be ${listed(issue.values.map(String), "or")}`;
    case "unrecognized_keys":
      return `has no place for "${clipped(issue.keys[0] ?? "", LONGEST_FIELD)}"`;
  }
  return "has a value that is not allowed";
}

function describeBound(origin: string, relation: string, bound: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? `should have ${relation} ${counted(Number(bound), unit)}` : `should be ${relation} ${bound}`;
}

/** Checks outside data against a schema. A refusal names the first field at fault, in plain words. */
export function parse<T>(schema: z.ZodMiniType<T>, input: unknown): Result<T> {
  const complaints = new Set<string>();
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = {
    // Without this, a long list of bad items costs an issue for each, and can overflow the stack.
    abortEarly: true,
    error(issue) {
      const complaint = complaintAbout(issue);
      complaints.add(complaint);
      return complaint;
    },
  };
  const parsed = schema.safeParse(input, context);
  if (parsed.success) return accept(parsed.data);
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  const field = clipped(path.map(String).join("."), LONGEST_FIELD);
  if (complaints.has(message)) return refuse("malformed", `${field ? `"${field}"` : "It"} ${message}`);
  return refuse("malformed", field ? `${field}: ${message}` : message);
}

/** For text of a known, small size. `readJsonFile` takes files. */
export function parseJson(text: string): Result<unknown> {
  try {
    // Trimming also drops a byte order mark.
    return accept(JSON.parse(text.trim()));
  } catch {
    return refuse("malformed", "Not valid JSON");
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The schema of a whole number in a range. */
export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}
