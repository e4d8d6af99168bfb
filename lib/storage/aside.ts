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

export function reportSetAside(label: string, kind: Flaw["kind"], recovered: boolean): void {
  const problem = kind === "newer" ? "came from a newer version of the game" : "could not be read";
  const recovery = recovered ? " What was readable has been recovered." : "";
  reportFault(`${label} ${problem}.${recovery} The original is set aside: you can download it in Settings.`);
}
