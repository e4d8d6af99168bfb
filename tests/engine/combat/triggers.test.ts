import { deepStrictEqual } from "node:assert";
import { describe, expect, it } from "vitest";
import { advance } from "@/lib/engine/combat/advance";
import { cardText } from "@/lib/engine/combat/card-text";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { allEffectsOf, cardRulesSchema, MOMENTS, type CardRules } from "@/lib/engine/combat/effects";
import { describeEvent } from "@/lib/engine/combat/log";
import { MOST_FIRINGS } from "@/lib/engine/combat/resolve";
import { TUNING, tuningSchema } from "@/lib/engine/combat/tuning";
import { range, recordOf } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { createRng, pick, random } from "@/lib/engine/core/rng";
import { randomTurns } from "./random-play";
import { afterPlaying, stage } from "./stage";

const withCard = (card: CardId, changes: Partial<CardRules>) => ({
  cards: { ...TUNING.cards, [card]: { ...TUNING.cards[card], ...changes } },
});
const firedIn = (duel: ReturnType<typeof stage>) => duel.eventsOf("trigger").map(({ cause }) => cause.card);

describe("a trigger", () => {
  it("sets off others, depth first", () => {
    const duel = afterPlaying(["heavy-barrage"], {
      you: { installed: ["bastion-core", "shrapnel-loom", "arc-coil"] },
    });
    expect(firedIn(duel)).toEqual(["shrapnel-loom", "arc-coil", "bastion-core", "arc-coil"]);
  });

  it("is never set off by its own chain", () => {
    const effects = [{ kind: "gain", status: "barrier", amount: 1 } as const];
    const tuning = withCard("arc-coil", { triggers: [{ when: "gain-barrier", effects }] });
    const duel = afterPlaying(["shield-plating"], { you: { installed: ["arc-coil"] }, tuning });
    expect(firedIn(duel)).toEqual(["arc-coil"]);
  });

  it("fires for each of several deployments that leave together", () => {
    const wasp: [CardId, number] = ["wasp-drone", 1];
    expect(firedIn(afterPlaying(["nullifier-wave"], { foe: { out: [wasp, wasp] } }))).toEqual([
      "wasp-drone",
      "wasp-drone",
    ]);
  });

  it("shoots like a deployment: past Evasion, and with no Reflect", () => {
    const duel = afterPlaying(["shield-plating"], {
      you: { installed: ["arc-coil"] },
      foe: { evasion: 1, reflect: 5 },
    });
    expect(duel.eventsOf("attack").map(({ hits }) => hits[0]?.dodged)).toEqual([false]);
    expect(duel.eventsOf("reflect")).toEqual([]);
  });

  it("can end the duel before the card that set it off resolves", () => {
    const board = {
      you: { hull: 1, shield: 0, hand: ["plasma-bolt"] },
      foe: { hull: 1, shield: 0, out: [["proximity-mine", 2]] },
    };
    const duel = stage(board).play("plasma-bolt");
    expect(duel.preview).toMatchObject({ lossChance: 1, cardDamage: [0], fired: [{ seat: 1, id: 0 }] });
    expect(duel.endTurn().state.outcome?.winner).toBe(1);
    expect(duel.foe.hull).toBe(1);
  });

  it("draws for a jettison into the room that the queue has left", () => {
    const hand: CardId[] = ["plasma-bolt", "rail-slug", "rail-slug", "ion-lance", "ion-lance"];
    const duel = stage({ you: { hand, installed: ["reclaimer"] } })
      .play("plasma-bolt")
      .jettison("rail-slug");
    expect(duel.preview.draws).toBe(2);
  });

  it("is told in the log", () => {
    const { events } = afterPlaying(["plasma-bolt"], { foe: { out: [["proximity-mine", 2]] } });
    const log = events.flatMap((event) => describeEvent(event, { viewer: 0, names: ["Ada", "Vega"] }) ?? []);
    expect(log.slice(0, 4)).toEqual([
      "You play Plasma Bolt.",
      "Vega's Proximity Mine is set off.",
      expect.stringMatching(/^Proximity Mine hits you for \d+ shield damage\.$/),
      "Vega's Proximity Mine is spent.",
    ]);
  });
});

