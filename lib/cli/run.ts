import { Presets, SingleBar } from "cli-progress";
import { Command, Option } from "commander";
import { expeditionNpcs } from "@/lib/ai/combat/expedition/npcs";
import { expeditionSeries } from "@/lib/ai/combat/expedition/series";
import { describeRate, winRate } from "@/lib/ai/interval";
import { ascentNpcs, ascentSeries } from "@/lib/ai/resonance/ascent/npcs";
import { playMatch, recordMatch, type Series } from "@/lib/ai/simulate";
import { progressOf as expeditionProgress } from "@/lib/engine/combat/expedition/progress";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { SHIP_IDS, shipOf, type ShipId } from "@/lib/engine/combat/ships";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { counted } from "@/lib/engine/core/words";
import { progressOf as ascentProgress } from "@/lib/engine/resonance/ascent/progress";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { SUIT_INFO } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { TOP_TIER, type RunProgress } from "@/lib/engine/run/run";
import { writeReplayFile } from "@/lib/protocol/replay-file";
import { JSON_FLAG, wholeNumber, type Io } from "./io";

const MODE_IDS = ["expedition", "ascent"] as const;

interface RunOptions {
  mode: (typeof MODE_IDS)[number];
  ai: Skill;
  ship?: ShipId;
  faction?: Faction;
  tier: number;
  runs: number;
  seed: string;
  replay?: string;
  json?: boolean;
}

interface Mode<G extends GameTypes> {
  name: string;
  /** What a run is made of, what it starts with, and the JSON key that lists those. */
  stop: string;
  key: string;
  starters: { id: string; name: string; series: Series<G> }[];
  progressOf: (state: G["state"]) => RunProgress;
}

function expedition({ ai, ship, tier, seed }: RunOptions): Mode<ExpeditionTypes> {
  const starters = (ship ? [ship] : SHIP_IDS).map((id) => ({
    id,
    name: shipOf(id).name,
    series: expeditionSeries(expeditionNpcs[ai], id, tier, seed),
  }));
  return { name: "Expedition", stop: "stops", key: "ships", starters, progressOf: expeditionProgress };
}

function ascent({ ai, faction, tier, seed }: RunOptions): Mode<AscentTypes> {
  const starters = (faction ? [faction] : FACTION_IDS).map((id) => ({
    id,
    name: SUIT_INFO[id].name,
    series: ascentSeries(ascentNpcs[ai], id, tier, seed),
  }));
  return { name: "Ascent", stop: "trials", key: "factions", starters, progressOf: ascentProgress };
}

async function playRuns<G extends GameTypes>(
  io: Io,
  { name, stop, key, starters, progressOf }: Mode<G>,
  { mode, ai, tier, runs, seed, replay, json }: RunOptions,
): Promise<void> {
  if (replay)
    await io.writeText(
      replay,
      writeReplayFile(recordMatch(at(starters, 0).series, 0, [{ name: "Pilot", skill: ai }])),
    );

  const bar = new SingleBar({ stream: io.streams.stderr, clearOnComplete: true }, Presets.shades_classic);
  bar.start(runs, 0);
  const results = range(runs).map((index) => {
    bar.update(index);
    const { id, series } = at(starters, index % starters.length);
    let cleared = 0;
    const { winner } = playMatch(series, index, (_move, { state }) => (cleared = progressOf(state).cleared));
    return { id, won: winner !== null, cleared };
  });
  bar.stop();

  const tally = (only?: string): { runs: number; wins: number } => {
    const some = results.filter(({ id }) => !only || id === only);
    return { runs: some.length, wins: some.filter(({ won }) => won).length };
  };
  const used = starters.slice(0, runs);
  const meanStops = sumBy(results, ({ cleared }) => cleared) / runs;
  const each = Object.fromEntries(used.map(({ id }) => [id, tally(id)]));
  if (json) return io.out(JSON.stringify({ ...tally(), mode, ai, tier, seed, meanStops, [key]: each }));

  const line = (label: string, { runs: played, wins }: ReturnType<typeof tally>): void =>
    io.out(`${label}: ${wins} of ${played}, ${describeRate(winRate(wins, played))}`);
  io.out(
    `${counted(runs, "run")} of ${name} at tier ${tier}, ${meanStops.toFixed(1)} ${stop} cleared on average`,
  );
  line("Wins", tally());
  if (starters.length > 1) for (const starter of used) line(starter.name, tally(starter.id));
}

export function runCommand(io: Io): Command {
  return new Command("run")
    .description("let an NPC play whole runs")
    .addOption(new Option("--mode <mode>", "the kind of run").choices(MODE_IDS).makeOptionMandatory())
    .addOption(new Option("--ai <skill>", "the pilot").choices(SKILLS).default("normal"))
    .addOption(
      new Option("--ship <ship>", "the ship of an expedition (default: each in turn)").choices(SHIP_IDS),
    )
    .addOption(
      new Option("--faction <suit>", "the faction of an ascent (default: each in turn)").choices(FACTION_IDS),
    )
    .option("--tier <tier>", `from 0 to ${TOP_TIER}`, wholeNumber(0, TOP_TIER), 0)
    .option("--runs <count>", "how many runs", wholeNumber(1, 1_000_000), 100)
    .option("--seed <text>", "the same seed gives the same result", "1")
    .option("--replay <file>", "write the first run's replay here")
    .option(...JSON_FLAG)
    .action((options: RunOptions, command: Command) => {
      const isAscent = options.mode === "ascent";
      if (isAscent ? options.ship : options.faction)
        command.error(
          `error: --mode ${options.mode} takes --${isAscent ? "faction, not --ship" : "ship, not --faction"}`,
        );
      return isAscent ? playRuns(io, ascent(options), options) : playRuns(io, expedition(options), options);
    });
}
