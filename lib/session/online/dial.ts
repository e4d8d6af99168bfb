import type { Result } from "@/lib/engine/core/result";
import type { Destination } from "@/lib/protocol/online/routes";
import { call, UNREACHABLE } from "./api";
import type { Socket } from "./room-socket";

export type { Socket };

/** Reserves a place in a room, and opens one socket to it. The page need not wait for the client's script. */
export async function dial(destination: Destination): Promise<Result<Socket>> {
  const client = await import("./room-socket").catch(() => null);
  if (!client) return { ok: false, refusal: UNREACHABLE };
  const seat = await call("join", destination);
  return seat.ok ? new client.RoomSocket(seat.value).join() : seat;
}
