import { CARD_IDS, type CardId, isCardId } from "@/lib/engine/resonance/cards";
import { DECK_LIMITS } from "@/lib/engine/resonance/deck";
import type { Faction } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, scoreFormation, type Scoring } from "@/lib/engine/resonance/scoring";

export const MAX_COPIES = DECK_LIMITS.maxCopies.constructed;

export function labHref(cards: readonly CardId[], faction: Faction, scoring: Scoring = "standard"): string {
  return `/cards/lab?cards=${cards.join("-")}&faction=${faction}${scoring === "standard" ? "" : `&scoring=${scoring}`}`;
}

function copiesOf(cards: readonly CardId[], card: CardId): number {
  return cards.filter((id) => id === card).length;
}

export function canAdd(cards: readonly CardId[], card: CardId): boolean {
  return cards.length < MAX_FORMATION && copiesOf(cards, card) < MAX_COPIES;
}

/** The formation that a URL names, and whatever in it could not be used. */
export function readFormation(text: string): { cards: CardId[]; ignored: string[] } {
  const cards: CardId[] = [];
  const ignored: string[] = [];
  for (const word of text.split(/[\s,-]+/).filter(Boolean)) {
    const id = word.toUpperCase();
    if (isCardId(id) && canAdd(cards, id)) cards.push(id);
    else ignored.push(word);
  }
  return { cards, ignored };
}

/** What adding each card that still fits would do to the total. It can be negative: a stray phase breaks resonance. */
export function gainsFrom(cards: readonly CardId[], faction: Faction, scoring: Scoring): Map<CardId, number> {
  const totalOf = (formation: readonly CardId[]): number => scoreFormation(formation, faction, scoring).total;
  const now = totalOf(cards);
  return new Map(CARD_IDS.filter((id) => canAdd(cards, id)).map((id) => [id, totalOf([...cards, id]) - now]));
}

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
