import {
  visibleEvents,
  type GameTypes,
  type Outcome,
  type Rules,
  type Seat,
  type Step,
  type Viewer,
} from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import type { GameRecord } from "@/lib/engine/core/record";
import { replay } from "@/lib/engine/core/replay";
import { accept, refuse, type Result } from "@/lib/engine/core/result";

/** A finished game laid out for watching. Position 0 is the deal; position n follows action n. */
export interface Timeline<G extends GameTypes> {
  rules: Rules<G>;
  record: GameRecord<G>;
  outcome: Outcome;
  /** By position, unredacted. */
  events: G["event"][][];
  /** Null for a game from other rules, which can be watched but not played on or reviewed. */
  steps: Step<G>[] | null;
  viewAt(position: number, viewer: Viewer): G["view"];
  waitingOn(position: number): Seat[];
}

type Advance<G extends GameTypes> = (view: G["view"], event: G["event"]) => G["view"];

export function timelineOf<G extends GameTypes>(
  rules: Rules<G>,
  advance: Advance<G>,
  stored: GameRecord,
): Result<Timeline<G>> {
  const config = parse(rules.configSchema, stored.config);
  if (!config.ok) return refuse("bad-config", `Its set-up cannot be read (${config.refusal.message}).`);
  const record = stored as GameRecord<G>;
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
  return accept({ ...base, steps: null, events, viewAt });
}
