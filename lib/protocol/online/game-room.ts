import * as z from "zod/mini";
import { nonceSchema } from "./fairness";
import { countSchema, idSchema } from "./pilot";
import { COMMON_NOTICES, COMMON_REQUESTS } from "./socket";
import { gameSummarySchema, loadoutSchema, outcomeSchema } from "./table";

const typed = z.looseObject({ type: z.string() });

export const gameRequestSchema = z.discriminatedUnion("type", [
  ...COMMON_REQUESTS,
  /** Takes the seat held for this pilot, or an open one. The game starts once every seat has sat. */
  z.object({ type: z.literal("sit"), loadout: loadoutSchema, nonce: nonceSchema }),
  /** Before the start: frees an open table's seat. From its host, or a held seat, it calls the game off. */
  z.object({ type: z.literal("stand") }),
  /** Any action of the game's rules, conceding included. */
  z.object({ type: z.literal("act"), action: typed }),
  /** Once every seat has asked, `table.rematch` names a new game, where each must `sit` again. */
  z.object({ type: z.literal("rematch") }),
]);
export type GameRequest = z.infer<typeof gameRequestSchema>;

const tableSchema = z.extend(gameSummarySchema, {
  seats: z.array(
    z.object({
      hasSat: z.boolean(),
      connected: z.boolean(),
      /** In a row. */
      timeouts: countSchema,
      wantsRematch: z.boolean(),
    }),
  ),
  spectators: countSchema,
  rematch: z.nullable(idSchema),
});
export type Table = z.infer<typeof tableSchema>;

export const gameNoticeSchema = z.discriminatedUnion("type", [
  ...COMMON_NOTICES,
  /** First on joining, then on each change; with its result, before the last `update`. A null `seat` watches. */
  z.object({ type: z.literal("table"), table: tableSchema, seat: z.nullable(countSchema) }),
  /** A session's `Update`. The first one on a socket has `history`. */
  z.object({
    type: z.literal("update"),
    seq: countSchema,
    view: z.looseObject({ viewer: z.nullable(countSchema) }),
    events: z.array(typed),
    history: z.optional(z.array(typed)),
    waitingOn: z.array(countSchema),
    outcome: z.nullable(outcomeSchema),
    /** A span rather than a time, since the two clocks may differ. Null with no clock. */
    msLeft: z.nullable(z.number()),
  }),
]);
export type GameNotice = z.infer<typeof gameNoticeSchema>;
