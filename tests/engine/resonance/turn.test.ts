import { describe, expect, it } from "vitest";
import { range } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { createResonanceConfig, type ResonanceSetup } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { scoreFormation } from "@/lib/engine/resonance/scoring";
import { cards, stage } from "./stage";

const TWO = PREBUILT_DECKS.slice(0, 2);
const open = (setup: Partial<ResonanceSetup>, seed = "seed") =>
  rules.setup(createResonanceConfig({ seats: TWO, ...setup }), seed).state;

describe("setting up", () => {
  it("deals five each, and the first mover draws two more", () => {
    const state = open({ seats: PREBUILT_DECKS, firstMover: 2 });
    expect(state.seats.map((seat) => seat.hand.length)).toEqual([5, 5, 7, 5]);
    expect(state.piles.map((pile) => pile.deck.length)).toEqual([17, 19, 13, 20]);
    expect(rules.waitingOn(state)).toEqual([2]);
  });

  it("draws the first mover by lot", () => {
    const movers = range(40).map((seed) => open({ seats: PREBUILT_DECKS }, `${seed}`).firstMover);
    expect(new Set(movers)).toEqual(new Set([0, 1, 2, 3]));
  });

  it("gives a seat the same deal whoever it faces and however its list is ordered", () => {
    const reversed = { ...TWO[0]!, cards: TWO[0]!.cards.toReversed() };
    const other = open({ seats: [reversed, PREBUILT_DECKS[3]!], firstMover: 0 });
    expect(other.piles[0]).toEqual(open({ firstMover: 0 }).piles[0]);
  });

  it("deals stacked cards first", () => {
    const state = open({ firstMover: 0, stacked: [cards("AS 2S 3S 4S 5S 6S 7S KH")] });
    expect(state.seats[0]!.hand).toEqual(cards("AS 2S 3S 4S 5S 6S 7S"));
    expect(state.piles[0]!.deck[0]).toBe("KH");
  });

  it("deals Shared Deck from one deck of 52", () => {
    expect(open({ seats: PREBUILT_DECKS, format: "shared" }).piles.map((pile) => pile.deck.length)).toEqual([
      30,
    ]);
  });

  it.each<[Partial<ResonanceSetup>, RegExp]>([
    [{ seats: TWO.slice(1) }, /^"seats"/],
    [{ seats: [...PREBUILT_DECKS, ...TWO] }, /^"seats"/],
    [{ seats: [TWO[0]!, { faction: "clubs" }] }, /Seat 2: The deck has 0 cards/],
    [{ firstMover: 2 }, /first mover has no seat/],
    [{ stacked: [cards("AS AS")] }, /stacked card/],
    [{ stacked: [[], [], cards("AS")] }, /stacked card/],
    [{ options: { target: 0 } }, /^"options.target"/],
  ])("refuses a table that cannot be played (%#)", (setup, message) => {
    const parsed = parse(rules.configSchema, createResonanceConfig({ seats: TWO, ...setup }));
    expect(parsed).toMatchObject({ ok: false, refusal: { message: expect.stringMatching(message) } });
  });
});

