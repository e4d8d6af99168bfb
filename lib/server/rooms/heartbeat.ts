import type { WebSocket } from "ws";
import { HEARTBEAT } from "@/lib/protocol/online/socket";

const BEAT = Uint8Array.of(HEARTBEAT.frame);
const BEATS_UNTIL_GONE = HEARTBEAT.goneMs / HEARTBEAT.everyMs;

/**
 * Watches one socket until it closes. A browser answers a ping by itself, even in a hidden tab, but can't see one, so
 * a frame goes with it. Silence is only reported at first: a slow line is not hung up on.
 */
export class Heartbeat {
  /** When the other end last answered, by `performance.now`. */
  heardAt = performance.now();
  isSilent = false;
  /** Counted in beats and not in time, so that a busy server blames nobody for its own delay. */
  private unanswered = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly onChange: () => void,
  ) {
    if (socket.readyState === socket.CLOSED) return;
    const timer = setInterval(() => this.beat(), HEARTBEAT.everyMs).unref();
    socket.once("close", () => clearInterval(timer));
    socket.on("pong", () => {
      this.heardAt = performance.now();
      this.unanswered = 0;
      this.setSilent(false);
    });
  }

  private beat(): void {
    const { socket } = this;
    if (this.unanswered >= BEATS_UNTIL_GONE) return socket.terminate();
    // Timers run before sockets are read, so an answer may be waiting.
    if (this.unanswered++ > 0) setImmediate(() => this.setSilent(this.unanswered > 0));
    socket.ping();
    socket.send(BEAT);
  }

  private setSilent(isSilent: boolean): void {
    if (isSilent === this.isSilent) return;
    this.isSilent = isSilent;
    this.onChange();
  }
}
