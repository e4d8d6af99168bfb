import * as z from "zod/mini";
import { CHALLENGE_NOTICES, CHALLENGE_REQUESTS } from "./challenge";
import { countSchema, idSchema, pilotSchema } from "./pilot";
import { COMMON_NOTICES, COMMON_REQUESTS } from "./socket";
import { gameSummarySchema, MODES } from "./table";

export const lobbyRequestSchema = z.discriminatedUnion("type", [
  ...COMMON_REQUESTS,
  ...CHALLENGE_REQUESTS,
  /** Waits for a ranked game until matched, `unqueue`, or the socket closes. */
  z.object({ type: z.literal("queue"), mode: z.enum(MODES) }),
  z.object({ type: z.literal("unqueue") }),
]);
export type LobbyRequest = z.infer<typeof lobbyRequestSchema>;

const lobbySchema = z.object({
  /** `pilots` and `games` are cut short on a busy server; this is not. */
  online: countSchema,
  pilots: z.array(z.extend(pilotSchema, { doing: z.enum(["lobby", "flying", "watching", "playing"]) })),
  games: z.array(z.extend(gameSummarySchema, { spectators: countSchema })),
  queued: z.record(z.enum(MODES), countSchema),
  /** Goes up when a ladder may have changed. */
  ladderRevision: z.optional(countSchema),
});
export type Lobby = z.infer<typeof lobbySchema>;

export const lobbyNoticeSchema = z.discriminatedUnion("type", [
  ...COMMON_NOTICES,
  ...CHALLENGE_NOTICES,
  /** With `isPersonal`, the receiver's own `account` or `history` has changed too. */
  z.object({ type: z.literal("lobby"), lobby: lobbySchema, isPersonal: z.optional(z.boolean()) }),
  /** Join this game and `sit`. */
  z.object({ type: z.literal("matched"), game: idSchema }),
]);
export type LobbyNotice = z.infer<typeof lobbyNoticeSchema>;
