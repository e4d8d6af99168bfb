import type { Concede, Outcome, Viewer } from "@/lib/engine/core/contract";
import type { Option } from "@/lib/engine/run/choices";
import type { CardId } from "../cards";
import type { ShipId } from "../ships";
import type {
  CombatDraft,
  CombatEvent,
  CombatPreview,
  CombatPrompt,
  CombatState,
  CombatView,
  TurnAction,
} from "../types";
import type { Content, ContentGain, StopKind } from "./content-schema";

export interface ExpeditionConfig {
  ship: ShipId;
  tier: number;
  content: Content;
}

/** A place on the star map. */
export interface Stop {
  /** Its index in the map. */
  id: number;
  act: number;
  row: number;
  lane: number;
  kind: StopKind;
  /** Who waits there, if it is a fight. */
  hostile: string | null;
  /** The stops that it leads to. */
  next: number[];
}

export interface Build {
  hull: number;
  maxHull: number;
  credits: number;
  deck: CardId[];
  /** Ids, oldest first. */
  modules: string[];
}

export type Gain = ContentGain | { kind: "travel"; stop: number };
export type RunOption = Option<Gain>;

/** A gain as it turned out. `card` is the one added, upgraded or removed. */
export type Receipt =
  | { kind: "hull" | "max-hull" | "credits"; amount: number }
  | { kind: "card" | "upgrade" | "remove"; card: CardId }
  | { kind: "module"; module: string };

/** A choice between fights. One of its options is always open. */
export type Scene = {
  options: RunOption[];
  /** What the fight or the answer just before it gave. */
  receipts?: Receipt[];
} & (
  | { kind: "route" | "cards" | "modules" | "station" }
  /** Its options are the anomaly's answers, in order. */
  | { kind: "anomaly"; anomaly: string }
  /** What came of an answer. */
  | { kind: "result"; text: string }
);

export interface Fight {
  hostile: string;
  phase: 1 | 2;
  /** The place in its pattern of the turn now shown; −1 for the opening of the second phase. */
  beat: number;
}

export interface BestTurn {
  damage: number;
  cards: CardId[];
  hostile: string;
}

export interface PublicRun {
  config: ExpeditionConfig;
  map: Stop[];
  /** The stops visited. The last is where the ship is. */
  path: number[];
  build: Build;
  /** The choices that are waiting, the open one first. Empty in a fight, and once the run is over. */
  scenes: Scene[];
  /** The fight in progress, or the one just over, until the ship moves on. */
  fight: Fight | null;
  /** The anomalies met so far. */
  met: string[];
  /** How many choices, fights and turns of the player's there have been. */
  choices: number;
  fights: number;
  turns: number;
  bestTurn: BestTurn | null;
  outcome: Outcome | null;
}

export interface ExpeditionState extends PublicRun {
  seed: string;
  duel: CombatState | null;
}

export interface ExpeditionView extends PublicRun {
  viewer: Viewer;
  duel: CombatView | null;
}

export interface ChooseAction {
  type: "choose";
  prompt: string;
  /** Its place among the scene's options. */
  option: number;
  /** For an option that acts on a card of the deck. */
  card?: CardId;
}
export type ExpeditionAction = ChooseAction | TurnAction | Concede;

export type RunHappening =
  | { type: "scene" }
  | { type: "arrived"; stop: number }
  | { type: "received"; receipt: Receipt }
  /** The duel's own events follow, from the first draw to `game-over`. */
  | { type: "fight-opened"; hostile: string }
  | { type: "second-phase"; hostile: string }
  /** Bookkeeping, which has only its `after`. */
  | { type: "tally" }
  | { type: "run-ended"; outcome: Outcome };

/** `after` holds the values of the run that result. */
export type RunEvent = RunHappening & { after: Partial<Omit<PublicRun, "config">> };
export type ExpeditionEvent = RunEvent | CombatEvent;

export interface ExpeditionTypes {
  config: ExpeditionConfig;
  state: ExpeditionState;
  view: ExpeditionView;
  action: ExpeditionAction;
  event: ExpeditionEvent;
  prompt: CombatPrompt | { id: string; kind: Scene["kind"] };
  draft: CombatDraft;
  /** Null outside a fight. */
  preview: CombatPreview | null;
}
