import { describe, expect, it } from "vitest";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { combatConfigSchema, createCombatConfig } from "@/lib/engine/combat/config";
import { deckProblems, peakEnergy, unpayableCards } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS, SEARCHED_DECKS, STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { range, without } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import { stage } from "./stage";

/** These cards, topped up to `size` with single cheap ones. */
const deckWith = (cards: string[], size = 20) => ({
  cards: [...cards, ...CARD_IDS.filter((card) => !cards.includes(card))].slice(0, size),
});

describe("deck legality", () => {
  it("allows two copies of a card, and one of each Legendary", () => {
    expect(
      deckProblems(deckWith(["nova-launcher", "nova-launcher", "tesseract-lance", "star-citadel"])),
    ).toEqual([]);
  });

  it.each([
    [deckWith([], 19), "The deck has 19 cards and needs exactly 20: add 1."],
    [deckWith([], 22), "The deck has 22 cards and needs exactly 20: remove 2."],
    [
      deckWith(["ion-lance", "ion-lance", "ion-lance"]),
      "The deck has 3 copies of Ion Lance, and the limit is 2.",
    ],
    [
      deckWith(["star-citadel", "star-citadel"]),
      "The deck has 2 copies of Star Citadel, and the limit for a Legendary is 1.",
    ],
    [deckWith(["constructor"]), '"constructor" is not a card. Cards are written like plasma-bolt.'],
  ])("names the one problem of deck %#", (deck, problem) => {
    expect(deckProblems(deck)).toEqual([problem]);
  });

  it("lists every problem at once", () => {
    expect(deckProblems({ cards: ["laser", "star-citadel", "star-citadel"] })).toHaveLength(3);
  });

  it("keeps an illegal deck out of a duel", () => {
    const short = { ...STARTER_DECK, cards: STARTER_DECK.cards.slice(1) };
    expect(combatConfigSchema.safeParse(createCombatConfig([STARTER_DECK, short])).success).toBe(false);
  });
});

describe("cards that a ship cannot pay for", () => {
  const cruiser = (...cards: CardId[]) => ({ ship: "cruiser" as const, cards });

  it("are found when nothing brings more energy", () => {
    expect(unpayableCards(cruiser("guided-missile", "nova-launcher"))).toEqual(["nova-launcher"]);
  });

  it("come within reach as boosts add up", () => {
    expect(peakEnergy(cruiser("engine-boost"))).toBe(5);
    expect(unpayableCards(cruiser("tesseract-lance"))).toEqual(["tesseract-lance"]);
    expect(unpayableCards(cruiser("engine-boost", "tesseract-lance"))).toEqual([]);
    expect(peakEnergy(cruiser("engine-boost", "engine-boost"))).toBe(7);
  });
});

describe("the prebuilt decks", () => {
  it.each([...PREBUILT_DECKS, ...SEARCHED_DECKS])(
    "include $id, which is legal and can pay for all its cards",
    (deck) => {
      expect([...deckProblems(deck), ...unpayableCards(deck)]).toEqual([]);
    },
  );

  it("share under half of their cards", () => {
    for (const [index, deck] of PREBUILT_DECKS.entries()) {
      for (const other of PREBUILT_DECKS.slice(index + 1)) {
        expect(without(deck.cards, other.cards).length, `${deck.id}, ${other.id}`).toBeGreaterThan(10);
      }
    }
  });

  it("hold every card between them, without the starter", () => {
    const held = PREBUILT_DECKS.slice(1).flatMap(({ cards }) => cards);
    expect(without(CARD_IDS, held)).toEqual([]);
  });

  it("fly every ship", () => {
    expect(new Set(PREBUILT_DECKS.map(({ ship }) => ship))).toEqual(new Set(SHIP_IDS));
  });
});

it("guesses that a deck which has shown Burn holds more of it", () => {
  const { view } = stage({ foe: { discard: ["ember-dart", "flashover", "thermal-siphon", "void-cannon"] } });
  const guesses = range(40).map((seed) => combatRules.sample(view, createRng(`${seed}`)).piles[1].decklist);
  const holding = (card: CardId) => guesses.filter((cards) => cards.includes(card)).length;
  expect(guesses.flatMap((cards) => deckProblems({ cards }))).toEqual([]);
  expect(holding("spore-pod")).toBeGreaterThan(2 * holding("arc-coil"));
});
