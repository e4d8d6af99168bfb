import * as z from "zod/mini";
import {
  RULES_IDS,
  type Concede,
  type GameTypes,
  type Outcome,
  type Rules,
  type RulesId,
  type Seat,
} from "./contract";

export const RECORD_FORMAT = 1;

export const SKILLS = ["easy", "normal", "hard"] as const;
export type Skill = (typeof SKILLS)[number];

export interface Player {
  name: string;
  /** Null for a person. */
  skill: Skill | null;
}

export interface Move<G extends GameTypes = GameTypes> {
  seat: Seat;
  action: G["action"] | Concede;
}

/** A saved game and a replay are both this. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  id: string;
  format: typeof RECORD_FORMAT;
  game: RulesId;
  rulesVersion: number;
  config: G["config"];
  seed: string;
  players: Player[];
  actions: Move<G>[];
  /** Set once finished. `events` has one list for the set-up, then one per action, unredacted. */
  ending?: { outcome: Outcome; events: G["event"][][] };
}

const count = z.int().check(z.gte(0));
const typed = z.looseObject({ type: z.string() });

/** The envelope only: `replay` checks the config and each action against their own rules. */
export const recordSchema: z.ZodMiniType<GameRecord> = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(100)),
  format: z.literal(RECORD_FORMAT),
  game: z.enum(RULES_IDS),
  rulesVersion: count,
  config: z.unknown(),
  seed: z.string(),
  players: z.array(z.object({ name: z.string(), skill: z.nullable(z.enum(SKILLS)) })),
  actions: z.array(z.object({ seat: count, action: typed })),
  ending: z.optional(
    z.object({
      outcome: z.object({
        winner: z.nullable(count),
        reason: z.enum(["played", "conceded"]),
        turns: count,
        firstMover: count,
      }),
      events: z.array(z.array(typed)),
    }),
  ),
});

export function createRecord<G extends GameTypes>(
  rules: Rules<G>,
  start: Pick<GameRecord<G>, "id" | "config" | "seed" | "players">,
): GameRecord<G> {
  return { ...start, format: RECORD_FORMAT, game: rules.id, rulesVersion: rules.version, actions: [] };
}
