import type * as z from "zod/mini";
import { parse } from "@/lib/engine/core/parse";
import type { Refusal, Result } from "@/lib/engine/core/result";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";

/** Thrown to turn a request down. Any other error is a fault of the server, and its text stays in the log. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }

  get refusal(): Refusal {
    return { code: this.code, message: this.message };
  }
}

export const FAULT = new Refused("server-fault", "The server could not do that. Try again.", 500);
export const SIGNED_OUT = new Refused("signed-out", "Sign in first, or play as a guest.", 401);
export const BANNED = new Refused("banned", SESSION_ENDINGS.banned.message, 403);
export const TOO_FAST = new Refused("too-fast", "That was too much at once. Wait a moment.", 429);

export function valueOrRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.refusal.code, result.refusal.message);
  return result.value;
}

export function parseOrRefuse<T>(schema: z.ZodMiniType<T>, input: unknown): T {
  return valueOrRefuse(parse(schema, input));
}
