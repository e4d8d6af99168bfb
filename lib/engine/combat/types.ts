import type { Concede, Outcome, Seat, Viewer } from "@/lib/engine/core/contract";
import type { Lapse } from "@/lib/engine/core/lapse";
import type { Refusal } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import type { CardId } from "./cards";
import type { Moment, Spendable, StatusId } from "./effects";
import type { ShipId } from "./ships";
import type { Tuning } from "./tuning";

/** One for each seat. */
export type Pair<T> = [T, T];

export interface CombatConfig {
  decks: Pair<{ ship: ShipId; cards: CardId[] }>;
  /** Null leaves it to the coin. */
  firstMover: Seat | null;
  /** Deals each deck in the order listed, for a scripted lesson. */
  stacked: boolean;
  tuning: Tuning;
}

export interface Deployment {
  /** Unique among all that its owner deploys in the duel. */
  id: number;
  card: CardId;
  /** A place beside its ship, from 0, that it keeps for as long as it stays. */
  slot: number;
  turnsLeft: number;
}

/** An installed card, whose triggers are live for the rest of the duel. */
export interface System {
  /** From the same count as a deployment's. */
  id: number;
  card: CardId;
  /** A place on its ship, from 0, that it keeps for as long as it stays. */
  slot: number;
}

/** Everything that is public about one side. Each status is a number, 0 when absent. */
export interface ShipState extends Record<StatusId, number> {
  ship: ShipId;
  hull: number;
  shield: number;
  /** 0 outside its own turn. */
  energy: number;
  /** Oldest first. */
  deployments: Deployment[];
  /** Oldest first. */
  systems: System[];
  /** Cards that it may play from outside its hand: in a run, its power, or a hostile's next turn. */
  ready: CardId[];
  /** How many it has deployed or installed so far. */
  deployed: number;
  handCount: number;
  deckCount: number;
  /** The cards now resolving. Empty between turns, unless they ended the duel. */
  queue: CardId[];
  /** Oldest first. */
  discard: CardId[];
  /** Cards that were seen, shuffled back, and not seen since. */
  recycled: CardId[];
}

/** Everything that is secret about one side. */
export interface Piles {
  decklist: CardId[];
  hand: CardId[];
  /** Top card first. */
  deck: CardId[];
  /** For this side's shuffles. */
  rng: Rng;
}

/** What both seats and spectators see. */
export interface PublicDuel {
  tuning: Tuning;
  /** From 1, counting both sides' turns. */
  turn: number;
  active: Seat;
  firstMover: Seat;
  ships: Pair<ShipState>;
  outcome: Outcome | null;
}

export interface CombatState extends PublicDuel {
  piles: Pair<Piles>;
  /** For backfires and random discards. */
  luck: Rng;
}

export interface CombatView extends PublicDuel {
  viewer: Viewer;
  /** The viewer's own, oldest first. Empty for a spectator, like `decklist`. */
  hand: CardId[];
  decklist: CardId[];
}

export interface CombatPrompt {
  id: string;
  kind: "turn";
  energy: number;
}

export interface CombatDraft {
  /** In the order in which they resolve. */
  play: CardId[];
  jettison: CardId[];
}

export interface TurnAction extends CombatDraft {
  type: "turn";
  prompt: string;
}
export type CombatAction = TurnAction | Concede;

/** Where damage went: what `armour` cut, and what the other three lost. */
export interface Damage {
  armour: number;
  barrier: number;
  shield: number;
  hull: number;
}

export interface Hit extends Damage {
  dodged: boolean;
}

export interface Cause {
  card: CardId;
  /** The deployment that acted, if one did. */
  deployment: Deployment | null;
  /** The system that acted, if one did. */
  system?: System;
  /** Set when one of the card's triggers acted. */
  triggered?: true;
}

