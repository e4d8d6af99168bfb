import type { Outcome, Seat, Viewer } from "@/lib/engine/core/contract";
import type { Lapse } from "@/lib/engine/core/lapse";
import type { CardId } from "../cards";
import type { Faction } from "../factions";
import type {
  AbilitiesInPlay,
  ResonanceAction,
  ResonanceDraft,
  ResonanceEvent,
  ResonancePreview,
  ResonancePrompt,
  ResonanceState,
  ResonanceView,
  TableOptions,
} from "../types";

export type DualStage = "declare" | "build" | "play" | "sideboard" | "over";

export interface DualConfig {
  options: TableOptions;
  abilities: AbilitiesInPlay;
  /** Null turns the clock off. Whoever runs the match keeps the time: the engine has no clock. */
  sideboardSeconds: number | null;
  /** Who starts the first game; null draws it by lot. */
  firstMover: Seat | null;
}

export interface GameResult {
  outcome: Outcome;
  scores: number[];
}

export interface PublicMatch {
  config: DualConfig;
  stage: DualStage;
  /** The finished games, in order. */
  results: GameResult[];
  /** Who has answered in a stage where both seats choose at once. */
  ready: boolean[];
  outcome: Outcome | null;
}

export interface DualState extends PublicMatch {
  seed: string;
  factions: (Faction | null)[];
  /** Sorted; empty until built. */
  decks: CardId[][];
  /** The game being played, or the last one finished. */
  game: ResonanceState | null;
}

export interface DualView extends PublicMatch {
  viewer: Viewer;
  /** An opponent's stays null until both have declared. */
  factions: (Faction | null)[];
  /** Null until both have built. */
  deckSizes: number[] | null;
  /** The viewer's own, sorted; empty until built. */
  deck: CardId[];
  game: ResonanceView | null;
}

export type MatchAction =
  | { type: "declare"; prompt: string; faction: Faction }
  | { type: "build"; prompt: string; cards: CardId[] }
  /** The whole deck after the swaps. */
  | { type: "sideboard"; prompt: string; cards: CardId[] }
  /** Gives up the running game only, on either seat's turn. `CONCEDE` gives up the match. */
  | { type: "forfeit-game"; prompt: string };

export interface MatchPrompt {
  id: string;
  kind: "declare" | "build" | "sideboard";
  text: string;
}

/** `null` stands for what the viewer may not see. */
export type MatchEvent =
  | { type: "faction-declared"; seat: Seat; faction: Faction | null }
  | { type: "factions-revealed"; factions: Faction[] }
  | { type: "deck-submitted"; seat: Seat; stage: "build" | "sideboard"; cards: CardId[] | null }
  /** The game's own events follow, from `game-started` on. */
  | { type: "game-opened"; gameNumber: number; firstMover: Seat; deckSizes: number[] }
  | { type: "sideboard-opened"; wins: number[] }
  | { type: "match-ended"; outcome: Outcome; wins: number[]; lapse?: Lapse };

/** A running game's actions, events, prompts, drafts and previews pass through unchanged. */
export type DualAction = MatchAction | ResonanceAction;
export type DualEvent = MatchEvent | ResonanceEvent;
export type DualPrompt = MatchPrompt | ResonancePrompt;

export interface DualTypes {
  config: DualConfig;
  state: DualState;
  view: DualView;
  action: DualAction;
  event: DualEvent;
  prompt: DualPrompt;
  draft: ResonanceDraft;
  preview: ResonancePreview;
}
