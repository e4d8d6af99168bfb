import type { Concede, GameTypes, Outcome, Rules, Seat, Viewer } from "@/lib/engine/core/contract";
import type { Player } from "@/lib/engine/core/record";
import type { Refusal } from "@/lib/engine/core/result";
import type { RankName } from "@/lib/progression/ranks";

/** Everything in an update is as its viewer may know it. */
export interface Update<G extends GameTypes> {
  /** The number of actions taken so far. */
  seq: number;
  view: G["view"];
  /** What just happened, to be shown one by one. */
  events: G["event"][];
  /** Set when the update does not follow from the last one: all that happened before `events`. */
  history?: G["event"][];
  waitingOn: Seat[];
  outcome: Outcome | null;
  /** When the open prompt times out, in milliseconds since the epoch; null with no clock. */
  deadline: number | null;
}

/** Online, a player also brings a rank and foil cards. */
export interface SeatedPlayer extends Player {
  rank?: RankName;
  foils?: readonly string[];
}

/** A running game, as a screen sees it. */
export interface Session<G extends GameTypes> {
  /** Names a game that can be come back to. */
  id?: string;
  rules: Rules<G>;
  players: readonly SeatedPlayer[];
  /** The seats that are played from this screen. */
  seats: readonly Seat[];
  /** The viewer's view of the real game, now. */
  view(): G["view"];
  /** The listener gets the present position at once. */
  subscribe(listener: (update: Update<G>) => void): void;
  /** Acts for one of `seats`, by default the viewer. Resolves to null once the action is taken. */
  submit(action: G["action"] | Concede, seat?: Viewer): Promise<Refusal | null>;
  setViewer(viewer: Viewer): void;
  close(): void;
}
