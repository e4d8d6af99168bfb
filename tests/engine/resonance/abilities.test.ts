import { describe, expect, it } from "vitest";
import { ABILITY_IDS, describeAbility } from "@/lib/engine/resonance/abilities";
import { promptId } from "@/lib/engine/resonance/prompt";
import { cards, NUMBERS, stage } from "./stage";

describe("any ability", () => {
  it("belongs to one faction", () => {
    expect(stage().whyNot("2C", { use: "fortify" })).toBe("Radiant Catalysts do not have Fortify.");
  });

  it("sits out as many of its owner's turns as its cooldown", () => {
    const game = stage().play("2C", { use: "overcharge" });
    expect(game.option("overcharge", 0).restingFor).toBe(2);
    expect(game.idle().option("overcharge").refusal?.message).toBe("Overcharge rests for 2 more turns.");
    expect(game.idle(2).option("overcharge").refusal?.message).toBe("Overcharge rests for 1 more turn.");
    expect(game.idle().option("overcharge", 0)).toMatchObject({
      restingFor: 0,
      refusal: { code: "not-main" },
    });
    expect(game.idle().option("overcharge").refusal).toBeNull();
  });

  it("is the only one of its turn", () => {
    const game = stage({ you: { faction: "clubs", hand: "2C 3C 4C" } }).use("growth", { pay: "2C 3C" });
    expect(game.whyNot("4C", { use: "fortify" })).toBe("Only one ability a turn.");
  });

  it("takes exactly its cost, from cards that are not played, and leaves one to play", () => {
    const game = stage({ you: { hand: "KS 2D" }, foe: { score: 50 } });
    expect(game.whyNot("2D", { use: "flare", target: 1 })).toBe("Pick 1 card to pay for Flare.");
    expect(game.whyNot("2D", { use: "flare", pay: "2D", target: 1 })).toMatch(/only once/);
    expect(game.whyNot("2D", { use: "overcharge", pay: "KS" })).toMatch(/needs no cards/);
    expect(stage({ you: { hand: "KS" } }).option("flare").refusal?.message).toMatch(/must leave one to play/);
  });

  it("is aimed at an opponent if it needs a target, and otherwise at nobody", () => {
    const game = stage({ you: { hand: "KS 2D", score: 50 }, foe: { score: 50 } });
    expect(game.whyNot("2D", { use: "flare", pay: "KS" })).toBe("Pick an opponent for Flare.");
    for (const target of [0, 5])
      expect(game.whyNot("2D", { use: "flare", pay: "KS", target })).toMatch(/needs an opponent/);
    expect(game.whyNot("2D", { use: "overcharge", target: 1 })).toBe("Overcharge takes no target.");
  });

  it("is used alone only if it shows cards", () => {
    const game = stage({ you: { faction: "spades" } });
    const prompt = promptId(game.state);
    const use = { pay: [], target: null };
    expect(game.refusal({ type: "activate", prompt, ability: { ...use, id: "rewind" } })?.message).toMatch(
      /together/,
    );
    expect(
      game.refusal({ type: "play", prompt, cards: ["2C"], ability: { ...use, id: "foresight" } })?.message,
    ).toMatch(/by itself/);
  });

  it.each(ABILITY_IDS)("states every number of its effect: %s", (id) => {
    const { cost, cooldown, ...effect } = NUMBERS[id];
    const info = describeAbility(id, NUMBERS);
    expect(info).toMatchObject({ cost, cooldown });
    for (const number of Object.values(effect)) expect(info.text).toContain(`${number}`);
  });
});

describe("Foresight", () => {
  it("reorders the top three cards, in secret", () => {
    const game = stage({ you: { faction: "spades", deck: "AH 2H 3H 4H" } }).use("foresight");
    expect(game.prompt).toMatchObject({ kind: "order", from: cards("AH 2H 3H") });
    expect(() => game.choose("3H AH")).toThrow("Pick 3 cards.");
    expect(game.choose("3H AH 2H").you.deck).toEqual(cards("3H AH 2H 4H"));
    expect(game.prompt?.kind).toBe("main");
    expect(game.view(1).knownTop).toEqual([]);
    expect(game.idle(2).view(0).knownTop).toEqual(["2H"]);
  });

  it("shows what is there and never reshuffles", () => {
    const game = stage({ you: { faction: "spades", deck: "AH", discard: "2H 3H" } }).use("foresight");
    expect(game.view()).toMatchObject({ knownTop: ["AH"], choice: "main" });
    expect(stage({ you: { faction: "spades", deck: "" } }).option("foresight").refusal?.code).toBe(
      "empty-deck",
    );
  });

  it("spoils what another seat had seen of a shared deck", () => {
    const game = stage({
      format: "shared",
      you: { faction: "spades", deck: "AH 2H 3H 4H 5H" },
      foe: { faction: "spades" },
    });
    game.use("foresight").choose("AH 2H 3H").idle();
    expect(game.view(0).knownTop).toEqual(["3H"]);
    expect(game.use("foresight").choose("5H 4H 3H").view(0).knownTop).toEqual([]);
  });
});

