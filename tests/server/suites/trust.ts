import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { CARDS } from "@/lib/engine/combat/cards";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { CONCEDE } from "@/lib/engine/core/contract";
import { createNonce } from "@/lib/protocol/online/fairness";
import { LIMITS } from "@/lib/protocol/online/limits";
import { CHANNEL, CLOSE, seal } from "@/lib/protocol/online/socket";
import { moves } from "@/lib/server/db/schema";
import { DUEL, eventually, friendlyGame, inTurnOrder, playOn } from "../player";
import { breakTable, guests, server } from "../server";

async function duel() {
  const players = await guests(3);
  const { id, tabs } = await friendlyGame(players.slice(0, 2));
  const [mover, waiter] = inTurnOrder(tabs);
  return { id, tabs, players, mover, waiter, turn: await mover.pass() };
}

describe("a game room", () => {
  it("refuses an action out of turn, whatever seat it claims", async () => {
    const { mover, waiter, turn } = await duel();
    const seat = mover.last("table").seat;
    expect(await waiter.ask({ ...turn, seat, action: { ...turn.action, seat } })).toBe("not-your-turn");
    expect(await mover.ask(turn)).toBeNull();
  });

  it("refuses a spectator everything but chat", async () => {
    const { id, players, turn } = await duel();
    const watcher = await players[2].enter(id);
    for (const message of [turn, { type: "act", action: CONCEDE }, { type: "stand" }, { type: "rematch" }]) {
      expect(await watcher.ask(message)).toBe("no-seat");
    }
    expect(await watcher.ask({ type: "sit", loadout: STARTER_DECK, nonce: createNonce() })).toBe(
      "not-seating",
    );
    expect(await watcher.ask({ type: "say", text: "Good luck" })).toBeNull();
  });

  it("takes a repeated action once, from one tab or two, and never later", async () => {
    const { id, players, mover, waiter, turn } = await duel();
    const twin = await players[mover.last("table").seat!]!.enter(id);
    const codes = await Promise.all([mover.ask(turn), mover.ask(turn), twin.ask(turn)]);
    expect(codes.filter((code) => code === null)).toHaveLength(1);
    await waiter.sees("update", { seq: 1 });
    await waiter.does(await waiter.pass());
    expect(await mover.ask(turn)).toMatch(/stale/);
    expect(mover.last("update").seq).toBe(2);
  });

  it("refuses a card that is not in hand", async () => {
    const { mover, turn } = await duel();
    const forged = CARDS.find((card) => !STARTER_DECK.cards.includes(card.id))!.id;
    expect(await mover.ask({ ...turn, action: { ...turn.action, play: [forged] } })).toMatch(/hand/);
    expect(mover.last("update").seq).toBe(0);
  });

  it.each([
    ["combat", { ...STARTER_DECK, cards: Array(20).fill("plasma-bolt") }, "20 copies of Plasma Bolt"],
    ["combat", { ...STARTER_DECK, ship: "moon" }, "ship"],
    ["combat", { faction: "spades", cards: ["AS"] }, "ship"],
    ["constructed", { faction: "spades", cards: ["AS"] }, "at least 20"],
    ["shared", {}, "faction"],
  ] as const)("refuses an illegal %s deck, and says why (case %#)", async (mode, loadout, why) => {
    const [ada] = await guests(1);
    const tab = await ada.enter((await ada.call("host", { ...DUEL, mode })).id);
    expect((await tab.link.ask({ type: "sit", loadout, nonce: createNonce() }))!.message).toContain(why);
    expect(tab.last("table").table.seats[0]!.hasSat).toBe(false);
  });

  it("refuses malformed messages and frames, and plays on", async () => {
    const { tabs, mover, turn } = await duel();
    const messages = [
      null,
      7,
      [],
      {},
      { type: "win" },
      { type: "act" },
      { ...turn, action: { ...turn.action, play: "all" } },
    ];
    for (const message of messages) expect(await mover.ask(message)).toBe("malformed");

    const { room } = mover.link;
    const frames = [[], [13], [13, 0xdb, 0xff, 0xff, 0xff, 0xff], [17, 0xa1, 0x6d, 0xff], [99, 1, 2]];
    for (const frame of frames) room.connection.send(Uint8Array.from(frame));
    room.send(CHANNEL, turn);
    room.sendBytes("other", seal(turn));
    room.sendBytes(CHANNEL, new TextEncoder().encode("[".repeat(4000)));
    const unnumbered = () => mover.all("reply").filter((reply) => reply.ref === null);
    await eventually(() =>
      expect(unnumbered().map((reply) => reply.refusal!.code)).toEqual(Array(8).fill("malformed")),
    );
    await playOn(tabs, 2);
  });

  it("closes a socket on an oversized message, and keeps its seat", async () => {
    const { id, players, mover, turn } = await duel();
    void mover.ask({ ...turn, padding: "x".repeat(LIMITS.messageBytes) });
    expect(await mover.link.closed).toBe(CLOSE.tooLarge);
    expect(await (await players[mover.last("table").seat!]!.enter(id)).ask(turn)).toBeNull();
  });

  it("slows a hasty socket down, and closes a flooding one", async () => {
    const { mover, waiter } = await duel();
    const burst = (count: number) =>
      Promise.all(Array.from({ length: count }, () => waiter.ask({ type: "ping" })));
    expect(await burst(4 * LIMITS.messagesPerSecond)).toContain("too-fast");
    await burst(40 * LIMITS.messagesPerSecond);
    expect(await waiter.link.closed).toBe(CLOSE.flooding);
    await mover.does(await mover.pass());
  });

  it("acknowledges nothing, and shows nothing, that it could not store", async () => {
    const { id, players, mover, waiter, turn } = await duel();
    const mend = await breakTable("moves");
    expect(await mover.ask(turn)).toBe("server-fault");
    expect(await waiter.link.closed).toBe(1012);
    expect(waiter.last("update").seq).toBe(0);
    const [logged] = server.errors.splice(0);
    expect(logged).toContain("broken");
    expect(logged).not.toContain("jettison");

    await mend();
    expect(await (await players[mover.last("table").seat!]!.enter(id)).ask(turn)).toBeNull();
  });

  it("gives way to a move that was stored without its knowing", async () => {
    const { id, players, mover, turn } = await duel();
    const seat = mover.last("table").seat!;
    await server.services.db
      .insert(moves)
      .values({ gameId: id, seq: 1, seat, action: turn.action, timeouts: 0, madeAt: new Date() });
    expect(await mover.ask({ type: "act", action: CONCEDE })).toBe("server-fault");
    expect(server.errors.splice(0)).toHaveLength(1);
    expect((await players[seat]!.enter(id)).last("update")).toMatchObject({ seq: 1, outcome: null });
  });
});

