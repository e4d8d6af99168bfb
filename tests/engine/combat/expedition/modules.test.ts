import { describe, expect, it } from "vitest";
import type { CardId } from "@/lib/engine/combat/cards";
import type { CardRules } from "@/lib/engine/combat/effects";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { traitText } from "@/lib/engine/combat/expedition/text";
import type { ShipState } from "@/lib/engine/combat/types";
import { differences, fightHolding, StagedRun, TEST_CONTENT } from "./stage";

const damage = (amount: number, hits?: number) => ({ kind: "damage" as const, amount, hits });

/** Plain stand-ins under real ids, so that tuning a card leaves these tests alone. */
const PLAIN = {
  "plasma-bolt": { cost: 1, effects: [damage(8)] },
  "heavy-barrage": { cost: 2, effects: [damage(2, 3)] },
  "guided-missile": { cost: 3, effects: [damage(15)] },
  "ramming-speed": { cost: 2, effects: [{ kind: "recoil", amount: 5 }] },
  "shield-plating": { cost: 1, effects: [{ kind: "gain", status: "barrier", amount: 8 }] },
  "damage-control": { cost: 1, effects: [{ kind: "repair", amount: 5 }] },
  "target-lock": { cost: 1, effects: [{ kind: "gain", status: "focus", amount: 4 }] },
  flywheel: { cost: 3, effects: [{ kind: "install" }] },
  "wasp-drone": { cost: 1, effects: [{ kind: "deploy", turns: 2, effects: [damage(2)] }] },
  "void-cannon": { cost: 2, effects: [damage(20)], backfire: 4, backfireChance: 1 },
} satisfies Partial<Record<CardId, CardRules>>;
const content = { tuning: { ...TEST_CONTENT.tuning, cards: { ...TEST_CONTENT.tuning.cards, ...PLAIN } } };
const POWER = "flak-burst/Broadside" as CardId;

/** How a round goes differently with the module. Nothing else may differ. */
interface Case {
  given?: Partial<ShipState>;
  foeGiven?: Partial<ShipState>;
  play?: CardId[];
  jettison?: CardId[];
  keep?: CardId[];
  /** Look as the next turn starts, and not as this one ends. */
  later?: boolean;
  you?: Record<string, number>;
  foe?: Record<string, number>;
  /** What the queue costs. */
  cost?: number;
}

const BOLT: CardId[] = ["plasma-bolt"];
const LOW = { hull: 10 };
const FULL_DECK = Array<CardId>(12).fill("plasma-bolt");

