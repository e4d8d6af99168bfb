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

/** Why the server closed a socket. After any other code, join again. */
export const CLOSE = {
  /** Set by the WebSocket layer: a message was over the size limit. */
  tooLarge: 1009,
  /** The same account entered the sector from another tab. */
  replaced: 4401,
  /** The code of the error that joining fails with, when trying again would not help. */
  refused: 4403,
  flooding: 4429,
} as const;

/** Every room has chat. Muting is up to the client. */
const saySchema = z.object({
  type: z.literal("say"),
  text: z.string().check(
    z.overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu, " ").trim()),
    z.minLength(1, "There is nothing to say."),
    z.maxLength(LIMITS.chatLength, `A chat line has at most ${LIMITS.chatLength} characters.`),
  ),
});

/** The reply to a `ping` comes after all that the room has sent so far. */
export const COMMON_REQUESTS = [saySchema, z.object({ type: z.literal("ping") })] as const;
export type CommonRequest = z.infer<(typeof COMMON_REQUESTS)[number]>;

export const COMMON_NOTICES = [
  /** `ref` is null when a refused message had none. */
  z.object({ type: z.literal("reply"), ref: z.nullable(countSchema), refusal: z.nullable(refusalSchema) }),
  z.object({ type: z.literal("chat"), from: z.object({ id: idSchema, name: z.string() }), text: z.string() }),
] as const;
export type CommonNotice = z.infer<(typeof COMMON_NOTICES)[number]>;
