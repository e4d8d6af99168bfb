import type * as z from "zod/mini";
import type { Refusal, Result } from "./result";
import type { Rng } from "./rng";

/** `dual` is a Dual Tesseract match, which wraps games of Quantum Resonance. `expedition` wraps duels, and `ascent` trials. */
export const RULES_IDS = ["resonance", "dual", "combat", "expedition", "ascent"] as const;
export type RulesId = (typeof RULES_IDS)[number];

export type Seat = number;
/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  /** `played`: the rules ended it. `conceded`: everyone else gave up. */
  reason: "played" | "conceded";
  /** Turns taken by all seats together. */
  turns: number;
  firstMover: Seat;
}

/** Legal for any seat still playing, with or without a prompt. */
export const CONCEDE = { type: "concede" } as const;
export type Concede = typeof CONCEDE;

/** The shapes that one rule set works with. All are plain JSON. */
export interface GameTypes {
  /** Decks, table options and every tuned number in play. */
  config: unknown;
  state: unknown;
  view: { viewer: Viewer };
  /** Every action but `CONCEDE` carries `prompt`, the id of the prompt it answers. */
  action: { type: string };
  event: { type: string };
  prompt: { id: string; kind: string };
  draft: unknown;
  preview: unknown;
}

export interface Step<G extends GameTypes> {
  state: G["state"];
  events: G["event"][];
}

/** Turns a record of one version into one of the next. Actions are never changed: their schema must keep taking them. */
export interface Upgrade {
  /** Runs before the config is parsed. It fills in the old value of a rule that has become a field. */
  config?(old: Record<string, unknown>): unknown;
  event?(old: { type: string }): { type: string };
  /** Set if the game would go differently even so. The record can then be watched, but not played. */
  watchOnly?: boolean;
}

/** What every rule set offers. Sessions, NPCs, the simulator and replays are written against this alone. */
export interface Rules<G extends GameTypes> {
  id: RulesId;
  /** Raised whenever the same config, seed and actions would give another game. New content needs no new version. */
  version: number;
  /** By the version that each upgrades from. A record with no upgrade can only be watched. */
  upgrades?: Readonly<Record<number, Upgrade>>;
  /** Accepts only configs that `setup` can play. */
  configSchema: z.ZodMiniType<G["config"]>;
  actionSchema: z.ZodMiniType<G["action"]>;

  seatCount(config: G["config"]): number;
  setup(config: G["config"], seed: string): Step<G>;
  /** Never changes its input. */
  apply(state: G["state"], seat: Seat, action: G["action"] | Concede): Result<Step<G>>;
  /** The seats that have a prompt now; none once the game is over. */
  waitingOn(state: G["state"]): Seat[];
  view(state: G["state"], viewer: Viewer): G["view"];
  /** The event as this viewer may know it, or null if they may not know of it at all. */
  redact(event: G["event"], viewer: Viewer): G["event"] | null;
  outcome(state: G["state"]): Outcome | null;

  prompt(view: G["view"]): G["prompt"] | null;
  /** Why `apply` would refuse this action, or null. */
  check(view: G["view"], action: G["action"] | Concede): Refusal | null;
  /** Runs the same effect code as `apply`, and reveals nothing hidden. */
  preview(view: G["view"], draft: G["draft"]): G["preview"];
  /** A minimal legal answer to the open prompt. */
  fallback(view: G["view"]): G["action"];
  /** A full state that agrees with the view, with everything unseen guessed. */
  sample(view: G["view"], rng: Rng): G["state"];
}

/** The view just after one event, as redacted for its viewer. */
export type Advance<G extends GameTypes> = (view: G["view"], event: G["event"]) => G["view"];

export function visibleEvents<G extends GameTypes>(
  rules: Rules<G>,
  events: readonly G["event"][],
  viewer: Viewer,
): G["event"][] {
  return events.flatMap((event) => rules.redact(event, viewer) ?? []);
}