it("lets a charged shot be shot down before it fires", () => {
  const duel = afterPlaying(["flak-burst"], { foe: { out: [["siege-mortar", 1]] } }).endTurn();
  expect(duel.you).toMatchObject({ hull: 60, shield: 20 });
});

it("replaces the oldest system with a fourth, in its place", () => {
  const duel = afterPlaying(["bastion-core"], {
    you: { installed: ["reclaimer", "mass-driver", "symbiote"] },
  });
  expect(duel.you.systems.map(({ card, slot }) => [card, slot])).toEqual([
    ["mass-driver", 1],
    ["symbiote", 2],
    ["bastion-core", 0],
  ]);
});

it("leaves a later card its energy when the spare is spent", () => {
  const duel = afterPlaying(["overload-beam", "plasma-bolt"], { you: { energy: 6 } });
  expect(duel.eventsOf("spend").map(({ amount }) => amount)).toEqual([2]);
  expect(duel.eventsOf("play").at(-1)?.after.energy).toBe(0);
});

it("spends one Stable on each Alien card, in place of its chance", () => {
  const duel = afterPlaying(["spore-pod", "plasma-bolt", "void-cannon"], {
    you: { stable: 1 },
    tuning: { backfireChance: 1 },
  });
  expect(duel.eventsOf("backfire").map(({ cause }) => cause.card)).toEqual(["void-cannon"]);
  expect(duel.you.stable).toBe(0);
});

it("previews a card's own backfire chance", () => {
  const tuning = withCard("rift-spawn", { backfireChance: 0.75 });
  expect(stage({ you: { hand: ["rift-spawn"] }, tuning }).play("rift-spawn").preview.backfireChance).toBe(
    0.75,
  );
});

it("refuses numbers that launch a card they lack", () => {
  const { "wasp-drone": wasp, ...cards } = TUNING.cards;
  expect(parse(tuningSchema, { ...TUNING, cards })).toMatchObject({
    refusal: { message: "It has no numbers for wasp-drone" },
  });
});

describe("with random triggers on every card", () => {
  const rng = createRng("triggers");
  const repeatable = CARD_IDS.flatMap((card) => allEffectsOf(TUNING.cards[card])).filter(
    ({ kind }) => !["deploy", "install", "command", "damage", "discard"].includes(kind),
  );
  const cards = recordOf(CARD_IDS, () =>
    cardRulesSchema.parse({
      cost: 1,
      effects: [random(rng) < 0.5 ? { kind: "install" } : { kind: "deploy", turns: 2, effects: [] }],
      triggers: range(3).map(() => ({
        when: pick(rng, MOMENTS),
        each: random(rng) < 0.3,
        spends: random(rng) < 0.2,
        effects: [
          pick(rng, repeatable),
          random(rng) < 0.5
            ? { kind: "launch", card: pick(rng, CARD_IDS) }
            : { kind: "gain", status: "barrier", amount: 1, bonus: { amount: 99, per: "barrier" } },
        ],
      })),
    }),
  );
  const tuning = { ...TUNING, cards, turnLimit: 12 };
  const turns = randomTurns(15, tuning);

  it("every chain ends, at the limit if not before", () => {
    const firings = turns.map(({ events }) => {
      const turn = events.slice(
        0,
        events.findIndex(({ type }) => type === "turn-start"),
      );
      return turn.filter(({ type }) => type === "trigger").length;
    });
    expect(Math.max(...firings)).toBe(MOST_FIRINGS);
  });

  it("the state stays plain JSON, and the preview exact", () => {
    for (const { before, draft, state, events } of turns) {
      deepStrictEqual(JSON.parse(JSON.stringify(state.ships)), state.ships);
      const view = rules.view(before, before.active);
      const nextTurn = events.findIndex(({ type }) => type === "turn-start");
      deepStrictEqual(
        rules.preview(view, draft).ships,
        events.slice(0, nextTurn).reduce(advance, view).ships,
      );
    }
  });

  it("every card has whole sentences", () => {
    expect(
      CARD_IDS.map((card) => cardText(card, tuning)).filter((text) => /undefined|false| {2}/.test(text)),
    ).toEqual([]);
  });
});
