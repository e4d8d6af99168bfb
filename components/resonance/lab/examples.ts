import type { CardId } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";

export interface Example {
  name: string;
  /** What to notice. It names no figures: those come from the engine. */
  lesson: string;
  cards: CardId[];
  faction: Faction;
}

export const EXAMPLES: readonly Example[] = [
  {
    name: "A run",
    lesson:
      "Each link pays twice, in cluster and in chain. Neighbours are close in phase too, so a run resonates.",
    cards: ["5S", "6S", "7S"],
    faction: "spades",
  },
  {
    name: "Strangers in phase",
    lesson:
      "No links and no pairs, but the phases all but agree. Each suit runs about three values ahead of the one before it.",
    cards: ["10S", "7H", "4D"],
    faction: "diamonds",
  },
  {
    name: "Perfect Center",
    lesson:
      "The four phases cancel out exactly, so there is no resonance. The pairs and the special make up for it.",
    cards: ["7S", "7H", "7D", "7C"],
    faction: "clubs",
  },
  {
    name: "Full Axis",
    lesson: "King to Ace is no link, but phase wraps round, so the two ends of an axis resonate.",
    cards: ["AH", "KH"],
    faction: "hearts",
  },
];
