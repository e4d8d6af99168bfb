import * as z from "zod/mini";
import { recordSchema } from "@/lib/engine/core/record";
import { proofSchema } from "./fairness";
import {
  accountSchema,
  countSchema,
  credentialsSchema,
  idSchema,
  LADDERS,
  nameSchema,
  pilotSchema,
} from "./pilot";
import { gameSummarySchema, setupSchema } from "./table";

/** Everything online is under this path. It is also the Colyseus client's endpoint. */
export const ONLINE_PATH = "/rt";
/** Sockets are reached only through `join`, so this one number versions their messages too. */
export const API_PATH = `${ONLINE_PATH}/v1`;

const nothing = z.object({});
const signedIn = z.object({ account: accountSchema });
const byId = z.object({ id: idSchema });

const destinationSchema = z.discriminatedUnion("room", [
  z.object({ room: z.literal("lobby") }),
  /** Falls back to any instance with room, when the one named is full or gone. */
  z.object({ room: z.literal("sector"), instance: z.optional(idSchema) }),
  z.object({ room: z.literal("game"), id: idSchema }),
]);
export type Destination = z.infer<typeof destinationSchema>;

const standingSchema = z.object({
  place: countSchema,
  pilot: pilotSchema,
  wins: countSchema,
  losses: countSchema,
  draws: countSchema,
});
export type Standing = z.infer<typeof standingSchema>;

/**
 * Each is at `API_PATH/name`. A GET takes its input as a query, a POST as JSON. Any status but 200 comes with a
 * `Refusal`; `signed-out` (401) means that the route needs the session cookie.
 */
export const ROUTES = {
  /** Opens no database. `inviteOrigin` is where others reach this server, or null if only this machine can. */
  info: { method: "GET", input: nothing, answer: z.object({ inviteOrigin: z.nullable(z.string()) }) },
  account: { method: "GET", input: nothing, answer: z.object({ account: z.nullable(accountSchema) }) },
  /** Gives the present account if there is one. The first call on a new server takes some seconds. */
  guest: { method: "POST", input: nothing, answer: signedIn },
  rename: { method: "POST", input: z.object({ name: nameSchema }), answer: signedIn },
  /** A guest keeps its id, rank, tokens and games. */
  register: { method: "POST", input: credentialsSchema, answer: signedIn },
  /** Leaves a guest's rank behind. */
  "sign-in": { method: "POST", input: credentialsSchema, answer: signedIn },
  "sign-out": { method: "POST", input: nothing, answer: nothing },
  /** Spends a token, unless the card is a foil already, so a repeat is safe. Credits are the browser's affair. */
  redeem: { method: "POST", input: z.object({ card: z.string() }), answer: signedIn },
  /** A friendly game, with seat 0 held for the caller. Its id is the invite. */
  host: { method: "POST", input: setupSchema, answer: byId },
  /** Pass the answer to the Colyseus client's `consumeSeatReservation`. */
  join: {
    method: "POST",
    input: destinationSchema,
    answer: z.object({
      sessionId: z.string(),
      room: z.object({
        name: z.string(),
        roomId: z.string(),
        processId: z.string(),
        publicAddress: z.optional(z.string()),
      }),
    }),
  },
  /** The caller's unfinished games, and a page of finished ones, newest first. `before` is a `createdAt`. */
  history: {
    method: "GET",
    input: z.object({ before: z.optional(z.coerce.number().check(z.gte(0), z.lte(1e14))) }),
    answer: z.object({
      unfinished: z.array(gameSummarySchema),
      finished: z.array(gameSummarySchema),
      hasMore: z.boolean(),
    }),
  },
  /** This and the rest need no session. */
  game: { method: "GET", input: byId, answer: gameSummarySchema },
  /** Once the game is finished. */
  replay: { method: "GET", input: byId, answer: z.object({ record: recordSchema, proof: proofSchema }) },
  ladder: {
    method: "GET",
    input: z.object({ ladder: z.enum(LADDERS) }),
    answer: z.object({ top: z.array(standingSchema), own: z.nullable(standingSchema) }),
  },
} as const;

export type RouteName = keyof typeof ROUTES;
export type InputOf<R extends RouteName> = z.infer<(typeof ROUTES)[R]["input"]>;
export type AnswerOf<R extends RouteName> = z.infer<(typeof ROUTES)[R]["answer"]>;
