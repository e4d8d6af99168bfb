import { describe, expect, it } from "vitest";
import { advance } from "@/lib/engine/combat/advance";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { range } from "@/lib/engine/core/list";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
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

describe("a record from older rules", () => {
  const { version } = combatRules;
  const renamed = (event: { type: string }) => ({ ...event, type: event.type.toLowerCase() });
  const events = record.ending!.events.map((list) =>
    list.map((event) => ({ ...event, type: event.type.toUpperCase() })),
  );
  const old = { ...record, config: { wrapped: record.config }, ending: { ...record.ending!, events } };
  const later = (watchOnly: boolean) => ({
    ...combatRules,
    version: version + 2,
    upgrades: {
      [version]: { config: ({ wrapped }: Record<string, unknown>) => wrapped, watchOnly },
      [version + 1]: { event: renamed },
    },
  });

  it("goes through each upgrade before it is parsed", () => {
    expect(unwrap(verify(later(false), old))).toEqual({ ...record, rulesVersion: version + 2 });
  });

  it("is upgraded for watching even if it cannot be played", () => {
    expect(replay(later(true), old)).toMatchObject({ refusal: { code: "older" } });
    expect(unwrap(timelineOf(later(true), advance, old))).toMatchObject({
      record: old,
      steps: null,
      events: record.ending!.events,
    });
  });
});
