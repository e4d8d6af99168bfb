import cells from "@/data/ascent/cells.json" with { type: "json" };
import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import relics from "@/data/ascent/relics.json" with { type: "json" };
import run from "@/data/ascent/run.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import type { Faction } from "../factions";
import { PREBUILT_DECKS } from "../prebuilt";
import { contentSchema, type AscentConfig, type Content } from "./config";

const { startingRelics, ...rest } = run;
const factions = Object.fromEntries(
  PREBUILT_DECKS.map(({ faction, cards }) => [faction, { deck: cards, relic: startingRelics[faction] }]),
);

/** What new runs are made of. A running one reads the copy in its own config. */
export const CONTENT: Content = unwrap(
  parse(contentSchema, { ...rest, factions, cells, relics, engravings }),
);

export function createAscentConfig(faction: Faction, tier = 0, content = CONTENT): AscentConfig {
  return { faction, tier, content };
}
