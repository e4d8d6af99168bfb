import type { GameTypes, Rules } from "./contract";
import { playableRecord, type GameRecord } from "./record";
import { RecordedGame } from "./replay";
import { accept, refuse, type Result } from "./result";
import { sameJson } from "./same-json";

/** Replays a record and checks that it ends as it says. Gives it back upgraded, with the ending that the rules found. */
export function verify<G extends GameTypes>(rules: Rules<G>, record: GameRecord): Result<GameRecord> {
  const upgraded = playableRecord(rules, record);
  if (!upgraded.ok) return upgraded;
  const game = RecordedGame.open(rules, upgraded.value);
  if (!game.ok) return game;

  const claimed = upgraded.value.ending;
  const replayed = game.value.record;
  if (claimed && !sameJson(claimed.outcome, replayed.ending?.outcome)) {
    return refuse("wrong-ending", "Its actions do not lead to the result that it records.");
  }
  if (claimed && !sameJson(claimed.events, replayed.ending?.events)) {
    return refuse("wrong-ending", "Its actions do not lead to the events that it records.");
  }
  return accept(replayed);
}
