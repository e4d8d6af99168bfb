import { EventEmitter } from "node:events";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import type { WebSocket } from "ws";
import { HEARTBEAT } from "@/lib/protocol/online/socket";
import { Heartbeat } from "@/lib/server/rooms/heartbeat";

/** How far the clock has jumped while no timer could run. */
let stalled = 0;
beforeAll(() => {
  vi.useFakeTimers();
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + stalled);
});
afterAll(() => vi.useRealTimers());

function watch() {
  const far = { isAnswering: true, changes: [] as boolean[] };
  const socket = Object.assign(new EventEmitter(), {
    readyState: 1,
    ping: () => far.isAnswering && setTimeout(() => socket.emit("pong"), 500),
    send: vi.fn(),
    terminate: vi.fn(),
  });
  const heartbeat: Heartbeat = new Heartbeat(socket as unknown as WebSocket, () =>
    far.changes.push(heartbeat.isSilent),
  );
  onTestFinished(() => void socket.emit("close"));
  return { far, socket };
}

it.each([0, 700, 1400, 2100])("notices within five seconds a silence that begins after %i ms", (ms) => {
  const { far, socket } = watch();
  vi.advanceTimersByTime(ms);
  far.isAnswering = false;
  vi.advanceTimersByTime(5000);
  expect(far.changes).toEqual([true]);
  expect(socket.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(HEARTBEAT.goneMs);
  expect(socket.terminate).toHaveBeenCalled();
});

it("blames nobody for the server's own stalls", () => {
  const { far, socket } = watch();
  for (const stall of [60_000, 1900, 2100, 300, 3950]) {
    vi.advanceTimersByTime(600);
    stalled += stall;
    vi.advanceTimersByTime(600);
  }
  expect(far.changes).toEqual([]);
  expect(socket.send).toHaveBeenCalled();
  expect(socket.terminate).not.toHaveBeenCalled();
});
