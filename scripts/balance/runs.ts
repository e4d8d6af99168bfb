import { describeRate, winRate } from "@/lib/ai/interval";
import { maxBy, range, tally } from "@/lib/engine/core/list";
import { TOP_TIER } from "@/lib/engine/run/run";

/** What is measured of a run of either kind. */
export interface RunReport {
  seed: string;
  /** Its ship or faction. */
  starter: string;
  won: boolean;
  /** The cards, modules or relics that it had gained by its end, each once. */
  items: string[];
  /** How much of its build belongs to each theme. */
  themes: Record<string, number>;
}

function winsOf(reports: readonly RunReport[]): { wins: string } {
  return { wins: describeRate(winRate(reports.filter(({ won }) => won).length, reports.length)) };
}

/** Prints the wins of each pilot and of each ship or faction, and gives the runs of `normal`. */
export async function comparePilots<Pilot extends string, Report extends RunReport>(
  pilots: Record<Pilot | "normal", unknown>,
  play: (pilot: Pilot | "normal") => Promise<Report[]>,
): Promise<Report[]> {
  const reports = new Map<string, Report[]>();
  for (const pilot of Object.keys(pilots) as Pilot[]) reports.set(pilot, await play(pilot));
  console.table(Object.fromEntries([...reports].map(([pilot, some]) => [pilot, winsOf(some)])));
  const normal = reports.get("normal") ?? [];
  const starters = [...new Set(normal.map(({ starter }) => starter))];
  console.table(
    Object.fromEntries(starters.map((id) => [id, winsOf(normal.filter(({ starter }) => starter === id))])),
  );
  return normal;
}

/** For each theme: the wins that had more of it than of any other, and the one that had most. */
export function printBuilds(reports: readonly RunReport[], everyItem: readonly string[]): void {
  const wins = reports
    .filter(({ won }) => won)
    .map((report) => {
      const [theme, count] = maxBy(Object.entries(report.themes), ([, amount]) => amount);
      return { ...report, theme, count };
    });
  const held = tally(wins.flatMap(({ items }) => items));
  const commonest = [...held].sort((a, b) => b[1] - a[1]).slice(0, 5);
  console.log(
    `In most winning runs: ${commonest.map(([id, count]) => `${id} ${Math.round((100 * count) / wins.length)}%`).join(", ")}`,
  );
  const rows = [...new Set(wins.map(({ theme }) => theme))].map((theme) => {
    const some = wins.filter((win) => win.theme === theme);
    const { seed, starter, items } = maxBy(some, ({ count }) => count);
    return [theme, { wins: some.length, starter, seed, build: items.join(" ") }];
  });
  console.table(Object.fromEntries(rows));
  console.log(`Gained in no winning run: ${everyItem.filter((id) => !held.has(id)).join(", ") || "none"}`);
}

export async function climbTiers(play: (tier: number) => Promise<RunReport[]>): Promise<void> {
  const rows: Record<string, { wins: string }> = {};
  for (const tier of range(TOP_TIER + 1)) rows[`tier ${tier}`] = winsOf(await play(tier));
  console.table(rows);
}
