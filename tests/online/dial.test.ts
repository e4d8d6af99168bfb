import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { unwrap } from "@/lib/engine/core/result";
import { CHANNEL, CLOSE, HEARTBEAT } from "@/lib/protocol/online/socket";
import { dial } from "@/lib/session/online/dial";

let server: WebSocketServer;

beforeEach(async () => {
  server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  vi.stubGlobal("location", new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
  // Unlike a browser's, this one throws an error that nobody listens for.
  vi.stubGlobal(
    "WebSocket",
    class extends WebSocket {
      constructor(address: string) {
        super(address);
        this.on("error", () => {});
      }
    },
  );
  vi.stubGlobal("fetch", async () =>
    Response.json({ sessionId: "s", room: { name: "n", roomId: "r", processId: "p" } }),
  );
});
afterEach(() => server.close());

async function answerCall() {
  const dialled = dial({ room: "lobby" });
  const [far, request] = await once(server, "connection");
  return { dialled, far: far as WebSocket, path: request.url };
}

it("reads and writes the frames of the Colyseus server", async () => {
  const { dialled, far, path } = await answerCall();
  expect(path).toBe("/rt/p/r?sessionId=s");
  far.send(getMessageBytes[Protocol.JOIN_ROOM]("token", "none"));
  const socket = unwrap(await dialled);
  const heard: unknown[] = [];
  const closed = new Promise((resolve) => socket.listen((message) => heard.push(message), resolve));
  expect([...(await once(far, "message"))[0]]).toEqual([Protocol.JOIN_ROOM]);

  const bytes = Uint8Array.of(1, 2);
  socket.send(bytes);
  expect((await once(far, "message"))[0]).toEqual(
    getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, CHANNEL, undefined, bytes),
  );

  const notice = {
    type: "update",
    events: [
      { text: "Åsa ♠", n: 0.1 },
      { text: "", n: 1e12 },
    ],
    outcome: null,
  };
  for (const message of [notice, notice]) far.send(getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, message));
  far.close(CLOSE.replaced);
  expect(await closed).toBe(CLOSE.replaced);
  expect(heard).toEqual([notice, notice]);
});

it("reports a heartbeat, which is no message", async () => {
  const { dialled, far } = await answerCall();
  far.send(getMessageBytes[Protocol.JOIN_ROOM]("token", "none"));
  const socket = unwrap(await dialled);
  const [onMessage, onBeat] = [vi.fn(), vi.fn()];
  const closed = new Promise((resolve) => socket.listen(onMessage, resolve, onBeat));
  far.send(Uint8Array.of(HEARTBEAT.frame));
  far.close();
  await closed;
  expect(onBeat).toHaveBeenCalledOnce();
  expect(onMessage).not.toHaveBeenCalled();
});

it.each([5, 100, 300])("gives the reason for a refusal, of %i letters", async (length) => {
  const { dialled, far } = await answerCall();
  const message = "é".padEnd(length, "x");
  const warn = vi.spyOn(console, "warn");
  far.send(getMessageBytes[Protocol.ERROR](CLOSE.refused, message));
  expect(await dialled).toEqual({ ok: false, refusal: { code: "refused", message } });
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  ["a fault", (far: WebSocket) => far.send(getMessageBytes[Protocol.ERROR](1012, "Try again."))],
  ["a cut", (far: WebSocket) => far.terminate()],
])("takes %s while joining as worth another try", async (_, cause) => {
  const { dialled, far } = await answerCall();
  cause(far);
  expect(await dialled).toMatchObject({ refusal: { code: "unreachable" } });
});

it("tells a socket that never opens from a server that can't be reached", async () => {
  server.options.verifyClient = () => false;
  expect(await dial({ room: "lobby" })).toMatchObject({ refusal: { code: "no-socket" } });
});
