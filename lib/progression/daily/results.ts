import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import type { RunProgress } from "@/lib/engine/run/run";

export const DAILY_GAMES = ["expedition", "ascent"] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];
export const dailyGameSchema = z.enum(DAILY_GAMES);

/** `unit` is what a run's progress counts, and `spare` what a winner scores for having left. */
export const DAILY_WORDS: Record<DailyGame, { name: string; unit: string; spare: string }> = {
  expedition: { name: "Expedition", unit: "stop", spare: "hull" },
  ascent: { name: "Ascent", unit: "trial", spare: "credit" },
};

export const POINTS = { cleared: 100, win: 1000, turn: 5 } as const;

export const dailyResultSchema = z.object({
  score: between(0, 1_000_000),
  won: z.boolean(),
  cleared: between(0, 100),
  length: between(1, 100),
  turns: between(0, 1_000_000),
});
export type DailyResult = z.infer<typeof dailyResultSchema>;

/** Speed counts only in a win, so that giving up early is never the better score. */
export function scoreRun({ won, cleared, length }: RunProgress, turns: number, spare: number): DailyResult {
  const bonus = won ? Math.max(0, POINTS.win - POINTS.turn * turns) + spare : 0;
  return { score: POINTS.cleared * cleared + bonus, won, cleared, length, turns };
}

export function describeResult(game: DailyGame, { won, cleared, length, turns }: DailyResult): string {
  return won ? `Won in ${turns} turns` : `${cleared} of ${length} ${DAILY_WORDS[game].unit}s`;
}
