import type { GameTypes, Rules, Step } from "./contract";
import { at } from "./list";
import { parse } from "./parse";
import { RECORD_LIMITS, type GameRecord } from "./record";
import { accept, refuse, type Result } from "./result";

/** Plays a record from its seed, trusting nothing in it: one step for the set-up, then one per action. */
export function replay<G extends GameTypes>(rules: Rules<G>, record: GameRecord): Result<Step<G>[]> {
  if (record.game !== rules.id)
    return refuse("wrong-game", `This is a record of ${record.game}, not ${rules.id}.`);
  const config = parse(rules.configSchema, record.config);
  if (!config.ok) return refuse("bad-config", `The game's set-up is not valid (${config.refusal.message}).`);
  const seats = rules.seatCount(config.value);
  if (record.players.length !== seats) {
    return refuse(
      "bad-config",
      `The game has ${seats} seats, but the record names ${record.players.length}.`,
    );
  }

  const steps = [rules.setup(config.value, record.seed)];
  let events = 0;
  for (const [index, move] of record.actions.entries()) {
    const action = parse(rules.actionSchema, move.action);
    if (!action.ok)
      return refuse("bad-action", `Action ${index + 1} is damaged (${action.refusal.message}).`);
    const step = rules.apply(at(steps, index).state, move.seat, action.value);
    if (!step.ok) return refuse("bad-action", `Action ${index + 1} is not legal: ${step.refusal.message}`);
    // A short record can ask for millions, with tuned numbers that make every card fire every deployment.
    events += step.value.events.length;
    if (events > RECORD_LIMITS.events)
      return refuse("too-large", "Far more happens in it than in any real game.");
    steps.push(step.value);
  }
  return accept(steps);
}

/** The record with its ending filled in, if the last of its steps ended the game. */
export function withEnding<G extends GameTypes>(
  rules: Rules<G>,
  record: GameRecord<G>,
  steps: readonly Step<G>[],
): GameRecord<G> {
  const outcome = rules.outcome(at(steps, steps.length - 1).state);
  return outcome ? { ...record, ending: { outcome, events: steps.map((step) => step.events) } } : record;
}
