import builds from "@/data/resonance/dual-builds.json" with { type: "json" };
import { at } from "@/lib/engine/core/list";
import type { CardId } from "../cards";
import { FACTION_IDS, type Faction } from "../factions";
import { readDecks, type PrebuiltDeck } from "../prebuilt";

/** The strongest single-copy decks found, one for each faction, in the order of `FACTION_IDS`. */
export const DUAL_BUILDS: readonly PrebuiltDeck[] = readDecks(builds);

export function suggestedDeck(faction: Faction): CardId[] {
  return [...at(DUAL_BUILDS, FACTION_IDS.indexOf(faction)).cards];
}
