import { matchMaker } from "@colyseus/core";
import { eq } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadPlayable } from "@/lib/ai/registry";
import { verify } from "@/lib/engine/core/verify";
import { NO_SHOWS, TIMES } from "@/lib/protocol/online/limits";
import type { Mode } from "@/lib/protocol/online/table";
import { moves } from "@/lib/server/db/schema";
import { restartClocks, sweep } from "@/lib/server/games/sweep";
import {
  challenge,
  DUEL,
  eventually,
  friendlyGame,
  inTurnOrder,
  playOn,
  sitDown,
  type Player,
  type Tab,
} from "../player";
import { Relay } from "../relay";
import { changeGame, guests, server, setPoints, storedGame } from "../server";

/** Gives each move in turn its own time, and all later ones the real time, so no test races a clock. */
function scriptTurns(...turns: number[]) {
  server.services.settings.times = {
    ...TIMES,
    allowancePerEvent: 0,
    grace: 0,
    deckBuilding: 1,
    get turn() {
      return turns.shift() ?? TIMES.turn;
    },
  };
}

async function quickMatch(mode: Mode) {
  const players = await guests(2);
  const tabs = await Promise.all(players.map((player) => player.open({ room: "lobby" })));
  for (const tab of tabs) await tab.does({ type: "queue", mode });
  return { id: tabs[1]!.last("matched").game, players };
}

/** A ranked game in which both players have moved. */
async function underWay(mode: Mode) {
  const { id, players } = await quickMatch(mode);
  const tabs = await sitDown(id, players);
  for (const movers = new Set(); movers.size < 2; await playOn(tabs, 1))
    movers.add(tabs[0].last("update").waitingOn[0]);
  return { id, players, tabs };
}

/** Closes a game's room as a restart would, so that its next clock is a fresh one. */
async function closeRoom(id: string, tabs: Tab[]) {
  const room = matchMaker.getLocalRoomById(id);
  server.services.directory.evict(id);
  await Promise.all(tabs.map((tab) => tab.link.closed));
  await eventually(() => expect(matchMaker.getLocalRoomById(id) === room).toBe(false));
}

