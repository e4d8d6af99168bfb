import {
  visibleEvents,
  type GameTypes,
  type Rules,
  type Seat,
  type Viewer,
} from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Player } from "@/lib/engine/core/record";
import type { Refusal } from "@/lib/engine/core/result";
import type { Session, Update } from "./session";
import type { Timeline } from "./timeline";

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
