import { createStore } from "zustand";
import type { GameTypes, Rules, Seat } from "@/lib/engine/core/contract";
import { createNonce } from "@/lib/protocol/online/fairness";
import {
  gameNoticeSchema,
  type GameNotice,
  type GameRequest,
  type Table,
} from "@/lib/protocol/online/game-room";
import type { Loadout } from "@/lib/protocol/online/table";
import { OnlineSession, type UpdateNotice } from "@/lib/session/online/online-session";
import { createGameStore, type GameStore, type Presenter } from "../game-store";
import { remember, useOnlineMemory } from "./memory";
import { Room } from "./room";

interface TableState {
  table: Table | null;
  /** Null for a spectator. */
  seat: Seat | null;
  /** Null until the game has started and the room is equipped. */
  game: GameStore<GameTypes> | null;
}

interface Equipment {
  rules: Rules<GameTypes>;
  presenter: Presenter<GameTypes>;
}

const GAMES_WITNESSED = 100;

/** One online game, from taking a seat to the rematch. */
export class TableRoom extends Room<GameRequest, GameNotice> {
  readonly state = createStore<TableState>(() => ({ table: null, seat: null, game: null }));
  private session: OnlineSession<GameTypes> | null = null;
  private readonly heldUpdates: UpdateNotice[] = [];
  private sitting = false;

  constructor(
    id: string,
    private kit?: Equipment,
  ) {
    super({ destination: () => ({ room: "game", id }), schema: gameNoticeSchema });
  }

  /** Taking a seat needs no rules, so they may come late. Updates wait for them. */
  equip(kit: Equipment): void {
    this.kit = kit;
    for (const notice of this.heldUpdates.splice(0)) this.hear(notice);
  }

  async sit(loadout: Loadout): Promise<void> {
    const { table } = this.state.getState();
    if (!table || this.sitting) return;
    this.sitting = true;
    const witness = { game: table.id, commitment: table.commitment, nonce: createNonce() };
    // Noted first, since the reply may be lost after the server has taken the value.
    remember({ witnessed: [...useOnlineMemory.getState().witnessed, witness].slice(-GAMES_WITNESSED) });
    await this.ask({ type: "sit", loadout, nonce: witness.nonce });
    this.sitting = false;
  }

  async stand(): Promise<void> {
    await this.ask({ type: "stand" });
  }

  async askForRematch(): Promise<void> {
    await this.ask({ type: "rematch" });
  }

  override close(): void {
    super.close();
    this.heldUpdates.length = 0;
    this.state.getState().game?.getState().close();
  }

  protected hear(notice: GameNotice): void {
    if (notice.type === "table") this.state.setState({ table: notice.table, seat: notice.seat });
    const { table, seat } = this.state.getState();
    if (notice.type !== "update" || !table) return;
    if (this.session) return this.session.receive(notice);
    if (!this.kit) return void this.heldUpdates.push(notice);
    const { rules, presenter } = this.kit;
    this.session = new OnlineSession({
      rules,
      table,
      seat,
      first: notice,
      act: (action) => this.link.request({ type: "act", action }),
    });
    this.state.setState({ game: createGameStore(this.session, presenter) });
  }
}
