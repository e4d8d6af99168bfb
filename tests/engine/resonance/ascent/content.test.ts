import { describe, expect, it } from "vitest";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import { CONTENT } from "@/lib/engine/resonance/ascent/content";
import { targetOf } from "@/lib/engine/resonance/ascent/trials";
import type { Boon } from "@/lib/engine/resonance/trial/terms";
import { describeEngraving, describeLaw, describeRelic } from "@/lib/engine/resonance/trial/text";
import { byId } from "@/lib/engine/run/content";
import { LAWS, StagedRun, type Setting, type Table } from "./stage";

/** A formation, where it is played, and how many times each boon should count: 0 for one that stays silent. */
type Case = [
  formation: string,
  counts: number | number[],
  given?: Table & Setting & { kept?: string; use?: AbilityId },
];

const RUN = "5S 6S 7S";
const PERFECT = "KH 6C 3S";
const OUT_OF_PHASE = "AS 5S 10S";
const HELD = { held: ["5S", "5S 6S"], turn: 3 };
const FULL = ["odd-sock", "tin-crown", "hourglass", "rose-window"];

const RELICS: Record<string, Case[]> = {
  "weavers-shuttle": [
    [RUN, 2],
    ["5S 6H", 0],
  ],
  "tide-locket": [
    [PERFECT, 3],
    [OUT_OF_PHASE, 0],
  ],
  "caged-ember": [["10D JD KS", 2]],
  cornerstone: [
    [RUN, 2, HELD],
    [RUN, 0],
  ],
  "copper-braid": [["5S 6S 6S 9H 10H", 2]],
  "anchor-chain": [[RUN, 2]],
  "tuning-fork": [["5S 8S", 2]],
  "singing-bowl": [
    ["5S 8S", 1],
    ["5S 9S", 0],
  ],
  "cracked-bell": [
    [OUT_OF_PHASE, 1],
    ["AS 7S", 0],
    [RUN, 0],
  ],
  hourglass: [["2S 3S 4H", 2]],
  "rose-window": [["2S 3S 4H", 1]],
  "spark-gap": [["2D 9D 4H", 2]],
  "plumb-line": [
    ["2C 4H", 1],
    ["4H", 0],
  ],
  "mustard-seed": [["AS 6H 7C", 2]],
  "pebble-jar": [["AS 6H 7C", 2]],
  "tin-crown": [["10D JD QS", 2]],
  "odd-sock": [["AS 2S KS", 2]],
  "spirit-level": [["AS 2S KS", 1]],
  "amber-drop": [[RUN, 3, HELD]],
  "wine-cellar": [["5S 7S", 2, { ...HELD, kept: "6S" }]],
  "morning-dew": [[RUN, 1, HELD]],
  "surveyors-tape": [["AS 7H 10D", 9]],
  "hand-mirror": [["3S JH JD 9C", 2]],
  "twin-keys": [
    ["9S 9H 9D", 3],
    ["9S 9S", 0],
  ],
  "compass-rose": [["2S 3S 4H 5C", 3]],
  "spinning-top": [
    [RUN, 1, { turned: "6S" }],
    [RUN, 0],
  ],
  "brass-hinge": [[RUN, 2, { rotations: 2 }]],
  "ballast-stone": [[RUN, 2, { kept: "2H 3H" }]],
  "whispering-shell": [
    [RUN, 2, { previous: "5H 7C KC" }],
    [RUN, 0],
  ],
  "lucky-seven": [["7S 7H 8H", [2, 2]]],
  "alms-bowl": [["2S", 1]],
  "pocket-watch": [["2S", 3, { turn: 2 }]],
  "engravers-loupe": [["2S:dense 3S", [1, 1]]],
  "deep-pockets": [["2S", 1]],
  "climbing-ivy": [[RUN, 6, { charges: 4 }]],
  "pearl-oyster": [
    [PERFECT, 2, { charges: 1 }],
    ["KH 6C", 1, { charges: 1 }],
  ],
  gyroscope: [["2S", 3, { charges: 3 }]],
  stalactite: [[RUN, 3, HELD]],
  "ant-hill": [["AS 4H 5H", 2]],
  metronome: [
    ["2S 9H", 4, { charges: 3 }],
    ["2S", 0, { charges: 3 }],
  ],
  whetstone: [["2S", 2, { charges: 2 }]],
  "magpies-nest": [["2S", 5, { charges: 5 }]],
  sundial: [["2S", 7, { charges: 7 }]],
  "jacobs-ladder": [
    ["5S 6S 7S 8S", 1],
    ["5S 6S 7S 9S 10S", 0],
  ],
  "crystal-goblet": [
    [PERFECT, 1],
    ["KH 6C", 0],
  ],
  "four-winds": [
    ["2S 3H 4D 5C", 1],
    ["2S 3H 4D 5D", 0],
  ],
  "monks-robe": [
    ["2S 5S 9S", 1],
    ["2S 5S", 0],
    ["2S 5S 9H", 0],
  ],
  kaleidoscope: [["AS KH 7D 7C", 2]],
  "gemini-coin": [["9S 9S 9H", [2, 1]]],
  "lone-candle": [
    ["KS QS", 1],
    [RUN, 0],
  ],
  "last-word": [
    ["2S", 1, { turn: 5 }],
    ["2S", 0, { turn: 4 }],
  ],
  "potters-wheel": [[RUN, 2, { turned: "5S 7S" }]],
  "misers-ledger": [["2S", 3, { credits: 11 }]],
  "conductors-baton": [
    [RUN, 1, { use: "overcharge" }],
    [RUN, 0],
  ],
  "horn-of-plenty": [["2S", 1]],
  astrolabe: [["2S", 1]],
  "beggars-staff": [
    ["2S 5H 8D", 1],
    ["2S 5H 9D", 0],
  ],
  "shattered-chain": [
    ["2S 4S 5H 9D", 1],
    ["2S 3S 5H 9D", 0],
  ],
  "klein-bottle": [["2S:dense 3S:gilded 4S", 2]],
  "mobius-band": [["2S", 2, { rotations: 2 }]],
  ouroboros: [[RUN, 2]],
  "frozen-comet": [[RUN, 3, HELD]],
  "music-box": [
    [RUN, 1],
    [OUT_OF_PHASE, 0],
  ],
  "black-pearl": [["AS KH", 12]],
  "empty-frame": [
    ["2S", [1, 4]],
    ["2S", [1, 0], { relics: FULL }],
  ],
  "borrowed-hour": [["2S", 1]],
};

