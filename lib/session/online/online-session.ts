import type { Concede, GameTypes, Rules, Seat } from "@/lib/engine/core/contract";
import type { Refusal } from "@/lib/engine/core/result";
import { rankOf } from "@/lib/progression/ranks";
import type { GameNotice } from "@/lib/protocol/online/game-room";
import { ladderOf, type GameSummary } from "@/lib/protocol/online/table";
import type { SeatedPlayer, Session, Update } from "../session";

export type UpdateNotice = Extract<GameNotice, { type: "update" }>;

interface OnlineGame<G extends GameTypes> {
  rules: Rules<G>;
  table: GameSummary;
  /** Null for a spectator. */
  seat: Seat | null;
  first: UpdateNotice;
  act(action: G["action"] | Concede): Promise<Refusal | null>;
  /** The deadline has moved, and nothing else has. */
  onClock?(deadline: number | null): void;
}

/** A game that the server runs. It holds only what the server has shown this viewer. */
export class OnlineSession<G extends GameTypes> implements Session<G> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly players: readonly SeatedPlayer[];
  readonly seats: readonly Seat[];
  private latest: Update<G>;
  private listener: ((update: Update<G>) => void) | null = null;

  constructor(private readonly game: OnlineGame<G>) {
    const { rules, table, seat, first } = game;
    this.id = table.id;
    this.rules = rules;
    this.seats = seat === null ? [] : [seat];
    this.players = table.pilots.map((pilot) => ({
      name: pilot?.name ?? "",
      skill: null,
      rank: rankOf(pilot?.points[ladderOf(table.setup.mode)] ?? 0),
      foils: pilot?.foils ?? [],
    }));
    this.latest = updateOf(first);
  }

  view(): G["view"] {
    return this.latest.view;
  }

  subscribe(listener: (update: Update<G>) => void): void {
    this.listener = listener;
    listener(this.latest);
  }

  receive(notice: UpdateNotice): void {
    // After a rejoin in which nothing was missed, the turn that the player is planning stays as it is.
    if (notice.seq === this.latest.seq) return this.setClock(notice.msLeft);
    this.latest = updateOf(notice);
    this.listener?.(this.latest);
  }

  /** For a clock that changes between moves. */
  setClock(msLeft: number | null): void {
    // In place, since the update may still be waiting to be shown.
    this.latest.deadline = deadlineIn(msLeft);
    this.game.onClock?.(this.latest.deadline);
  }

  submit(action: G["action"] | Concede): Promise<Refusal | null> {
    return this.game.act(action);
  }

  setViewer(): void {
    // The server alone decides whose view this is.
  }

  close(): void {
    this.listener = null;
  }
}

function deadlineIn(msLeft: number | null): number | null {
  return msLeft === null ? null : Date.now() + msLeft;
}

function updateOf<G extends GameTypes>({ type, msLeft, heldMs, ...update }: UpdateNotice): Update<G> {
  return { ...update, deadline: deadlineIn(msLeft) };
}
