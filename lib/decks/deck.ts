import * as z from "zod/mini";
import * as combat from "@/lib/engine/combat/deck";
import { cardIdSchema } from "@/lib/engine/resonance/cards";
import * as resonance from "@/lib/engine/resonance/deck";
import { factionSchema } from "@/lib/engine/resonance/factions";

export const DECK_GAMES = ["resonance", "combat"] as const;
export type DeckGame = (typeof DECK_GAMES)[number];

export const GAME_NAMES: Record<DeckGame, string> = { resonance: "Quantum Resonance", combat: "Card Combat" };

interface DecksByGame {
  resonance: { game: "resonance" } & resonance.ResonanceDeck;
  combat: { game: "combat" } & combat.CombatDeck;
}
export type Deck = DecksByGame[DeckGame];
export type DeckOf<G extends DeckGame> = DecksByGame[G];

export const MAX_NAME_LENGTH = 40;
export const UNTITLED = "Untitled deck";
/** Far above any legal deck: a bound on what is read at all. */
export const MAX_CARDS = 1000;

/** The shape of a deck, finished or not. */
export const deckSchema: z.ZodMiniType<Deck> = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("resonance"),
    name: z.string(),
    faction: factionSchema,
    cards: z.array(cardIdSchema),
  }),
  z.object({ game: z.literal("combat"), ...combat.combatDeckShape }),
]);

export function isFor<G extends DeckGame>(game: G, deck: Deck): deck is DeckOf<G> {
  return deck.game === game;
}

/** Every reason why a deck may not be played; none if it is legal. Only Quantum Resonance has formats. */
export function problemsOf(deck: Deck, format?: resonance.DeckFormat): string[] {
  return deck.game === "combat" ? combat.deckProblems(deck) : resonance.deckProblems(deck, format);
}

/** One short line of printable text. */
export function tidyName(name: string): string {
  const line = name.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join("").trim() || UNTITLED;
}
