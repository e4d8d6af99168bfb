import { describe, expect, it } from "vitest";
import { combatHabit } from "@/lib/ai/combat/habits";
import { combatOddsmaker } from "@/lib/ai/combat/oddsmaker";
import type { HabitId } from "@/lib/ai/habits";
import { hiddenReasons } from "@/lib/ai/reason";
import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatDraft } from "@/lib/engine/combat/types";
import { stage, type Board } from "../../engine/combat/stage";

const play = (...cards: CardId[]): CombatDraft => ({ play: cards, jettison: [] });
const toss = (...cards: CardId[]): CombatDraft => ({ play: [], jettison: cards });

/** By default the hand holds just the cards that the two drafts name. */
function habitIn(board: Board, played: CombatDraft, better: CombatDraft) {
  const hand = [...new Set([played, better].flatMap((draft) => [...draft.play, ...draft.jettison]))];
  return combatHabit(stage({ ...board, you: { hand, ...board.you } }).view, better, played);
}

const FULL_HAND = Array<CardId>(5).fill("tesseract-lance");

/** Each habit, with a board that shows it, and one on which the same two plays do not. */
const CASES: [HabitId, played: CombatDraft, better: CombatDraft, shows: Board, lacks: Board, text: RegExp][] =
  [
    [
      "missed-win",
      play("target-lock"),
      play("plasma-bolt"),
      { foe: { hull: 1, shield: 0 } },
      {},
      /win the duel/,
    ],
    [
      "wrong-order",
      play("heavy-barrage", "target-lock"),
      play("target-lock", "heavy-barrage"),
      {},
      { foe: { barrier: 99 } },
      /Heavy Barrage ahead of Target Lock/,
    ],
    [
      "early-payoff",
      play("flashover"),
      play(),
      { you: { hand: ["flashover", "spore-pod"] } },
      { you: { hand: ["flashover", "plasma-bolt"] } },
      /Flashover with Spore Pod still in hand/,
    ],
    [
      "sprung-trap",
      play("plasma-bolt"),
      play("engine-boost"),
      { foe: { out: [["proximity-mine", 3]] } },
      {},
      /Proximity Mine/,
    ],
    [
      "into-defenses",
      play("ion-lance"),
      play("engine-boost"),
      { foe: { evasion: 1 } },
      {},
      /Ion Lance into their Evasion/,
    ],
    [
      "ignored-threat",
      play("plasma-bolt"),
      play("flak-burst"),
      { foe: { out: [["siege-mortar", 1]] } },
      { foe: { out: [["siege-mortar", 2]] } },
      /on its way from their Siege Mortar/,
    ],
    [
      "needless-gamble",
      play("void-cannon"),
      play("plasma-bolt"),
      { you: { hull: 1, shield: 0 }, tuning: { backfireChance: 0.25 } },
      { you: { hull: 1, shield: 0, stable: 1 }, tuning: { backfireChance: 0.25 } },
      /25% chance of destroying your own ship/,
    ],
    [
      "wasted-repair",
      play("damage-control"),
      play(),
      { you: { hull: 59 } },
      { you: { hull: 30 } },
      /only 1 of the/,
    ],
    [
      "left-open",
      play("plasma-bolt"),
      play("shield-plating"),
      { you: { hull: 9, shield: 0 } },
      {},
      /only 9 damage from losing/,
    ],
    [
      "over-defending",
      play("shield-plating"),
      play("plasma-bolt"),
      {},
      { you: { hull: 9, shield: 0 } },
      /80 hull and shield/,
    ],
    [
      "full-hand",
      play(),
      toss("tesseract-lance"),
      { you: { hand: FULL_HAND } },
      { you: { hand: FULL_HAND.slice(1) } },
      /draw was skipped/,
    ],
    [
      "needless-jettison",
      toss("tesseract-lance"),
      play(),
      {},
      { you: { installed: ["mass-driver"] } },
      /jettisoned Tesseract Lance/,
    ],
  ];

describe.each(CASES)("%s", (id, played, better, shows, lacks, text) => {
  it("is named where the engine bears it out, and only there", () => {
    expect(habitIn(shows, played, better)).toEqual({ id, text: expect.stringMatching(text) });
    expect(habitIn(lacks, played, better)?.id).not.toBe(id);
  });
});

it("names a jettison that would have paid", () => {
  const thrown = toss("tesseract-lance", "plasma-bolt");
  expect(habitIn({ you: { installed: ["mass-driver"] } }, play(), thrown)?.id).toBe("missed-jettison");
  expect(habitIn({}, play(), thrown)).toBeNull();
});

it("names energy that was left, and a system that was", () => {
  expect(habitIn({}, play(), play("plasma-bolt"))?.text).toBe(
    "You left 9 energy unspent, with Plasma Bolt in hand.",
  );
  expect(habitIn({}, play("guided-missile"), play("bastion-core"))?.id).toBe("late-engine");
});

it("gives the damage that the duel then does", () => {
  const board: Board = { you: { hand: ["plasma-bolt"] }, foe: { out: [["proximity-mine", 3]] } };
  const { hull, shield } = stage(board).play("plasma-bolt").endTurn().you;
  expect(habitIn(board, play("plasma-bolt"), play())?.text).toContain(`for ${80 - hull - shield} damage`);
});

it("says why a ship that is ahead is losing, and nothing when it is winning", () => {
  const { state } = stage({
    you: { hull: 20, shield: 0 },
    foe: { hull: 10, shield: 0, out: [["carrier-wing", 3]] },
  });
  const standing = combatOddsmaker.standing(state, 0, [0, 0]);
  expect(standing.scoreboard).toBe("You had 20 hull and shield to their 10");
  expect(hiddenReasons(standing, -0.3)).toMatch(/worse.*already on its way to you from Carrier Wing/);
  expect(hiddenReasons(standing, 0.3)).toBeNull();
});
