import { unpack } from "@colyseus/msgpackr/unpack";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { ONLINE_PATH, type AnswerOf, type Destination } from "@/lib/protocol/online/routes";
import { CHANNEL, CLOSE, HEARTBEAT } from "@/lib/protocol/online/socket";
import { call, NO_SOCKET, UNREACHABLE } from "./api";

// The rooms use four of Colyseus's frames and none of its state sync. Its own client would add 35 KB of gzipped
// script to every online page, so those frames are read here, and tested against the server library's.
const FRAME = { joined: 10, error: 11, data: 13, bytes: 17 } as const;
/** A short string starts with this plus its length. Longer ones have a marker, then their length. */
const SHORT_STRING = 0xa0;
const LONG_STRING_HEADERS: Record<number, number | undefined> = { 0xd9: 2, 0xda: 3 };
const BYTES_HEADER = [FRAME.bytes, SHORT_STRING + CHANNEL.length, ...new TextEncoder().encode(CHANNEL)];

const HANDSHAKE_MS = 15_000;
const FAILED = { ok: false, refusal: UNREACHABLE } as const;

export interface Socket {
  listen(onMessage: (message: unknown) => void, onClose: (code: number) => void, onBeat?: () => void): void;
  send(bytes: Uint8Array): void;
  /** Nothing is heard from it afterwards. */
  close(): void;
}

/** Reserves a place in a room, and opens one socket to it. */
export async function dial(destination: Destination): Promise<Result<Socket>> {
  const seat = await call("join", destination);
  if (!seat.ok) return seat;
  const socket = new WebSocket(addressOf(seat.value));
  socket.binaryType = "arraybuffer";
  const overdue = setTimeout(() => socket.close(), HANDSHAKE_MS);
  let hasOpened = false;
  socket.onopen = () => (hasOpened = true);
  const greeting = await new Promise<Uint8Array | null>((resolve) => {
    socket.onmessage = ({ data }) => resolve(new Uint8Array(data));
    socket.onclose = () => resolve(null);
  });
  clearTimeout(overdue);
  if (greeting?.[0] === FRAME.joined) return accept(joined(socket));
  socket.close();
  if (!hasOpened) return { ok: false, refusal: NO_SOCKET };
  return greeting?.[0] === FRAME.error ? readError(greeting) : FAILED;
}

function addressOf({ sessionId, room }: AnswerOf<"join">): string {
  const scheme = location.protocol.replace("http", "ws");
  const server = room.publicAddress ?? location.host + ONLINE_PATH;
  return `${scheme}//${server}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
}

/** After the frame's type come a marker, a 16-bit code with its low byte first, and a string. */
function readError(frame: Uint8Array): Result<never> {
  const [, , low = 0, high = 0, marker = 0] = frame;
  if (low + high * 256 !== CLOSE.refused) return FAILED;
  return refuse("refused", new TextDecoder().decode(frame.subarray(4 + (LONG_STRING_HEADERS[marker] ?? 1))));
}

function joined(socket: WebSocket): Socket {
  const send = (...bytes: number[]): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(Uint8Array.from(bytes));
  };
  return {
    listen(onMessage, onClose, onBeat) {
      socket.onmessage = ({ data }) => {
        const frame = new Uint8Array(data);
        if (frame[0] === FRAME.data) onMessage(unpack(frame.subarray(BYTES_HEADER.length)));
        if (frame[0] === HEARTBEAT.frame) onBeat?.();
      };
      socket.onclose = ({ code }) => onClose(code);
      // The server holds its messages back until it gets this.
      send(FRAME.joined);
    },
    send: (bytes) => send(...BYTES_HEADER, ...bytes),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
