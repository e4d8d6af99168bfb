import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dualNpcs, dualStrategy } from "@/lib/ai/resonance/dual-npcs";
import { resonanceNpcs, resonanceStrategy } from "@/lib/ai/resonance/npcs";
import { playMatch } from "@/lib/ai/simulate";
import { range } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import { ABILITY_IDS } from "@/lib/engine/resonance/abilities";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { deckProblems } from "@/lib/engine/resonance/deck";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { DUAL_BUILDS } from "@/lib/engine/resonance/dual/decks";
import { swapCount } from "@/lib/engine/resonance/dual/match";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS, TUNED_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { anyTable, randomAction, randomPlay } from "../../engine/resonance/random-play";
import { cards, NUMBERS, stage } from "../../engine/resonance/stage";

const { easy, normal, hard } = resonanceNpcs;
const rng = () => createRng("npc");

describe("easy", () => {
  it("plays the best-scoring formation it holds", () => {
    const action = easy(stage({ you: { hand: "AH 9S 10S JS QS KS" } }).view(), rng());
    expect(action).toMatchObject({ cards: cards("9S 10S JS QS KS"), ability: null });
  });
});

describe("normal", () => {
  const hand = "QS KS 2H 8H 4C";

  it("holds back cards that would add little", () => {
    expect(
      normal(
        stage({ you: { faction: "spades", hand }, foe: { faction: "clubs" } })
          .use("foresight")
          .choose("AS 2S 3S")
          .view(),
        rng(),
      ),
    ).toMatchObject({ cards: cards("QS KS") });
  });

  it("spends everything on its last turn", () => {
    const game = stage({
      you: { hand: "KS", score: 990 },
      foe: { hand: "2H 8H QS KS 4C JD", score: 900 },
    }).play("KS");
    expect(game.act(normal(game.view(), rng())).state.outcome?.winner).toBe(1);
  });

  it("aims at the leader", () => {
    const game = stage({
      you: { faction: "spades", hand: "KS" },
      foe: { score: 10 },
      others: [{ score: 500 }],
    });
    const uses = resonanceStrategy
      .candidates(game.view(), 10)
      .map((action) => "ability" in action && action.ability);
    expect(uses.filter((use) => use && use.id === "time-lock")).toMatchObject([{ target: 2 }]);
  });

  it("beats easy with every prebuilt deck", () => {
    for (const deck of PREBUILT_DECKS) {
      const config = (firstMover: number) => createResonanceConfig({ seats: [deck, deck], firstMover });
      const series = { rules, config, npcs: [normal, easy], seed: "skill" };
      expect(range(10).filter((game) => playMatch(series, game).winner === 0).length).toBeGreaterThanOrEqual(
        9,
      );
    }
  });

  it("still beats easy with other numbers, and with abilities missing", () => {
    const { rewind, overcharge } = NUMBERS;
    for (const abilities of [NUMBERS, { rewind, overcharge }]) {
      for (const deck of PREBUILT_DECKS) {
        const config = (firstMover: number) =>
          createResonanceConfig({ seats: [deck, deck], abilities, firstMover });
        expect(playMatch({ rules, config, npcs: [normal, easy], seed: "other" }, 1).winner).toBe(0);
      }
    }
  });

  it("finds a use for every ability", () => {
    const used = new Set<string>();
    const config = (firstMover: number) =>
      createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2), firstMover });
    for (const seats of [PREBUILT_DECKS.slice(0, 2), PREBUILT_DECKS.slice(2)]) {
      const series = {
        rules,
        config: (first: number) => ({ ...config(first), seats }),
        npcs: [normal, normal],
        seed: "use",
      };
      for (const game of range(15))
        playMatch(series, game, (_, { events }) =>
          events.forEach((event) => event.type === "ability-used" && used.add(event.ability)),
        );
    }
    expect(used).toEqual(new Set(ABILITY_IDS));
  });
});

describe("hard", () => {
  it("gives the same legal answer to the same view and generator", () => {
    const view = stage({ you: { hand: "QS KS 2H 8H 9H 4C", score: 800 }, foe: { score: 820 } }).view();
    const action = hard(view, rng());
    expect(rules.check(view, action)).toBeNull();
    expect(hard(view, rng())).toEqual(action);
  });

  it("answers legally at a full table with a shared deck, whatever the prompt", () => {
    const game = stage({
      you: { faction: "spades", hand: "AS 2S 3S KH" },
      others: [{}, {}],
      format: "shared",
    });
    const main = game.view();
    const rewinding = game.play("AS 2S 3S", { use: "rewind" }).view();
    for (const view of [main, rewinding]) expect(rules.check(view, hard(view, rng()))).toBeNull();
  });

  it("takes a win that is there", () => {
    const game = stage({
      you: { hand: "KS", score: 900 },
      foe: { hand: "2H 8H QS KS 4C JD", score: 940 },
    }).play("KS");
    expect(game.act(hard(game.view(), rng())).state.outcome?.winner).toBe(1);
  });

  it("rates a clear lead as a likely win for one seat and a likely loss for the other", () => {
    const { state } = stage({ you: { score: 400 }, foe: { score: 100 } });
    expect(resonanceStrategy.rollout!(state, 0, rng())).toBeGreaterThan(0.9);
    expect(resonanceStrategy.rollout!(state, 1, rng())).toBeLessThan(0.1);
  });
});

it("offers only legal, distinct answers at any table", () => {
  for (const table of fc.sample(anyTable, { seed: 2, numRuns: 25 })) {
    for (const { state } of randomPlay(rules, table, randomAction)) {
      if (state.outcome) continue;
      const view = rules.view(state, state.active);
      const candidates = resonanceStrategy.candidates(view, 5);
      expect(new Set(candidates.map((action) => JSON.stringify(action))).size).toBe(candidates.length);
      expect(
        [...candidates, easy(view, rng()), normal(view, rng())].flatMap(
          (action) => rules.check(view, action) ?? [],
        ),
      ).toEqual([]);
    }
  }
});

describe("decks", () => {
  it.each([
    ["constructed", TUNED_DECKS],
    ["dual", DUAL_BUILDS],
  ] as const)("has a legal %s deck for each faction", (format, decks) => {
    expect(decks.map((deck) => deck.faction)).toEqual(FACTION_IDS);
    expect(decks.flatMap((deck) => deckProblems(deck, format))).toEqual([]);
  });

  it("builds, sideboards and plays whole Dual Tesseract matches", () => {
    const config = (firstMover: number) => createDualConfig({ firstMover, options: { target: 300 } });
    const series = { rules: dualRules, config, npcs: [dualNpcs.easy, dualStrategy.playout], seed: "dual" };
    const swaps = range(12).map((match) => {
      const decks: ReturnType<typeof cards>[] = [];
      playMatch(series, match, ({ seat, action }) => {
        if (seat === 0 && (action.type === "build" || action.type === "sideboard")) decks.push(action.cards);
      });
      return swapCount(decks[0]!, decks[1]!);
    });
    expect(Math.min(...swaps)).toBeGreaterThan(0);
  });
});
