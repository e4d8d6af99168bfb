import { describe, expect, it } from "vitest";
import { deckProblems, sideboardOf } from "@/lib/engine/resonance/deck";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";

const spades = PREBUILT_DECKS[0]!;

describe("deck legality", () => {
  it("passes the prebuilt decks in both formats", () => {
    expect(PREBUILT_DECKS.map((deck) => deck.cards.length)).toEqual([22, 24, 20, 25]);
    for (const deck of PREBUILT_DECKS)
      expect([...deckProblems(deck), ...deckProblems(deck, "dual")]).toEqual([]);
  });

  it("lists every problem at once", () => {
    expect(deckProblems({ faction: "hearts", cards: ["KS", "KS", "KS", "2H", "1X"] })).toEqual([
      '"1X" is not a card. Cards are written like AS, 10H or KC.',
      "The deck has 5 cards and needs at least 20: add 15.",
      "The deck has 1 Heart, and Valence Shapers need at least 8: add 7.",
      "The deck has 3 copies of the King of Spades (KS), and the limit is 2.",
    ]);
  });

  it("caps the deck and the faction's suit", () => {
    const cards = [...spades.cards, ...spades.cards.slice(0, 9)];
    expect(deckProblems({ faction: "spades", cards })).toEqual([
      "The deck has 31 cards and may have at most 30: remove 1.",
      "The deck has 20 Spades, and Temporal Weavers may have at most 15: remove 5.",
    ]);
  });

  it("allows a second copy in Constructed but not in Dual Tesseract", () => {
    const deck = { ...spades, cards: [...spades.cards, "AS"] };
    expect(deckProblems(deck)).toEqual([]);
    expect(deckProblems(deck, "dual")).toEqual([expect.stringContaining("Dual Tesseract allows only 1")]);
  });

  it("leaves the rest of the 52 as the sideboard", () => {
    expect(new Set([...spades.cards, ...sideboardOf(spades.cards)]).size).toBe(52);
    expect(sideboardOf(spades.cards)).toHaveLength(30);
  });
});
