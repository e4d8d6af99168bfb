import { at, recordOf } from "@/lib/engine/core/list";
import { createRng, pick } from "@/lib/engine/core/rng";
import { SUIT_INFO, SUITS, type Suit } from "../cards";

/** The tesseract's eight cubic cells, each named by its end of an axis. */
export const CELL_IDS = SUITS.flatMap((suit) => SUIT_INFO[suit].poles);
export type CellId = (typeof CELL_IDS)[number];

/** A cell lies at −1, the Ace's end of its suit's axis, or at 1, the King's. */
export function placeOf(cell: CellId): { suit: Suit; end: -1 | 1 } {
  const index = CELL_IDS.indexOf(cell);
  return { suit: at(SUITS, index >> 1), end: index % 2 === 0 ? -1 : 1 };
}

/** Each cell touches all the others but its opposite. */
export function touches(cell: CellId, other: CellId): boolean {
  return placeOf(cell).suit !== placeOf(other).suit;
}

/** The id of each cell's law in the run on this seed. */
export function drawLaws(
  cells: Record<CellId, { laws: { id: string }[] }>,
  seed: string,
): Record<CellId, string> {
  const rng = createRng(seed, "laws");
  return recordOf(CELL_IDS, (cell) => pick(rng, cells[cell].laws).id);
}

/** The cells that can come next on a way through all eight. */
export function waysOn(path: readonly CellId[]): CellId[] {
  const here = path.at(-1);
  return CELL_IDS.filter(
    (cell) => !path.includes(cell) && (!here || touches(here, cell)) && canFinish([...path, cell]),
  );
}

/** Only the last three cells can hold a dead end. */
function canFinish(path: readonly CellId[]): boolean {
  return path.length < CELL_IDS.length - 3 || path.length === CELL_IDS.length || waysOn(path).length > 0;
}
