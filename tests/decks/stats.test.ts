import { expect, it } from "vitest";
import { averageCost, sortByCost } from "@/lib/decks/combat/stats";
import { bestFormations, runsOf } from "@/lib/decks/resonance/stats";
import { CARDS } from "@/lib/engine/combat/cards";
import { maxBy } from "@/lib/engine/core/list";
import { scoreFormation } from "@/lib/engine/resonance/scoring";

it("finds runs, longest first, and none across suits or copies", () => {
  expect(runsOf(["QS", "KS", "AH", "5D", "3D", "4D", "4D", "9C"])).toEqual([
    ["3D", "4D", "5D"],
    ["QS", "KS"],
  ]);
});

it("finds the best formation, then the best of what is left", () => {
  const formations = bestFormations({ faction: "spades", cards: ["2C", "KS", "9S", "JS", "10S", "QS"] }, 3);
  expect(formations).toEqual([
    {
      cards: ["9S", "10S", "JS", "QS", "KS"],
      total: scoreFormation(["9S", "10S", "JS", "QS", "KS"], "spades").total,
    },
    { cards: ["2C"], total: scoreFormation(["2C"], "spades").total },
  ]);
});

it("averages and sorts by cost", () => {
  const cheap = maxBy(CARDS, ({ cost }) => -cost);
  const dear = maxBy(CARDS, ({ cost }) => cost);
  expect(averageCost([])).toBe(0);
  expect(averageCost([dear.id, cheap.id])).toBe((dear.cost + cheap.cost) / 2);
  expect(sortByCost([dear.id, cheap.id])).toEqual([cheap.id, dear.id]);
});
