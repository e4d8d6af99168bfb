import { describe, expect, it } from "vitest";
import type { CardId } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { SHIPS } from "@/lib/engine/combat/ships";
import { TUNING } from "@/lib/engine/combat/tuning";
import { CONCEDE } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { afterPlaying, FILLER, stage } from "./stage";

const FULL_HAND: CardId[] = ["nova-launcher", "gravity-maw", "aegis-field", "carrier-wing", "star-citadel"];

describe("setting up", () => {
  const mirror = createCombatConfig([STARTER_DECK, STARTER_DECK]);

  it.each(SHIPS)("opens the $name one card short, and gives it extra shield for moving second", (ship) => {
    const deck = { ...STARTER_DECK, ship: ship.id };
    const { ships } = rules.setup(createCombatConfig([deck, deck], { firstMover: 0 }), "seed").state;
    const { hull, shield, handSize, energyPerTurn, firstMoveFactor = 1 } = ship;
    expect(ships[0]).toMatchObject({ hull, shield, handCount: handSize, energy: energyPerTurn });
    expect(ships[1]).toMatchObject({
      hull,
      shield: shield + Math.round(firstMoveFactor * TUNING.secondPlayerShield),
      energy: 0,
    });
    expect(ships[1].handCount).toBe(handSize - 1);
  });

  it("sizes the extra shield by the ship that moves first", () => {
    const config = createCombatConfig([{ ...STARTER_DECK, ship: "stealth" }, STARTER_DECK], {
      firstMover: 1,
    });
    const { shield } = rules.setup(config, "seed").state.ships[0];
    expect(shield).toBe(TUNING.ships.stealth.shield + TUNING.secondPlayerShield);
  });

  it("flips a fair coin", () => {
    const heads = range(400).filter((n) => rules.setup(mirror, `coin ${n}`).state.firstMover === 0);
    expect(Math.abs(heads.length - 200)).toBeLessThan(30);
  });

  it("deals a side the same cards from a seed, whoever starts and whatever it faces", () => {
    const dealt = (config: typeof mirror) => {
      const { hand, deck } = rules.setup(config, "deal").state.piles[0];
      return [...hand, ...deck];
    };
    const other = createCombatConfig([STARTER_DECK, { ...STARTER_DECK, ship: "racer" }], { firstMover: 1 });
    expect(dealt(other)).toEqual(dealt({ ...mirror, firstMover: 0 }));
    expect(dealt(other)).not.toEqual(STARTER_DECK.cards);
    expect(dealt({ ...mirror, stacked: true })).toEqual(STARTER_DECK.cards);
  });
});

describe("drawing", () => {
  it("takes the top card as a turn starts", () => {
    const duel = stage({ foe: { deck: ["rail-slug", "ion-lance"] } }).endTurn();
    expect(duel.foe).toMatchObject({ hand: ["rail-slug"], deck: ["ion-lance"], handCount: 1, deckCount: 1 });
  });

  it("is skipped when the hand is full, and the card stays in the deck", () => {
    const duel = stage({ foe: { hand: FULL_HAND } }).endTurn();
    expect(duel.foe).toMatchObject({ hand: FULL_HAND, deckCount: 10 });
    expect(duel.eventsOf("draw")).toMatchObject([{ count: 0, skipped: 1 }]);
  });

  it("refills an empty deck from the discard pile, which does not yet hold the queue", () => {
    const you = { deck: ["rail-slug"] as CardId[], discard: ["ion-lance", "ion-lance"] as CardId[] };
    const duel = afterPlaying(["sensor-sweep"], { you });
    expect(duel.you).toMatchObject({
      hand: ["rail-slug", "ion-lance", "ion-lance"],
      discard: ["sensor-sweep"],
      deck: [],
    });
  });

  it("has room for the cards that the queue and the jettison took out of the hand", () => {
    const duel = stage({ you: { hand: ["sensor-sweep", ...FULL_HAND.slice(1)] } });
    duel.play("sensor-sweep").jettison("gravity-maw").endTurn();
    expect(duel.eventsOf("draw")[0]).toMatchObject({ count: 2, skipped: 1 });
  });
});

