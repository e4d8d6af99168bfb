import * as z from "zod/mini";
import { nonceSchema } from "./fairness";
import { countSchema, idSchema } from "./pilot";
import { COMMON_NOTICES, COMMON_REQUESTS } from "./socket";
import { gameSummarySchema, loadoutSchema, outcomeSchema } from "./table";

// A released page stops at a notice or an enum value that it doesn't know, so all that is added is an optional field.

const typed = z.looseObject({ type: z.string() });

export const gameRequestSchema = z.discriminatedUnion("type", [
  ...COMMON_REQUESTS,
  /** Takes the seat held for this pilot, or an open one. The game starts once every seat has sat. */
  z.object({ type: z.literal("sit"), loadout: loadoutSchema, nonce: nonceSchema }),
  /** Before the start: frees an open table's seat. From its host, or a held seat, it calls the game off. */
  z.object({ type: z.literal("stand") }),
  /** Any action of the game's rules, conceding included. */
  z.object({ type: z.literal("act"), action: typed }),
  /** Asks for the table's recent `chat` again. */
  z.object({ type: z.literal("recall") }),
  /** In a game with no clock: concedes for a player whose `dropInMs` has passed. */
  z.object({ type: z.literal("drop"), seat: countSchema }),
  /** Once every seat has asked, `table.rematch` names a new game, where each must `sit` again. */
  z.object({ type: z.literal("rematch") }),
]);
export type GameRequest = z.infer<typeof gameRequestSchema>;

const tableSchema = z.extend(gameSummarySchema, {
  seats: z.array(
    z.object({
      hasSat: z.boolean(),
      connected: z.boolean(),
      /** How many turns in a row have timed out. */
      timeouts: countSchema,
      wantsRematch: z.boolean(),
      /** Has conceded, forfeited or been dropped. */
      isOut: z.optional(z.boolean()),
      /** Is away from a game with no clock, and can be dropped after this long. */
      dropInMs: z.optional(countSchema),
      /** The game was called off because this player did not turn up. */
      noShow: z.optional(z.boolean()),
    }),
  ),
  spectators: countSchema,
  rematch: z.nullable(idSchema),
});
export type RoomState = z.infer<typeof tableSchema>;

const clockSchema = z.object({
  /** A span rather than a time, since the two clocks may differ. Null with no clock. */
  msLeft: z.nullable(z.number()),
  /** The first part of `msLeft`, for which the clock stands still unless its player comes back. */
  heldMs: z.optional(z.number()),
});
export type ClockReading = z.infer<typeof clockSchema>;

export const gameNoticeSchema = z.discriminatedUnion("type", [
  ...COMMON_NOTICES,
  /** First on joining, then on each change; with its result, before the last `update`. A null `seat` watches. */
  z.object({
    type: z.literal("table"),
    table: tableSchema,
    seat: z.nullable(countSchema),
    clock: z.optional(clockSchema),
  }),
  /** A session's `Update`. The first one on a socket has `history`. */
  z.object({
    type: z.literal("update"),
    seq: countSchema,
    view: z.looseObject({ viewer: z.nullable(countSchema) }),
    events: z.array(typed),
    history: z.optional(z.array(typed)),
    waitingOn: z.array(countSchema),
    outcome: z.nullable(outcomeSchema),
    ...clockSchema.shape,
  }),
]);
export type GameNotice = z.infer<typeof gameNoticeSchema>;

/** @deprecated Use `RoomState`. */
export type Table = RoomState;
