import * as z from "zod/mini";
import type { Flaw } from "./format";
import { newId } from "./id";

type Listener = (text: string) => void;

let listener: Listener | null = null;
const held: string[] = [];

/** Tells the player that something went wrong with the save. Held back until a screen listens. */
export function reportFault(text: string): void {
  if (listener) listener(text);
  else held.push(text);
}

export function listenForFaults(next: Listener): () => void {
  listener = next;
  for (const text of held.splice(0)) next(text);
  return () => {
    listener = null;
  };
}

/** Why the browser would not store `things`, and what the player can do about it. */
export function describeFailure(error: unknown, things: string): string {
  const name = typeof error === "object" && error !== null && "name" in error ? error.name : null;
  const cause =
    name === "QuotaExceededError"
      ? "Browser storage is full"
      : name === "VersionError"
        ? "This browser's save belongs to a newer version of the game and is left untouched"
        : "Browser storage is blocked";
  return `${cause}, so ${things} last only until this tab closes. To keep them, export your save in Settings.`;
}

export const ASIDE_PREFIX = "aside:";

export const asideSchema = z.object({
  /** Where it was stored. */
  name: z.string(),
  label: z.string(),
  reason: z.string(),
  at: z.number(),
  content: z.unknown(),
});

/** Data taken out of use, exactly as it was found. The game never changes it again. */
export type Aside = z.infer<typeof asideSchema>;

export function createAside(found: Omit<Aside, "at">): [name: string, aside: Aside] {
  return [ASIDE_PREFIX + newId(), { ...found, at: Date.now() }];
}

export function describeFlaw({ kind, detail }: Flaw): string {
  return `${kind === "newer" ? "From a newer version" : "Damaged"} (${detail})`;
}

const PROBLEMS: Record<string, string> = {
  newer: "came from a newer version of the game",
  older: "was begun under older rules, which this version cannot play",
};

export function reportSetAside(label: string, cause: string, recovered: boolean): void {
  const problem = PROBLEMS[cause] ?? "could not be read";
  const recovery = recovered ? " What was readable has been recovered." : "";
  reportFault(`${label} ${problem}.${recovery} The original is set aside: you can download it in Settings.`);
}
