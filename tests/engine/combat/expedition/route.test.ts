import { describe, expect, it } from "vitest";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { expeditionConfigSchema } from "@/lib/engine/combat/expedition/config";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { chooseAction, serviceOf, choiceRefusal } from "@/lib/engine/combat/expedition/legality";
import { drawMap } from "@/lib/engine/combat/expedition/map";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import { progressOf } from "@/lib/engine/combat/expedition/progress";
import { tierText } from "@/lib/engine/combat/expedition/text";
import { isUpgrade } from "@/lib/engine/combat/variants";
import { range, without } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { byId } from "@/lib/engine/run/content";
import { TOP_TIER } from "@/lib/engine/run/run";
import { StagedRun, type Setting } from "./stage";

const BOLT: CardId = "plasma-bolt";

function runAt(kind: string, setting?: Setting) {
  const run = new StagedRun(setting);
  return run.flyTo(run.state.map.find((stop) => stop.kind === kind)!.id);
}

describe("the map", () => {
  it("has four acts of three stops and a boss, with every stop in reach", () => {
    for (const seed of range(20)) {
      const map = drawMap(CONTENT, `${seed}`);
      expect(map.filter(({ kind }) => kind === "boss").map(({ act, row }) => [act, row])).toEqual(
        range(4).map((act) => [act, 3]),
      );
      expect(new Set([0, 1, 2, ...map.flatMap(({ next }) => next)]).size).toBe(map.length);
      for (const { hostile, kind, act } of map.filter((stop) => stop.hostile)) {
        expect(byId(CONTENT.hostiles, hostile!)).toMatchObject({
          rank: kind,
          acts: expect.arrayContaining([act]),
        });
      }
    }
  });

  it("gives two players on one seed the same map and offers, whatever they did before", () => {
    const [one, other] = [
      new StagedRun().choose(0),
      new StagedRun({ ship: "tank" }).choose(-1).flyTo(1).win(),
    ];
    expect(other.state.map).toEqual(one.state.map);
    const [first, second] = [one, other].map((run) => run.flyTo(0).win().scene.options.slice(0, 2));
    expect(first).toEqual(second);
  });

  it("ends in a win at the last boss", () => {
    const run = new StagedRun();
    run.flyTo(run.state.map.length - 1).win();
    expect(progressOf(run.state)).toMatchObject({ won: true, length: 16 });
  });
});

describe("a win", () => {
  it("offers three cards or none, and an elite or a boss a module first", () => {
    const kinds = (kind: string) =>
      runAt(kind)
        .win()
        .state.scenes.map((scene) => [scene.kind, scene.options.length]);
    expect(kinds("hostile")).toEqual([["cards", 4]]);
    expect(kinds("elite")).toEqual([
      ["modules", 3],
      ["cards", 4],
    ]);
    expect(kinds("boss")).toEqual([
      ["modules", 4],
      ["cards", 4],
    ]);
  });

  it("never offers a module that the ship has", () => {
    const [, ...rest] = CONTENT.modules.filter(({ grade }) => grade !== "boss").map(({ id }) => id);
    expect(runAt("elite", { build: { modules: rest } }).win().scene.options).toHaveLength(2);
  });
});

describe("a station", () => {
  const docked = (build = {}) => runAt("station", { build: { credits: 500, hull: 10, ...build } });
  const ware = ({ scene }: StagedRun, kind: string) =>
    scene.options.findIndex(({ gains }) => gains[0]?.kind === kind);

  it("sells each thing once, at its price", () => {
    const run = docked();
    const { deck } = run.state.build;
    const bought = ["card", "module", "hull", "upgrade", "remove"].map((kind) => ware(run, kind));
    const bill = bought.reduce((sum, index) => sum + run.scene.options[index]!.price!, 0);
    for (const index of bought) run.choose(index, BOLT);
    const { build } = run.state;
    expect(build).toMatchObject({ credits: 500 - bill, modules: [expect.any(String)] });
    expect(build.hull).toBeGreaterThan(10);
    expect(without(deck, build.deck)).toEqual([BOLT, BOLT]);
    expect(build.deck).toContain("plasma-bolt/+");
    expect(bought.map((index) => choiceRefusal(run.state, run.scene.options[index])?.code)).toEqual(
      bought.map(() => "taken"),
    );
  });

  it("refuses what cannot be paid for or used", () => {
    const code = (run: StagedRun, kind: string, card?: CardId) =>
      rules.check(run.view, chooseAction(run.state, ware(run, kind), card))?.code;
    expect(code(docked({ credits: 0 }), "card")).toBe("too-costly");
    expect(code(docked({ hull: 76, maxHull: 76 }), "hull")).toBe("no-need");
    expect(code(docked(), "upgrade", "nova-launcher")).toBe("no-card");
    expect(code(docked({ deck: [BOLT] }), "remove", BOLT)).toBe("no-card");
  });
});

