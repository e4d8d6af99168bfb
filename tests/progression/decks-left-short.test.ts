import { expect, it } from "vitest";
import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { at } from "@/lib/engine/core/list";
import { decksLeftShort, spareCopies } from "@/lib/progression/decks-left-short";
import { starterProfile, withCards } from "@/lib/progression/profile";

const deckOf = (...cards: CardId[]): CombatDeck => ({ name: "Mine", ship: "cruiser", cards });

it("names only the saved decks that need the copy given up", () => {
  const pilot = { ...starterProfile(), cards: { "void-cannon": 2 } };
  const decks = [deckOf("void-cannon"), deckOf("void-cannon", "void-cannon"), deckOf("plasma-bolt")];
  expect(decksLeftShort(pilot, ["void-cannon"], decks)).toEqual({ saved: [decks[1]], prebuilt: [] });
});

it("names a prebuilt deck only when the pilot would stop owning it", () => {
  const card = at(STARTER_DECK.cards, 0);
  const pilot = { ...starterProfile(), cards: {} };
  expect(decksLeftShort(withCards(pilot, STARTER_DECK.cards), [card], []).prebuilt).toEqual([STARTER_DECK]);
  expect(decksLeftShort(withCards(pilot, [...STARTER_DECK.cards, card]), [card], []).prebuilt).toEqual([]);
});

it("counts as spare only the copies that no deck needs", () => {
  const card = at(STARTER_DECK.cards, 0);
  const starter = withCards({ ...starterProfile(), cards: {} }, STARTER_DECK.cards);
  expect(spareCopies(starter, card, [])).toBe(0);
  expect(spareCopies(withCards(starter, [card]), card, [])).toBe(1);
  const pilot = { ...starter, cards: { "plasma-bolt": 2 } };
  expect(spareCopies(pilot, "plasma-bolt", [deckOf("plasma-bolt")])).toBe(1);
});
