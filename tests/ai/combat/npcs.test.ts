import { describe, expect, it } from "vitest";
import { winChance } from "@/lib/ai/combat/evaluate";
import { combatNpcs, combatStrategy } from "@/lib/ai/combat/npcs";
import { bestOrder, weighPlays, withJettison } from "@/lib/ai/combat/plays";
import { playMatch, tallyOutcomes } from "@/lib/ai/simulate";
import type { CardId } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { victor } from "@/lib/engine/combat/duel";
import { plainForecast } from "@/lib/engine/combat/forecast";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { TUNING } from "@/lib/engine/combat/tuning";
import type { TurnAction } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { randomTurns } from "../../engine/combat/random-play";
import { stage, type Board } from "../../engine/combat/stage";

const VIEWS = randomTurns(25).map(({ before }) => rules.view(before, before.active));
const DEAR_HAND: CardId[] = [
  "nova-launcher",
  "gravity-maw",
  "tesseract-lance",
  "carrier-wing",
  "star-citadel",
];

/** The foe's piles add up to a whole deck, as sampling needs. */
function answer(skill: Skill, board: Board, seed = 0) {
  const { view } = stage({ ...board, foe: { ...board.foe, deckCount: 20 } });
  return combatNpcs[skill](view, createRng(`${seed}`)) as TurnAction;
}
const firstCards = (board: Board) => new Set(range(30).map((seed) => answer("easy", board, seed).play[0]));

describe("easy", () => {
  const hand: CardId[] = ["plasma-bolt", "guided-missile", "shield-plating"];

  it("plays its highest damage if that kills, even with a low hull", () => {
    const board = { you: { hand, energy: 3, hull: 5 }, foe: { hull: 2, shield: 0 } };
    expect(firstCards(board)).toEqual(new Set(["guided-missile"]));
  });

  it("otherwise defends when its hull is under 30%", () => {
    expect(firstCards({ you: { hand, energy: 3, hull: 17 } })).toEqual(new Set(["shield-plating"]));
  });

  it("otherwise plays any card that it can afford", () => {
    expect(firstCards({ you: { hand, energy: 3, hull: 18 } })).toEqual(new Set(hand));
  });

  it("goes on until nothing is affordable", () => {
    const { play } = answer("easy", { you: { hand, energy: 2 } });
    expect(play.toSorted()).toEqual(["plasma-bolt", "shield-plating"]);
  });

  it("jettisons its most expensive card when a full hand is unplayable, and only then", () => {
    expect(answer("easy", { you: { hand: DEAR_HAND, energy: 3 } }).jettison).toEqual(["tesseract-lance"]);
    expect(answer("easy", { you: { hand: DEAR_HAND.slice(1), energy: 3 } }).jettison).toEqual([]);
  });

  it("never overlooks a damaging card that kills", () => {
    let kills = 0;
    for (const seen of VIEWS) {
      const view = structuredClone(seen);
      Object.assign(view.ships[1 - view.active]!, { hull: 12, shield: 0 });
      const wins = (play: CardId[]) => victor(plainForecast(view, { play, jettison: [] })) === view.active;
      const canKill = view.hand.some((card) => {
        const { cost, effects } = view.tuning.cards[card];
        const fires =
          cost <= view.ships[view.active]!.energy && effects.some(({ kind }) => kind === "damage");
        return fires && wins([card]);
      });
      if (!canKill) continue;
      kills++;
      expect(wins((combatNpcs.easy(view, createRng("kill")) as TurnAction).play.slice(0, 1))).toBe(true);
    }
    expect(kills).toBeGreaterThan(50);
  });
});

