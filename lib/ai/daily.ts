// The daily runs, as a browser and a server both work them out.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import { createRecord, type GameRecord, type Player } from "@/lib/engine/core/record";
import { RecordedGame } from "@/lib/engine/core/replay";
import { accept, refuse, unwrap, type Result } from "@/lib/engine/core/result";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { RUNNER, type RunProgress } from "@/lib/engine/run/run";
import type { Daily } from "@/lib/progression/daily/attempts";
import type { Day } from "@/lib/progression/daily/days";
import { scoreRun, type DailyGame, type DailyResult } from "@/lib/progression/daily/results";
import { factionOn, shipOn } from "@/lib/progression/daily/starters";
import { loadRuleSet } from "./registry";
import { recordMatch } from "./simulate";

interface DailyRules<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  configOn(day: Day): G["config"];
  progressOf(state: G["state"]): RunProgress;
  /** The hull or credits that a winner scores for. */
  spareOf(state: G["state"]): number;
}

const LOADERS: {
  expedition(): Promise<DailyRules<ExpeditionTypes>>;
  ascent(): Promise<DailyRules<AscentTypes>>;
} = {
  async expedition() {
    const [{ expeditionRules }, { createExpeditionConfig }, { progressOf }] = await Promise.all([
      import("@/lib/engine/combat/expedition/rules"),
      import("@/lib/engine/combat/expedition/content"),
      import("@/lib/engine/combat/expedition/progress"),
    ]);
    return {
      rules: expeditionRules,
      configOn: (day) => createExpeditionConfig(shipOn(day)),
      progressOf,
      spareOf: ({ build }) => build.hull,
    };
  },
  async ascent() {
    const [{ ascentRules }, { createAscentConfig }, { progressOf }] = await Promise.all([
      import("@/lib/engine/resonance/ascent/rules"),
      import("@/lib/engine/resonance/ascent/content"),
      import("@/lib/engine/resonance/ascent/progress"),
    ]);
    return {
      rules: ascentRules,
      configOn: (day) => createAscentConfig(factionOn(day)),
      progressOf,
      spareOf: ({ build }) => build.credits,
    };
  },
};

function loadDailyRules(game: DailyGame): Promise<DailyRules> {
  return LOADERS[game]() as Promise<DailyRules>;
}

function editionOf({ rules, configOn }: DailyRules, day: Day): string {
  return bytesToHex(sha256(JSON.stringify([rules.version, configOn(day)]))).slice(0, 16);
}

/** Plays a record again, and scores where it ends. */
export async function judgeRun(
  game: DailyGame,
  record: GameRecord,
): Promise<Result<{ progress: RunProgress; result: DailyResult }>> {
  const { rules, progressOf, spareOf } = await loadDailyRules(game);
  const played = RecordedGame.open(rules, record);
  if (!played.ok) return played;
  const { state, outcome } = played.value;
  if (!outcome) return refuse("unfinished", "That run is not over.");
  const progress = progressOf(state);
  return accept({ progress, result: scoreRun(progress, outcome.turns, spareOf(state)) });
}

const PILOT: Player = { name: "NPC pilot", skill: "normal" };
/** The pilots win about every other run, so this many losses would be a fault in the content. */
const MOST_SEEDS = 60;

/** The run of the first seed of a day that the `normal` pilot wins. `from` skips the seeds known to come before it. */
async function pilotsWin(game: DailyGame, day: Day, from = 0): Promise<GameRecord> {
  const [{ rules, configOn }, { npcs }] = await Promise.all([
    loadDailyRules(game),
    loadRuleSet(game, "npcs"),
  ]);
  const series = { rules, config: () => configOn(day), npcs: [npcs.normal], seed: `daily-${day}` };
  for (let index = from; index < MOST_SEEDS; index++) {
    const record = recordMatch(series, index, [PILOT]);
    if (record.ending?.outcome.winner === RUNNER) return record;
  }
  throw new Error(`The pilot won none of ${MOST_SEEDS} runs.`);
}

export interface DailyQuery {
  game: DailyGame;
  day: Day;
  /** Ones that were found before. They stand if the rules and content have not changed since. */
  known?: readonly Daily[];
}

/** Takes seconds, so it belongs in a worker. */
export async function findDaily({ game, day, known = [] }: DailyQuery): Promise<Daily> {
  const edition = editionOf(await loadDailyRules(game), day);
  const found = known.find((one) => one.game === game && one.day === day && one.edition === edition);
  if (found) return found;
  const record = await pilotsWin(game, day);
  return { day, game, edition, seed: record.seed, par: unwrap(await judgeRun(game, record)).result };
}

const OTHER_VERSION = "That run is from another version of the game.";

/** The run that set a daily's par. */
export async function parRun({ game, day, edition, seed }: Daily): Promise<Result<GameRecord>> {
  if (edition !== editionOf(await loadDailyRules(game), day)) return refuse("other-version", OTHER_VERSION);
  const record = await pilotsWin(game, day, Number(seed.split("/")[1]) || 0);
  return record.seed === seed ? accept(record) : refuse("other-version", OTHER_VERSION);
}

/** A daily's run before its first move. */
export async function openingOf(
  { game, day, edition, seed }: Daily,
  id: string,
): Promise<Result<GameRecord>> {
  const daily = await loadDailyRules(game);
  if (edition !== editionOf(daily, day)) return refuse("other-version", OTHER_VERSION);
  const players = [{ name: "You", skill: null }];
  return accept(createRecord(daily.rules, { id, config: daily.configOn(day), seed, players }));
}

/** The result of these actions in a daily, by this program's own rules and content. */
export async function judgeActions(
  daily: Daily,
  actions: GameTypes["action"][],
): Promise<Result<DailyResult>> {
  const opening = await openingOf(daily, "posted");
  if (!opening.ok) return opening;
  const moves = actions.map((action) => ({ seat: RUNNER, action }));
  const judged = await judgeRun(daily.game, { ...opening.value, actions: moves });
  return judged.ok ? accept(judged.value.result) : judged;
}