const LAW_CASES: Record<string, Case[]> = {
  repetition: [
    [RUN, 1],
    [RUN, 0, { previous: "5H" }],
  ],
  "not-yet": [
    ["2S", 1, { turn: 3 }],
    ["2S", 0, { turn: 4 }],
  ],
  spoilage: [[RUN, 2, HELD]],
  abundance: [
    ["2S 3S 4S 5S", 1],
    ["2S 3S 4S 5S 9H", 0],
  ],
  "fever-pitch": [
    ["5S 9S", 1],
    ["5S 8S", 0],
  ],
  vertigo: [
    [RUN, 1],
    [RUN, 0, { turned: "5S" }],
  ],
  symmetry: [
    [RUN, 1],
    ["5S 9H", 0],
  ],
  "many-angles": [
    ["2S 3H", 1],
    ["2S 3H 4D", 0],
  ],
  monolith: [
    ["2S 3H 4D", 1],
    ["2S 3H", 0],
  ],
  toll: [["2S 3S 4S 5S 9H", 2, { credits: 5 }]],
};

const ENGRAVINGS: Record<string, Case[]> = {
  dense: [
    ["2S:dense 3S", 1],
    ["3S", 0, { kept: "2S:dense" }],
  ],
  bright: [["2S:bright", 1]],
  prismatic: [["2S:prismatic", 1]],
  patient: [["5S:patient 6S", 2, { held: ["5S:patient 6S", "5S:patient 6S"] }]],
  gilded: [["2S:gilded", 1]],
  watchful: [
    ["3S", 1, { kept: "2S:watchful" }],
    ["2S:watchful", 0],
  ],
  anchored: [["2S:anchored", 1]],
  pivot: [
    ["2S:pivot", 1, { turned: "2S:pivot" }],
    ["2S:pivot 3S", 0, { turned: "3S" }],
  ],
};

