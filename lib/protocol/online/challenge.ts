import * as z from "zod/mini";
import { countSchema, idSchema, pilotSchema } from "./pilot";

/** Card Combat challenges, between two pilots in the same sector or both in the lobby. */
export const CHALLENGE_REQUESTS = [
  /** A ranked one is refused with `rank-gap` when `canDuel` fails: offer an unranked one then. */
  z.object({ type: z.literal("challenge"), name: z.string(), ranked: z.boolean() }),
  /** From the challenger, `accept: false` withdraws it. */
  z.object({ type: z.literal("answer"), challenge: idSchema, accept: z.boolean() }),
] as const;
export type ChallengeRequest = z.infer<(typeof CHALLENGE_REQUESTS)[number]>;

const challengeSchema = z.object({ id: idSchema, from: pilotSchema, to: pilotSchema, ranked: z.boolean() });
export type Challenge = z.infer<typeof challengeSchema>;

/** Notices about a challenge, each sent to both pilots. */
export const CHALLENGE_NOTICES = [
  z.object({ type: z.literal("challenge"), challenge: challengeSchema, msLeft: countSchema }),
  z.object({
    type: z.literal("challenge-ended"),
    challenge: idSchema,
    how: z.enum(["accepted", "declined", "withdrawn", "lapsed"]),
    /** If accepted: join this game and `sit`. */
    game: z.nullable(idSchema),
  }),
] as const;
export type ChallengeNotice = z.infer<(typeof CHALLENGE_NOTICES)[number]>;
