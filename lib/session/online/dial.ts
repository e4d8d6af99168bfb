import { messageOf } from "@/lib/engine/core/parse";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { ONLINE_PATH, type Destination } from "@/lib/protocol/online/routes";
import { CHANNEL, CLOSE } from "@/lib/protocol/online/socket";
import { call, UNREACHABLE } from "./api";

export interface Socket {
  listen(onMessage: (message: unknown) => void, onClose: (code: number) => void): void;
  send(bytes: Uint8Array): void;
  /** Nothing is heard from it afterwards. */
  close(): void;
}

/** Opens one socket to a room. The Colyseus client is loaded only here. */
export async function dial(destination: Destination): Promise<Result<Socket>> {
  try {
    const { Client } = await import("colyseus.js");
    const seat = await call("join", destination);
    if (!seat.ok) return seat;
    const reservation = { ...seat.value, room: { clients: 0, maxClients: 0, ...seat.value.room } };
    const room = await new Client(location.origin + ONLINE_PATH).consumeSeatReservation(reservation);
    return accept({
      listen(onMessage, onClose) {
        room.onMessage(CHANNEL, onMessage);
        room.onLeave(onClose);
      },
      send(bytes) {
        if (room.connection.isOpen) room.sendBytes(CHANNEL, bytes);
      },
      close() {
        room.removeAllListeners();
        room.connection.close();
      },
    });
  } catch (error) {
    const isFinal = error instanceof Error && "code" in error && error.code === CLOSE.refused;
    return isFinal ? refuse("refused", messageOf(error)) : { ok: false, refusal: UNREACHABLE };
  }
}
