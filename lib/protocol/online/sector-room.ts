import * as z from "zod/mini";
import { CHALLENGE_NOTICES, CHALLENGE_REQUESTS } from "./challenge";
import { idSchema, pilotSchema } from "./pilot";
import { COMMON_NOTICES, COMMON_REQUESTS } from "./socket";

const coordinate = z.number().check(z.gte(-1e6), z.lte(1e6));
const angle = z.number().check(z.gte(-10), z.lte(10));
const pointSchema = z.tuple([coordinate, coordinate, coordinate]);

const poseSchema = z.object({
  ship: z.string().check(z.maxLength(20)),
  position: pointSchema,
  yaw: angle,
  pitch: angle,
  bank: angle,
  thrust: z.number().check(z.gte(0), z.lte(3)),
  /** When its pilot was there, in milliseconds on their own clock. Spacing poses by it undoes the network's jitter. */
  time: z.number(),
});
export type Pose = z.infer<typeof poseSchema>;

export const sectorRequestSchema = z.discriminatedUnion("type", [
  ...COMMON_REQUESTS,
  z.object({ type: z.literal("move"), pose: poseSchema }),
  ...CHALLENGE_REQUESTS,
]);
export type SectorRequest = z.infer<typeof sectorRequestSchema>;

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
  /** By pilot id: everyone on joining, then those who moved, the receiver included. */
  z.object({ type: z.literal("poses"), poses: z.record(z.string(), poseSchema) }),
  ...CHALLENGE_NOTICES,
]);
export type SectorNotice = z.infer<typeof sectorNoticeSchema>;
