import { describe, expect, it } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { CONCEDE } from "@/lib/engine/core/contract";
import { createRecord, type GameRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { commitTo, mixSeed, type Proof } from "@/lib/protocol/online/fairness";
import { checkShuffle } from "@/lib/session/online/check-shuffle";

const [SEED, OTHER_SEED, MINE, THEIRS] = ["a", "b", "c", "d"].map((digit) => digit.repeat(32)) as [
  string,
  string,
  string,
  string,
];
const witness = { commitment: commitTo(SEED), nonce: MINE };

function dealt(serverSeed: string, nonces: string[]): { record: GameRecord; proof: Proof } {
  const config = createCombatConfig([STARTER_DECK, STARTER_DECK]);
  const players = ["Ada", "Bo"].map((name) => ({ name, skill: null }));
  const start = createRecord(combatRules, { id: "g", config, seed: mixSeed(serverSeed, nonces), players });
  const record = unwrap(verify(combatRules, { ...start, actions: [{ seat: 0, action: CONCEDE }] }));
  return { record, proof: { commitment: commitTo(serverSeed), serverSeed, nonces } };
}

describe("the check of a shuffle", () => {
  const honest = dealt(SEED, [MINE, THEIRS]);
  const other = dealt(OTHER_SEED, [MINE, THEIRS]);

  it.each([
    ["nothing", honest, []],
    ["a commitment made afresh", other, [/browser saw/]],
    [
      "another seed",
      { ...other, proof: { ...other.proof, commitment: witness.commitment } },
      [/its commitment/],
    ],
    ["a player's value left out", dealt(SEED, [THEIRS, THEIRS]), [/browser sent/]],
    ["a game from another seed", { ...honest, record: other.record }, [/game's seed/]],
    [
      "stacked draws",
      { ...honest, record: { ...other.record, seed: honest.record.seed } },
      [/every recorded draw/],
    ],
  ])("finds %s", (_, { record, proof }, failing) => {
    const checks = checkShuffle(combatRules, record, proof, [witness]);
    expect(checks).toHaveLength(5);
    expect(checks.filter(({ holds }) => !holds).map(({ claim }) => claim)).toEqual(
      failing.map((claim) => expect.stringMatching(claim)),
    );
  });

  it("claims nothing about a browser that did not play", () => {
    expect(checkShuffle(combatRules, honest.record, honest.proof, [])).toHaveLength(3);
  });
});
