import { expect, it } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { EMPTY_DRAFT } from "@/lib/engine/combat/preview";
import { stage } from "./stage";

const tuning = { backfireChance: 0.2 };

it("credits damage to each card and to the deployments", () => {
  const duel = stage({
    you: { hand: ["guided-missile", "heavy-barrage"], out: [["deploy-fighter-drone", 2]] },
    foe: { armour: 1 },
  });
  expect(duel.play("guided-missile", "heavy-barrage").preview).toMatchObject({
    cost: 5,
    energyLeft: 4,
    cardDamage: [15, 6],
    deploymentDamage: 3,
    dealt: { armour: 8, shield: 20, hull: 4 },
  });
});

it("says why a card cannot join the queue", () => {
  const duel = stage({ you: { hand: ["heavy-barrage", "guided-missile", "plasma-bolt"], energy: 3 } });
  expect(duel.play("heavy-barrage").preview.blocked).toEqual({
    "guided-missile": "Costs 3 energy, and you have 1 left.",
  });
});

it("gives the chances of a backfire, a win and a loss", () => {
  const frail = { hull: 1, shield: 0 };
  const duel = stage({ you: { hand: ["void-cannon", "void-cannon"], ...frail }, foe: frail, tuning });
  duel.play("void-cannon", "void-cannon");
  expect(duel.preview).toMatchObject({ backfireChance: 0.2, winChance: 0.8, lossChance: 0.2 });
});

it("adds up the chance of a backfire over several Alien cards", () => {
  const duel = stage({ you: { hand: ["void-cannon", "spore-pod"] }, tuning });
  expect(duel.play("void-cannon", "spore-pod").preview.backfireChance).toBeCloseTo(0.36);
});

it("counts draws without naming them", () => {
  const { preview } = stage({ you: { hand: ["pulse-laser"], deck: ["star-citadel"] } }).play("pulse-laser");
  expect(preview.draws).toBe(1);
  expect(JSON.stringify(preview)).not.toContain("star-citadel");
});

it("forecasts an empty turn for a draft that is refused", () => {
  const { preview } = stage({ you: { hand: ["guided-missile"], energy: 2 } }).play("guided-missile");
  expect(preview).toMatchObject({ refusal: { code: "too-costly" }, cost: 0, dealt: { shield: 0 } });
});

it("blocks every card outside the viewer's turn", () => {
  const { state } = stage({ foe: { hand: ["plasma-bolt"] } });
  const { blocked } = combatRules.preview(combatRules.view(state, 1), EMPTY_DRAFT);
  expect(blocked).toEqual({ "plasma-bolt": "It is not your turn." });
});
