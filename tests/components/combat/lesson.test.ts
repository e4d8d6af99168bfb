import { describe, expect, it } from "vitest";
import {
  DEEDS,
  deedsIn,
  lessonAt,
  lessonWhileResolving,
  SCRIPT,
  STEP_COUNT,
} from "@/components/combat/tutorial/lesson";
import { TRAINING_DUEL } from "@/components/combat/tutorial/training-duel";
import { combatNpcs } from "@/lib/ai/combat/npcs";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import { damageTotal } from "@/lib/engine/combat/ship-state";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";

const playing = (...play: CombatDraft["play"]): CombatDraft => ({ play, jettison: [] });

/** The player's view at the start of `turn`, having followed the script. */
function viewAt(turn: number, seed = "lesson"): CombatView {
  let { state } = combatRules.setup(TRAINING_DUEL.config, seed);
  while (state.turn < turn) {
    const action =
      state.active === 0
        ? turnAction(state, SCRIPT[state.turn]!)
        : combatNpcs.easy(combatRules.view(state, 1), createRng(seed, `turn-${state.turn}`));
    state = unwrap(combatRules.apply(state, state.active, action)).state;
  }
  return combatRules.view(state, 0);
}

describe("what the guided duel says is true of today's cards", () => {
  it("is a legal duel", () => {
    expect(combatRules.configSchema.safeParse(TRAINING_DUEL.config).success).toBe(true);
  });

  it("greys Nova Launcher on the first turn, and Tesseract Lance once the boost is spent", () => {
    expect(combatRules.preview(viewAt(1), playing()).blocked).toHaveProperty("nova-launcher");
    expect(combatRules.preview(viewAt(3), playing("nova-launcher")).blocked).toHaveProperty(
      "tesseract-lance",
    );
  });

  it("lets the Barrier take the whole of the first shot", () => {
    const [before, after] = [viewAt(1).ships[0], viewAt(3).ships[0]];
    expect(after).toMatchObject({ hull: before.hull, shield: before.shield });
  });

  it("rewards the swap", () => {
    const damage = (draft: CombatDraft) => damageTotal(combatRules.preview(viewAt(3), draft).dealt);
    expect(damage(playing("nova-launcher", "triple-strike"))).toBeGreaterThan(
      damage(playing("triple-strike", "nova-launcher")),
    );
  });

  it("ends on a choice between a likely win and a sure one, whatever the target does", () => {
    for (const seed of range(20)) {
      const view = viewAt(5, `seed-${seed}`);
      expect(combatRules.preview(view, playing("guided-missile")).winChance).toBe(1);
      expect(combatRules.preview(view, playing("void-cannon")).winChance).toBeCloseTo(0.8);
    }
  });
});

describe("the guide", () => {
  it("holds the turn until its tasks are done, in any order", () => {
    expect(lessonAt(1, playing(), false)).toMatchObject({ number: 1, holdsTurn: true });
    expect(lessonAt(1, playing("engine-boost"), false)).toMatchObject({
      title: "Queue a card",
      holdsTurn: true,
    });
    expect(lessonAt(1, playing("engine-boost", "shield-plating", "plasma-bolt"), true).holdsTurn).toBe(false);
  });

  it("asks for a card outside the script to be taken back", () => {
    for (const draft of [playing("triple-strike"), { ...SCRIPT[1]!, jettison: ["triple-strike" as const] }]) {
      expect(lessonAt(1, draft, true)).toMatchObject({ spots: ["triple-strike"], holdsTurn: true });
    }
  });

  it("waits for each thing that it asks the player to look at", () => {
    expect(lessonAt(1, SCRIPT[1]!, true, DEEDS)).toMatchObject({ awaits: "card", holdsTurn: true });
    expect(lessonAt(1, SCRIPT[1]!, true, ["status"])).toMatchObject({ awaits: "status", holdsTurn: true });
  });

  it("keeps the opponent's turn on show until it is read, or a card is queued", () => {
    for (const turn of [2, 3])
      expect(lessonAt(turn, playing(), true, ["their-turn"]).title).toBe("Their turn");
    expect(deedsIn(3, playing())).toEqual([]);
    expect(deedsIn(3, playing("nova-launcher"))).toEqual(["their-turn"]);
  });

  it("has both orders tried, even by a player who began with the better one", () => {
    const better = playing("nova-launcher", "triple-strike");
    expect(lessonAt(3, better, true, ["weaker-order"]).title).toBe("Order matters");
    expect(deedsIn(3, playing("triple-strike", "nova-launcher"))).toContain("weaker-order");
    expect(lessonAt(3, better, true, []).title).toBe("Make room");
  });

  it("stays on its step while the player's cards resolve", () => {
    for (const turn of [1, 3])
      expect(lessonWhileResolving(turn).number).toBe(lessonAt(turn, SCRIPT[turn]!, true).number);
  });

  it("lets the duel run on freely after its last step", () => {
    expect(lessonAt(7, playing("void-cannon"), true)).toMatchObject({ number: STEP_COUNT, holdsTurn: false });
  });
});
