import type { WebSocket } from "ws";
import { at, range } from "@/lib/engine/core/list";
import { HEARTBEAT } from "@/lib/protocol/online/socket";

const BEAT = Uint8Array.of(HEARTBEAT.frame);
const BEATS_UNTIL_GONE = HEARTBEAT.goneMs / HEARTBEAT.everyMs;
/** Sockets take their beats in groups. All at once would hold up the games, and one by one wakes the process too often. */
const GROUPS = 40;
const STEP_MS = HEARTBEAT.everyMs / GROUPS;

const groups = range(GROUPS).map(() => new Set<() => void>());
let lastJoined = 0;
let lastStep = 0;
let timer: NodeJS.Timeout | undefined;

/** By the clock, so that a timer which runs late slows no heartbeat. */
function beatDueGroups(): void {
  const due = Math.floor(performance.now() / STEP_MS);
  for (let step = Math.max(lastStep, due - GROUPS) + 1; step <= due; step++) {
    for (const beat of at(groups, step % GROUPS)) beat();
  }
  lastStep = due;
}

/** Gives the function that stops it. */
function onEveryBeat(beat: () => void): () => void {
  timer ??= setInterval(beatDueGroups, STEP_MS).unref();
  const group = at(groups, ++lastJoined % GROUPS).add(beat);
  return () => group.delete(beat);
}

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
  private beatenAt = performance.now();

  constructor(
    private readonly socket: WebSocket,
    private readonly onChange: () => void,
  ) {
    if (socket.readyState === socket.CLOSED) return;
    socket.once(
      "close",
      onEveryBeat(() => this.beat()),
    );
    socket.on("pong", () => {
      this.heardAt = performance.now();
      this.unanswered = 0;
      this.setSilent(false);
    });
  }

  private beat(): void {
    const { socket } = this;
    // After a late beat the next is due too soon for an answer. Nor may one come before the room's greeting.
    if (performance.now() - this.beatenAt < HEARTBEAT.everyMs / 2) return;
    this.beatenAt = performance.now();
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
