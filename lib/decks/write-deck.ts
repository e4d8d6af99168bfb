import { tally } from "@/lib/engine/core/list";
import { CATALOGS, cardName, leaderOf } from "./catalog";
import { tidyName, type Deck } from "./deck";

/** The deck file: `name`, `faction` or `ship`, and `cards`. */
export function deckJson(deck: Deck): string {
  const file = {
    name: tidyName(deck.name),
    [CATALOGS[deck.game].leaderNoun]: leaderOf(deck),
    cards: deck.cards,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A list for people, with a count before each card. A high count gets an "x", or it might pass for a row number. */
export function deckText(deck: Deck): string {
  const name = tidyName(deck.name);
  return [
    `Name: ${/[",;]|^[*'\p{Pi}\p{Pf}„]/u.test(name) ? `"${name.replaceAll('"', '""')}"` : name}`,
    `${deck.game === "combat" ? "Ship" : "Faction"}: ${leaderOf(deck)}`,
    "",
    ...[...tally<string>(deck.cards)].map(
      ([id, copies]) =>
        `${copies}${copies > 2 ? "x" : ""} ${deck.game === "combat" ? cardName(deck.game, id) : id}`,
    ),
    "",
  ].join("\n");
}

export function deckFileName(deck: Deck, extension: string): string {
  const words = deck.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["deck"];
  return `${words.join("-")}.${extension}`;
}
