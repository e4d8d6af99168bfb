import type { CSSProperties } from "react";
import type { ZoneId } from "@/components/space/pictures";
import { capitalised } from "@/lib/engine/core/words";
import { placeOf, type CellId } from "@/lib/engine/resonance/ascent/cells";
import type { PublicAscent } from "@/lib/engine/resonance/ascent/types";
import type { Suit } from "@/lib/engine/resonance/cards";
import { PALETTES } from "@/lib/faces/suits";

const ZONES: Record<Suit, ZoneId> = { spades: "haven", hearts: "rift", diamonds: "ember", clubs: "belt" };

/** The sky behind a cell, or behind the tesseract before any is entered. */
export function zoneOf(cell: CellId | undefined): ZoneId {
  return cell ? ZONES[placeOf(cell).suit] : "rift";
}

export function cellColour(cell: CellId): string {
  return PALETTES[placeOf(cell).suit].main;
}

/** Sets `--cell`, the colour of everything that belongs to one. */
export function cellStyle(cell: CellId): CSSProperties {
  return { "--cell": cellColour(cell) } as CSSProperties;
}

/** "The Past". */
export function cellTitle({ config }: Pick<PublicAscent, "config">, cell: CellId): string {
  return capitalised(config.content.cells[cell].name);
}
