import * as z from "zod/mini";

/** A day in UTC, such as `2026-12-30`. Days sort as text, and no time zone changes them. */
export type Day = string;
export const daySchema = z.iso.date("That is not a day.");

const DAY_MS = 24 * 60 * 60_000;

export function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(day);
}

export function addDays(day: Day, days: number): Day {
  return dayAt(startOf(day) + days * DAY_MS);
}

/** Each of the items for one day, and then round again. */
export function inRotation<T>(items: readonly T[], day: Day): T {
  return items.at((startOf(day) / DAY_MS) % items.length) as T;
}

/** A board stays open for the day after its own, for a run that crosses midnight. */
export function isBoardOpen(day: Day, today: Day): boolean {
  return day === today || day === addDays(today, -1);
}

export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
