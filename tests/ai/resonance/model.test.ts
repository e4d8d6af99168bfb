import { describe, expect, it } from "vitest";
import stored from "@/data/resonance/npc-weights.json";
import { Appraisal, endingOf } from "@/lib/ai/resonance/appraisal";
import { planChoice } from "@/lib/ai/resonance/choices";
import { Draws, profileOf } from "@/lib/ai/resonance/draws";
import { formationTable } from "@/lib/ai/resonance/formation-table";
import { formationsOf, wholeHand } from "@/lib/ai/resonance/formations";
import { LEARNED } from "@/lib/ai/resonance/learned";
import { eachHand, readModel, storeModel } from "@/lib/ai/resonance/model";
import { planTurn } from "@/lib/ai/resonance/plans";
import { raceOf } from "@/lib/ai/resonance/race";
import { WEIGHTS } from "@/lib/ai/resonance/weights";
import { cardQuality, handWorth, nextCardWorth, pairPoints } from "@/lib/ai/resonance/worth";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { boostPoints } from "@/lib/engine/resonance/boosts";
import { cardOf } from "@/lib/engine/resonance/cards";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { promptOf } from "@/lib/engine/resonance/prompt";
import { SCORINGS } from "@/lib/engine/resonance/scoring";
import { handOf } from "@/lib/engine/resonance/table";
import { stage } from "../../engine/resonance/stage";

const hand = "AS 2S 3S KS 9H 10H 5D 6D 7C";

describe("the weights", () => {
  it("cover every ability; after adding one, run npm run train", () => {
    eachHand((scoring, faction, horizon) =>
      expect(Object.keys(stored.hands[scoring][faction][horizon])).toEqual([
        "always",
        ...FACTION_ABILITIES[faction],
      ]),
    );
  });

  it("are read and written without loss", () => {
    expect(JSON.stringify(storeModel(LEARNED))).toBe(JSON.stringify(stored));
  });

  it("are refused if they were trained for other features", () => {
    expect(() => readModel({ ...stored, features: stored.features.toReversed() })).toThrow("npm run train");
  });
});

describe.each(FACTION_IDS)("a hand of %s", (faction) => {
  it.each(SCORINGS)("is scored as the rules score it, with %s scoring", (scoring) => {
    const view = stage({ you: { faction, hand }, options: { scoring } }).view();
    const table = formationTable(view, faction);
    table.fill(handOf(view).map(cardOf));
    const formations = formationsOf(handOf(view), faction, scoring);
    expect(formations.map(({ mask }) => table.points[mask])).toEqual(
      formations.map(({ score }) => score.total),
    );
    FACTION_ABILITIES[faction].forEach((id, slot) =>
      expect(formations.map(({ mask }) => table.boosts[slot]?.[mask] ?? 0)).toEqual(
        formations.map(({ cards, score }) => boostPoints(id, cards, score, view.abilities)),
      ),
    );
  });

  it("is worth in play what its features are worth in training", () => {
    const view = stage({ you: { faction, hand } }).view();
    const { long } = LEARNED.hands.standard[faction];
    const appraisal = new Appraisal(view, 0, handOf(view));
    for (const id of [null, ...FACTION_ABILITIES[faction]]) {
      const ending = endingOf(view, 0, id, 1);
      const worth = appraisal.worthOf(long, ending).slice();
      for (const mask of range(74).map((step) => 7 * step)) {
        const features = appraisal.featuresOf(long, mask, ending);
        expect(sumBy(range(long.length), (index) => at(long, index) * at(features, index))).toBeCloseTo(
          at(worth, mask),
          6,
        );
      }
    }
  });
});

it("expects what is left of the deck, and then the discard pile", () => {
  const view = stage({ you: { hand: "KS", deck: "2H 3H", discard: "4C 5C 6C 7C 8C 9C 10C JC" } }).view();
  const draws = new Draws();
  draws.count(view, 0, profileOf(view));
  const chances = (id: "KS" | "2H" | "4C") => [draws.next[cardOf(id).index], draws.later[cardOf(id).index]];
  expect([chances("KS"), chances("2H"), chances("4C")]).toEqual([
    [0, 0],
    [1, 0],
    [0, 0.5],
  ]);
});

it("answers the released planning functions from the learned values", () => {
  const game = stage({ you: { faction: "spades", hand: "4S 5S 6S 7S KH" } });
  const view = game.view();
  const worth = handWorth(view, 0, handOf(view), []);
  expect(worth[0]).toBe(0);
  expect(worth[wholeHand(handOf(view))]).toBeGreaterThan(at(handWorth(view, 0, handOf(view), [], 2), 31));
  expect(nextCardWorth(view, 3)).toBeGreaterThan(nextCardWorth(view, 7));
  expect(cardQuality(view, 0, "KH")).toBeGreaterThan(cardQuality(view, 0, "5H"));
  expect(WEIGHTS.turn).toBe(65);
  expect(pairPoints("4S", "5S")).toBe(52);
  expect(raceOf(view).value(50, 20)).toBe(70);
  expect(planTurn(view, 3)).toHaveLength(3);
  const rewinding = game.play("4S 5S 6S 7S", { use: "rewind" }).view();
  expect(at(planChoice(rewinding, promptOf(rewinding)!, 1), 0).length).toBeGreaterThan(1);
});
