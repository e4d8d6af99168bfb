import type { GameTypes, Outcome, Rules, Seat, Step, Viewer } from "./contract";
import { at } from "./list";
import { parse } from "./parse";
import { playableRecord, RECORD_LIMITS, type GameRecord, type Move } from "./record";
import { accept, refuse, type Result } from "./result";

/** Plays a record from its seed, trusting nothing in it: one step for the set-up, then one per action. */
export function replay<G extends GameTypes>(rules: Rules<G>, stored: GameRecord): Result<Step<G>[]> {
  const playable = playableRecord(rules, stored);
  if (!playable.ok) return playable;
  const record = playable.value;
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
  return RecordedGame.of(rules, record, steps).record;
}

/** A game at one moment, with its record. It never changes, so a move that could not be stored leaves no trace. */
export class RecordedGame<G extends GameTypes = GameTypes> {
  /** Has its ending exactly when the game is over. */
  readonly record: GameRecord<G>;

  private constructor(
    readonly rules: Rules<G>,
    { ending, ...record }: GameRecord<G>,
    readonly state: G["state"],
    /** One list for the set-up, then one per action, unredacted. */
    readonly events: G["event"][][],
  ) {
    const outcome = rules.outcome(state);
    this.record = outcome ? { ...record, ending: { outcome, events } } : record;
  }

  /** From a record that has been replayed already. */
  static of<G extends GameTypes>(
    rules: Rules<G>,
    record: GameRecord<G>,
    steps: readonly Step<G>[],
  ): RecordedGame<G> {
    const events = steps.map((step) => step.events);
    return new RecordedGame(rules, record, at(steps, steps.length - 1).state, events);
  }

  /** Upgrades a stored record and replays it. */
  static open<G extends GameTypes>(rules: Rules<G>, stored: GameRecord): Result<RecordedGame<G>> {
    const record = playableRecord(rules, stored);
    if (!record.ok) return record;
    const steps = replay(rules, record.value);
    // Replaying has just checked the config and every action against these rules.
    return steps.ok ? accept(RecordedGame.of(rules, record.value as GameRecord<G>, steps.value)) : steps;
  }

  after({ seat, action }: Move<G>): Result<RecordedGame<G>> {
    const step = this.rules.apply(this.state, seat, action);
    if (!step.ok) return step;
    const record = { ...this.record, actions: [...this.record.actions, { seat, action }] };
    return accept(
      new RecordedGame(this.rules, record, step.value.state, [...this.events, step.value.events]),
    );
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state);
  }

  get waitingOn(): Seat[] {
    return this.rules.waitingOn(this.state);
  }

  view(viewer: Viewer): G["view"] {
    return this.rules.view(this.state, viewer);
  }
}
