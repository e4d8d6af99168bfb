import { describe, expect, it } from "vitest";
import { filteredCards, filtersSchema } from "@/components/resonance/gallery/filters";
import { bestFormation, bestPartners } from "@/components/resonance/gallery/CardDetail";
import { gainsFrom, labHref, readFormation } from "@/components/resonance/lab/formation";
import { CARD_IDS, cardOf } from "@/lib/engine/resonance/cards";

const shown = (query: Record<string, string>) =>
  filteredCards(filtersSchema.parse(query)).map((card) => card.id);

describe("the gallery's filters", () => {
  it("combine suit, ranks and order", () => {
    expect(shown({ suit: "hearts", ranks: "courts", sort: "value" })).toEqual(["KH", "QH", "JH"]);
    expect(shown({ sort: "phase" }).slice(0, 4)).toEqual(["AS", "JH", "8D", "5C"]);
    expect(shown({ sort: "centre" }).slice(0, 4)).toEqual(shown({ ranks: "sevens" }));
  });

  it("show everything for an address that makes no sense", () => {
    expect(shown({ suit: "stars", ranks: "constructor", sort: "" })).toEqual(CARD_IDS);
  });
});

describe("a card's partners", () => {
  it("are led by its neighbours in the suit", () => {
    expect(bestPartners(cardOf("QH")).slice(0, 2)).toEqual([
      { card: "KH", total: 72 },
      { card: "JH", total: 70 },
    ]);
  });

  it("make up the best formation that holds it", () => {
    expect(bestFormation(cardOf("QH"), 3)).toEqual({ cards: ["JH", "QH", "KH"], total: 113 });
  });
});

describe("the lab", () => {
  it("reads back the address that it writes", () => {
    const { searchParams } = new URL(labHref(["10H", "AS", "AS"], "clubs"), "http://localhost");
    expect(readFormation(searchParams.get("cards")!)).toEqual({ cards: ["10H", "AS", "AS"], ignored: [] });
  });

  it("sets aside unknown cards, third copies and sixth cards", () => {
    expect(readFormation("as 1X,AS-AS 2S 3S 4S 5S")).toEqual({
      cards: ["AS", "AS", "2S", "3S", "4S"],
      ignored: ["1X", "AS", "5S"],
    });
  });

  it("shows a loss for a card that breaks resonance", () => {
    const gains = gainsFrom(["5S", "6S"], "spades", "standard");
    expect(gains.get("7S")).toBe(38);
    expect(gains.get("2C")).toBeLessThan(0);
  });

  it("offers nothing for a full formation", () => {
    expect(gainsFrom(["AS", "2S", "3S", "4S", "5S"], "spades", "standard").size).toBe(0);
  });
});
