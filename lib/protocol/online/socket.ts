import * as z from "zod/mini";
import { LIMITS } from "./limits";
import { countSchema, idSchema } from "./pilot";

/** The one Colyseus message type. A client calls `sendBytes` with a `seal`ed message; the server sends objects. */
export const CHANNEL = "m";

/** With a `ref`, the server answers with one `reply`, after whatever the message caused. */
export const envelopeSchema = z.object({ ref: z.optional(countSchema), message: z.unknown() });

export function seal(message: unknown, ref?: number): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ ref, message }));
}

export const refusalSchema = z.object({ code: z.string(), message: z.string() });

/**
 * The server sends each socket a ping and a frame of this one byte, which Colyseus's client ignores. Either end takes
 * a missed beat as silence, and hangs up only later.
 */
export const HEARTBEAT = { frame: 18, everyMs: 2000, goneMs: 20_000 } as const;

/** Why the server closed a socket. After any code but these and `SESSION_ENDINGS`, join again. */
export const CLOSE = {
  /** Set by the WebSocket layer: a message was over the size limit. */
  tooLarge: 1009,
  /** The same account entered the sector from another tab. */
  replaced: 4401,
  /** The code of the error that joining fails with, when trying again would not help. */
  refused: 4403,
  flooding: 4429,
} as const;

/** Why a socket's session no longer stands: the code that closes the socket, and what to tell its player. */
export const SESSION_ENDINGS = {
  /** The server did not hear which of the others it was. */
  "session-ended": { code: 4410, message: "Your session has ended." },
  "left-in-other-tab": { code: 4411, message: "You signed out in another tab." },
  "switched-in-other-tab": { code: 4412, message: "You signed in again in another tab." },
  revoked: { code: 4413, message: "This browser was signed out from another one." },
  "password-changed": { code: 4414, message: "Your password was changed in another browser." },
  deleted: { code: 4415, message: "Your account was deleted." },
  banned: { code: 4416, message: "The host has banned this pilot from the server." },
} as const;
export type SessionEnding = keyof typeof SESSION_ENDINGS;

/** Every room has chat. A line is not sent to those who have blocked its speaker. */
const saySchema = z.object({
  type: z.literal("say"),
  text: z.string().check(
    z.overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu, " ").trim()),
    z.minLength(1, "There is nothing to say."),
    z.maxLength(LIMITS.chatLength, `A chat line has at most ${LIMITS.chatLength} characters.`),
  ),
});

/** Tells the host of a pilot's name or, with `line`, of something that they lately said in this room. */
const reportSchema = z.object({ type: z.literal("report"), pilot: idSchema, line: z.optional(z.string()) });

/** The reply to a `ping` comes after all that the room has sent so far. */
export const COMMON_REQUESTS = [saySchema, reportSchema, z.object({ type: z.literal("ping") })] as const;
export type CommonRequest = z.infer<(typeof COMMON_REQUESTS)[number]>;

export const COMMON_NOTICES = [
  /** `ref` is null when a refused message had none. */
  z.object({ type: z.literal("reply"), ref: z.nullable(countSchema), refusal: z.nullable(refusalSchema) }),
  z.object({
    type: z.literal("chat"),
    from: z.object({ id: idSchema, name: z.string() }),
    text: z.string(),
    /** Milliseconds since the epoch, and different for each line of a room. */
    saidAt: z.optional(z.number()),
  }),
] as const;
export type CommonNotice = z.infer<(typeof COMMON_NOTICES)[number]>;