describe("a turn", () => {
  it("runs through the five phases on one action", () => {
    const game = stage({ you: { hand: "5S 6S KD" }, foe: { deck: "AH 2H 3H" } }).play("6S 5S");
    const steps = game.events.map((event) => (event.type === "phase-changed" ? event.phase : event.type));
    expect(steps.join(" ")).toBe(
      "formation-played resonance formation-scored discard end cards-discarded turn-started cards-drawn main",
    );
    expect(game.you).toMatchObject({ score: 54, hand: ["KD"], discard: ["5S", "6S"] });
    expect(game.foe.deck).toEqual(["3H"]);
  });

  it("scores geometrically at a table that asks for it", () => {
    const game = stage({ you: { hand: "7S 7H 8S" }, options: { scoring: "geometric" } }).play("7S 7H 8S");
    expect(game.you.score).toBe(scoreFormation(cards("7S 7H 8S"), "diamonds", "geometric").total);
    expect(game.you.score).not.toBe(scoreFormation(cards("7S 7H 8S"), "diamonds").total);
  });

  it("takes one to five cards, all from the hand", () => {
    const game = stage({ you: { hand: "AS 2S 3S 4S 5S 6S" } });
    expect(game.whyNot("")).toMatch(/no passing/);
    expect(game.whyNot("AS 2S 3S 4S 5S 6S")).toMatch(/at most 5/);
    expect(game.whyNot("KS")).toMatch(/from your hand/);
    expect(game.whyNot("AS AS")).toMatch(/only once/);
  });

  it("refuses a move out of turn, from no seat, or repeated", () => {
    const game = stage({ you: { hand: "AS AS" } });
    const action = draftAction(game.view(), { cards: ["AS"], ability: null });
    expect(game.refusal(action, 1)?.code).toBe("not-your-turn");
    expect(game.refusal(action, 2)?.code).toBe("no-seat");
    expect(game.act(action).idle().refusal(action)?.code).toBe("stale");
  });

  it("has the player discard down to seven", () => {
    const game = stage({ you: { hand: "AS 2S 3S 4S 5S 6S 7S 8S 9S" } }).play("AS");
    expect(game.prompt).toMatchObject({ kind: "discard", min: 1, max: 1 });
    expect(() => game.choose("2S 3S")).toThrow("Pick 1 card.");
    expect(() => game.choose("AS")).toThrow(/cards shown/);
    expect(game.choose("9S").you.discard).toEqual(["9S", "AS"]);
    expect(game.state.active).toBe(1);
  });

  it("reshuffles the discard pile only when a draw finds the deck empty", () => {
    const exact = stage({ foe: { deck: "AH 2H", discard: "3H 4H" } }).idle();
    expect(exact.foe).toMatchObject({ deck: [], discard: ["3H", "4H"] });
    const short = stage({ foe: { hand: "KC", deck: "AH", discard: "3H 3H" } }).idle();
    expect(short.foe).toMatchObject({ hand: ["AH", "3H", "KC"], deck: ["3H"], discard: [] });
  });

  it("shares one deck and one discard pile in Shared Deck", () => {
    const game = stage({ format: "shared", you: { hand: "AS", deck: "KH QH JH 10H" }, foe: { hand: "2S" } });
    game.play("AS").play("KH");
    expect(game.you).toMatchObject({ hand: ["10H", "JH"], discard: ["AS", "KH"] });
  });
});

describe("passives", () => {
  it("shows Spades their top card after a Spade, until it is drawn", () => {
    const game = stage({ you: { faction: "spades", hand: "5S 5H", deck: "KD QD JD" } }).play("5S");
    expect([0, 1, null].map((viewer) => game.view(viewer).knownTop)).toEqual([["KD"], [], []]);
    expect(game.idle().view(0).knownTop).toEqual([]);
    expect(game.play("5H").view(0).knownTop).toEqual([]);
  });

  it("never reshuffles for a glimpse", () => {
    const game = stage({ you: { faction: "spades", hand: "5S", deck: "", discard: "KD" } }).play("5S");
    expect(game.you).toMatchObject({ deck: [], foreseen: 0 });
  });

  it("lets Spades follow a glimpsed card of a shared deck into another hand", () => {
    const game = stage({ format: "shared", you: { faction: "spades", hand: "5S", deck: "KD QD JD" } }).play(
      "5S",
    );
    expect(game.view(0).seats[1]!.known).toEqual(["KD"]);
    expect(game.view(null).seats[1]!.known).toEqual([]);
  });

  it("pays every opposing Hearts player 2 a Heart, even from Clubs", () => {
    const game = stage({
      you: { faction: "clubs", hand: "2H 9H 9S" },
      foe: { faction: "hearts" },
      others: [{ faction: "hearts" }, { faction: "spades" }],
    }).play("2H 9H 9S");
    expect(game.state.seats.slice(1).map((seat) => seat.score)).toEqual([4, 4, 0]);
  });

  it("pays Hearts nothing extra for their own low Hearts", () => {
    expect(stage({ you: { faction: "hearts", hand: "2H" } }).play("2H").you.score).toBe(2);
  });

  it("counts the Diamonds' +5 once", () => {
    expect(stage({ you: { hand: "AS 5S 10S" } }).play("AS 5S 10S").you.score).toBe(16 + 5);
  });
});

