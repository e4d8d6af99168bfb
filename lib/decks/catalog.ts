import * as combat from "@/lib/engine/combat/cards";
import { SHIPS } from "@/lib/engine/combat/ships";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import * as resonance from "@/lib/engine/resonance/cards";
import { FACTION_IDS, FACTIONS } from "@/lib/engine/resonance/factions";
import { deckSchema, type Deck, type DeckGame, type DeckOf } from "./deck";

export interface Named {
  id: string;
  name: string;
}

/** What a deck is made from. Its leader is its faction or its ship. */
export interface Catalog {
  cards: readonly Named[];
  leaders: readonly Named[];
  leaderNoun: "faction" | "ship";
}

export const CATALOGS: Record<DeckGame, Catalog> = {
  resonance: {
    cards: resonance.CARDS,
    leaders: FACTION_IDS.map((id) => FACTIONS[id]),
    leaderNoun: "faction",
  },
  combat: { cards: combat.CARDS, leaders: SHIPS, leaderNoun: "ship" },
};

export const LEADER_GAMES = [
  ["faction", "resonance"],
  ["ship", "combat"],
] as const;

export function leaderOf(deck: Deck): string {
  return deck.game === "combat" ? deck.ship : deck.faction;
}

export function leaderName(deck: Deck): string {
  return nameIn(CATALOGS[deck.game].leaders, leaderOf(deck));
}

export function cardName(game: DeckGame, id: string): string {
  return nameIn(CATALOGS[game].cards, id);
}

/** The leader and the cards must come from the game's catalog. */
export function makeDeck<G extends DeckGame>(
  game: G,
  name: string,
  leader: string,
  cards: readonly string[],
): DeckOf<G> {
  return unwrap(parse(deckSchema, { game, name, [CATALOGS[game].leaderNoun]: leader, cards })) as DeckOf<G>;
}

function nameIn(items: readonly Named[], id: string): string {
  return items.find((item) => item.id === id)?.name ?? id;
}
