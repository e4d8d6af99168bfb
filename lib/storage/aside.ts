import { reportFault } from "./faults";
import type { Flaw } from "./format";
import { newId } from "./id";

export const ASIDE_PREFIX = "aside:";

/** Data taken out of use, exactly as it was found. The game never reads or changes it again. */
export interface Aside {
  /** Where it was stored. */
  name: string;
  label: string;
  reason: string;
  at: number;
  content: unknown;
}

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
