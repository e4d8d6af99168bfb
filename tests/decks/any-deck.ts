import fc from "fast-check";
import { CATALOGS, makeDeck } from "@/lib/decks/catalog";
import { DECK_GAMES, tidyName, type Deck } from "@/lib/decks/deck";

/** The signs and words that mean something to the reader. */
const SYNTAX = [
  ...'\n\t ,;|"#:=x2-.(){}[]*♠\\'.split(""),
  ...["//", "AS", "10", "of", "Spades", "Plasma Bolt", "Name", "count", "card", "Faction", "Ship", "Deck"],
  ...["Sideboard", "TA1-AAAA", '"cards"', "null", "__proto__", "1e9"],
];

export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...SYNTAX), maxLength: 30, size: "max" }),
);

/** Legal or not, under any name. */
export const anyDeck: fc.Arbitrary<Deck> = fc.constantFrom(...DECK_GAMES).chain((game) => {
  const { cards, leaders } = CATALOGS[game];
  const copies = fc.tuple(fc.constantFrom(...cards), fc.integer({ min: 1, max: 6 }));
  return fc
    .tuple(
      anyText,
      fc.constantFrom(...leaders),
      fc.uniqueArray(copies, { selector: ([card]) => card.id, maxLength: 30 }),
    )
    .map(([name, leader, entries]) =>
      makeDeck(
        game,
        tidyName(name),
        leader.id,
        entries.flatMap(([card, count]) => Array<string>(count).fill(card.id)),
      ),
    );
});
