import { at } from "@/lib/engine/core/list";

export function median(values: readonly number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
}

/** The median of each measure. They take turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    results: [] as number[],
  }));
  for (let round = 0; round < rounds; round++)
    for (const { measure, results } of runs) results.push(await measure());
  return Object.fromEntries(runs.map(({ name, results }) => [name, median(results)])) as Record<Name, number>;
}

/** A row of a table. */
export function beside({ now, released }: { now: number; released?: number }): Record<string, number> {
  if (released === undefined) return { now: Math.round(now) };
  return { now: Math.round(now), released: Math.round(released), ratio: Number((now / released).toFixed(2)) };
}
