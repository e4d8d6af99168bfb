import {
  visibleEvents,
  type Advance,
  type GameTypes,
  type Outcome,
  type Rules,
  type Seat,
  type Step,
  type Viewer,
} from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { upgradeRecord, type GameRecord, type Player } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import type { Session, Update } from "./session";

/** A finished game laid out for watching. Position 0 is the deal; position n follows action n. */
export interface Timeline<G extends GameTypes> {
  rules: Rules<G>;
  /** Upgraded if it can be played, and otherwise as it was stored. */
  record: GameRecord<G>;
  outcome: Outcome;
  /** By position, unredacted. */
  events: G["event"][][];
  /** Null for a game that today's rules cannot play. It can be watched, but not played on or reviewed. */
  steps: Step<G>[] | null;
  viewAt(position: number, viewer: Viewer): G["view"];
  waitingOn(position: number): Seat[];
}

const DAMAGED = refuse("bad-events", "What it says happened is damaged, so it cannot be shown.");

export function timelineOf<G extends GameTypes>(
  rules: Rules<G>,
  advance: Advance<G>,
  stored: GameRecord,
): Result<Timeline<G>> {
  const upgraded = upgradeRecord(rules, stored);
  if (!upgraded.ok) return upgraded;
  const record = upgraded.value as GameRecord<G>;
  const config = parse(rules.configSchema, record.config);
  if (!config.ok) return refuse("bad-config", `Its set-up cannot be read (${config.refusal.message}).`);
  if (!record.ending) return refuse("unfinished", "This game is not finished.");
  const { outcome, events } = record.ending;
  const base = {
    rules,
    record,
    outcome,
    waitingOn: (position: number) => record.actions.slice(position, position + 1).map(({ seat }) => seat),
  };

  if (record.rulesVersion === rules.version) {
    const replayed = replay(rules, record);
    if (!replayed.ok) return replayed;
    const steps = replayed.value;
    const viewAt = (position: number, viewer: Viewer): G["view"] =>
      rules.view(at(steps, position).state, viewer);
    return accept({ ...base, steps, events: steps.map((step) => step.events), viewAt });
  }

  // Today's rules might play these actions differently, so the views are rebuilt from what happened then.
  const { state } = rules.setup(config.value, record.seed);
  const viewAt = (position: number, viewer: Viewer): G["view"] =>
    visibleEvents(rules, events.slice(1, position + 1).flat(), viewer).reduce(
      advance,
      rules.view(state, viewer),
    );
  // No replay has vouched for these events, so they must at least lead every seat to the end.
  const isWhole =
    events.length === record.actions.length + 1 && record.players.length === rules.seatCount(config.value);
  try {
    record.players.forEach((_, seat) => viewAt(record.actions.length, seat));
  } catch {
    return DAMAGED;
  }
  return isWhole && (outcome.winner ?? 0) < record.players.length
    ? accept({ ...base, record: stored as GameRecord<G>, steps: null, events, viewAt })
    : DAMAGED;
}

/** A finished game, which can be watched from any seat and played from none. */
export class ReplaySession<G extends GameTypes> implements Session<G> {
  readonly rules: Rules<G>;
  readonly players: readonly Player[];
  readonly seats: readonly Seat[] = [];
  private position = 0;
  private listener: ((update: Update<G>) => void) | null = null;

  constructor(
    private readonly timeline: Timeline<G>,
    private viewer: Viewer,
  ) {
    this.rules = timeline.rules;
    this.players = timeline.record.players;
  }

  view(): G["view"] {
    return this.timeline.viewAt(this.position, this.viewer);
  }

  subscribe(listener: (update: Update<G>) => void): void {
    this.listener = listener;
    this.jumpTo(this.position);
  }

  async submit(): Promise<Refusal> {
    return { code: "replay", message: "A replay can only be watched." };
  }

  setViewer(viewer: Viewer): void {
    this.viewer = viewer;
    this.jumpTo(this.position);
  }

  jumpTo(position: number): void {
    this.position = position;
    const history = visibleEvents(
      this.rules,
      this.timeline.events.slice(0, position + 1).flat(),
      this.viewer,
    );
    this.publish({ events: [], history });
  }

  /** Shows the next action, event by event. */
  stepForward(): void {
    this.position++;
    this.publish({ events: visibleEvents(this.rules, at(this.timeline.events, this.position), this.viewer) });
  }

  close(): void {
    this.listener = null;
  }

  private publish(news: Pick<Update<G>, "events" | "history">): void {
    const { timeline, position } = this;
    this.listener?.({
      ...news,
      seq: position,
      view: this.view(),
      waitingOn: timeline.waitingOn(position),
      outcome: position === timeline.record.actions.length ? timeline.outcome : null,
      deadline: null,
    });
  }
}
