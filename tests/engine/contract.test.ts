import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CONCEDE } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { recordSchema } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { verify } from "@/lib/engine/core/verify";
import { playedGame, TABLES, type TableName } from "./tables";

const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

describe.each(Object.keys(TABLES) as TableName[])("the contract, in %s", (table) => {
  type Game = Awaited<ReturnType<typeof playedGame>>;

  const inEveryGame = (numRuns: number, check: (game: Game) => void) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.constantFrom("easy", "normal"), async (n, skill) =>
        check(await playedGame(table, n, skill)),
      ),
      { numRuns, seed: 1 },
    );

  /** Each position in which a move was made. */
  const positions = ({ rules, record }: Game) => {
    const steps = unwrap(replay(rules, record));
    return record.actions.map((move, index) => ({
      ...move,
      state: steps[index]!.state,
      next: steps[index + 1]!,
    }));
  };

  it("ends by legal NPC moves, and its record replays to the same events after a trip through JSON", () =>
    inEveryGame(12, ({ rules, record }) => {
      expect(record.ending?.outcome.reason).toBe("played");
      const stored = unwrap(parse(recordSchema, viaJson(record)));
      expect(unwrap(verify(rules, stored)).ending).toEqual(viaJson(record.ending));
    }));

  it("keeps its state as plain JSON, which apply never changes", () =>
    inEveryGame(2, (game) => {
      for (const { state, seat, action, next } of positions(game)) {
        expect(unwrap(game.rules.apply(freeze(viaJson(state)), seat, action))).toEqual(next);
      }
    }));

  it("refuses a repeated action, and one from a seat that was not asked, leaving the state as it was", () =>
    inEveryGame(3, (game) => {
      const { rules, record } = game;
      for (const { state, seat, action, next } of positions(game)) {
        expect(rules.apply(freeze(next.state), seat, action).ok).toBe(false);
        const others = [-1, ...range(record.players.length + 1)].filter(
          (s) => !rules.waitingOn(state).includes(s),
        );
        for (const other of others) expect(rules.apply(freeze(state), other, action).ok).toBe(false);
      }
    }));

  it("has check agree with apply on actions taken from other moments", () =>
    inEveryGame(3, (game) => {
      const all = positions(game);
      all.forEach(({ state, seat }, index) => {
        const view = game.rules.view(state, seat);
        const borrowed = {
          ...all[(index * 7 + 3) % all.length]!.action,
          prompt: game.rules.prompt(view)!.id,
        };
        const applied = game.rules.apply(freeze(state), seat, borrowed);
        expect(game.rules.check(view, borrowed)).toEqual(applied.ok ? null : applied.refusal);
      });
    }));

  it("always allows the fallback, and conceding", () =>
    inEveryGame(3, (game) => {
      for (const { state, seat } of positions(game)) {
        expect(game.rules.apply(state, seat, game.rules.fallback(game.rules.view(state, seat))).ok).toBe(
          true,
        );
        expect(game.rules.apply(state, seat, CONCEDE).ok).toBe(true);
      }
    }));

  it("gives the same view when everything hidden is dealt again", () =>
    inEveryGame(2, (game) => {
      const rng = createRng("resample");
      for (const { state, seat } of positions(game)) {
        const view = game.rules.view(state, seat);
        expect(game.rules.view(game.rules.sample(view, rng), seat)).toEqual(view);
      }
    }));
});
