import { createStore, type StoreApi } from "zustand";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound, type Sound } from "@/lib/audio/synth";
import type { Concede, GameTypes, Outcome, Seat, Viewer } from "@/lib/engine/core/contract";
import type { SeatedPlayer, Session } from "@/lib/session/session";
import { newId } from "@/lib/storage/id";
import { untilLoaded } from "./loading";
import { notify } from "./notices";
import { plannedMovesOf } from "./planned-moves";
import { Playback, type Cue, type Pace } from "./playback";
import { timeScaleOf, useSettings } from "./settings";

export type { SeatedPlayer };

/** How one game's events are shown. */
export interface Presenter<G extends GameTypes> {
  advance(view: G["view"], event: G["event"]): G["view"];
  pace(event: G["event"], view: G["view"]): Pace;
  sound(event: G["event"], moment: "launch" | "impact", view: G["view"]): Sound | null;
  /** For a game that people play at one screen: whether this event announces who moves next. */
  opensTurn?: (event: G["event"]) => boolean;
}

export interface GameState<G extends GameTypes> {
  players: readonly SeatedPlayer[];
  /** The seats that are played from this screen. */
  seats: readonly Seat[];
  /** What is on screen, which trails the real game during playback. */
  view: G["view"];
  cue: Cue<G["event"]> | null;
  playing: boolean;
  /** The events shown so far. */
  log: G["event"][];
  /** These four are empty until playback has caught up. */
  prompt: G["prompt"] | null;
  waitingOn: Seat[];
  outcome: Outcome | null;
  /** The person at this screen who must take it over before play can go on. */
  handOverTo: Seat | null;
  deadline: number | null;
  /** What was picked for the open prompt before a reload. */
  plannedMove: G["action"] | null;

  /** Resolves to whether the action was taken; a refusal is shown as a notice. */
  submit(action: G["action"] | Concede): Promise<boolean>;
  /** Gives up for the seat on screen, whether or not it is being asked anything. */
  surrender(action: G["action"] | Concede): Promise<boolean>;
  /** Stores the picks made so far, to come back as `plannedMove`. */
  plan(action: G["action"]): void;
  /** What the strongest NPC would do with the viewer's open prompt; null if that has passed meanwhile. */
  hint(): Promise<G["action"] | null>;
  skip(): void;
  /** Skips all further animation, straight to the end of the game. */
  skipToEnd(): void;
  setViewer(viewer: Viewer): void;
  close(): void;
}

export type GameStore<G extends GameTypes> = StoreApi<GameState<G>>;

const UNSETTLED = {
  playing: true,
  prompt: null,
  plannedMove: null,
  waitingOn: [],
  outcome: null,
  handOverTo: null,
};

/** What a game screen draws from, whatever kind of session is behind it. */
export function createGameStore<G extends GameTypes>(
  session: Session<G>,
  presenter: Presenter<G>,
): GameStore<G> {
  const { rules, players, seats } = session;
  const plannedMoves = session.id === undefined ? null : plannedMovesOf(rules, session.id);
  let submitting = false;
  let skippingAll = false;

  async function send(action: G["action"] | Concede, seat: Viewer): Promise<boolean> {
    if (submitting) return false;
    submitting = true;
    const refusal = await session.submit(action, seat).finally(() => (submitting = false));
    if (refusal) {
      playSound(SOUNDS.refused);
      notify({ tone: "info", text: refusal.message });
    }
    return !refusal;
  }

  const skipIfHidden = (): void => {
    if (document.hidden) playback.skip();
  };

  const store = createStore<GameState<G>>((_set, get) => ({
    ...UNSETTLED,
    players,
    seats,
    view: session.view(),
    cue: null,
    log: [],
    deadline: null,

    async submit(action) {
      const { view, prompt } = get();
      // The second click of a double click finds the prompt gone.
      return (prompt !== null || action.type === "concede") && send(action, view.viewer);
    },
    surrender(action) {
      // Between people, skipping ahead takes this seat off the screen.
      const { viewer } = get().view;
      playback.skip();
      return send(action, viewer);
    },
    plan: (action) => plannedMoves?.keep(get().view, action),
    async hint() {
      const { view, prompt } = get();
      if (!prompt) return null;
      const action = await untilLoaded(async () => {
        const { askNpc } = await import("@/lib/session/workers");
        return askNpc({ game: rules.id, skill: "hard", view, seed: newId() });
      });
      return get().prompt?.id === prompt.id ? action : null;
    },
    skip: () => playback.skip(),
    skipToEnd() {
      skippingAll = true;
      playback.skip();
    },
    setViewer: (viewer) => session.setViewer(viewer),
    close() {
      document.removeEventListener("visibilitychange", skipIfHidden);
      playback.stop();
      session.close();
    },
  }));

  const sound = (event: G["event"], moment: "launch" | "impact"): void =>
    playSound(presenter.sound(event, moment, store.getState().view) ?? []);

  const playback = new Playback<G>({
    pace: (event) => presenter.pace(event, store.getState().view),
    timeScale: () => (document.hidden || skippingAll ? 0 : timeScaleOf(useSettings.getState())),
    open({ view, history, deadline }) {
      store.setState({ ...UNSETTLED, deadline, ...(history && { view, log: history, cue: null }) });
    },
    cue(cue) {
      store.setState({ cue });
      sound(cue.event, "launch");
    },
    impact(event, { history }, seen) {
      if (seen) sound(event, "impact");
      store.setState(({ view, log }) => ({
        // An update with a history has no earlier view to build on: its events are already in its own.
        view: history ? view : presenter.advance(view, event),
        log: [...log, event],
      }));
    },
    settle({ view, waitingOn, outcome }, isLast) {
      if (!isLast) return store.setState({ view });
      const prompt = view.viewer !== null && seats.includes(view.viewer) ? rules.prompt(view) : null;
      const handOverTo = prompt ? null : (waitingOn.find((seat) => seats.includes(seat)) ?? null);
      const plannedMove = prompt && (plannedMoves?.find(view) ?? null);
      store.setState({
        view,
        cue: null,
        playing: false,
        prompt,
        plannedMove,
        waitingOn,
        outcome,
        handOverTo,
      });
    },
  });

  document.addEventListener("visibilitychange", skipIfHidden);
  session.subscribe((update) => playback.push(update));
  return store;
}
