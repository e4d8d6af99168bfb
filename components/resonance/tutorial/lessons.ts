import { at } from "@/lib/engine/core/list";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import { createResonanceConfig, TARGETS } from "@/lib/engine/resonance/config";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS, type PrebuiltDeck } from "@/lib/engine/resonance/prebuilt";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { NewGame } from "@/lib/stores/local-games";

/** Two stacked turns with one prebuilt deck: a run to play at once, and cards worth keeping for the second. */
export interface Lesson {
  faction: Faction;
  run: readonly [CardId, CardId, CardId];
  /** Out of phase with the run, so that adding it lowers the score. */
  clash: CardId;
  ability: AbilityId;
  kept: readonly CardId[];
  /** Drawn on the second turn, to complete the kept cards. */
  missing: CardId;
  /** What they then make, as it reads in a sentence. */
  payoff: string;
}

export const LESSONS: Record<Faction, Lesson> = {
  spades: {
    faction: "spades",
    run: ["4S", "5S", "6S"],
    clash: "JS",
    ability: "rewind",
    kept: ["3D", "4D", "6D"],
    missing: "5D",
    payoff: "a run of four",
  },
  hearts: {
    faction: "hearts",
    run: ["9H", "10H", "JH"],
    clash: "QC",
    ability: "inspire",
    kept: ["7S", "7D", "7C"],
    missing: "7H",
    payoff: "a Perfect Center",
  },
  diamonds: {
    faction: "diamonds",
    run: ["7D", "8D", "9D"],
    clash: "JC",
    ability: "overcharge",
    kept: ["AS", "JS", "QS"],
    missing: "KS",
    payoff: "a run with a Full Axis",
  },
  clubs: {
    faction: "clubs",
    run: ["2C", "3C", "4C"],
    clash: "6S",
    ability: "fortify",
    kept: ["9C", "10C", "QC"],
    missing: "JC",
    payoff: "a run of four",
  },
};

export function deckOf(faction: Faction): PrebuiltDeck {
  return at(PREBUILT_DECKS, FACTION_IDS.indexOf(faction));
}

export function factionAfter(faction: Faction): Faction {
  return at(FACTION_IDS, (FACTION_IDS.indexOf(faction) + 1) % FACTION_IDS.length);
}

/** The easy NPC uses no ability, so nothing it does can upset the second turn. */
export function lessonGame({ faction, run, clash, kept, missing }: Lesson): NewGame<ResonanceTypes> {
  return {
    config: createResonanceConfig({
      seats: [deckOf(faction), deckOf(factionAfter(faction))],
      options: { target: at(TARGETS, 1) },
      firstMover: 0,
      stacked: [[...run, clash, ...kept, missing]],
    }),
    players: [
      { name: "You", skill: null },
      { name: "Delta", skill: "easy" },
    ],
    seed: `lesson-${faction}`,
  };
}
