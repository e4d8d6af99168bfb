import { Room } from "colyseus.js";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { ONLINE_PATH, type AnswerOf } from "@/lib/protocol/online/routes";
import { CHANNEL, CLOSE, HEARTBEAT } from "@/lib/protocol/online/socket";
import { NO_SOCKET, UNREACHABLE } from "./api";

const HANDSHAKE_TIMEOUT_MS = 15_000;

export interface Socket {
  listen(onMessage: (message: unknown) => void, onClose: (code: number) => void, onBeat?: () => void): void;
  send(bytes: Uint8Array): void;
  /** No listener is called afterwards. */
  close(): void;
}

/**
 * Colyseus's room reads and writes the frames, on a WebSocket that is opened here. Its `Client` hides the socket until
 * it has joined, so it can't time out or tell a blocked Upgrade from a cut. It also passes Node's options to every
 * WebSocket first, which Safari logs as an error.
 */
export class RoomSocket extends Room {
  private readonly socket: WebSocket;
  private onBeat?: () => void;

  constructor({ sessionId, room }: AnswerOf<"join">) {
    super(room.name);
    const scheme = location.protocol.replace("http", "ws");
    const server = room.publicAddress ?? location.host + ONLINE_PATH;
    const socket = new WebSocket(
      `${scheme}//${server}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    );
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => {
      if (new Uint8Array(event.data)[0] === HEARTBEAT.frame) this.onBeat?.();
      else this.onMessageCallback(event);
    };
    this.socket = socket;
    this.connection = {
      send(frame: Uint8Array<ArrayBuffer>) {
        if (socket.readyState === WebSocket.OPEN) socket.send(frame);
      },
    } as Room["connection"];
    // The default listener logs a warning, though a refusal is an ordinary answer.
    this.onError.clear();
  }

  async join(): Promise<Result<Socket>> {
    const { socket } = this;
    const timeout = setTimeout(() => socket.close(), HANDSHAKE_TIMEOUT_MS);
    const joined = await new Promise<Result<Socket>>((resolve) => {
      let failure = NO_SOCKET;
      const fail = (): void => resolve({ ok: false, refusal: failure });
      socket.onopen = () => (failure = UNREACHABLE);
      socket.onclose = fail;
      this.onError((code, message = "") =>
        code === CLOSE.refused ? resolve(refuse("refused", message)) : fail(),
      );
      this.onJoin(() => resolve(accept(this.asSocket())));
    });
    clearTimeout(timeout);
    if (!joined.ok) this.close();
    return joined;
  }

  private asSocket(): Socket {
    return {
      listen: (onMessage, onClose, onBeat) => {
        this.onMessage(CHANNEL, onMessage);
        this.socket.onclose = ({ code }) => onClose(code);
        this.onBeat = onBeat;
      },
      send: (bytes) => this.sendBytes(CHANNEL, bytes),
      close: () => this.close(),
    };
  }

  private close(): void {
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