function expected({ gives, amount }: Boon, count: number) {
  const value = gives === "times" ? amount ** count : gives === "scale" ? 1 + amount * count : amount * count;
  // A repeated factor is rounded to a tenth at each step.
  return {
    gives: gives === "scale" ? "times" : gives,
    amount: expect.closeTo(value, count > 1 && gives === "times" ? 0 : 5) as number,
  };
}

function check(id: string, boons: Boon[] | undefined, own: Table & Setting, cases: Case[]) {
  for (const [formation, counts, { kept = "", use, ...given } = {}] of cases) {
    const run = new StagedRun({ ...given, relics: [...(given.relics ?? []), ...(own.relics ?? [])] });
    const { reckoning } = run
      .sit({ ...given, law: own.law, hand: `${formation} ${kept}` })
      .play(formation, use).scored;
    const firings = [counts]
      .flat()
      .flatMap((count, place) => (count > 0 ? expected(boons![place]!, count) : []));
    expect(
      reckoning!.firings.filter(({ source }) => source.id === id),
      formation,
    ).toMatchObject(firings);
  }
}

const limitsWith = (setting: Setting, table?: Table) => new StagedRun(setting).sit(table).game.trial.limits;
const PLAIN = limitsWith({});

describe("relics", () => {
  it.each(CONTENT.relics)("$id fires as it says", ({ id, boons }) =>
    check(id, boons, { relics: [id] }, RELICS[id]!),
  );

  it.each([
    ["brass-hinge", { rotations: 3 }],
    ["deep-pockets", { opening: 7, handLimit: 9 }],
    ["horn-of-plenty", { draw: 3 }],
    ["astrolabe", { rotations: 3, rotationDraw: 1 }],
    ["mobius-band", { rotations: 3, rotationCards: 3 }],
    ["borrowed-hour", { turns: 6 }],
  ])("%s changes the limits of a trial", (id, limits) => {
    expect(limitsWith({ relics: [id] })).toEqual({ ...PLAIN, ...limits });
  });

  it.each([
    ["alms-bowl", "trial", 3],
    ["pocket-watch", "spare-turns", 4],
    ["misers-ledger", "interest", 2],
  ])("%s adds to the pay for %s", (id, kind, extra) => {
    const pay = (relics: string[]) =>
      new StagedRun({ relics, credits: 40 })
        .sit()
        .pass()
        .scene.payments!.find((payment) => payment.for === kind)!.credits;
    expect(pay([id]) - pay([])).toBe(extra);
  });

  it("lets abilities rest less with the Conductor's Baton", () => {
    const rest = (relics: string[]) => new StagedRun({ relics }).sit().game.abilities.supernova!.cooldown;
    expect(rest(["conductors-baton"])).toBe(rest([]) - 1);
  });

  it("charges those that grow from quarter turns, spare turns, purchases and removals", () => {
    const run = new StagedRun({ relics: ["gyroscope", "sundial", "magpies-nest", "whetstone"], credits: 30 });
    run.sit({ hand: "2S 3S", turn: 2 }).rotate("2S", "spades", "hearts").pass();
    run.take(run.optionFor("remove"), run.state.build.deck[0]).take(run.optionFor("card"));
    expect(run.state.build.relics.map(({ charges }) => charges)).toEqual([1, 3, 2, 1]);
  });

  it("adds before it multiplies, in whatever order they are held", () => {
    const relics = ["horn-of-plenty", "cracked-bell", "alms-bowl"];
    const [one, other] = [relics, relics.toReversed()].map(
      (held) =>
        new StagedRun({ relics: held }).sit({ hand: OUT_OF_PHASE }).play(OUT_OF_PHASE).scored.reckoning!,
    );
    expect(one!.firings.at(-1)!.gives).toBe("times");
    expect(one!.total).toBe(other!.total);
    expect(one!.total).toBe(Math.floor((one!.points * Math.round(one!.multiplier * 10)) / 10));
  });
});

