import { describe, expect, it } from "vitest";
import { lessonGame, LESSONS } from "@/components/resonance/tutorial/lessons";
import { PAYOFF_TURN, stepAt } from "@/components/resonance/tutorial/steps";
import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { scoreFormation } from "@/lib/engine/resonance/scoring";
import type { ResonanceDraft } from "@/lib/engine/resonance/types";
import { EMPTY_DRAFT, toggleAbility } from "@/lib/stores/resonance/draft";

describe.each(Object.values(LESSONS))("the $faction lesson", (lesson) => {
  const { faction, run, clash, kept, missing, ability } = lesson;
  const { config, seed = "" } = lessonGame(lesson);
  const score = (cards: ResonanceDraft["cards"]) => scoreFormation(cards, faction);

  it("tells the truth about its cards", () => {
    expect(rules.configSchema.safeParse(config).success).toBe(true);
    expect(score([...run]).resonance).toBeGreaterThan(0);
    expect(score([...run, clash]).total).toBeLessThan(score([...run]).total);
    expect(score([...kept, missing]).total).toBeGreaterThan(score([...kept]).total + score([missing]).total);
  });

  it("is finished by pressing what each step points at", () => {
    let { state } = rules.setup(config, seed);
    let draft = EMPTY_DRAFT;
    let triedClash = false;
    const numbers = new Set<number>();
    while (state.turn <= PAYOFF_TURN) {
      const view = rules.view(state, state.active);
      const step = stepAt(lesson, rules.view(state, 0), draft, { begun: true, triedClash });
      const [card] = step.cards ?? [];
      numbers.add(step.number);
      if (card) {
        const { cards } = draft;
        draft = {
          ...draft,
          cards: cards.includes(card) ? cards.filter((id) => id !== card) : [...cards, card],
        };
        triedClash ||= card === clash;
      } else if (step.ability) {
        draft = toggleAbility({ view, draft }, step.ability);
      } else {
        expect(step.confirms ?? false).toBe(state.active === 0);
        const own = state.active === 0 && state.choice === "main";
        const action = own ? draftAction(view, draft) : resonanceNpcs.easy(view, createRng(seed));
        state = unwrap(rules.apply(state, state.active, action)).state;
        draft = EMPTY_DRAFT;
      }
    }
    expect([...numbers]).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(state.seats[0]!.readyIn).toHaveProperty(ability);
    expect(state.seats[0]!.lastFormation).toContain(missing);
  });
});