describe("Rewind", () => {
  it("takes back cards up to its total after they have scored, in plain sight", () => {
    const game = stage({ you: { faction: "spades", hand: "7S 8S 9S" } }).play("7S 8S 9S", { use: "rewind" });
    expect(game.you.score).toBe(101);
    expect(() => game.choose("8S 9S")).toThrow("Those values total 17, and the most is 16.");
    expect(game.choose("7S 9S").you).toMatchObject({ hand: ["7S", "9S"], discard: ["8S"] });
    expect(game.view(1).seats[0]!.known).toEqual(["7S", "9S"]);
  });

  it("asks nothing when every card is too high", () => {
    const game = stage({ you: { faction: "spades", hand: "KS" } });
    game.state.abilities = { ...NUMBERS, rewind: { ...NUMBERS.rewind, maxValue: 12 } };
    expect(game.play("KS", { use: "rewind" }).state).toMatchObject({ active: 1, choice: "main" });
  });

  it("may take nothing", () => {
    expect(
      stage({ you: { faction: "spades" } })
        .play("2C", { use: "rewind" })
        .choose("").you.discard,
    ).toEqual(["2C"]);
  });

  it("comes before the discard to seven", () => {
    const game = stage({ you: { faction: "spades", hand: "AS 2S 3S 4S 5S 6S 7S 8S 9S" } });
    expect(game.play("AS 2S", { use: "rewind" }).choose("AS 2S").prompt).toMatchObject({
      kind: "discard",
      min: 2,
    });
  });
});

describe("Time Lock", () => {
  const locked = (hand: string) =>
    stage({ you: { faction: "spades" }, foe: { hand, deck: "AH 2H 3H 4H" }, others: [{ faction: "spades" }] })
      .use("time-lock", { target: 1 })
      .choose("KD");

  it("shows the hand to its user and the locked card to all", () => {
    const game = locked("QD KD");
    expect([0, 2, null].map((viewer) => game.view(viewer).seats[1]!.known)).toEqual([
      ["QD", "KD"],
      ["KD"],
      ["KD"],
    ]);
  });

  it("keeps the card from being played or paid for one turn", () => {
    const game = locked("QD KD").idle();
    expect(game.whyNot("KD")).toBe("Time Lock holds the King of Diamonds this turn.");
    expect(game.whyNot("QD", { use: "flare", pay: "KD", target: 0 })).toMatch(/Time Lock holds/);
    expect(game.idle(3).whyNot("KD")).toBeUndefined();
  });

  it("holds one copy", () => {
    const game = locked("KD KD").idle();
    expect(game.whyNot("KD")).toBeUndefined();
    expect(game.whyNot("KD KD")).toMatch(/Time Lock holds/);
  });

  it("keeps its card out of a Supernova", () => {
    expect(locked("QD KD").idle().use("supernova").foe).toMatchObject({ hand: ["KD"], score: 3 * 15 });
  });

  it("cannot target Clubs or an empty hand", () => {
    const against = (foe: object) =>
      stage({ you: { faction: "spades" }, foe }).option("time-lock").refusal?.message;
    expect(against({ faction: "clubs" })).toMatch(/cannot touch/);
    expect(against({ hand: "" })).toMatch(/no card to lock/);
  });

  it("cannot add a second lock", () => {
    const game = stage({
      you: { faction: "spades" },
      foe: { faction: "spades" },
      others: [{ hand: "KD QD" }],
    });
    expect(game.use("time-lock", { target: 2 }).choose("KD").idle().option("time-lock").targets).toEqual([0]);
  });

  it("is spent if its target concedes before the pick", () => {
    const game = stage({ you: { faction: "spades" }, others: [{}] }).use("time-lock", { target: 1 });
    expect(game.concede(1).prompt?.kind).toBe("main");
  });
});

describe("boosts", () => {
  it.each([
    ["hearts", "inspire", "2H KH 9S", 15 + 4],
    ["hearts", "emotional-surge", "5S 6S 7S", 10 + 31],
    ["diamonds", "overcharge", "2D 3D 5D 9S 10S", 2 * (2 + 3 + 9)],
    ["diamonds", "overcharge", "6D 7D 8D 9D", 50],
    ["clubs", "fortify", "AC KC 9S", 2 * 10],
  ] as const)("%s: %s adds to %s as a line of its own", (faction, use, hand, abilityPoints) => {
    const plain = stage({ you: { faction, hand } }).play(hand).you.score;
    const game = stage({ you: { faction, hand } }).play(hand, { use });
    expect(game.you.score).toBe(plain + abilityPoints);
    expect(game.events).toContainEqual(
      expect.objectContaining({ type: "formation-scored", ability: use, abilityPoints }),
    );
  });

  it("last for one formation", () => {
    const game = stage({ you: { faction: "clubs", hand: "AC AC" } }).play("AC", { use: "fortify" });
    expect(game.idle().play("AC").you.score).toBe(13 + 3);
  });
});

