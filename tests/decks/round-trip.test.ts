import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { deckSchema, type Deck } from "@/lib/decks/deck";
import { makeDeck } from "@/lib/decks/catalog";
import { readDeck } from "@/lib/decks/read-deck";
import { readShareCode, shareCode, shareLink } from "@/lib/decks/share-code";
import { deckJson, deckText } from "@/lib/decks/write-deck";
import { unwrap } from "@/lib/engine/core/result";
import { anyDeck, anyText } from "./any-deck";

const RUNS = { numRuns: 200 };

describe("export, then import", () => {
  it.each([
    ["JSON file", deckJson],
    ["list", deckText],
    ["share code", shareCode],
    ["link", (deck: Deck) => shareLink(deck, "http://localhost:3000")],
  ])("gives back the same deck from its %s", (_, write) => {
    const property = fc.property(anyDeck, (deck) => {
      expect(unwrap(readDeck(Buffer.from(write(deck))))).toEqual({ deck, problems: [], notes: [] });
    });
    fc.assert(property, RUNS);
  });
});

describe("the reader", () => {
  it("answers any input with a deck or a one-line refusal", () => {
    const property = fc.property(fc.oneof(anyText, fc.json(), fc.uint8Array()), (input) => {
      const result = readDeck(input);
      if (result.ok) expect(deckSchema.safeParse(result.value.deck).success).toBe(true);
      else expect(result.refusal.message).toMatch(/^.+$/);
    });
    fc.assert(property, { numRuns: RUNS.numRuns * 5 });
  });
});

describe("a share code", () => {
  const tide = makeDeck(
    "resonance",
    "Emotional Tide",
    "hearts",
    "4H 5H 6H 7H 8H 9H 10H JH QH KH AH 3H 7S 7C 7D 6S 6C 6D 8S 8C KS KC QS QC".split(" "),
  );
  const code = shareCode(tide);

  it("still opens when it was made by the first release", () => {
    expect(unwrap(readShareCode("TA1-AUBESExQVFhcYGQ0PBi0gBSwfBy4MMwsyP9FbW90aW9uYWwgVGlkZSTY_Q"))).toEqual(
      tide,
    );
    expect(unwrap(readShareCode("TA1-FAGAnP_DiXRvaWxldMvc"))).toEqual({
      game: "combat",
      name: "Étoile",
      ship: "racer",
      cards: ["plasma-bolt", "plasma-bolt", "void-cannon", "star-citadel"],
    });
  });

  it("is found in a message, and when wrapped over lines", () => {
    expect(unwrap(readDeck(`Try this one: <${code}>.`)).deck).toEqual(tide);
    expect(unwrap(readDeck(`${code.slice(0, 30)}\r\n ${code.slice(30)}\n`)).deck).toEqual(tide);
  });

  it("is refused when cut short or mistyped", () => {
    for (let index = "TA1-".length; index < code.length - 1; index++) {
      const mistyped = code.slice(0, index) + (code[index] === "A" ? "B" : "A") + code.slice(index + 1);
      for (const damaged of [mistyped, code.slice(0, index + 1)]) {
        expect(readDeck(damaged)).toMatchObject({ refusal: { code: "damaged" } });
      }
    }
  });

  it("from a newer version says so", () => {
    expect(readDeck(code.replace("TA1", "TA2"))).toMatchObject({ refusal: { code: "newer" } });
  });
});
