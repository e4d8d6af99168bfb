// @vitest-environment jsdom
import { act, cleanup, render, screen, within } from "@testing-library/react";
import { afterEach, expect, it } from "vitest";
import { DuelContext } from "@/components/combat/hud/duel-context";
import { StatusIcons } from "@/components/combat/hud/StatusIcons";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import type { Effect } from "@/lib/engine/combat/effects";
import { damageDealt, damageTaken } from "@/lib/engine/combat/ship-state";
import { TUNING } from "@/lib/engine/combat/tuning";
import { createRecord } from "@/lib/engine/core/record";
import { LocalSession } from "@/lib/session/local-session";
import { planOf } from "@/lib/stores/combat/plan";
import { combatPresenter } from "@/lib/stores/combat/presenter";
import { createGameStore } from "@/lib/stores/game-store";
import { afterPlaying, stage, type Board } from "../../engine/combat/stage";
import { stagedDuel } from "../../stores/combat/staged-duel";

afterEach(cleanup);

/** The labels of one ship's chips, once a card with this effect is queued. */
function chipsAfterQueueing(effect: Effect, seat: number, board: Board): (string | null)[] {
  const cards = { ...TUNING.cards, "sentry-turret": { cost: 1, effects: [effect] } };
  const { state } = stage({ ...board, you: { hand: ["sentry-turret"] }, tuning: { cards } });
  const record = createRecord(rules, { ...stagedDuel(50), id: "staged", seed: "staged" });
  const steps = [{ state, events: [] }];
  const session = new LocalSession({ rules, record, steps, isNew: false, askNpc: null, onRecord() {} });
  const game = createGameStore(session, combatPresenter);
  render(
    <DuelContext value={game}>
      <StatusIcons seat={seat} owner="Its" />
    </DuelContext>,
  );
  const { enqueue, held } = planOf(game).getState();
  act(() => enqueue(held[0]!));
  return within(screen.getByLabelText("Its status"))
    .getAllByRole("button")
    .map(({ ariaLabel }) => ariaLabel);
}

it.each<[string, Effect, Board["foe"], string]>([
  ["more Burn", { kind: "burn", amount: 2 }, { burn: 1 }, "Burn 1, and 3"],
  ["stripped defenses", { kind: "strip" }, { barrier: 8 }, "Barrier 8, and 0"],
  ["drained energy", { kind: "drain", amount: 2 }, { nextEnergy: 1 }, "Energy next turn +1, and -1"],
  [
    "a shot-down deployment",
    { kind: "shoot-down", amount: 1 },
    { out: [["sentry-turret", 2]] },
    "Sentry Turret: 2 turns left, and gone",
  ],
])("previews %s on the enemy", (_name, effect, foe, label) => {
  expect(chipsAfterQueueing(effect, 1, { foe })).toEqual([`${label} once you end your turn`]);
});

it("previews a new deployment", () => {
  const deploy: Effect = { kind: "deploy", turns: 3, effects: [{ kind: "damage", amount: 1 }] };
  expect(chipsAfterQueueing(deploy, 0, {})).toEqual(["Sentry Turret: 2 turns left, once you end your turn"]);
});

it("counts a backfire as damage taken, and as nobody's damage dealt", () => {
  const { events } = afterPlaying(["void-cannon"], { tuning: { backfireChance: 1 } });
  expect(damageTaken(events, 0)).toBe(TUNING.cards["void-cannon"].backfire);
  expect(damageDealt(events, 1)).toBe(0);
});
