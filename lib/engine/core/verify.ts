import type { GameTypes, Rules } from "./contract";
import type { GameRecord } from "./record";
import { replay, withEnding } from "./replay";
import { accept, refuse, type Result } from "./result";
import { sameJson } from "./same-json";

/** Replays a record and checks that it ends as it says. Gives it back with the ending that the rules found. */
export function verify<G extends GameTypes>(rules: Rules<G>, record: GameRecord): Result<GameRecord> {
  if (record.rulesVersion > rules.version) {
    return refuse(
      "newer",
      `It was played under newer rules (version ${record.rulesVersion}): update the game to open it.`,
    );
  }
  const steps = replay(rules, record);
  if (!steps.ok) return steps;

  const { ending: claimed, ...start } = record;
  const replayed = withEnding<G>(rules, start as GameRecord<G>, steps.value);
  if (claimed && !sameJson(claimed.outcome, replayed.ending?.outcome)) {
    return refuse("wrong-ending", "Its actions do not lead to the result that it records.");
  }
  if (claimed && !sameJson(claimed.events, replayed.ending?.events)) {
    return refuse("wrong-ending", "Its actions do not lead to the events that it records.");
  }
  return accept(replayed);
}
