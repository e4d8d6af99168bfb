import { createStore, type StoreApi } from "zustand";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { ReplaySession, timelineOf, type Timeline } from "@/lib/session/timeline";
import { createGameStore, type GameStore, type Presenter } from "./game-store";

export { timelineOf, type Timeline };

export interface ReplayPlayerState<G extends GameTypes> {
  game: GameStore<G>;
  /** How many actions have been taken, up to `length`. */
  position: number;
  length: number;
  /** Whose view is shown. */
  seat: Seat;
  running: boolean;

  toggle(): void;
  step(): void;
  seek(position: number): void;
  watch(seat: Seat): void;
  close(): void;
}

export type ReplayPlayer<G extends GameTypes> = StoreApi<ReplayPlayerState<G>>;

/** The rest between two actions, which is all the time there is to look when animation is instant. */
const PAUSE_MS = 700;

export function createReplayPlayer<G extends GameTypes>(
  timeline: Timeline<G>,
  presenter: Presenter<G>,
): ReplayPlayer<G> {
  const { actions, players } = timeline.record;
  const { length } = actions;
  const firstSeat = Math.max(
    0,
    players.findIndex(({ skill }) => skill === null),
  );
  const session = new ReplaySession(timeline, firstSeat);
  const game = createGameStore(session, presenter);
  let timer: ReturnType<typeof setTimeout> | undefined;

  return createStore<ReplayPlayerState<G>>((set, get) => {
    function pause(): void {
      clearTimeout(timer);
      set({ running: false });
    }

    function advance(): void {
      const position = get().position + 1;
      if (position > length) return pause();
      set({ position });
      session.stepForward();
    }

    game.subscribe((now, before) => {
      if (!before.playing || now.playing || !get().running) return;
      clearTimeout(timer);
      timer = setTimeout(advance, PAUSE_MS);
    });

    return {
      game,
      length,
      position: 0,
      seat: firstSeat,
      running: false,

      toggle() {
        if (get().running) return pause();
        if (get().position === length) get().seek(0);
        set({ running: true });
        if (!game.getState().playing) advance();
      },
      step() {
        pause();
        game.getState().skip();
        advance();
      },
      seek(wanted) {
        const position = Math.min(length, Math.max(0, wanted));
        pause();
        game.getState().skip();
        set({ position });
        session.jumpTo(position);
      },
      watch(seat) {
        game.getState().skip();
        set({ seat });
        session.setViewer(seat);
      },
      close() {
        pause();
        game.getState().close();
      },
    };
  });
}