describe("energy", () => {
  it("does not carry over", () => {
    expect(stage({}).endTurn().you.energy).toBe(0);
    expect(stage({}).endRound().you.energy).toBe(3);
  });

  it("is changed for one turn only", () => {
    const duel = stage({ you: { nextEnergy: 2 } });
    expect(duel.endRound().you.energy).toBe(5);
    expect(duel.endRound().you.energy).toBe(3);
  });

  it("is at least 1, however much is drained", () => {
    expect(stage({ foe: { nextEnergy: -5 } }).endTurn().foe.energy).toBe(1);
  });
});

describe("the queue", () => {
  it("may spend all the energy and no more, even on cards that bring more", () => {
    const hand: CardId[] = ["engine-boost", "rail-slug", "plasma-bolt"];
    const duel = stage({ you: { hand, energy: 3 } });
    expect(duel.play("engine-boost", "rail-slug").refusal).toBeNull();
    expect(duel.play("plasma-bolt").refusal).toEqual({
      code: "too-costly",
      message: "The queue costs 4 energy, and you have 3.",
    });
  });

  it("holds only cards from the hand, not those that it will draw", () => {
    const duel = stage({ you: { hand: ["pulse-laser"], deck: ["plasma-bolt"] } });
    expect(duel.play("pulse-laser", "plasma-bolt").refusal?.message).toBe("Plasma Bolt is not in your hand.");
  });

  it("cannot use a card that is also jettisoned", () => {
    const duel = stage({ you: { hand: ["plasma-bolt"] } });
    duel.play("plasma-bolt").jettison("plasma-bolt");
    expect(duel.refusal?.message).toBe("You do not hold another Plasma Bolt.");
  });

  it("resolves in order, then is discarded, and then deployments fire", () => {
    const duel = afterPlaying(["rail-slug", "plasma-bolt"], { you: { out: [["deploy-fighter-drone", 3]] } });
    const sources = duel.eventsOf("attack").map(({ cause }) => cause.card);
    expect(sources).toEqual(["rail-slug", "plasma-bolt", "deploy-fighter-drone"]);
    expect(duel.you).toMatchObject({ hand: [], queue: [], discard: ["rail-slug", "plasma-bolt"] });
  });

  it("costs nothing to jettison, which frees a locked hand", () => {
    const duel = stage({ you: { hand: FULL_HAND, energy: 1 } });
    duel.jettison(...FULL_HAND).endRound();
    expect(duel.you).toMatchObject({ hand: [FILLER], discard: FULL_HAND });
  });
});

describe("the end", () => {
  it("comes the moment a hull is gone, and nothing more resolves", () => {
    const duel = afterPlaying(["plasma-bolt", "void-cannon"], {
      you: { hull: 1, shield: 0, burn: 2, out: [["repair-drone", 2]] },
      foe: { hull: 1, shield: 0, reflect: 5 },
      tuning: { backfireChance: 1 },
    });
    expect(duel.state.outcome).toMatchObject({ winner: 0, reason: "played" });
    expect([duel.you.hull, duel.foe.hull]).toEqual([1, 0]);
    expect(duel.refusal?.code).toBe("game-over");
  });

  it("is a draw after turn 30, and not before", () => {
    const duel = stage({ turn: 29 });
    expect(duel.endTurn().state.outcome).toBeNull();
    expect(duel.endTurn().state.outcome).toMatchObject({ winner: null, turns: 30 });
  });

  it("is still a win on turn 30", () => {
    const duel = afterPlaying(["plasma-bolt"], { turn: 30, foe: { hull: 1, shield: 0 } });
    expect(duel.state.outcome?.winner).toBe(0);
  });

  it.each([0, 1])("is a loss for seat %i if it surrenders, in its turn or not", (seat) => {
    const { state } = unwrap(rules.apply(stage({}).state, seat, CONCEDE));
    expect(state.outcome).toMatchObject({ winner: 1 - seat, reason: "conceded" });
    expect(rules.apply(state, 1 - seat, CONCEDE).ok).toBe(false);
  });
});
