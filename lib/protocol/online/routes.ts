import * as z from "zod/mini";
import { LAPSES } from "@/lib/engine/core/lapse";
import { recordSchema } from "@/lib/engine/core/record";
import { dailySchema } from "@/lib/progression/daily/attempts";
import { boardNameSchema, boardSchema, dailyPostSchema, postedSchema } from "./daily";
import { proofSchema } from "./fairness";
import {
  accountSchema,
  countSchema,
  credentialsSchema,
  idSchema,
  LADDERS,
  namedPilotSchema,
  nameSchema,
  passwordSchema,
  pilotSchema,
  recoveryCodeSchema,
  signInSchema,
} from "./pilot";
import { gameSummarySchema, loadoutSchema, setupSchema } from "./table";

/** Everything online is under this path. It is also the Colyseus client's endpoint. */
export const ONLINE_PATH = "/rt";
/** Sockets are reached only through `join`, so this one number versions their messages too. */
export const API_PATH = `${ONLINE_PATH}/v1`;

const nothing = z.object({});
const signedIn = z.object({ account: accountSchema });
const byId = z.object({ id: idSchema });
const byPilot = z.object({ pilot: idSchema });
/** The server keeps only its hash, so it can't be asked for again. */
const newCode = z.object({ recoveryCode: z.string() });
const signedInWithCode = z.extend(signedIn, newCode.shape);
const blockList = z.object({ blocked: z.array(namedPilotSchema) });
const security = z.object({ sessions: z.array(signInSchema), hasRecoveryCode: z.boolean() });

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

const personalDataSchema = z.object({
  account: accountSchema,
  standings: z.array(
    z.extend(z.omit(standingSchema, { place: true, pilot: true }), {
      ladder: z.enum(LADDERS),
      points: countSchema,
    }),
  ),
  ...security.shape,
  ...blockList.shape,
  /** Those that this pilot made. A null `line` reports the name. */
  reports: z.array(z.object({ name: z.string(), line: z.nullable(z.string()), createdAt: z.number() })),
  /** `replay` is the path of a finished game's moves. */
  games: z.array(
    z.extend(gameSummarySchema, {
      seat: countSchema,
      loadout: z.nullable(loadoutSchema),
      replay: z.nullable(z.string()),
    }),
  ),
  dailyResults: z.optional(z.array(postedSchema)),
});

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
  register: { method: "POST", input: credentialsSchema, answer: signedInWithCode },
  /** Signs in to an existing account. A guest's rank does not carry over. */
  "sign-in": { method: "POST", input: credentialsSchema, answer: signedIn },
  "sign-out": { method: "POST", input: nothing, answer: nothing },
  /** Ends every other session. */
  "change-password": {
    method: "POST",
    input: z.object({ password: passwordSchema, newPassword: passwordSchema }),
    answer: signedIn,
  },
  /** Spends a recovery code: sets the password, ends every session, signs in, and gives the next code. */
  recover: {
    method: "POST",
    input: z.object({ code: recoveryCodeSchema, newPassword: passwordSchema }),
    answer: signedInWithCode,
  },
  /** Replaces the account's recovery code, if it has one. */
  "recovery-code": { method: "POST", input: z.object({ password: passwordSchema }), answer: newCode },
  security: { method: "GET", input: nothing, answer: security },
  /** Ends one of the caller's other sessions or, with no `id`, all of them. */
  "end-sessions": { method: "POST", input: z.object({ id: z.optional(idSchema) }), answer: security },
  "personal-data": { method: "GET", input: nothing, answer: personalDataSchema },
  /** Refused while the pilot has an unfinished game. A guest needs no password. */
  "delete-account": {
    method: "POST",
    input: z.object({ password: z.optional(passwordSchema) }),
    answer: nothing,
  },
  blocks: { method: "GET", input: nothing, answer: blockList },
  block: { method: "POST", input: byPilot, answer: blockList },
  unblock: { method: "POST", input: byPilot, answer: blockList },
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
  /** The server plays the actions again. Its body may have up to `LIMITS.dailyBytes`. */
  "post-daily": { method: "POST", input: dailyPostSchema, answer: boardSchema },
  /** This route and those below need no session. */
  game: { method: "GET", input: byId, answer: gameSummarySchema },
  /** Once the game is finished. */
  replay: {
    method: "GET",
    input: byId,
    answer: z.object({
      record: recordSchema,
      proof: proofSchema,
      /** The concessions that the server made, numbered from 1 among the record's actions. */
      lapses: z.optional(z.array(z.object({ seq: countSchema, lapse: z.enum(LAPSES) }))),
    }),
  },
  ladder: {
    method: "GET",
    input: z.object({ ladder: z.enum(LADDERS) }),
    answer: z.object({ top: z.array(standingSchema), own: z.nullable(standingSchema) }),
  },
  /** Null unless that day's board is open. The first call of the day waits for the pilot. */
  daily: { method: "GET", input: boardNameSchema, answer: z.object({ daily: z.nullable(dailySchema) }) },
  "daily-board": { method: "GET", input: boardNameSchema, answer: boardSchema },
  /** The last few finished games of those that the lobby listed, newest first. */
  "recent-games": { method: "GET", input: nothing, answer: z.object({ games: z.array(gameSummarySchema) }) },
} as const;

export type RouteName = keyof typeof ROUTES;
export type InputOf<R extends RouteName> = z.infer<(typeof ROUTES)[R]["input"]>;
export type AnswerOf<R extends RouteName> = z.infer<(typeof ROUTES)[R]["answer"]>;
