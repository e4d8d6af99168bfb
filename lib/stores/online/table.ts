import { createStore } from "zustand";
import { SOUNDS } from "@/lib/audio/common-sounds";
import type { GameTypes, Rules, Seat } from "@/lib/engine/core/contract";
import { createNonce } from "@/lib/protocol/online/fairness";
import {
  gameNoticeSchema,
  type ClockReading,
  type GameNotice,
  type GameRequest,
  type RoomState,
} from "@/lib/protocol/online/game-room";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { Loadout } from "@/lib/protocol/online/table";
import { OnlineSession, type UpdateNotice } from "@/lib/session/online/online-session";
import { createGameStore, type GameStore, type Presenter } from "../game-store";
import { alertPlayer } from "./alerts";
import { remember, useOnlineMemory } from "./memory";
import { Room } from "./room";

interface TableState {
  table: RoomState | null;
  /** Null for a spectator. */
  seat: Seat | null;
  /** Null until the game has started and `attachGame` has been called. */
  game: GameStore<GameTypes> | null;
  /** When `table` came, in milliseconds since the epoch. */
  toldAt: number;
  /** Until when the clock stands still for a player who is away. */
  heldUntil: number;
  /** A rematch that was agreed while this page was here, or that its player has asked to go to. */
  followed: string | null;
}

interface LoadedGame {
  rules: Rules<GameTypes>;
  presenter: Presenter<GameTypes>;
}

const MAX_WITNESSED_GAMES = 100;

/** One online game, from taking a seat to the rematch. */
export class TableRoom extends Room<GameRequest, GameNotice> {
  readonly state = createStore<TableState>(() => ({
    table: null,
    seat: null,
    game: null,
    toldAt: 0,
    heldUntil: 0,
    followed: null,
  }));
  private session: OnlineSession<GameTypes> | null = null;
  private readonly heldUpdates: UpdateNotice[] = [];
  /** The latest reading, which held updates are too old to give. */
  private clock: { msLeft: number | null; readAt: number } | null = null;
  private sitting = false;

  constructor(
    id: string,
    private loaded?: LoadedGame,
  ) {
    super({ destination: () => ({ room: "game", id }), schema: gameNoticeSchema });
  }

  /** Taking a seat needs no rules, so they may come late. Updates wait for them. */
  attachGame(loaded: LoadedGame): void {
    this.loaded = loaded;
    for (const notice of this.heldUpdates.splice(0)) this.show(notice);
    const { clock } = this;
    if (clock && clock.msLeft !== null) this.session?.setClock(clock.msLeft - (Date.now() - clock.readAt));
  }

  present(): Pilot[] {
    return this.state.getState().table?.pilots.filter((pilot) => pilot !== null) ?? [];
  }

  async sit(loadout: Loadout): Promise<void> {
    const { table } = this.state.getState();
    if (!table || this.sitting) return;
    this.sitting = true;
    const witness = { game: table.id, commitment: table.commitment, nonce: createNonce() };
    // Noted first, since the reply may be lost after the server has taken the value.
    remember({ witnessed: [...useOnlineMemory.getState().witnessed, witness].slice(-MAX_WITNESSED_GAMES) });
    await this.ask({ type: "sit", loadout, nonce: witness.nonce });
    this.sitting = false;
  }

  async stand(): Promise<void> {
    await this.ask({ type: "stand" });
  }

  async drop(seat: Seat): Promise<void> {
    await this.ask({ type: "drop", seat });
  }

  /** The server is asked even when there is one, since it may have been called off. */
  async askForRematch(): Promise<void> {
    const isPlayer = this.state.getState().seat !== null;
    if (isPlayer && (await this.ask({ type: "rematch" }))) return;
    this.state.setState(({ table }) => ({ followed: table?.rematch ?? null }));
  }

  override close(): void {
    super.close();
    this.heldUpdates.length = 0;
    this.state.getState().game?.getState().close();
  }

  protected override connectionChanged(isOpen: boolean): void {
    if (isOpen) this.link.post({ type: "recall" });
  }

  protected onNotice(notice: GameNotice): void {
    if (notice.type === "table") this.onTableNotice(notice);
    if (notice.type !== "update") return;
    this.noteClock(notice);
    this.show(notice);
  }

  private onTableNotice({ table, seat, clock }: Extract<GameNotice, { type: "table" }>): void {
    const { table: before, followed } = this.state.getState();
    const isAgreed = before && table.rematch !== before.rematch;
    this.state.setState({ table, seat, toldAt: Date.now(), followed: isAgreed ? table.rematch : followed });
    if (before?.stage === "seating" && table.stage === "playing" && seat !== null) {
      alertPlayer("Your game has started", SOUNDS.gameStart);
    }
    if (!clock) return;
    this.noteClock(clock);
    this.session?.setClock(clock.msLeft);
  }

  private noteClock({ msLeft, heldMs }: ClockReading): void {
    this.clock = { msLeft, readAt: Date.now() };
    this.state.setState({ heldUntil: heldMs ? Date.now() + heldMs : 0 });
  }

  private show(notice: UpdateNotice): void {
    const { table, seat } = this.state.getState();
    if (!table) return;
    if (this.session) return this.session.receive(notice);
    if (!this.loaded) return void this.heldUpdates.push(notice);
    const { rules, presenter } = this.loaded;
    this.session = new OnlineSession({
      rules,
      table,
      seat,
      first: notice,
      act: (action) => this.link.request({ type: "act", action }),
      onClock: (deadline) => this.state.getState().game?.setState({ deadline }),
    });
    this.state.setState({ game: createGameStore(this.session, presenter) });
  }
}