describe("the finish", () => {
  it("finishes the round once the target is reached, with notice", () => {
    const game = stage({ you: { hand: "KS", score: 990 } }).play("KS");
    expect(game.events).toContainEqual({ type: "last-round", seat: 0 });
    expect(game.events).toContainEqual(expect.objectContaining({ type: "turn-started", lastTurn: true }));
    expect(game.idle().state.outcome).toEqual({ winner: 0, reason: "played", turns: 2, firstMover: 0 });
    expect(rules.waitingOn(game.state)).toEqual([]);
    expect(game.refusal({ type: "concede" })?.code).toBe("game-over");
  });

  it("lets the last turn overtake", () => {
    const game = stage({ you: { hand: "KS", score: 990 }, foe: { hand: "QH KH", score: 950 } });
    expect(game.play("KS").play("QH KH").state.outcome?.winner).toBe(1);
  });

  it("ends at once when the last seat of the round reaches the target", () => {
    const game = stage({ foe: { hand: "KS", score: 290 }, options: { target: 300 } });
    expect(game.idle().play("KS").state.outcome?.winner).toBe(1);
  });

  it("gives the win to the highest score even when pulled back under the target", () => {
    const game = stage({ you: { hand: "KS", score: 990 }, foe: { hand: "KD 2D" } }).play("KS");
    game.play("2D", { use: "flare", pay: "KD", target: 0 });
    expect(game.you.score).toBe(964);
    expect(game.state.outcome?.winner).toBe(0);
  });

  it("plays another whole round after a tie", () => {
    const game = stage({ you: { hand: "KS 9S", score: 990 }, foe: { hand: "KS 2S", score: 990 } });
    expect(game.play("KS").play("KS").events).toContainEqual({ type: "tied", seats: [0, 1], score: 1003 });
    expect(game.play("9S").state.outcome).toBeNull();
    expect(game.play("2S").state.outcome).toMatchObject({ winner: 0, turns: 4 });
  });

  it("ends with that turn when equal turns is off", () => {
    const game = stage({ you: { hand: "KS", score: 990 }, options: { equalTurns: false } }).play("KS");
    expect(game.state.outcome).toMatchObject({ winner: 0, turns: 1 });
  });

  it("can be reached through the Hearts passive on another's turn", () => {
    const game = stage({ you: { hand: "AH" }, foe: { faction: "hearts", score: 999 } }).play("AH");
    expect(game.events).toContainEqual({ type: "last-round", seat: 1 });
  });
});

describe("conceding", () => {
  it("ends a game of two, on either seat's turn", () => {
    expect(stage({ foe: { score: 900 } }).concede(1).state.outcome).toMatchObject({
      winner: 0,
      reason: "conceded",
    });
  });

  it("lets the rest play on, and passes the seat over", () => {
    const game = stage({ others: [{}] }).concede(1);
    expect(game.idle().state).toMatchObject({ active: 2, round: 1, outcome: null });
    expect(game.refusal({ type: "concede" }, 1)?.code).toBe("conceded");
  });

  it("keeps counting rounds when the first mover has left", () => {
    const game = stage({ others: [{}] }).concede(0);
    expect(game.idle(2).state).toMatchObject({ active: 1, round: 2 });
  });

  it("gives no win to a leader who has left", () => {
    const game = stage({ you: { hand: "KS", score: 990 }, foe: { score: 500 }, others: [{}] });
    expect(game.play("KS").concede(0).idle(2).state.outcome?.winner).toBe(1);
  });

  it("returns the hand to a shared deck", () => {
    const game = stage({ format: "shared", foe: { hand: "KS KH" }, others: [{}] }).concede(1);
    expect(game.foe).toMatchObject({ hand: [], discard: ["KS", "KH"] });
  });
});