/** What happened, without the fields that all such events share. */
export type Happening =
  /** `seat` moves first, and `target` gets `shield` extra. */
  | { type: "coin-flip"; shield: number }
  | { type: "turn-start"; turn: number }
  | { type: "reshuffle" }
  /** `skipped` draws found the hand full. `cards` is null for all but the drawer. */
  | { type: "draw"; cause: Cause | null; count: number; skipped: number; cards: CardId[] | null }
  | { type: "energy"; amount: number }
  /** The whole queue leaves the hand. */
  | { type: "queue"; cards: CardId[] }
  /** The card at `index` in the queue starts to resolve. */
  | { type: "play"; card: CardId; index: number }
  | { type: "attack"; cause: Cause; hits: Hit[]; damage: Damage; pierce: boolean }
  | { type: "backfire"; cause: Cause; damage: Damage }
  /** A card costs its own ship hull. */
  | { type: "recoil"; cause: Cause; damage: Damage }
  /** A trigger of `seat` fires. The events of its effects follow. */
  | { type: "trigger"; cause: Cause; when: Moment }
  | { type: "spend"; cause: Cause; what: Exclude<Spendable, "deployment">; amount: number }
  /** `card` is added to the discard pile of `target`. */
  | { type: "jam"; cause: Cause; card: CardId }
  /** A hostile shows its next turn. */
  | { type: "intent"; cards: CardId[] }
  | { type: "install"; cause: Cause; system: System }
  | { type: "system-end"; cause: Cause; system: System; reason: "sabotaged" | "replaced" }
  /** `seat`'s Reflect answers the card in `cause`, which `target` played. */
  | { type: "reflect"; cause: Cause; damage: Damage }
  | { type: "burn"; damage: Damage }
  /** `amount` is negative when energy is drained. */
  | { type: "status"; cause: Cause; status: StatusId; amount: number }
  /** `statuses` holds those that were there to remove, and may be empty. */
  | { type: "cleared"; cause: Cause; statuses: StatusId[] }
  | { type: "repair"; cause: Cause; part: "hull" | "shield"; amount: number }
  | { type: "deploy"; cause: Cause; deployment: Deployment }
  | {
      type: "deployment-end";
      cause: Cause | null;
      deployment: Deployment;
      reason: "expired" | "shot-down" | "replaced" | "spent";
    }
  | { type: "discard"; cause: Cause | null; cards: CardId[]; reason: "jettisoned" | "played" | "forced" }
  | { type: "turn-end" };

/** `seat` acts on `target`, which may be itself. `after` holds the values of `target` that result. */
export type ShipEvent = Happening & {
  seat: Seat;
  target: Seat;
  after: Partial<ShipState>;
  /** The hand that results, on events that change it, and for its owner only. */
  hand?: CardId[];
  /** Likewise. */
  decklist?: CardId[];
};

export type CombatEvent = ShipEvent | { type: "game-over"; outcome: Outcome; lapse?: Lapse };
export type EventOf<T extends CombatEvent["type"]> = Extract<CombatEvent, { type: T }>;

/** The end of the turn if no card backfires, with the chances beside it. */
export interface CombatPreview {
  /** Why this draft cannot be submitted. If so, the forecast is that of an empty draft. */
  refusal: Refusal | null;
  cost: number;
  energyLeft: number;
  /** For each card in hand that cannot be added to the queue: why. */
  blocked: Partial<Record<CardId, string>>;
  /** By seat, after deployments and Burn. */
  ships: Pair<ShipState>;
  /** All damage to the other ship, and to the viewer's own. */
  dealt: Damage;
  taken: Damage;
  /** What each queued card takes from the other ship's barrier, shield and hull, in queue order. */
  cardDamage: number[];
  deploymentDamage: number;
  /** From systems, outside the queue. What a queued card sets off counts toward that card. */
  systemDamage: number;
  /** The triggers, of either seat, that fire. `id` is that of the deployment or system, if one holds it. */
  fired: { seat: Seat; card: CardId; id: number | null }[];
  /** Against a hostile that shows its turn, and survives this one: how that goes. The two chances below include it. */
  reply: {
    cards: CardId[];
    ships: Pair<ShipState>;
    dealt: Damage;
    taken: Damage;
    /** All that it throws, before defenses, even where less would end the duel. */
    threat: number;
  } | null;
  draws: number;
  /** The energy that the viewer's next turn brings, unless some is drained. */
  nextTurnEnergy: number;
  /** From 0 to 1: that any card backfires, that this turn wins the duel, and that it loses it. */
  backfireChance: number;
  winChance: number;
  lossChance: number;
}

export interface CombatTypes {
  config: CombatConfig;
  state: CombatState;
  view: CombatView;
  action: CombatAction;
  event: CombatEvent;
  prompt: CombatPrompt;
  draft: CombatDraft;
  preview: CombatPreview;
}

/** @deprecated Use `PublicDuel`. */
export type Table = PublicDuel;
