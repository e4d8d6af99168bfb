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
import { RecordedGame } from "@/lib/engine/core/replay";
import type { Refusal } from "@/lib/engine/core/result";
import type { Session, Update } from "./session";

type AskNpc<G extends GameTypes> = (
  skill: Skill,
  view: G["view"],
  character?: string,
) => Promise<G["action"]>;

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
  /** An NPC gave no legal answer, so the minimal move was played for it. */
  onNpcFault?: (seat: Seat) => void;
  /** Asked before a person's move is applied, and so before it can show anything: why it must not be, or null. */
  veto?: () => Promise<Refusal | null>;
  /** Whether this event announces who moves next. Between people, a hand leaves the screen before it. */
  opensTurn?: (event: G["event"]) => boolean;
}

/** A game that runs in this tab, between NPCs and the people at this screen. */
export class LocalSession<G extends GameTypes> implements Session<G> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly players: GameRecord["players"];
  readonly seats: Seat[];
  private latest: RecordedGame<G>;
  private viewer: Viewer;
  private listener: ((update: Update<G>) => void) | null = null;
  private readonly thinking = new Set<Seat>();

  constructor(private readonly game: LocalGame<G>) {
    this.id = game.record.id;
    this.rules = game.rules;
    this.latest = RecordedGame.of(game.rules, game.record, game.steps);
    this.players = game.record.players;
    this.seats = range(this.players.length).filter((seat) => at(this.players, seat).skill === null);
    this.viewer = this.seats.length === 1 ? at(this.seats, 0) : null;
  }

  view(): G["view"] {
    return this.latest.view(this.viewer);
  }

  subscribe(listener: (update: Update<G>) => void): void {
    this.listener = listener;
    if (this.game.isNew) this.publish(this.history, []);
    else this.setViewer(this.viewer);
    this.wakeNpcs();
  }

  async submit(action: G["action"] | Concede, seat = this.viewer): Promise<Refusal | null> {
    if (seat === null || !this.seats.includes(seat))
      return { code: "no-seat", message: "Take your seat first." };
    const refusal = this.game.veto && (await this.game.veto());
    return refusal ?? this.act(seat, action);
  }

  setViewer(viewer: Viewer): void {
    if (viewer !== null && !this.seats.includes(viewer)) return;
    this.viewer = viewer;
    this.publish([], this.history);
  }

  close(): void {
    this.listener = null;
  }

  private get history(): G["event"][] {
    return this.latest.events.flat();
  }

  private act(seat: Seat, action: G["action"] | Concede): Refusal | null {
    if (!this.listener) return { code: "closed", message: "This game has been closed." };
    const next = this.latest.after({ seat, action });
    if (!next.ok) return next.refusal;

    this.latest = next.value;
    const { record, events } = next.value;
    const latestEvents = at(events, record.actions.length);
    this.game.onRecord(record);
    if (this.mustHandOver()) this.handOver(latestEvents);
    else this.publish(latestEvents);
    this.wakeNpcs();
    return null;
  }

  /** Between people, the screen stays with its viewer only while no other person has something to decide. */
  private mustHandOver(): boolean {
    if (this.seats.length < 2 || this.viewer === null) return false;
    const people = this.latest.waitingOn.filter((seat) => this.seats.includes(seat));
    return people.length !== 1 || people[0] !== this.viewer;
  }

  /** Shows the viewer the end of their own move, and whatever follows as a spectator sees it. */
  private handOver(events: G["event"][]): void {
    const next = events.findIndex((event) => this.game.opensTurn?.(event));
    const later = next < 0 ? [] : events.slice(next);
    this.publish(events.slice(0, events.length - later.length));
    this.viewer = null;
    const { history } = this;
    this.publish(later, history.slice(0, history.length - later.length));
  }

  private publish(events: G["event"][], history?: G["event"][]): void {
    const { rules, viewer } = this;
    const { record, waitingOn, outcome } = this.latest;
    this.listener?.({
      seq: record.actions.length,
      view: this.view(),
      events: visibleEvents(rules, events, viewer),
      history: history && visibleEvents(rules, history, viewer),
      waitingOn,
      outcome,
      deadline: null,
    });
  }

  private wakeNpcs(): void {
    const { askNpc } = this.game;
    if (!askNpc || !this.listener) return;
    for (const seat of this.latest.waitingOn) {
      const { skill } = at(this.players, seat);
      if (skill && !this.thinking.has(seat)) void this.playNpc(seat, skill, askNpc);
    }
  }

  private async playNpc(seat: Seat, skill: Skill, askNpc: AskNpc<G>): Promise<void> {
    const { rules } = this;
    const view = this.latest.view(seat);
    this.thinking.add(seat);
    const action = await askNpc(skill, view, at(this.players, seat).character).catch(() => null);
    this.thinking.delete(seat);
    if (!this.listener) return;

    const stillAsked = rules.prompt(this.latest.view(seat))?.id === rules.prompt(view)?.id;
    if (!stillAsked) return this.wakeNpcs();
    if (action && !this.act(seat, action)) return;
    // An NPC that fails must not stall the game.
    this.game.onNpcFault?.(seat);
    this.act(seat, rules.fallback(view));
  }
}
