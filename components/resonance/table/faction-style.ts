import type { CSSProperties } from "react";
import type { Faction } from "@/lib/engine/resonance/factions";

/** Sets `--faction`, the colour of everything that belongs to one seat. */
export function factionStyle(faction: Faction): CSSProperties {
  return { "--faction": `var(--color-${faction})` } as CSSProperties;
}
