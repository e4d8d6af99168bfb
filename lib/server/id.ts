import { randomBytes } from "node:crypto";

/** Long enough that a game's id can be its invite. */
export function createId(): string {
  return randomBytes(12).toString("base64url");
}
