import {
  visibleEvents,
  type Concede,
  type GameTypes,
  type Rules,
  type Seat,
  type Step,
  type Viewer,
} from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import type { GameRecord, Skill } from "@/lib/engine/core/record";
import { withEnding } from "@/lib/engine/core/replay";
import type { Refusal } from "@/lib/engine/core/result";
import type { Session, Update } from "./session";

type AskNpc<G extends GameTypes> = (skill: Skill, view: G["view"]) => Promise<G["action"]>;

export interface LocalGame<G extends GameTypes> {
  rules: Rules<G>;
  record: GameRecord<G>;
  /** The record, replayed. */
  steps: Step<G>[];
  /** Whether the set-up has yet to be shown. */
  isNew: boolean;
  /** Null leaves the NPCs still, as in a puzzle. */
  askNpc: AskNpc<G> | null;
  onRecord: (record: GameRecord<G>) => void;
}

/** A game that runs in this tab, between NPCs and the people at this screen. */
export class LocalSession<G extends GameTypes> implements Session<G> {
  readonly rules: Rules<G>;
  readonly players: GameRecord["players"];
  readonly seats: Seat[];
  private record: GameRecord<G>;
  private readonly steps: Step<G>[];
  private viewer: Viewer;
  private listener: ((update: Update<G>) => void) | null = null;
  private readonly thinking = new Set<Seat>();

  constructor(private readonly game: LocalGame<G>) {
    this.rules = game.rules;
    this.record = game.record;
    this.steps = [...game.steps];
    this.players = game.record.players;
    this.seats = range(this.players.length).filter((seat) => at(this.players, seat).skill === null);
    this.viewer = this.seats.length === 1 ? at(this.seats, 0) : null;
  }

  view(): G["view"] {
    return this.rules.view(this.latest.state, this.viewer);
  }

  subscribe(listener: (update: Update<G>) => void): void {
    this.listener = listener;
    if (this.game.isNew) this.publish(this.latest.events, []);
    else this.setViewer(this.viewer);
    this.wakeNpcs();
  }

  async submit(action: G["action"] | Concede): Promise<Refusal | null> {
    if (this.viewer === null) return { code: "no-seat", message: "Take your seat first." };
    return this.act(this.viewer, action);
  }

  setViewer(viewer: Viewer): void {
    if (viewer !== null && !this.seats.includes(viewer)) return;
    this.viewer = viewer;
    this.publish(
      [],
      this.steps.flatMap((step) => step.events),
    );
  }

  close(): void {
    this.listener = null;
  }

  private get latest(): Step<G> {
    return at(this.steps, this.steps.length - 1);
  }

  private act(seat: Seat, action: G["action"] | Concede): Refusal | null {
    if (!this.listener) return { code: "closed", message: "This game has been closed." };
    const step = this.rules.apply(this.latest.state, seat, action);
    if (!step.ok) return step.refusal;

    this.steps.push(step.value);
    const actions = [...this.record.actions, { seat, action }];
    this.record = withEnding(this.rules, { ...this.record, actions }, this.steps);
    this.game.onRecord(this.record);
    this.publish(step.value.events);

    // Between people, a hand leaves the screen as soon as its owner has nothing left to decide.
    const waiting = this.rules.waitingOn(step.value.state);
    if (this.seats.length > 1 && this.viewer !== null && !waiting.includes(this.viewer)) this.setViewer(null);
    this.wakeNpcs();
    return null;
  }

  private publish(events: G["event"][], history?: G["event"][]): void {
    const { rules, viewer } = this;
    const { state } = this.latest;
    this.listener?.({
      seq: this.record.actions.length,
      view: this.view(),
      events: visibleEvents(rules, events, viewer),
      history: history && visibleEvents(rules, history, viewer),
      waitingOn: rules.waitingOn(state),
      outcome: rules.outcome(state),
      deadline: null,
    });
  }

  private wakeNpcs(): void {
    const { askNpc } = this.game;
    if (!askNpc || !this.listener) return;
    for (const seat of this.rules.waitingOn(this.latest.state)) {
      const { skill } = at(this.players, seat);
      if (skill && !this.thinking.has(seat)) void this.playNpc(seat, skill, askNpc);
    }
  }

  private async playNpc(seat: Seat, skill: Skill, askNpc: AskNpc<G>): Promise<void> {
    const { rules } = this;
    const view = rules.view(this.latest.state, seat);
    this.thinking.add(seat);
    // An NPC that fails must not stall the game.
    const action = await askNpc(skill, view).catch(() => rules.fallback(view));
    this.thinking.delete(seat);

    const stillAsked = rules.prompt(rules.view(this.latest.state, seat))?.id === rules.prompt(view)?.id;
    if (!stillAsked) this.wakeNpcs();
    else if (this.act(seat, action)) this.act(seat, rules.fallback(view));
  }
}
