import { afterEach, describe, expect, it, vi } from "vitest";
import { range } from "@/lib/engine/core/list";
import { shareText, streakOf, type Attempt } from "@/lib/progression/daily/attempts";
import { addDays, dayAt, daySchema, formatDay, isBoardOpen } from "@/lib/progression/daily/days";
import { scoreRun } from "@/lib/progression/daily/results";
import { factionOn, shipOn } from "@/lib/progression/daily/starters";

const TODAY = "2028-03-01";
const run = (cleared: number, turns = 60, spare = 20) =>
  scoreRun({ tier: 0, won: cleared === 16, cleared, length: 16 }, turns, spare);

function attempt(offset: number, result: Attempt["result"] = run(3)): Attempt {
  const day = addDays(TODAY, offset);
  return {
    day,
    game: "ascent",
    edition: "e",
    seed: "secret",
    par: run(16),
    gameId: day,
    result,
    posted: false,
  };
}

afterEach(() => void vi.unstubAllEnvs());

describe("days", () => {
  it.each(["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])("turn at midnight UTC in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    const midnight = Date.UTC(2028, 2, 1);
    expect([dayAt(midnight - 1), dayAt(midnight)]).toEqual(["2028-02-29", TODAY]);
    expect(addDays("2028-03-11", 2)).toBe("2028-03-13");
    expect(formatDay(TODAY, { day: "numeric", month: "long" })).toBe("1 March");
  });

  it("are real dates", () => {
    const texts = [TODAY, "2027-02-29", "2028-3-1", `${TODAY}T00:00`];
    expect(texts.filter((text) => daySchema.safeParse(text).success)).toEqual([TODAY]);
  });

  it("give each ship and faction a turn, even on a clock that was reset", () => {
    for (const first of [TODAY, "1969-12-29"]) {
      const days = range(5).map((offset) => addDays(first, offset));
      expect([new Set(days.map(shipOn)).size, new Set(days.map(factionOn)).size]).toEqual([5, 4]);
    }
  });

  it("keep a board open for one more", () => {
    const open = [-2, -1, 0, 1].filter((offset) => isBoardOpen(addDays(TODAY, offset), TODAY));
    expect(open).toEqual([-1, 0]);
  });
});

describe("a streak", () => {
  it.each([
    ["no runs", [], 0, 0],
    ["days in a row, with both runs on one", [-2, -1, -1, 0], 3, 3],
    ["today still to play", [-2, -1], 2, 2],
    ["a day off", [-4, -3, -2], 0, 3],
    ["a fresh start", [-4, -3, -2, 0], 1, 3],
    ["a clock that was ahead", [0, 1, 2], 1, 1],
  ])("counts %s", (_name, offsets, current, best) => {
    const attempts = offsets.map((offset) => attempt(offset));
    expect(streakOf(attempts, TODAY)).toEqual({ current, best });
  });

  it("waits for a run that midnight cut short, which then counts for its own day", () => {
    const before = [attempt(-3), attempt(-2)];
    expect(streakOf([...before, attempt(-1, null)], TODAY).current).toBe(2);
    expect(streakOf([...before, attempt(-1, null)], addDays(TODAY, 1)).current).toBe(0);
    expect(streakOf([...before, attempt(-1), attempt(0, null)], TODAY).current).toBe(3);
  });
});

describe("a result", () => {
  it("scores distance, and speed only in a win", () => {
    expect(
      [run(0, 0), run(15, 30), run(15, 90), run(16, 500, 0), run(16, 60, 20)].map(({ score }) => score),
    ).toEqual([0, 1500, 1500, 1600, 2320]);
  });

  it("is shared without its seed or its route", () => {
    expect(shareText(attempt(0), run(9), 4).split("\n")).toEqual([
      "Tesseract Arena · 2028-03-01",
      "Daily Ascent ■■■■■■■■■□□□□□□□",
      "9 of 16 trials · 900 (par 2,320)",
      "4 days in a row",
    ]);
  });
});
