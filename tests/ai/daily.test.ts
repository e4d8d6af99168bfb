import { afterEach, describe, expect, it, vi } from "vitest";
import { findDaily, judgeActions, openingOf, parRun } from "@/lib/ai/daily";
import { naturalLog } from "@/lib/ai/network";
import { loadRuleSet } from "@/lib/ai/registry";
import { playMatch } from "@/lib/ai/simulate";
import { CONCEDE } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { addDays } from "@/lib/progression/daily/days";
import { DAILY_GAMES } from "@/lib/progression/daily/results";

const DAY = "2027-01-01";
/** Engines may round these differently, and a browser would then find another seed than the server. */
const INEXACT = ["log", "log2", "log10", "log1p", "exp", "expm1", "pow", "cbrt", "hypot", "tanh"] as const;

afterEach(() => vi.restoreAllMocks());

describe("a daily", () => {
  it.each(DAILY_GAMES)("of %s has a par that the pilot's own moves earn, in any engine", async (game) => {
    const daily = await findDaily({ game, day: DAY });
    const inexact = INEXACT.map((name) => vi.spyOn(Math, name).mockName(name));
    const actions = unwrap(await parRun(daily)).actions.map(({ action }) => action);
    expect(inexact.filter(({ mock }) => mock.calls.length > 0).map((spy) => spy.getMockName())).toEqual([]);
    expect(daily.par).toMatchObject({ won: true, cleared: daily.par.length });
    expect(unwrap(await judgeActions(daily, actions))).toEqual(daily.par);
    expect(await judgeActions(daily, actions.slice(0, -1))).toMatchObject({
      refusal: { code: "unfinished" },
    });
    expect(unwrap(await judgeActions(daily, [CONCEDE]))).toMatchObject({ score: 0, won: false });
  });

  it("passes over the seeds that the pilot loses", async () => {
    const { rules, npcs } = await loadRuleSet("expedition", "rules", "npcs");
    for (let day = DAY; ; day = addDays(day, 1)) {
      const daily = await findDaily({ game: "expedition", day });
      const lost = Number(daily.seed.split("/")[1]);
      if (lost === 0) continue;
      const { config } = unwrap(await openingOf(daily, "id"));
      const series = { rules, config: () => config, npcs: [npcs.normal], seed: `daily-${day}` };
      return expect(range(lost).map((index) => playMatch(series, index).winner)).not.toContain(0);
    }
  });

  it("is remembered only for its own day and version", async () => {
    const query = { game: "expedition", day: DAY } as const;
    const daily = await findDaily(query);
    const kept = { ...daily, seed: "kept" };
    const old = { ...kept, edition: "old" };
    expect(await findDaily({ ...query, known: [kept] })).toBe(kept);
    expect(await findDaily({ ...query, known: [old, { ...kept, day: "2026-12-27" }] })).toEqual(daily);
    for (const refused of [await openingOf(old, "id"), await parRun(old)])
      expect(refused).toMatchObject({ refusal: { code: "other-version" } });
  });
});

it("has a logarithm that agrees with the engine's", () => {
  for (const value of [0, 1e-9, 0.5, 1, 1.3, 250, 1e9])
    expect(naturalLog(value)).toBeCloseTo(Math.log(value), 8);
});
