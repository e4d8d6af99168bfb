import type tunedNumbers from "@/data/resonance/abilities.json";
import type { Concede, Outcome, Seat, Viewer } from "@/lib/engine/core/contract";
import type { Lapse } from "@/lib/engine/core/lapse";
import type { Refusal } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import type { CardId } from "./cards";
import type { Faction } from "./factions";
import type { Score, Scoring } from "./scoring";
import type { Plane, Reckoning, Trial } from "./trial/types";

export type AbilityNumbers = typeof tunedNumbers;
export type AbilityId = keyof AbilityNumbers;
/** The numbers of the abilities that one game has. */
export type AbilitiesInPlay = Partial<AbilityNumbers>;

export const FORMATS = ["constructed", "shared"] as const;
export type Format = (typeof FORMATS)[number];

export const PHASES = ["draw", "main", "resonance", "discard", "end"] as const;
export type Phase = (typeof PHASES)[number];

export interface TableOptions {
  target: number;
  /** Finish the round once someone reaches the target. */
  equalTurns: boolean;
  scoring: Scoring;
}

export interface SeatConfig {
  faction: Faction;
  /** Null in Shared Deck. */
  cards: CardId[] | null;
}

export interface ResonanceConfig {
  format: Format;
  seats: SeatConfig[];
  options: TableOptions;
  abilities: AbilitiesInPlay;
  /** Null draws it by lot. */
  firstMover: Seat | null;
  /** For each deck, the cards put on top of it after the first shuffle, top card first. */
  stacked: CardId[][];
}

/** What the whole table knows about a seat. */
export interface PublicSeat {
  faction: Faction;
  score: number;
  /** The round from which each ability used so far is ready again. */
  readyIn: Partial<Record<AbilityId, number>>;
  /** The card held by Time Lock, face up in this hand until this seat has next scored. */
  locked: CardId | null;
  /** Unshakeable: the score cannot fall. */
  shielded: boolean;
  /** Empty before the first turn and after a Supernova. */
  lastFormation: CardId[];
  /** The resonance points of the last formation, or 0 once it has been Drained. */
  drainable: number;
  conceded: boolean;
}

/** What the whole table knows about a game. */
export interface PublicGame {
  format: Format;
  options: TableOptions;
  abilities: AbilitiesInPlay;
  /** Its place in a match; 1 for a game on its own. */
  gameNumber: number;
  firstMover: Seat;
  active: Seat;
  /** Turns begun by all seats together. */
  turn: number;
  round: number;
  phase: Phase;
  /** The choice that the active seat is making. */
  choice: PromptKind | null;
  /** The ability used this turn. */
  used: { id: AbilityId; target: Seat | null } | null;
  /** The active seat's cards on the table. */
  formation: CardId[];
  /** Someone has reached the target, so the game ends with this round unless it is tied. */
  lastRound: boolean;
  outcome: Outcome | null;
  /** Only in Ascent. */
  trial?: Trial;
}

export interface SeatState extends PublicSeat {
  /** Sorted by suit and value. */
  hand: CardId[];
  /** The cards of this hand that each seat knows of, then those that spectators do. */
  knownTo: CardId[][];
  /** How many cards from the top of its deck this seat knows. */
  foreseen: number;
}

export interface PileState {
  /** Every card that belongs to this deck, sorted. */
  list: CardId[];
  /** Top card first. */
  deck: CardId[];
  /** Oldest first. */
  discard: CardId[];
  /** Cards that everyone saw go back into the deck. */
  recycled: CardId[];
  rng: Rng;
}

export interface ResonanceState extends PublicGame {
  seats: SeatState[];
  /** One for each seat, or a single one in Shared Deck. */
  piles: PileState[];
}

export interface SeatView extends PublicSeat {
  handSize: number;
  /** The cards of this hand that the viewer knows of, sorted: all of the viewer's own. */
  known: CardId[];
}

export interface PileView extends Pick<PileState, "discard" | "recycled"> {
  deckSize: number;
}

export interface ResonanceView extends PublicGame {
  viewer: Viewer;
  seats: SeatView[];
  piles: PileView[];
  /** The top cards of the viewer's deck that the viewer has seen, top card first. */
  knownTop: CardId[];
  /** Every card that belongs to the viewer's deck, sorted; empty for a spectator. */
  deckList: CardId[];
}

export type TrialView = ResonanceView & { trial: Trial };

export interface AbilityUse {
  id: AbilityId;
  /** The cards discarded as its cost. Empty for an ability that spends the whole hand. */
  pay: CardId[];
  /** An opponent, for a targeted ability. */
  target: Seat | null;
}

export interface ResonanceDraft {
  /** Empty with an ability that spends the whole hand or is used alone. */
  cards: CardId[];
  ability: AbilityUse | null;
}

