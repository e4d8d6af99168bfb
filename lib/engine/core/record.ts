import * as z from "zod/mini";
import {
  RULES_IDS,
  type Concede,
  type GameTypes,
  type Outcome,
  type Rules,
  type RulesId,
  type Seat,
  type Upgrade,
} from "./contract";
import { accept, refuse, type Result } from "./result";

export const RECORD_FORMAT = 1;

export const SKILLS = ["easy", "normal", "hard"] as const;
export type Skill = (typeof SKILLS)[number];

export interface Player {
  name: string;
  /** Null for a person. */
  skill: Skill | null;
  /** Which rival, hostile or boss an NPC is. One that this release does not know plays by its skill alone. */
  character?: string;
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

/** Far beyond any real game, of which the longest has a few hundred actions. */
export const RECORD_LIMITS = {
  actions: 20_000,
  events: 50_000,
  players: 16,
  nameLength: 200,
  seedLength: 200_000,
} as const;

const count = z.int().check(z.gte(0, { abort: true }));
// Not an object schema, which would copy every event of every game in a save.
const typed = z.custom<{ type: string }>((value) => typeof Object(value).type === "string");
// Cut rather than refused: a name changes nothing in a game, and stored games had no limit on it.
const name = z.string().check(z.overwrite((text) => text.slice(0, RECORD_LIMITS.nameLength)));

/** The envelope only: `replay` checks the config and each action against their own rules. */
export const recordSchema: z.ZodMiniType<GameRecord> = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(100)),
  format: z.literal(RECORD_FORMAT),
  game: z.enum(RULES_IDS),
  rulesVersion: count,
  config: z.unknown(),
  seed: z.string().check(z.maxLength(RECORD_LIMITS.seedLength)),
  players: z
    .array(z.object({ name, skill: z.nullable(z.enum(SKILLS)), character: z.optional(name) }))
    .check(z.maxLength(RECORD_LIMITS.players)),
  actions: z.array(z.object({ seat: count, action: typed })).check(z.maxLength(RECORD_LIMITS.actions)),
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

/** The record in today's shapes. It takes today's version only if today's rules play it as it was played. */
export function upgradeRecord<G extends GameTypes>(rules: Rules<G>, stored: GameRecord): Result<GameRecord> {
  let record = stored;
  let isExact = true;
  try {
    for (let version = stored.rulesVersion; version < rules.version; version++) {
      const { config, event, watchOnly }: Upgrade = rules.upgrades?.[version] ?? { watchOnly: true };
      const { ending } = record;
      if (config) record = { ...record, config: config(Object(record.config)) };
      if (event && ending)
        record = { ...record, ending: { ...ending, events: ending.events.map((list) => list.map(event)) } };
      isExact &&= !watchOnly;
      if (isExact) record = { ...record, rulesVersion: version + 1 };
    }
  } catch {
    // An upgrade meets the record before any schema has.
    return refuse("bad-config", `It is not a valid record of rules version ${stored.rulesVersion}.`);
  }
  return accept(record);
}

/** The record upgraded, if today's rules can play it. */
export function playableRecord<G extends GameTypes>(rules: Rules<G>, stored: GameRecord): Result<GameRecord> {
  if (stored.game !== rules.id)
    return refuse("wrong-game", `This is a record of ${stored.game}, not ${rules.id}.`);
  const version = `(version ${stored.rulesVersion})`;
  if (stored.rulesVersion > rules.version)
    return refuse("newer", `It was played under newer rules ${version}: update the game to open it.`);
  const record = upgradeRecord(rules, stored);
  if (!record.ok || record.value.rulesVersion === rules.version) return record;
  return refuse(
    "older",
    `It was played under older rules ${version}, which this version can show but not play.`,
  );
}
