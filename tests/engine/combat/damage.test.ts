import { describe, expect, it } from "vitest";
import { TUNING } from "@/lib/engine/combat/tuning";
import { range } from "@/lib/engine/core/list";
import { afterPlaying, stage } from "./stage";

// These lean on the two cards whose numbers are fixed: Guided Missile (15) and Heavy Barrage (6 hits of 2).
const DRONE = "deploy-fighter-drone";

describe("damage", () => {
  it("meets armour, then barrier, then shield, then hull", () => {
    const duel = afterPlaying(["guided-missile"], { foe: { armour: 2, barrier: 3, shield: 4 } });
    expect(duel.eventsOf("attack")[0]?.damage).toEqual({ armour: 2, barrier: 3, shield: 4, hull: 7 });
    expect(duel.foe).toMatchObject({ shield: 0, hull: 53 });
  });

  it("is cut by armour on every hit, and never below nothing", () => {
    expect(afterPlaying(["heavy-barrage"], { foe: { armour: 1 } }).foe.shield).toBe(14);
    expect(afterPlaying(["heavy-barrage"], { foe: { armour: 5 } }).foe.shield).toBe(20);
  });

  it("uses a barrier up", () => {
    expect(afterPlaying(["guided-missile", "heavy-barrage"], { foe: { barrier: 16 } }).foe.shield).toBe(8);
  });

  it("skips only the shield when it pierces", () => {
    const [attack] = afterPlaying(["rail-slug"], { foe: { armour: 2, barrier: 3 } }).eventsOf("attack");
    expect(attack?.damage).toMatchObject({ armour: 2, barrier: 3, shield: 0 });
    expect(attack?.damage.hull).toBeGreaterThan(0);
  });

  it("gains Focus on each hit, a deployment's too, for this turn only", () => {
    const duel = afterPlaying(["heavy-barrage"], {
      you: { focus: 1, out: [[DRONE, 3]] },
      foe: { shield: 0 },
    });
    expect([duel.foe.hull, duel.you.focus]).toEqual([60 - 6 * 3 - 5, 0]);
  });
});

describe("defenses", () => {
  it("last through the enemy's turn and end as their owner's starts", () => {
    const raised = { barrier: 5, armour: 2, evasion: 1, reflect: 3 };
    const duel = stage({ you: raised });
    expect(duel.endTurn().you).toMatchObject(raised);
    expect(duel.endTurn().you).toMatchObject({ barrier: 0, armour: 0, evasion: 0, reflect: 0 });
  });

  it("dodge one hit for each Evasion", () => {
    expect(afterPlaying(["heavy-barrage", "heavy-barrage"], { foe: { evasion: 4 } }).foe.shield).toBe(4);
  });

  it("spend no Evasion on a sure hit", () => {
    const duel = afterPlaying(["guided-missile", "heavy-barrage"], { foe: { evasion: 6 } });
    expect(duel.foe).toMatchObject({ shield: 4, hull: 60 });
  });

  it("meet a deployment's shot with armour, but not with Evasion or Reflect", () => {
    const duel = stage({ you: { out: [[DRONE, 3]] }, foe: { armour: 1, evasion: 1, reflect: 5 } }).endTurn();
    expect(duel.eventsOf("attack")[0]?.after).toMatchObject({ shield: 17, evasion: 1 });
    expect(duel.you.shield).toBe(20);
  });

  it("reflect once for each card that lands, and not for one that is dodged", () => {
    expect(afterPlaying(["heavy-barrage", "guided-missile"], { foe: { reflect: 3 } }).you.shield).toBe(14);
    expect(afterPlaying(["heavy-barrage"], { foe: { reflect: 3, evasion: 6 } }).you.shield).toBe(20);
  });

  it("can win the duel by Reflect", () => {
    const duel = afterPlaying(["heavy-barrage"], { you: { hull: 3, shield: 0 }, foe: { reflect: 3 } });
    expect(duel.state.outcome?.winner).toBe(1);
  });
});

describe("repairs", () => {
  it("do not happen by themselves", () => {
    expect(stage({ you: { hull: 30, shield: 5 } }).endRound().you).toMatchObject({ hull: 30, shield: 5 });
  });

  it("stop at the ship's maximum", () => {
    const duel = afterPlaying(["hull-reinforcement", "shield-cell"], { you: { hull: 59, shield: 19 } });
    expect(duel.you).toMatchObject({ hull: 60, shield: 20 });
  });

  it("leave the second player's extra shield alone", () => {
    expect(afterPlaying(["shield-cell"], { you: { shield: 26 } }).you.shield).toBe(26);
  });
});

describe("Burn", () => {
  it("takes hull past every defense at the end of its victim's turns, until it runs out", () => {
    const duel = stage({ you: { burn: 2, armour: 9, barrier: 9 }, tuning: { burnDamage: 3 } });
    expect(range(3).map(() => duel.endRound().you.hull)).toEqual([57, 54, 54]);
    expect(duel.you.shield).toBe(20);
  });

  it("can lose the duel", () => {
    expect(stage({ you: { burn: 1, hull: 1 } }).endTurn().state.outcome?.winner).toBe(1);
  });
});

describe("a backfire", () => {
  const tuning = { backfireChance: 1 };

  it("does nothing except damage its own shield and hull, and the queue goes on", () => {
    const you = { shield: 1, armour: 9, barrier: 9 };
    const duel = afterPlaying(["void-cannon", "guided-missile"], { you, tuning });
    const hull = 61 - TUNING.cards["void-cannon"].backfire!;
    expect(duel.you).toMatchObject({ barrier: 9, shield: 0, hull });
    expect(duel.foe).toMatchObject({ shield: 4, hull: 60 });
  });

  it("can lose the duel", () => {
    const duel = afterPlaying(["void-cannon"], { you: { hull: 1, shield: 0 }, tuning });
    expect(duel.state.outcome?.winner).toBe(1);
  });

  it("comes one time in five", () => {
    const { backfireChance } = TUNING;
    const duels = range(1000).map((n) =>
      afterPlaying(["void-cannon"], { seed: `${n}`, tuning: { backfireChance } }),
    );
    expect(Math.abs(duels.flatMap((duel) => duel.eventsOf("backfire")).length - 200)).toBeLessThan(35);
  });
});

describe("deployments", () => {
  it("act at the end of their owner's turns only, and leave after the last", () => {
    const duel = stage({ you: { out: [[DRONE, 2]] } });
    expect(range(5).map(() => duel.endTurn().foe.shield)).toEqual([16, 16, 12, 12, 12]);
    expect(duel.you.deployments).toEqual([]);
  });

  it("number three at most: a fourth takes the place of the oldest", () => {
    const out = range(3).map((): [typeof DRONE, number] => [DRONE, 3]);
    expect(afterPlaying(["sentry-turret"], { you: { out } }).you.deployments).toMatchObject([
      { id: 1, slot: 1 },
      { id: 2, slot: 2 },
      { id: 3, slot: 0, card: "sentry-turret" },
    ]);
  });

  it("are shot down by most turns left", () => {
    const out = [1, 3, 2].map((turns): [typeof DRONE, number] => [DRONE, turns]);
    const { deployments } = afterPlaying(["flak-burst"], { foe: { out } }).foe;
    expect(deployments.map(({ turnsLeft }) => turnsLeft)).toEqual([1, 2]);
  });
});