const IN_A_FIGHT: Record<string, Case> = {
  "standing-wave": { play: ["shield-plating"], later: true, you: { barrier: 3 } },
  sandbags: { keep: [...BOLT, ...BOLT], you: { barrier: 4 } },
  "spiked-field": { play: ["shield-plating"], you: { reflect: 9 } },
  "grudge-engine": { later: true, you: { focus: 2 } },
  "halo-discharge": { play: ["shield-plating"], later: true, foe: { hull: -8 } },
  accelerant: { foeGiven: { burn: 3 }, later: true, foe: { hull: -3 } },
  "pilot-light": { foe: { burn: 4 } },
  "ember-rounds": { play: ["plasma-bolt", "heavy-barrage"], foe: { burn: 1 } },
  "smoke-screen": { foeGiven: { burn: 1 }, you: { armour: 3 } },
  "heat-exchanger": { foeGiven: { burn: 1 }, later: true, you: { energy: 1 } },
  "scuttling-charges": {
    given: { deployments: [{ id: 0, card: "wasp-drone", slot: 0, turnsLeft: 1 }] },
    keep: ["wasp-drone"],
    foe: { hull: -7 },
  },
  "ready-hangar": { you: { deployments: 2, turnsLeft: 2 }, foe: { hull: -4 } },
  "long-tether": { play: ["wasp-drone"], you: { turnsLeft: 2 }, foe: { hull: -1 } },
  "swarm-mind": { play: ["wasp-drone"], foe: { hull: -2 } },
  "escort-doctrine": { play: ["wasp-drone"], you: { barrier: 4 } },
  "ballast-valves": { jettison: [...BOLT, ...BOLT], you: { barrier: 4 } },
  "reaction-mass": { jettison: [...BOLT, ...BOLT], you: { nextEnergy: 1, hull: -2 } },
  "revolving-breech": { play: BOLT, foe: { hull: -9 } },
  "blood-circuit": { play: ["ramming-speed"], foe: { hull: -10 } },
  "cornered-animal": { given: LOW, later: true, you: { focus: 4 } },
  "crash-bulkheads": { given: LOW, you: { barrier: 9 } },
  "scar-plating": { play: ["ramming-speed"], you: { barrier: 8 } },
  "inverted-muzzle": { play: ["void-cannon"], later: true, you: { shield: 4 }, foe: { hull: -8 } },
  "xeno-graft": { play: ["void-cannon"], cost: -1 },
  "stasis-jar": { you: { stable: 4 } },
  "adrenal-sac": { play: ["void-cannon"], later: true, you: { energy: 2, shield: 5 } },
  "twin-feed": { play: ["heavy-barrage", "plasma-bolt"], foe: { hull: -4 } },
  "target-memory": { play: ["target-lock"], later: true, you: { focus: 2 } },
  "leech-rounds": { given: { shield: 0 }, play: ["heavy-barrage"], you: { shield: 3 } },
  "splitter-lens": { play: BOLT, foe: { hull: -2 } },
  "deep-capacitor": { play: ["guided-missile"], later: true, you: { energy: 2 } },
  "waltz-governor": { play: ["heavy-barrage", "plasma-bolt", "heavy-barrage"], cost: -1 },
  "heavy-cradle": { play: ["guided-missile", "heavy-barrage"], cost: -1 },
  "idle-furnace": { play: ["guided-missile"], foe: { hull: -11 } },
  "hot-socket": { play: ["flywheel"], cost: -2 },
  "daisy-chain": { play: ["flywheel"], you: { barrier: 4 } },
  "boot-surge": { play: ["flywheel"], foe: { hull: -14 } },
  "ghost-keel": { later: true, given: { evasion: 2 }, you: { evasion: 1, shield: -10 } },
  riposte: { given: { evasion: 1 }, later: true, foe: { hull: -9 } },
  "echo-relay": { play: [POWER], keep: FULL_DECK, you: { handCount: 1 }, foe: { hull: -4 } },
  "war-room": { play: ["flywheel", "plasma-bolt"], foe: { hull: -5 } },
  "suture-gun": { given: LOW, play: ["damage-control"], foe: { hull: -8 } },
  "edged-shield": { play: ["shield-plating", "plasma-bolt"], foe: { hull: -4 } },
  "needle-tips": { foeGiven: { shield: 30 }, play: ["guided-missile"], foe: { hull: -16, shield: 15 } },
  "cracked-reactor": { later: true, you: { energy: 1, hull: -2 } },
  "stripped-emitters": { later: true, you: { energy: 1, shield: -13 } },
  "tunnel-vision": { keep: FULL_DECK, later: true, you: { energy: 2, handCount: -2 } },
  "black-market-core": { later: true, you: { energy: 1 } },
  "glass-barrels": { play: ["heavy-barrage"], later: true, you: { shield: -1 }, foe: { hull: -6 } },
  "siege-plating": { keep: FULL_DECK, you: { armour: 2, shield: 12, handCount: -1 } },
};

function outcome(
  modules: string[],
  { given = {}, foeGiven, play = [], jettison = [], keep = BOLT, later }: Case,
) {
  const hand = [...play.filter((card) => card !== POWER), ...jettison, ...keep];
  const run = fightHolding(hand, { build: { modules }, content }).with(given, foeGiven);
  const { ships, cost } = run.preview(play, jettison);
  return { ships: later ? run.turn(play, jettison).state.duel!.ships : ships, cost };
}

it.each(Object.entries(IN_A_FIGHT))("%s changes a fight", (id, test) => {
  const [fitted, plain] = [outcome([id], test), outcome([], test)];
  const { you = {}, foe = {}, cost = 0 } = test;
  expect({
    you: differences(fitted.ships[0], plain.ships[0]),
    foe: differences(fitted.ships[1], plain.ships[1]),
    cost: fitted.cost - plain.cost,
  }).toEqual({ you, foe, cost });
});

describe("after a fight", () => {
  const after = (modules: string[]) => new StagedRun({ build: { modules, hull: 30 } }).fight().win();

  it("salvage-arms pays more, and offers another card", () => {
    const [fitted, plain] = [after(["salvage-arms"]), after([])];
    expect(fitted.state.build.credits - plain.state.build.credits).toBe(15);
    expect(fitted.scene.options.length - plain.scene.options.length).toBe(1);
  });

  it("nanite-vat mends the hull", () => {
    expect(after(["nanite-vat"]).state.build.hull).toBe(35);
  });
});

it("has a test and a text of its own for every module", () => {
  expect([...Object.keys(IN_A_FIGHT), "salvage-arms", "nanite-vat"].sort()).toEqual(
    CONTENT.modules.map(({ id }) => id).sort(),
  );
  const texts = CONTENT.modules.map(traitText);
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts.filter((text) => !/^[A-Z\d].*\.$/.test(text) || /undefined| {2}/.test(text))).toEqual([]);
});
