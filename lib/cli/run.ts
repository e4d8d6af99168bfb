import { Presets, SingleBar } from "cli-progress";
import { Command, Option } from "commander";
import { expeditionNpcs } from "@/lib/ai/combat/expedition/npcs";
import { expeditionSeries } from "@/lib/ai/combat/expedition/series";
import { describeRate, winRate } from "@/lib/ai/interval";
import { playMatch, recordMatch } from "@/lib/ai/simulate";
import { progressOf } from "@/lib/engine/combat/expedition/summary";
import { SHIP_IDS, shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { at, range, recordOf, sumBy } from "@/lib/engine/core/list";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { counted } from "@/lib/engine/core/words";
import { TOP_TIER } from "@/lib/engine/run/run";
import { writeReplayFile } from "@/lib/protocol/replay-file";
import { JSON_FLAG, wholeNumber, type Io } from "./io";

const MODES = ["expedition"] as const;

interface RunOptions {
  mode: (typeof MODES)[number];
  ai: Skill;
  ship?: ShipId;
  tier: number;
  runs: number;
  seed: string;
  replay?: string;
  json?: boolean;
}

async function playRuns(
  io: Io,
  { mode, ai, ship: only, tier, runs, seed, replay, json }: RunOptions,
): Promise<void> {
  const fleet = only ? [only] : SHIP_IDS;
  const series = fleet.map((ship) => expeditionSeries(expeditionNpcs[ai], ship, tier, seed));
  if (replay)
    await io.writeText(
      replay,
      writeReplayFile(recordMatch(at(series, 0), 0, [{ name: "Pilot", skill: ai }])),
    );

  const bar = new SingleBar({ stream: io.streams.stderr, clearOnComplete: true }, Presets.shades_classic);
  bar.start(runs, 0);
  const results = range(runs).map((index) => {
    bar.update(index);
    const turn = index % fleet.length;
    let cleared = 0;
    const { winner } = playMatch(
      at(series, turn),
      index,
      (_move, { state }) => (cleared = progressOf(state).cleared),
    );
    return { ship: at(fleet, turn), won: winner !== null, cleared };
  });
  bar.stop();

  const tally = (some: typeof results): { runs: number; wins: number } => ({
    runs: some.length,
    wins: some.filter(({ won }) => won).length,
  });
  const ships = recordOf(fleet.slice(0, runs), (ship) =>
    tally(results.filter((result) => result.ship === ship)),
  );
  const meanStops = sumBy(results, ({ cleared }) => cleared) / runs;
  if (json) return io.out(JSON.stringify({ ...tally(results), mode, ai, tier, seed, meanStops, ships }));

  const line = (label: string, { runs: played, wins }: ReturnType<typeof tally>): void =>
    io.out(`${label}: ${wins} of ${played}, ${describeRate(winRate(wins, played))}`);
  io.out(
    `${counted(runs, "run")} of Expedition at tier ${tier}, ${meanStops.toFixed(1)} stops cleared on average`,
  );
  line("Wins", tally(results));
  if (!only) for (const ship of fleet.slice(0, runs)) line(shipOf(ship).name, ships[ship]);
}

export function runCommand(io: Io): Command {
  return new Command("run")
    .description("let an NPC play whole runs")
    .addOption(new Option("--mode <mode>", "the kind of run").choices(MODES).makeOptionMandatory())
    .addOption(new Option("--ai <skill>", "the pilot").choices(SKILLS).default("normal"))
    .addOption(new Option("--ship <ship>", "the ship to fly (default: each in turn)").choices(SHIP_IDS))
    .option("--tier <tier>", `from 0 to ${TOP_TIER}`, wholeNumber(0, TOP_TIER), 0)
    .option("--runs <count>", "how many runs", wholeNumber(1, 1_000_000), 100)
    .option("--seed <text>", "the same seed gives the same result", "1")
    .option("--replay <file>", "write the first run's replay here")
    .option(...JSON_FLAG)
    .action((options: RunOptions) => playRuns(io, options));
}
