import { describe, expect, it } from "vitest";
import { CARD_IDS, CARDS, CATEGORIES, type CardId } from "@/lib/engine/combat/cards";
import type { ShipState } from "@/lib/engine/combat/types";
import { advance } from "@/lib/engine/combat/advance";
import { CASES, type Case } from "./card-cases";
import { stage } from "./stage";

/** A ship without the bookkeeping that every card changes. */
function essentials({ energy, deckCount, discard, deployed, deployments, systems, ...rest }: ShipState) {
  return {
    ...rest,
    systems: systems.map(({ card }) => card),
    turnsLeft: deployments.map(({ turnsLeft }) => turnsLeft),
  };
}

/** Both ships before the card, and at the end of its turn. */
function tryOut(card: CardId, { given = {}, after = [], jettison = [] }: Omit<Case, "does">) {
  const queue = [...after, card];
  const duel = stage({ ...given, you: { ...given.you, hand: [...queue, ...jettison] } });
  const { view } = duel;
  const { events } = duel
    .play(...queue)
    .jettison(...jettison)
    .endTurn();
  const turn = events.slice(
    0,
    events.findIndex(({ type }) => type === "turn-start"),
  );
  const [you, foe] = view.ships.map(essentials);
  return { you: { ...you, handCount: 0 }, foe, result: turn.reduce(advance, view).ships.map(essentials) };
}

describe.each(CARD_IDS)("%s", (card) => {
  for (const test of CASES[card]) {
    it(test.does, () => {
      const { you, foe, result } = tryOut(card, test);
      expect(result).toEqual([
        { ...you, ...test.you },
        { ...foe, ...test.foe },
      ]);
    });
  }
});

it.each([
  ["spore-pod", 3],
  ["siphon-tendril", 5],
  ["void-cannon", 10],
  ["gravity-maw", 8],
  ["rift-spawn", 3],
  ["symbiote", 4],
  ["star-eater", 8],
] as const)("has %s backfire for %i and do nothing else", (card, damage) => {
  const { you, foe, result } = tryOut(card, { given: { you: { hull: 30 }, tuning: { backfireChance: 1 } } });
  expect(result).toEqual([{ ...you, shield: 20 - damage }, foe]);
});

describe("the sets", () => {
  it.each([
    ["common", 30, [1, 2]],
    ["uncommon", 21, [2, 3]],
    ["rare", 16, [3, 4]],
    ["epic", 9, [4, 5]],
    ["legendary", 4, [5, 6]],
  ] as const)("have %s cards: %i, costing %j", (rarity, count, costs) => {
    const cards = CARDS.filter((card) => card.rarity === rarity);
    expect(cards).toHaveLength(count);
    for (const { cost } of cards) expect(costs).toContain(cost);
  });

  it("use every category, and let only Alien cards backfire", () => {
    expect(new Set(CARDS.map(({ category }) => category))).toEqual(new Set(CATEGORIES));
    expect(CARDS.filter(({ backfire }) => backfire)).toEqual(
      CARDS.filter(({ category }) => category === "alien"),
    );
  });
});
