import * as z from "zod/mini";
import { countSchema, idSchema, pilotSchema } from "./pilot";
import { COMMON_NOTICES, saySchema } from "./socket";

const coordinate = z.number().check(z.gte(-1e6), z.lte(1e6));
const unit = z.number().check(z.gte(-1.01), z.lte(1.01));
const pointSchema = z.tuple([coordinate, coordinate, coordinate]);

const poseSchema = z.object({
  ship: z.string().check(z.maxLength(20)),
  position: pointSchema,
  /** A quaternion: x, y, z, w. */
  rotation: z.tuple([unit, unit, unit, unit]),
  /** Units a second. */
  velocity: pointSchema,
});
export type Pose = z.infer<typeof poseSchema>;

export const sectorRequestSchema = z.discriminatedUnion("type", [
  saySchema,
  z.object({ type: z.literal("move"), pose: poseSchema }),
  /** A ranked one is refused with `rank-gap` when `canDuel` fails: offer an unranked one then. */
  z.object({ type: z.literal("challenge"), name: z.string(), ranked: z.boolean() }),
  /** From the challenger, `accept: false` withdraws it. */
  z.object({ type: z.literal("answer"), challenge: idSchema, accept: z.boolean() }),
]);
export type SectorRequest = z.infer<typeof sectorRequestSchema>;

const challengeSchema = z.object({ id: idSchema, from: pilotSchema, to: pilotSchema, ranked: z.boolean() });
export type Challenge = z.infer<typeof challengeSchema>;

/** The sphere round two duelling pilots. Join `game` to watch. */
const duelZoneSchema = z.object({
  game: idSchema,
  pilots: z.array(pilotSchema),
  ranked: z.boolean(),
  centre: pointSchema,
  radius: z.number(),
});
export type DuelZone = z.infer<typeof duelZoneSchema>;

export const sectorNoticeSchema = z.discriminatedUnion("type", [
  ...COMMON_NOTICES,
  /** On joining, then on each change. `pilots` includes the receiver. */
  z.object({
    type: z.literal("sector"),
    instance: idSchema,
    pilots: z.array(pilotSchema),
    zones: z.array(duelZoneSchema),
  }),
  /** By pilot id: everyone on joining, then those who moved, the receiver included. `at` is the server's clock. */
  z.object({ type: z.literal("poses"), at: z.number(), poses: z.record(z.string(), poseSchema) }),
  /** To both pilots, like `challenge-ended`. */
  z.object({ type: z.literal("challenge"), challenge: challengeSchema, msLeft: countSchema }),
  z.object({
    type: z.literal("challenge-ended"),
    challenge: idSchema,
    how: z.enum(["accepted", "declined", "withdrawn", "lapsed"]),
    /** If accepted: join this game and `sit`. */
    game: z.nullable(idSchema),
  }),
]);
export type SectorNotice = z.infer<typeof sectorNoticeSchema>;
