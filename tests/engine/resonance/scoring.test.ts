import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sumBy } from "@/lib/engine/core/list";
import { CARD_IDS, cardOf, CARDS, type CardId } from "@/lib/engine/resonance/cards";
import { coupling, couplingBand, couplingsOf } from "@/lib/engine/resonance/coupling";
import { explainScore } from "@/lib/engine/resonance/explain";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { coherenceOf, linksOf, scoreFormation, SCORINGS } from "@/lib/engine/resonance/scoring";
import vectors from "../../fixtures/resonance-scores.json" with { type: "json" };

const SEEDED = { seed: 52, numRuns: 500 };
const formationFrom = (ids: readonly CardId[]) =>
  fc.array(fc.constantFrom(...ids), { minLength: 1, maxLength: 5 });
// A narrow pool makes links, pairs and special formations common.
const formations = fc.oneof(
  formationFrom(CARD_IDS),
  formationFrom(["AS", "KS", "5S", "6S", "7S", "7H", "8H", "7D", "7C"]),
);
const factions = fc.constantFrom(...FACTION_IDS);
const scorings = fc.constantFrom(...SCORINGS);

describe("cards", () => {
  it("lie along their suit's axis, with the four 7s at the origin", () => {
    expect(new Set(CARD_IDS).size).toBe(52);
    expect(cardOf("AS").position).toEqual([-1, 0, 0, 0]);
    expect(cardOf("10D").position).toEqual([0, 0, 0.5, 0]);
    expect(CARDS.filter((card) => card.position.every((axis) => axis === 0)).map((card) => card.id)).toEqual([
      "7S",
      "7H",
      "7D",
      "7C",
    ]);
  });

  it("have a phase set by suit and value", () => {
    for (const { suitIndex, value, phase } of CARDS) {
      expect(phase).toBeCloseTo(
        ((suitIndex * Math.PI) / 2 + ((value - 1) * Math.PI) / 6.5) % (2 * Math.PI),
        12,
      );
    }
  });

  it("couple by distance, in three bands", () => {
    expect(coupling("7S", "7H")).toBe(1);
    expect(couplingBand(coupling("5S", "7S"))).toBe("strong");
    expect(couplingBand(coupling("AS", "10S"))).toBe("moderate");
    expect(couplingBand(coupling("AS", "JS"))).toBe("weak");
    expect(CARD_IDS.flatMap(couplingsOf)).toHaveLength(2652);
    expect(couplingsOf("AS")[0]?.card).toBe("2S");
  });
});

describe("scoring", () => {
  it.each(vectors)("scores $cards for $faction", ({ cards, faction, geometric, score }) => {
    expect(
      scoreFormation(cards as CardId[], faction as Faction, geometric ? "geometric" : "standard"),
    ).toEqual(score);
  });

  it("makes no link from a second copy, nor from King to Ace", () => {
    expect(linksOf(["5S", "5S", "6S", "KH", "AH"])).toEqual([["5S", "6S"]]);
  });

  it("points coherence between the phases", () => {
    const { coherence, angle } = coherenceOf(["AS", "AH"]);
    expect(coherence).toBeCloseTo(Math.SQRT1_2);
    expect(angle).toBeCloseTo(Math.PI / 4);
  });

  it("never depends on the order of the cards", () => {
    fc.assert(
      fc.property(formations, factions, scorings, (cards, faction, scoring) => {
        expect(scoreFormation(cards.toReversed(), faction, scoring)).toEqual(
          scoreFormation(cards, faction, scoring),
        );
      }),
      SEEDED,
    );
  });

  it("explains every point of every part", () => {
    fc.assert(
      fc.property(formations, factions, scorings, (cards, faction, scoring) => {
        const score = scoreFormation(cards, faction, scoring);
        for (const { part, reasons } of explainScore(cards, faction, scoring)) {
          expect(sumBy(reasons, (reason) => reason.points)).toBe(score[part]);
        }
      }),
      SEEDED,
    );
  });
});