export type ResonanceAction =
  /** A formation, together with any ability that reveals nothing. */
  | ({ type: "play"; prompt: string } & ResonanceDraft)
  /** An ability that is used alone: it shows cards, so the formation is chosen afterwards. */
  | { type: "activate"; prompt: string; ability: AbilityUse }
  /** The answer to every prompt but `main`. */
  | { type: "choose"; prompt: string; cards: CardId[] }
  /** A quarter turn of the tesseract, in a trial's Main phase. */
  | { type: "rotate"; prompt: string; cards: CardId[]; plane: Plane }
  | Concede;

/** `order`: the top of the deck, top card first. `lock`: an opponent's card. `rewind`: cards to take back. `discard`: down to 7. */
export type ChoiceKind = "order" | "lock" | "rewind" | "discard";
export type PromptKind = "main" | ChoiceKind;

export interface ResonancePrompt {
  id: string;
  kind: PromptKind;
  /** The cards to pick from. In `main`: the hand, less a locked card. */
  from: CardId[];
  min: number;
  max: number;
  /** For `rewind`, the most that the picked values may total. */
  maxValue: number | null;
  /** What is asked, in a sentence. */
  text: string;
}

export interface ResonancePreview {
  /** Why this draft cannot be confirmed yet. The figures still show what they can. */
  refusal: Refusal | null;
  /** The formation by part, without abilities; all 0 with no cards. */
  score: Score;
  /** What the ability adds to the viewer's score, Drain and Supernova included. */
  abilityPoints: number;
  /** `score.total + abilityPoints`, or in a trial, that of the reckoning. */
  total: number;
  reckoning?: Reckoning;
  /** Each seat's gain or loss, passives included. */
  changes: number[];
  /** Cards left in hand, before Rewind and the discard to the limit. */
  handAfter: number;
}

export type DiscardCause = "cost" | "limit" | "formation" | "concede" | AbilityId;
export type DrawCause = "deal" | "turn" | "rotation" | AbilityId;
export type ScoreCause = "empathy" | AbilityId;

/** `cards: null` stands for cards that the viewer may not see. */
export type ResonanceEvent =
  | { type: "game-started"; firstMover: Seat }
  /** Opens the draw phase and ends the seat's Unshakeable. */
  | { type: "turn-started"; seat: Seat; turn: number; round: number; lastTurn: boolean }
  | { type: "phase-changed"; seat: Seat; phase: Phase }
  | { type: "cards-drawn"; seat: Seat; cause: DrawCause; count: number; cards: CardId[] | null }
  | { type: "deck-reshuffled"; seat: Seat; count: number }
  | { type: "ability-used"; seat: Seat; ability: AbilityId; target: Seat | null; readyIn: number }
  | { type: "cards-discarded"; seat: Seat; cause: DiscardCause; cards: CardId[] }
  | { type: "formation-played"; seat: Seat; cards: CardId[] }
  | {
      type: "formation-scored";
      seat: Seat;
      cards: CardId[];
      parts: Score;
      /** The ability that earned `abilityPoints`, if any did. */
      ability: AbilityId | null;
      abilityPoints: number;
      /** `parts.total + abilityPoints`, or in a trial, the total of the reckoning. */
      change: number;
      score: number;
      reckoning?: Reckoning;
      /** The trial's values that result, here and below. */
      trial?: Partial<Trial>;
    }
  /** `landed` gives the new place of each of `cards`. */
  | {
      type: "cards-rotated";
      seat: Seat;
      cards: CardId[];
      landed: CardId[];
      plane: Plane;
      trial: Partial<Trial>;
    }
  | { type: "hand-aged"; trial: Partial<Trial> }
  /** `source` used the ability or played the Hearts. */
  | { type: "score-changed"; seat: Seat; source: Seat; cause: ScoreCause; change: number; score: number }
  | { type: "deck-seen"; seat: Seat; cause: "glimpse" | AbilityId; count: number; cards: CardId[] | null }
  | { type: "deck-ordered"; seat: Seat; count: number; cards: CardId[] | null }
  | { type: "hand-seen"; seat: Seat; target: Seat; cards: CardId[] | null }
  | { type: "card-locked"; seat: Seat; target: Seat; card: CardId }
  | { type: "card-unlocked"; seat: Seat; card: CardId }
  | { type: "cards-rewound"; seat: Seat; cards: CardId[] }
  /** `seat` leads at or over the target, and others have a turn to come. */
  | { type: "last-round"; seat: Seat }
  /** The game would have ended, but these seats share the lead. */
  | { type: "tied"; seats: Seat[]; score: number }
  | { type: "conceded"; seat: Seat; lapse?: Lapse }
  | { type: "game-ended"; outcome: Outcome; scores: number[] };

export interface ResonanceTypes {
  config: ResonanceConfig;
  state: ResonanceState;
  view: ResonanceView;
  action: ResonanceAction;
  event: ResonanceEvent;
  prompt: ResonancePrompt;
  draft: ResonanceDraft;
  preview: ResonancePreview;
}
