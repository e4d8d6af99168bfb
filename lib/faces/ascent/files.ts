import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import relics from "@/data/ascent/relics.json" with { type: "json" };
import { CELL_IDS } from "@/lib/engine/resonance/ascent/cells";

export type PictureKind = "relic" | "engraving" | "cell";

const IDS: Record<PictureKind, readonly string[]> = {
  relic: relics.map(({ id }) => id),
  engraving: engravings.map(({ id }) => id),
  cell: CELL_IDS,
};

/** A picture's name under /faces. A replay may bring content of its own, which gets its kind's plain picture. */
export function pictureFile(kind: PictureKind, id?: string): string {
  return id !== undefined && IDS[kind].includes(id) ? `${kind}-${id}.svg` : `${kind}.svg`;
}