describe("a socket", () => {
  it("needs the session of the pilot who reserved it", async () => {
    const [ada, thief] = await guests(2);
    const reservation = await ada.call("join", { room: "lobby" });
    await expect(thief.connect(reservation, () => {})).rejects.toMatchObject({ code: CLOSE.refused });
  });

  it.each([
    [{ origin: "http://elsewhere.invalid" }, 403],
    [{ cookie: "" }, 401],
  ])("is refused with the headers %j", async (headers, status) => {
    const [ada] = await guests(1);
    const { room, sessionId } = await ada.call("join", { room: "lobby" });
    const url = `${server.origin.replace("http", "ws")}/rt/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    const [error] = await once(new WebSocket(url, { headers: { cookie: ada.cookie, ...headers } }), "error");
    expect(error.message).toContain(String(status));
  });

  it("is refused beyond an account's limit of rooms, until one closes", async () => {
    const [ada] = await guests(1);
    const spare = await ada.call("join", { room: "lobby" });
    const tabs = await Promise.all(
      Array.from({ length: LIMITS.roomsPerAccount }, () => ada.open({ room: "lobby" })),
    );
    await expect(ada.open({ room: "sector" })).rejects.toMatchObject({ code: "too-many-rooms" });
    await expect(ada.connect(spare, () => {})).rejects.toThrow("Close a tab");
    await tabs[0]!.link.room.leave();
    expect((await ada.open({ room: "sector" })).last("sector").pilots).toHaveLength(1);
  });
});