describe("Drain", () => {
  const after = (formation: string, faction: "diamonds" | "clubs" = "diamonds") =>
    stage({
      you: { faction, hand: formation },
      foe: { faction: "hearts", hand: "2C 3C" },
      others: [{ faction: "hearts" }],
    }).play(formation);
  const drain = { use: "drain", pay: "3C", target: 0 } as const;

  it("moves the resonance points of the last formation, up to its limit", () => {
    expect(after("5S 6S").play("2C", drain).state.seats).toMatchObject([
      { score: 54 - 20 },
      { score: 2 + 20 },
      {},
    ]);
    expect(after("2S 6S").play("2C", drain).state.seats).toMatchObject([
      { score: 18 - 10 },
      { score: 2 + 10 },
      {},
    ]);
  });

  it("works once on a formation", () => {
    expect(after("5S 6S").play("2C", drain).option("drain").targets).toEqual([]);
  });

  it("takes no more than the owner has", () => {
    const game = stage({
      you: { hand: "AS 2S" },
      foe: { hand: "KD 2D" },
      others: [{ faction: "hearts", hand: "2C 3C" }],
    });
    game.play("AS 2S").play("2D", { use: "flare", pay: "KD", target: 0 }).play("2C", drain);
    expect([game.you.score, game.seat(2).score]).toEqual([0, 2 + 46 - 39]);
  });

  it("needs resonance points, and cannot touch Clubs", () => {
    expect(after("5S").whyNot("2C", drain)).toMatch(/No opponent/);
    expect(after("5S 6S", "clubs").option("drain").targets).toEqual([]);
  });
});

describe("Flare", () => {
  const flare = { use: "flare", pay: "KS", target: 2 } as const;

  it("costs the chosen opponent a multiple of the paid card, even Clubs", () => {
    const game = stage({
      you: { hand: "KS 2D" },
      foe: { score: 100 },
      others: [{ faction: "clubs", score: 100 }],
    });
    expect(game.play("2D", flare).state.seats.map((seat) => seat.score)).toEqual([2, 100, 61]);
    expect(game.you.discard).toEqual(["KS", "2D"]);
  });

  it("stops at 0", () => {
    const game = stage({ you: { hand: "KS 2D" }, others: [{ score: 10 }] });
    expect(game.option("flare").targets).toEqual([2]);
    expect(game.play("2D", flare).seat(2).score).toBe(0);
  });
});

describe("Supernova", () => {
  it("scores the whole hand in place of a formation, with no passive", () => {
    const game = stage({ you: { hand: "8H 9H 10H JH QH KH" }, foe: { faction: "hearts" } });
    expect(
      game.refusal({
        type: "play",
        prompt: promptId(game.state),
        cards: ["8H"],
        ability: { id: "supernova", pay: [], target: null },
      })?.code,
    ).toBe("wrong-count");
    expect(game.use("supernova").you).toMatchObject({ score: 3 * 63, hand: [] });
    expect(game.foe.score).toBe(0);
  });

  it("leaves nothing to Drain", () => {
    const game = stage({ you: { hand: "5S 6S" }, foe: { faction: "hearts" } })
      .play("5S 6S")
      .idle();
    expect(game.use("supernova").option("drain").refusal?.message).toMatch(/no resonance points/);
  });
});

describe("Growth", () => {
  it("trades two cards for three before the formation is chosen", () => {
    const game = stage({ you: { faction: "clubs", hand: "2C 3C 4C", deck: "JH QH KH AH" } });
    expect(game.use("growth", { pay: "2C 3C" }).prompt).toMatchObject({
      kind: "main",
      from: cards("JH QH KH 4C"),
    });
  });
});

describe("Unshakeable", () => {
  it("keeps the score from falling until its user's next turn", () => {
    const game = stage({ you: { faction: "clubs", score: 100 } }).play("2C", { use: "unshakeable" });
    expect(game.option("flare").refusal?.message).toMatch(/Unshakeable/);
    expect(game.idle(2).option("flare").targets).toEqual([0]);
  });
});

describe("the preview", () => {
  it("shows each part, the ability's points and every seat's change", () => {
    const game = stage({ you: { hand: "5H 6H KS" }, foe: { faction: "hearts", score: 100 } });
    expect(game.preview("5H 6H", { use: "flare", pay: "KS", target: 1 })).toEqual({
      refusal: null,
      score: { base: 11, cluster: 5, chain: 8, resonance: 30, faction: 0, special: 0, total: 54 },
      abilityPoints: 0,
      total: 54,
      changes: [54, -39 + 4],
      handAfter: 0,
    });
  });

  it("shows what it can of an unfinished draft", () => {
    const game = stage({ you: { hand: "5H 6H KS" }, foe: { score: 100 } });
    expect(game.preview("")).toMatchObject({ refusal: { code: "wrong-count" }, total: 0, handAfter: 3 });
    expect(game.preview("5H 6H", { use: "flare" })).toMatchObject({
      refusal: { code: "wrong-cost" },
      changes: [54, 0],
    });
  });
});
