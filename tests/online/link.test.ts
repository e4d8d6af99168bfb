import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { accept, refuse } from "@/lib/engine/core/result";
import { lobbyNoticeSchema, type LobbyNotice, type LobbyRequest } from "@/lib/protocol/online/lobby-room";
import { CLOSE, HEARTBEAT } from "@/lib/protocol/online/socket";
import { NO_SOCKET } from "@/lib/session/online/api";
import { dial } from "@/lib/session/online/dial";
import { Link, type Connection } from "@/lib/session/online/link";
import { FakeSocket } from "./fake-socket";

vi.mock("@/lib/session/online/dial");

let sockets: FakeSocket[];
beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  vi.mocked(dial)
    .mockReset()
    .mockImplementation(async () => accept(sockets[sockets.push(new FakeSocket()) - 1]!));
});
afterEach(() => vi.useRealTimers());

function wordFor(connection: Connection): string {
  if (connection.status === "ended") return connection.reason.code;
  if (connection.status === "lost") return connection.cause?.code ?? "lost";
  return connection.status === "open" && connection.isSilent ? "silent" : connection.status;
}

async function open() {
  const statuses: string[] = [];
  const heard: LobbyNotice[] = [];
  const link = new Link<LobbyRequest, LobbyNotice>({
    destination: () => ({ room: "lobby" }),
    schema: lobbyNoticeSchema,
    onNotice: (notice) => heard.push(notice),
    onConnection: (connection) => statuses.push(wordFor(connection)),
  });
  await vi.advanceTimersByTimeAsync(0);
  return { link, statuses, heard };
}

describe("a link to a room", () => {
  it("gives each request its own reply, in whatever order they come", async () => {
    const { link, heard } = await open();
    const replies = [link.request({ type: "unqueue" }), link.request({ type: "say", text: "" })];
    const refusal = { code: "malformed", message: "There is nothing to say." };
    sockets[0]!.reply(1, refusal);
    sockets[0]!.reply(0, null);
    expect(await Promise.all(replies)).toEqual([null, refusal]);
    expect(heard).toEqual([]);
  });

  it("joins again after a drop, and never repeats what was in flight", async () => {
    const { link, statuses } = await open();
    const inFlight = link.request({ type: "say", text: "hello" });
    sockets[0]!.drop(1006);
    expect(await inFlight).toMatchObject({ code: "dropped" });
    expect(await link.request({ type: "unqueue" })).toMatchObject({ code: "dropped" });
    await vi.advanceTimersByTimeAsync(400);
    expect(statuses).toEqual(["open", "lost", "open"]);
    expect(sockets[1]!.sent).toEqual([]);
  });

  it("warns of silence within five seconds, and keeps the socket if the server was only busy", async () => {
    const { statuses } = await open();
    for (let beats = 0; beats < 30; beats++) {
      await vi.advanceTimersByTimeAsync(HEARTBEAT.everyMs);
      sockets[0]!.beat();
    }
    expect(statuses).toEqual(["open"]);
    await vi.advanceTimersByTimeAsync(5000);
    expect(statuses).toEqual(["open", "silent"]);
    sockets[0]!.beat();
    expect(statuses).toEqual(["open", "silent", "open"]);
    expect(sockets).toMatchObject([{ closed: false, sent: [] }]);
  });

  it("gives up on a socket that stays silent", async () => {
    const { statuses } = await open();
    await vi.advanceTimersByTimeAsync(11_000);
    expect(statuses).toEqual(["open", "silent", "lost", "open"]);
    expect(sockets[0]!.closed).toBe(true);
  });

  it("names the cause when the server keeps answering but no socket opens, and still recovers", async () => {
    for (let tries = 0; tries < 3; tries++)
      vi.mocked(dial).mockResolvedValueOnce({ ok: false, refusal: NO_SOCKET });
    const { statuses } = await open();
    await vi.advanceTimersByTimeAsync(3000);
    expect(statuses).toEqual(["lost", "lost", "no-socket", "open"]);
  });

  it("keeps trying an unreachable server, at a bounded rate, until it is closed", async () => {
    vi.mocked(dial).mockResolvedValue(refuse("unreachable", "No."));
    const { link } = await open();
    await vi.advanceTimersByTimeAsync(60_000);
    const attempts = vi.mocked(dial).mock.calls.length;
    expect(attempts).toBeGreaterThanOrEqual(12);
    expect(attempts).toBeLessThanOrEqual(30);
    link.close();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(dial).toHaveBeenCalledTimes(attempts);
  });

  it.each([
    ["replaced", (socket: FakeSocket) => socket.drop(CLOSE.replaced)],
    ["out-of-date", (socket: FakeSocket) => socket.tell({ type: "matched", game: 7 })],
  ])("stops for good when it is %s", async (code, cause) => {
    const { statuses } = await open();
    cause(sockets[0]!);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(statuses).toEqual(["open", code]);
  });

  it("does not retry a refusal that the server meant", async () => {
    vi.mocked(dial).mockResolvedValue(refuse("no-game", "There is no such game."));
    const { statuses } = await open();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(statuses).toEqual(["no-game"]);
  });

  it("hangs up a socket that opens after it was closed", async () => {
    const opening = new Link({
      destination: () => ({ room: "lobby" }),
      schema: lobbyNoticeSchema,
      onNotice: vi.fn(),
      onConnection: vi.fn(),
    });
    opening.close();
    await vi.advanceTimersByTimeAsync(0);
    expect(sockets[0]!.closed).toBe(true);
  });
});
