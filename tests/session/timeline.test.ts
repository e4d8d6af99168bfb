import { expect, it } from "vitest";
import { advance } from "@/lib/engine/combat/advance";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { range } from "@/lib/engine/core/list";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { branchOf } from "@/lib/session/branch";
import { timelineOf } from "@/lib/session/timeline";
import { playedGame } from "../engine/tables";
import { NPC, PERSON } from "./tally-game";

const { record } = await playedGame("a duel");

it("shows a game from other rules by its events alone, position for position", () => {
  const exact = unwrap(timelineOf(combatRules, advance, record));
  const corrected = {
    ...combatRules,
    version: combatRules.version + 1,
    apply(): never {
      throw new Error("Corrected rules must not replay an old game.");
    },
  };
  const old = unwrap(timelineOf(corrected, advance, record));
  expect(old.steps).toBeNull();
  for (const position of range(record.actions.length + 1)) {
    expect(old.viewAt(position, 1)).toEqual(exact.viewAt(position, 1));
  }
});

it("branches into an unfinished game on the same deal, with the seats swapped if asked", () => {
  const branch = branchOf({ ...record, players: [PERSON, NPC] }, "new", 3, 1);
  expect(branch).toMatchObject({ id: "new", seed: record.seed, players: [NPC, PERSON] });
  expect(branch.ending).toBeUndefined();
  expect(unwrap(replay(combatRules, branch))).toEqual(unwrap(replay(combatRules, record)).slice(0, 4));
});
