import type { Outcome, Viewer } from "@/lib/engine/core/contract";
import type { Option } from "@/lib/engine/run/choices";
import type { CardId } from "../cards";
import type { HeldRelic, Plane } from "../trial/types";
import type {
  ResonanceAction,
  ResonanceDraft,
  ResonanceEvent,
  ResonancePreview,
  ResonancePrompt,
  ResonanceState,
  ResonanceView,
} from "../types";
import type { CellId } from "./cells";
import type { AscentConfig } from "./config";

export interface Build {
  credits: number;
  /** Sorted. */
  deck: CardId[];
  /** Oldest first. */
  relics: HeldRelic[];
}

/** `engraving`, `remove` and `rotate` act on a card of the deck. An option with no gain leaves its scene. */
export type Gain =
  | { kind: "travel"; cell: CellId }
  | { kind: "relic"; relic: string }
  | { kind: "card"; card: CardId }
  | { kind: "engraving"; engraving: string }
  | { kind: "remove" | "rotate" | "restock" };
export type AscentOption = Option<Gain>;

/** One line of what a trial paid. */
export interface Payment {
  for: "trial" | "spare-turns" | "interest" | "cell";
  credits: number;
}

/** A choice between trials. One of its options is always open. */
export interface Scene {
  /** A `prize` is free, and comes from the cell just crossed. */
  kind: "route" | "prize" | "shop";
  options: AscentOption[];
  /** What the trial just before it paid. */
  payments?: Payment[];
  /** How often a shop's wares have been changed. */
  restocks?: number;
}

export interface TrialResult {
  target: number;
  score: number;
  turns: number;
}

export interface BestTurn {
  cards: CardId[];
  points: number;
  multiplier: number;
  total: number;
  /** Its trial's place in the run, from 0. */
  trial: number;
}

export interface PublicAscent {
  config: AscentConfig;
  /** The id of the law drawn for each cell. All are shown from the start. */
  laws: Record<CellId, string>;
  /** The cells entered. The last is where the player is. */
  path: CellId[];
  /** During a trial, its relics' charges and its credits are the ones that count. */
  build: Build;
  /** The choices that are waiting, the open one first. Empty in a trial, and once the run is over. */
  scenes: Scene[];
  /** One for each trial that is over. */
  results: TrialResult[];
  /** How many choices and turns there have been. */
  choices: number;
  turns: number;
  bestTurn: BestTurn | null;
  outcome: Outcome | null;
}

export interface AscentState extends PublicAscent {
  seed: string;
  /** The trial in progress, or the last one. */
  game: ResonanceState | null;
}

export interface AscentView extends PublicAscent {
  viewer: Viewer;
  game: ResonanceView | null;
}

export interface TakeAction {
  type: "take";
  prompt: string;
  /** Its place among the scene's options. */
  option: number;
  /** For an option that acts on a card of the deck, and for one that turns it. */
  card?: CardId;
  plane?: Plane;
}
export interface SellAction {
  type: "sell";
  prompt: string;
  relic: string;
}
export type AscentAction = TakeAction | SellAction | ResonanceAction;

export type AscentHappening =
  | { type: "scene" }
  | { type: "entered"; cell: CellId }
  /** `card` is the one acted on, and `became` what it is now. */
  | { type: "taken"; gain: Gain; price: number; card?: CardId; became?: CardId }
  | { type: "sold"; relic: string; price: number }
  /** The game's own events follow, from the deal to `game-ended`. */
  | { type: "trial-opened"; trial: number }
  | { type: "trial-closed"; result: TrialResult; payments: Payment[] }
  /** Bookkeeping, which has only its `after`. */
  | { type: "tally" }
  | { type: "run-ended"; outcome: Outcome };

/** `after` holds the values of the run that result. */
export type AscentRunEvent = AscentHappening & { after: Partial<Omit<PublicAscent, "config">> };
export type AscentEvent = AscentRunEvent | ResonanceEvent;

export interface AscentTypes {
  config: AscentConfig;
  state: AscentState;
  view: AscentView;
  action: AscentAction;
  event: AscentEvent;
  prompt: ResonancePrompt | { id: string; kind: Scene["kind"] };
  draft: ResonanceDraft;
  /** Null outside a trial. */
  preview: ResonancePreview | null;
}
