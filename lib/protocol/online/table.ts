import * as z from "zod/mini";
import type { RulesId } from "@/lib/engine/core/contract";
import { countSchema, idSchema, pilotSchema, type Ladder } from "./pilot";

/** Card Combat, then the three formats of Quantum Resonance. */
export const MODES = ["combat", "constructed", "shared", "dual"] as const;
export type Mode = (typeof MODES)[number];

export function rulesOf(mode: Mode): RulesId {
  return mode === "combat" || mode === "dual" ? mode : "resonance";
}

export function ladderOf(mode: Mode): Ladder {
  return mode === "combat" ? "combat" : "resonance";
}

/** What the host of a friendly game chooses. Ranked games have two seats and the default options. */
export const setupSchema = z.object({
  mode: z.enum(MODES),
  /** More than two only in Constructed and Shared Deck. */
  seats: z.int().check(z.gte(2), z.lte(4)),
  /** Quantum Resonance's table options; the engine checks them. */
  options: z.optional(z.object({ target: z.number(), equalTurns: z.boolean(), scoring: z.string() })),
  /** Whether the lobby offers it to spectators. Anyone with the link may watch either way. */
  listed: z.boolean(),
  /** Gives a friendly game the clock that every ranked one has. */
  clock: z.optional(z.boolean()),
});
export type Setup = z.infer<typeof setupSchema>;

/** Card Combat needs `ship` and `cards`; Constructed `faction` and `cards`; Shared Deck `faction`; Dual nothing. */
export const loadoutSchema = z.object({
  ship: z.optional(z.string()),
  faction: z.optional(z.string()),
  cards: z.optional(z.array(z.string())),
});
export type Loadout = z.infer<typeof loadoutSchema>;

export const outcomeSchema = z.object({
  winner: z.nullable(countSchema),
  reason: z.enum(["played", "conceded"]),
  turns: countSchema,
  firstMover: countSchema,
});

const resultSchema = z.object({
  outcome: outcomeSchema,
  /** The loser ran out of time too often. */
  forfeit: z.boolean(),
  /** The loser was away, and was dropped. */
  dropped: z.optional(z.boolean()),
  /** By seat. Null if the game was friendly, or beyond the day's limit between these two. */
  ranks: z.nullable(z.array(z.object({ before: countSchema, after: countSchema, token: z.boolean() }))),
});
export type GameResult = z.infer<typeof resultSchema>;

/** `abandoned`: called off, or left waiting too long. Nobody lost. */
export const STAGES = ["seating", "playing", "finished", "abandoned"] as const;
export type GameStage = (typeof STAGES)[number];

/** All that is public about a game, outside its rules. */
export const gameSummarySchema = z.object({
  id: idSchema,
  setup: setupSchema,
  ranked: z.boolean(),
  /** Played as a ranked game, but for no points: these two have had their games for the day. */
  beyondLimit: z.optional(z.boolean()),
  stage: z.enum(STAGES),
  /** By seat. Null is open to anyone with the link. */
  pilots: z.array(z.nullable(pilotSchema)),
  /** The hash of the server's seed, fixed before anyone sits down. */
  commitment: z.string(),
  result: z.nullable(resultSchema),
  /** Milliseconds since the epoch. */
  createdAt: z.number(),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

export function isTimed({ ranked, setup }: Pick<GameSummary, "ranked" | "setup">): boolean {
  return ranked || setup.clock === true;
}

/** @deprecated Use `GameStage`. */
export type Stage = GameStage;