describe("the clock", () => {
  it("gives a ranked turn 75 seconds, and time to watch what came before", async () => {
    const { id, players } = await quickMatch("combat");
    const { msLeft, events } = (await sitDown(id, players))[0].last("update");
    const full = 75_000 + events.length * TIMES.allowancePerEvent;
    expect(msLeft).toBeLessThanOrEqual(full);
    expect(msLeft).toBeGreaterThan(75_000);
  });

  it("is not wound back by rejoining", async () => {
    const { id, players } = await quickMatch("combat");
    const tabs = await sitDown(id, players);
    await Promise.all(tabs.map((tab) => tab.link.leave()));
    scriptTurns(10 * TIMES.turn);
    const { msLeft, heldMs = 0 } = (await players[0].enter(id)).last("update");
    expect(msLeft! - heldMs).toBeLessThanOrEqual(tabs[0].last("update").msLeft! + 1);
  });

  it.each(["combat", "constructed", "dual"] as const)(
    "forfeits a game of %s on the third timeout in a row",
    async (mode) => {
      const { id, players, tabs } = await underWay(mode);
      scriptTurns(...Array(20).fill(1));
      await closeRoom(id, tabs);
      const tab = await players[0].enter(id);
      const { result, seats } = (await tab.sees("table", { table: { stage: "finished" } })).table;
      const winner = result!.outcome.winner!;
      expect(result).toMatchObject({ forfeit: true, outcome: { reason: "conceded" } });
      expect([seats[winner]!.timeouts, seats[1 - winner]!.timeouts]).toEqual([2, 3]);
      const { points, tokens } = await players[winner]!.account();
      if (mode === "combat") expect(points).toEqual({ combat: 25, resonance: 0 });
      else expect({ ...points, tokens }).toEqual({ combat: 0, resonance: 25, tokens: 0 });

      const { history } = (await players[1].enter(id)).last("update");
      expect(history!.at(-1)).toMatchObject({ lapse: "timed-out" });
      const { record, lapses } = await players[0].call("replay", { id });
      expect(lapses).toEqual([{ seq: record.actions.length, lapse: "timed-out" }]);
      expect(verify((await loadPlayable(record.game)).rules, record).ok).toBe(true);
    },
  );

  it("plays a minimal turn on a timeout, and forgets it once the player moves", async () => {
    const { id, players } = await quickMatch("combat");
    scriptTurns(TIMES.turn, TIMES.turn, 1, 1, 1, 1);
    const tabs = await sitDown(id, players);
    await playOn(tabs, 1);
    const [second] = inTurnOrder(tabs);
    await second.does(await second.pass());
    for (const tab of tabs) await tab.sees("update", { seq: 6, outcome: null });
    expect(tabs[0].last("table").table.seats).toMatchObject([{ timeouts: 2 }, { timeouts: 2 }]);

    const [mover] = inTurnOrder(tabs);
    await playOn(tabs, 1);
    const { table, seat } = mover.last("table");
    expect(table.seats[seat!]!.timeouts).toBe(0);
    await mover.concede();
    const { record } = await players[0].call("replay", { id });
    expect(record.actions[2]!.action).toMatchObject({ type: "turn", play: [], jettison: [] });
    expect(mover.last("table").table.result!.forfeit).toBe(false);
  });

  it("runs on when both players have gone", async () => {
    const { id, players } = await quickMatch("combat");
    scriptTurns(TIMES.turn, TIMES.turn, 1500, 1, 1, 1, 1);
    const tabs = await sitDown(id, players);
    await playOn(tabs, 1);
    const [second] = inTurnOrder(tabs);
    await second.does(await second.pass());
    await Promise.all(tabs.map((tab) => tab.link.leave()));
    await eventually(async () => expect((await storedGame(id)).result).toMatchObject({ forfeit: true }));
  });

  it("starts again after a restart with nobody there, however long that took", async () => {
    const { id, tabs } = await underWay("combat");
    scriptTurns(...Array(20).fill(1));
    await closeRoom(id, tabs);
    const longAgo = new Date(Date.now() - 2 * TIMES.friendlyHold);
    await changeGame(id, { createdAt: longAgo });
    await server.services.db.update(moves).set({ madeAt: longAgo }).where(eq(moves.gameId, id));
    await sweep(server.services);
    await restartClocks(server.services);
    await eventually(async () =>
      expect(await storedGame(id)).toMatchObject({ counted: true, result: { forfeit: true } }),
    );
  });

  it("can be had at a friendly table, where nobody can then be dropped", async () => {
    const players = await guests(2);
    server.services.settings.times.away = 0;
    const { id, tabs } = await friendlyGame(players, { ...DUEL, clock: true });
    expect(tabs[0].last("update").msLeft).toBeGreaterThan(0);
    await tabs[1].link.leave();
    await tabs[0].sees("table", { table: { seats: [{}, { connected: false }] } });
    expect(await tabs[0].ask({ type: "drop", seat: 1 })).toBe("not-away");

    scriptTurns(...Array(20).fill(1));
    await closeRoom(id, tabs.slice(0, 1));
    await restartClocks(server.services);
    await eventually(async () =>
      expect((await storedGame(id)).result).toMatchObject({ forfeit: true, ranks: null }),
    );
  });

  it("stands still for a player whose connection falls silent, and keeps the count through a restart", async () => {
    const { id, players } = await quickMatch("combat");
    const relay = await Relay.to(server.origin);
    onTestFinished(() => relay.close());
    const tabs = await sitDown(id, players);
    const [mover, waiter] = inTurnOrder(tabs);
    const player = players[mover.last("table").seat!]!;
    player.origin = relay.url;
    const far = await player.enter(id);
    await mover.link.leave();

    relay.silence();
    const held = await waiter.sees("table", { clock: { heldMs: expect.any(Number) } });
    relay.mend();
    await far.caughtUp();
    await waiter.sees("table", { table: { seats: [{ connected: true }, { connected: true }] } });
    const { clock } = waiter.last("table");
    expect(clock!.heldMs).toBeUndefined();
    expect(clock!.msLeft).toBeCloseTo(held.clock!.msLeft! - held.clock!.heldMs!, -3);

    await waiter.caughtUp();
    await closeRoom(id, [far, waiter]);
    const again = await players[waiter.last("table").seat!]!.enter(id);
    expect(again.last("update").heldMs).toBeLessThanOrEqual(held.clock!.heldMs!);
  });

  it("calls off a ranked game that a player never moves in, and makes them wait if they do it again", async () => {
    const [idler, rival] = await guests(2);
    const queue = async (player: Player) => {
      const tab = await player.open({ room: "lobby" });
      const refusal = await tab.link.ask({ type: "queue", mode: "shared" });
      await tab.link.room.leave();
      return refusal;
    };
    const missOne = async () => {
      const id = await challenge(idler, rival);
      const tabs = await sitDown(id, [idler, rival]);
      if (inTurnOrder(tabs)[0] === tabs[1]) await playOn(tabs, 1);
      scriptTurns(1);
      await closeRoom(id, tabs);
      const { table } = await (
        await rival.enter(id)
      ).sees("table", { table: { stage: "abandoned", result: null } });
      expect(table.seats.map(({ noShow }) => noShow)).toEqual([true, undefined]);
      return id;
    };
    await setPoints(idler, 50);
    const missed = [await missOne()];
    expect(await queue(idler)).toBeNull();
    missed.push(await missOne());
    expect(await queue(idler)).toMatchObject({
      code: "must-wait",
      message: expect.stringContaining("2 ranked games"),
    });
    expect(await queue(rival)).toBeNull();
    expect([(await idler.account()).points.combat, (await rival.account()).points.combat]).toEqual([50, 0]);

    for (const id of missed) await changeGame(id, { endedAt: new Date(Date.now() - NO_SHOWS.waitMs) });
    expect(await queue(idler)).toBeNull();
  });

  it("blames a ranked game's calling off on the player who was being waited for, and no other", async () => {
    const [ada, bo] = await guests(2);
    for (const [stander, noShows] of [
      [0, [undefined, undefined]],
      [1, [undefined, true]],
    ] as const) {
      const id = await challenge(ada, bo);
      const tabs = [await ada.enter(id), await bo.enter(id)];
      await tabs[0]!.sit();
      await tabs[stander]!.does({ type: "stand" });
      expect(tabs[stander]!.last("table").table.seats.map(({ noShow }) => noShow)).toEqual(noShows);
    }
  });

  it("calls off a ranked game that a player never sits down to", async () => {
    const [ada, bo] = await guests(2);
    const id = await challenge(ada, bo);
    server.services.settings.times.seating = 50;
    await (await ada.enter(id)).sees("table", { table: { stage: "abandoned", result: null } });
  });

  it("holds a friendly game for a day after its last move", async () => {
    const [ada, bo] = await guests(2);
    const [played, idle] = [await friendlyGame([ada, bo]), await friendlyGame([ada, bo])];
    const fresh = await ada.call("host", DUEL);
    await playOn(played.tabs, 1);
    const createdAt = new Date(Date.now() - TIMES.friendlyHold - 1000);
    for (const { id } of [played, idle]) await changeGame(id, { createdAt });
    await sweep(server.services);

    expect((await ada.call("history", {})).unfinished.map((game) => game.id)).toEqual([fresh.id, played.id]);
    expect(await idle.tabs[0].link.closed).toBe(1012);
    expect((await ada.enter(idle.id)).last("table").table).toMatchObject({
      stage: "abandoned",
      result: null,
    });
  });
});