describe("laws", () => {
  const under = (law: string, formation: string, table?: Table) =>
    new StagedRun().sit({ ...table, law, hand: formation }).play(formation).scored;

  const VOIDS = [
    ["only-memory", RUN, ["7S"], HELD],
    ["humbling", "9S 10S", ["10S"]],
    ["good-company", "5S 6S 8S 7H", ["8S", "7H"]],
    ["dead-weight", "4S 5S", ["4S"]],
  ] as const;
  const CAPS = [
    ["severance", { base: 18, cluster: 0, chain: 0 }],
    ["hush", { base: 18, resonance: 10 }],
    ["pure-form", { base: 0, cluster: 10 }],
  ] as const;
  const LIMITS = [
    ["fading", { handLimit: 4 }],
    ["deadline", { turns: 4 }],
    ["want", { opening: 2 }],
    ["stillness", { rotations: 0 }],
    ["restraint", { formation: 4 }],
    ["frenzy", { turns: 3, draw: 4 }],
    ["vertigo", { rotations: 3 }],
  ] as const;
  const TARGETS = [
    ["high-hopes", 1.4],
    ["toll", 1.15],
  ] as const;

  it("each have a case", () => {
    const tested = [...Object.entries(LAW_CASES), ...VOIDS, ...CAPS, ...LIMITS, ...TARGETS].map(([id]) => id);
    expect(new Set(tested)).toEqual(new Set(LAWS.map(({ id }) => id)));
  });

  it.each(Object.keys(LAW_CASES))("%s fires as it says", (id) =>
    check(id, byId(LAWS, id).boons, { law: id }, LAW_CASES[id]!),
  );

  it.each(VOIDS.map(([id, formation, voided, table]) => ({ id, formation, voided, table })))(
    "$id voids $voided",
    ({ id, formation, voided, table }) => {
      const { reckoning, parts } = under(id, formation, table);
      const rest = formation.split(" ").filter((card) => !(voided as readonly string[]).includes(card));
      expect(reckoning!.voided.toSorted()).toEqual(voided.toSorted());
      expect(parts).toEqual(new StagedRun().sit({ hand: formation }).play(rest.join(" ")).scored.parts);
    },
  );

  it.each(CAPS)("%s caps parts of the score", (id, parts) =>
    expect(under(id, RUN).parts).toMatchObject(parts),
  );

  it.each(LIMITS)("%s changes the limits of its trial", (law, limits) => {
    expect(limitsWith({}, { law })).toEqual({ ...PLAIN, ...limits });
  });

  it.each(TARGETS)("%s raises the target", (id, factor) => {
    const { state } = new StagedRun();
    expect(targetOf(state, 9, byId(LAWS, id)) / targetOf(state, 9, null)).toBeCloseTo(factor, 2);
  });
});

describe("engravings", () => {
  it.each(CONTENT.engravings.filter(({ boons }) => boons))("$id fires as it says", ({ id, boons }) =>
    check(id, boons, {}, ENGRAVINGS[id]!),
  );

  it("deals an anchored card first", () => {
    const deck = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S AH 2H 3H 4H 5H 6H 7H 8H 9H KC:anchored";
    for (const seed of "abcdef") expect(new StagedRun({ deck, seed }).take(0).hand).toContain("KC:anchored");
  });

  it("gives a returning card back", () => {
    const run = new StagedRun().sit({ hand: "AC:returning AH" }).play("AC:returning AH");
    expect(run.hand).toContain("AC:returning");
    expect(run.game.piles[0]!.discard).toEqual(["AH"]);
  });

  it("draws a card for a pivot that is turned, and keeps its engraving", () => {
    const { hand } = new StagedRun().sit({ hand: "2C:pivot" }).rotate("2C:pivot", "clubs", "hearts");
    expect(hand).toHaveLength(2);
    expect(hand).toContain("2H:pivot");
  });

  it("adds a gilded card's pay to the run's credits", () => {
    const run = new StagedRun().sit({ hand: "2S:gilded" }).play("2S:gilded");
    expect(run.game.trial.credits).toBe(byId(CONTENT.engravings, "gilded").boons![0]!.amount);
  });
});

it("words every relic, law and engraving in whole sentences, no two alike", () => {
  const texts = [
    ...CONTENT.relics.map(describeRelic),
    ...LAWS.map(describeLaw),
    ...CONTENT.engravings.map(describeEngraving),
  ];
  expect(texts.filter((text) => !/^[A-Z+×−].*\.$/.test(text) || /undefined|NaN| {2}/.test(text))).toEqual([]);
  expect(new Set(texts).size).toBe(texts.length);
});
