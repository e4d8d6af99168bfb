import * as z from "zod/mini";
import { reportFault } from "./faults";
import type { Flaw } from "./format";
import { newId } from "./id";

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