describe("an anomaly", () => {
  const START = { hull: 40, maxHull: 70, credits: 100 };

  /** What an answer can come to, over several seeds, each in a few words. */
  function outcomes(id: string, answer: number): string {
    const anomaly = byId(CONTENT.anomalies, id);
    const seen = range(anomaly.answers[answer]!.risk ? 12 : 1).map((seed) => {
      const run = runAt("anomaly", { seed: `odd ${seed}`, build: START, content: { anomalies: [anomaly] } });
      const { deck } = run.state.build;
      const { build, scenes, fight } = run.choose(
        answer,
        serviceOf(run.scene.options[answer]!) && BOLT,
      ).state;
      const added = without(build.deck, deck);
      const upgrades = added.filter(isUpgrade).length;
      return [
        ...(["hull", "maxHull", "credits"] as const).map(
          (key) => build[key] !== START[key] && `${build[key] - START[key]} ${key}`,
        ),
        ...added.filter((card) => !isUpgrade(card)).map((card) => cardOf(card).name),
        upgrades > 0 && `${upgrades} upgraded`,
        without(deck, build.deck).length > upgrades && "1 removed",
        ...build.modules,
        ...scenes.slice(1).map(({ kind, options }) => `${options.length - 1} ${kind}`),
        fight?.hostile,
      ]
        .filter(Boolean)
        .join(", ");
    });
    return [...new Set(seen)].sort().join(" | ");
  }

  const TRADES: Record<string, string[]> = {
    "sealed-freighter": ["-14 hull | 1 modules", "35 credits"],
    "a-travelling-armourer": ["-15 credits, 1 upgraded", "-5 maxHull, 2 upgraded"],
    "quiet-mile": ["20 hull", "1 removed"],
    "a-mirror-ship-sized": ["-8 hull, Plasma Bolt", "1 upgraded"],
    egg: ["6 hull, 6 maxHull, 3 cards", "70 credits, Hot Slag"],
    "distress-call": ["bailiff", "20 credits"],
    "pawnbrokers-moon": ["-9 maxHull, 85 credits", "-55 credits, 2 modules"],
    "solar-squall": ["-16 hull, 3 upgraded", "-9 hull | 40 credits"],
    "old-gunner": ["Debris, 3 cards", "-15 credits, 1 removed"],
    "a-drone-graveyard": ["3 cards", "-12 hull, ready-hangar"],
    wager: ["-10 hull, -30 credits | 65 credits", "15 credits"],
    "a-door-in-nothing": ["-12 maxHull, 2 modules", "1 removed, 3 cards"],
    "shipwrights-picnic": ["10 hull, 10 maxHull, -35 credits", "12 hull"],
  };

  it.each(CONTENT.anomalies)("$name makes its trades", ({ id, answers }) => {
    expect(answers.map((_, answer) => outcomes(id, answer)).filter(Boolean)).toEqual(TRADES[id]);
  });

  it("never takes the last of the hull", () => {
    const run = runAt("anomaly", {
      build: { hull: 16 },
      content: { anomalies: [byId(CONTENT.anomalies, "solar-squall")] },
    });
    expect(choiceRefusal(run.state, run.scene.options[0])?.code).toBe("no-hull");
  });
});

it("states one new handicap for each tier, and applies those below it too", () => {
  expect(new Set(range(TOP_TIER).map((tier) => tierText(CONTENT, tier + 1))).size).toBe(TOP_TIER);
  const [plain, top] = [0, TOP_TIER].map((tier) => runAt("elite", { tier }));
  expect(top!.foe.hull).toBeGreaterThan(plain!.foe.hull);
  expect(top!.you.hull).toBeLessThan(plain!.you.hull);
  expect(top!.state.build.deck).toHaveLength(11);
});

describe("a record's content", () => {
  const refusalOf = (changes: object) => {
    const result = parse(
      expeditionConfigSchema,
      createExpeditionConfig("tank", 0, { ...CONTENT, ...changes }),
    );
    return result.ok ? null : result.refusal.message;
  };

  it("is whole as shipped", () => expect(refusalOf({})).toBeNull());

  it.each([
    [
      "a move",
      { hostiles: CONTENT.hostiles.map((hostile) => ({ ...hostile, pattern: [["Dance"]] })) },
      "Dance",
    ],
    ["a module", { modules: CONTENT.modules.slice(0, 1) }, "ready-hangar"],
    ["a boss", { hostiles: CONTENT.hostiles.filter(({ rank }) => rank !== "boss") }, "act 1's boss"],
    ["its ship", { ships: {} }, "tank"],
  ])("is refused if it lacks %s", (_what, changes, name) => {
    expect(refusalOf(changes)).toBe(`It lacks ${name}`);
  });
});
