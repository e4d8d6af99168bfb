import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import relics from "@/data/ascent/relics.json" with { type: "json" };
import { CELL_IDS } from "@/lib/engine/resonance/ascent/cells";
import { pictureDocument, type Drawing } from "./brush";
import { cellEmblem, PLAIN_CELL } from "./cells";
import { ENGRAVING_MARKS, PLAIN_ENGRAVING } from "./engravings";
import { pictureFile } from "./files";
import { BINDINGS } from "./relics/bindings";
import { ELEMENTS } from "./relics/elements";
import { INSTRUMENTS } from "./relics/instruments";
import { KEEPSAKES } from "./relics/keepsakes";
import { MUSIC } from "./relics/music";
import { NATURE } from "./relics/nature";
import { RICHES } from "./relics/riches";
import { TIMEPIECES } from "./relics/timepieces";
import { TOOLS } from "./relics/tools";
import { PLAIN_RELIC, WONDERS } from "./relics/wonders";
import { relicTile } from "./tile";

const RELIC_ART = {
  ...BINDINGS,
  ...ELEMENTS,
  ...INSTRUMENTS,
  ...KEEPSAKES,
  ...MUSIC,
  ...NATURE,
  ...RICHES,
  ...TIMEPIECES,
  ...TOOLS,
  ...WONDERS,
};

/** Every picture of Ascent as a standalone SVG file, by its name under /faces. New content starts out plain. */
export function ascentPictures(): Map<string, string> {
  const drawings = new Map<string, Drawing>([
    [pictureFile("relic"), relicTile("plain", "common", PLAIN_RELIC)],
    [pictureFile("engraving"), PLAIN_ENGRAVING],
    [pictureFile("cell"), PLAIN_CELL],
  ]);
  for (const { id, grade } of relics)
    drawings.set(pictureFile("relic", id), relicTile(id, grade, RELIC_ART[id] ?? PLAIN_RELIC));
  for (const { id } of engravings)
    drawings.set(pictureFile("engraving", id), ENGRAVING_MARKS[id] ?? PLAIN_ENGRAVING);
  for (const cell of CELL_IDS) drawings.set(pictureFile("cell", cell), cellEmblem(cell));
  return new Map([...drawings].map(([file, drawing]) => [file, pictureDocument(drawing)]));
}
