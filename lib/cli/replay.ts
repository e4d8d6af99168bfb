import { Command } from "commander";
import { loadRuleSet } from "@/lib/ai/registry";
import { at } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { verify } from "@/lib/engine/core/verify";
import { clipped, counted } from "@/lib/engine/core/words";
import { isRun } from "@/lib/engine/run/run";
import { MAX_REPLAY_BYTES, readReplayFile } from "@/lib/protocol/replay-file";
import { demand, EXIT, JSON_FLAG, type Io } from "./io";

const LONGEST_NAME = 40;

function describeEnding(record: GameRecord): string {
  const { ending, players, actions } = record;
  if (!ending) return `The game is unfinished after ${counted(actions.length, "action")}.`;
  const { winner, turns } = ending.outcome;
  if (isRun(record))
    return `The run was ${winner === null ? "lost" : "won"} after ${counted(turns, "turn")}.`;
  const result =
    winner === null ? "A draw" : `${clipped(at(players, winner).name, LONGEST_NAME)} (seat ${winner}) won`;
  return `${result} after ${counted(turns, "turn")}.`;
}

export function replayCommand(io: Io): Command {
  return new Command("replay")
    .description("check a replay by playing it again from its seed")
    .argument("<file>", "a replay file, or - for stdin")
    .option(...JSON_FLAG)
    .action(async (file: string, { json }: { json?: boolean }) => {
      const record = demand(
        readReplayFile(await io.readBytes(file, MAX_REPLAY_BYTES)),
        file === "-" ? "stdin" : file,
      );
      const { rules } = await loadRuleSet(record.game, "rules");
      const checked = verify(rules, record);
      if (!checked.ok) {
        io.exitCode = EXIT.invalid;
        const problem = checked.refusal.message;
        const report = { valid: false, game: record.game, winner: null, turns: null, problem };
        return io.out(json ? JSON.stringify(report) : `The replay does not verify. ${problem}`);
      }
      const outcome = checked.value.ending?.outcome;
      const report = {
        valid: true,
        game: record.game,
        finished: outcome !== undefined,
        winner: outcome?.winner ?? null,
        turns: outcome?.turns ?? null,
      };
      io.out(json ? JSON.stringify(report) : `The replay verifies. ${describeEnding(checked.value)}`);
    });
}