describe.each(["normal", "hard"] as const)("%s", (skill) => {
  it("finds a kill that needs two cards in the right order", () => {
    const hand: CardId[] = ["heavy-barrage", "guided-missile", "target-lock"];
    const board = { you: { hand, energy: 3, hull: 1, shield: 0 }, foe: { hull: 24, shield: 0 } };
    expect(answer(skill, board).play).toEqual(["target-lock", "heavy-barrage"]);
  });

  it("takes a sure kill over one that may backfire", () => {
    const you = { hand: ["void-cannon", "guided-missile"] as CardId[], energy: 3, hull: 1, shield: 0 };
    const board = { you, foe: { hull: 10, shield: 0 }, tuning: { backfireChance: 0.2 } };
    expect(answer(skill, board).play).toEqual(["guided-missile"]);
  });

  it("frees a hand that it cannot pay for", () => {
    expect(answer(skill, { you: { hand: DEAR_HAND, energy: 3 } }).jettison).not.toEqual([]);
  });

  it("jettisons for the sake of a card that feeds on it", () => {
    const you = { hand: ["scrap-cannon", "nova-launcher", "carrier-wing"] as CardId[], energy: 1 };
    const { play, jettison } = answer(skill, { you, foe: { hull: 12, shield: 0 } });
    expect([play, jettison.toSorted()]).toEqual([["scrap-cannon"], ["carrier-wing", "nova-launcher"]]);
  });

  it("holds back a card that it can afford, when the spare energy is worth more", () => {
    const you = { hand: ["overload-beam", "shield-plating"] as CardId[], energy: 4 };
    expect(answer(skill, { you, foe: { hull: 20, shield: 0 } }).play).toEqual(["overload-beam"]);
  });
});

describe("the learned value", () => {
  const chanceWith = (you: Board["you"], tuning?: Board["tuning"]) =>
    winChance(stage({ you: { energy: 0, ...you }, tuning }).state, 0);

  it("rises with hull, a system or a better hand, and is the other side's loss", () => {
    const plain = chanceWith({});
    expect(chanceWith({ hull: 20 })).toBeLessThan(plain);
    expect(chanceWith({ installed: ["dyson-ring"] })).toBeGreaterThan(plain);
    expect(chanceWith({ hand: ["plasma-bolt", "rail-slug"] })).toBeGreaterThan(plain);
    expect(winChance(stage({ you: { energy: 0 } }).state, 1)).toBe(1 - plain);
  });

  it("judges a card that it was not trained on by what it does", () => {
    const dealing = (amount: number) => {
      const unknown = { cost: 2, effects: [{ kind: "damage" as const, amount, hits: 2 }] };
      return chanceWith({ hand: ["plasma-bolt"] }, { cards: { ...TUNING.cards, "plasma-bolt": unknown } });
    };
    expect(dealing(11)).toBeGreaterThan(dealing(2));
  });
});

it("offers search only legal and distinct candidates", () => {
  for (const view of VIEWS) {
    const candidates = combatStrategy.candidates(view, 6);
    expect(candidates.map((action) => rules.check(view, action))).toEqual(candidates.map(() => null));
    expect(new Set(candidates.map((action) => JSON.stringify(action))).size).toBe(candidates.length);
  }
});

it("has hard answer legally, and the same for the same seed", () => {
  for (const view of VIEWS.slice(3, 4)) {
    const action = combatNpcs.hard(view, createRng("hard"));
    expect(rules.check(view, action)).toBeNull();
    expect(combatNpcs.hard(view, createRng("hard"))).toEqual(action);
  }
});

it("has normal beat easy in most mirror duels", () => {
  const series = {
    rules,
    config: (firstMover: number) => createCombatConfig([STARTER_DECK, STARTER_DECK], { firstMover }),
    npcs: [combatNpcs.normal, combatNpcs.easy],
    seed: "skill",
  };
  expect(tallyOutcomes(range(200).map((game) => playMatch(series, game))).wins[0]).toBeGreaterThan(140);
});

it("answers the released planning functions from the learned values", () => {
  const { view } = stage({ you: { hand: ["heavy-barrage", "target-lock"] }, foe: { shield: 0, hull: 20 } });
  const best = bestOrder(view, weighPlays(view)[0]!);
  expect(best.play).toEqual(["target-lock", "heavy-barrage"]);
  expect(withJettison(view, best.play)).toMatchObject({ play: best.play });
});
