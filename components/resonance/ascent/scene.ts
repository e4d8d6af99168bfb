import type {
  AscentEvent,
  AscentTypes,
  AscentView,
  Scene,
  TakeAction,
} from "@/lib/engine/resonance/ascent/types";
import type { GameStore } from "@/lib/stores/game-store";
import type { Cue } from "@/lib/stores/playback";

export type Run = GameStore<AscentTypes>;

/** The card of the deck that an option acts on, and how it is turned. */
export type CardChoice = Pick<TakeAction, "card" | "plane">;

/** What every scene between trials is given. */
export interface SceneProps {
  view: AscentView;
  scene: Scene;
  cue: Cue<AscentEvent> | null;
  /** Null for someone who only watches. */
  take: ((option: number, choice?: CardChoice) => void) | null;
}
