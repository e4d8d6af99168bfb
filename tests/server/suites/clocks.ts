import { describe, expect, it } from "vitest";
import { TIMES } from "@/lib/protocol/online/limits";
import type { Mode } from "@/lib/protocol/online/table";
import { sweep } from "@/lib/server/games/sweep";
import { challenge, DUEL, eventually, friendlyGame, inTurnOrder, playOn, sitDown } from "../player";
import { changeGame, guests, server } from "../server";

/** Gives each move in turn its own time, and all later ones the real time, so no test races a clock. */
function scriptTurns(...turns: number[]) {
  server.services.settings.times = {
    ...TIMES,
    allowancePerEvent: 0,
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
    expect((await players[0].enter(id)).last("update").msLeft).toBeLessThanOrEqual(
      tabs[0].last("update").msLeft!,
    );
  });

  it.each(["combat", "constructed", "dual"] as const)(
    "forfeits a game of %s on the third timeout in a row",
    async (mode) => {
      const { id, players } = await quickMatch(mode);
      Object.assign(server.services.settings.times, { turn: 1, deckBuilding: 1, allowancePerEvent: 0 });
      const [tab] = await sitDown(id, players);
      const { result, seats } = (await tab.sees("table", { table: { stage: "finished" } })).table;
      const winner = result!.outcome.winner!;
      expect(result).toMatchObject({ forfeit: true, outcome: { reason: "conceded" } });
      expect([seats[winner]!.timeouts, seats[1 - winner]!.timeouts]).toEqual([2, 3]);
      const { points, tokens } = await players[winner]!.account();
      if (mode === "combat") expect(points).toEqual({ combat: 25, resonance: 0 });
      else expect({ ...points, tokens }).toEqual({ combat: 0, resonance: 25, tokens: 0 });
    },
  );

  it("plays a minimal turn on a timeout, and forgets it once the player moves", async () => {
    const { id, players } = await quickMatch("combat");
    scriptTurns(1, 1, 1, 1);
    const tabs = await sitDown(id, players);
    for (const tab of tabs) await tab.sees("update", { seq: 4, outcome: null });
    expect(tabs[0].last("table").table.seats).toMatchObject([{ timeouts: 2 }, { timeouts: 2 }]);

    const [mover] = inTurnOrder(tabs);
    await playOn(tabs, 1);
    const { table, seat } = mover.last("table");
    expect(table.seats[seat!]!.timeouts).toBe(0);
    await mover.concede();
    const { record } = await players[0].call("replay", { id });
    expect(record.actions[0]!.action).toMatchObject({ type: "turn", play: [], jettison: [] });
    expect(mover.last("table").table.result!.forfeit).toBe(false);
  });

  it("runs on when both players have gone", async () => {
    const { id, players } = await quickMatch("combat");
    scriptTurns(1500, 1, 1, 1, 1);
    await Promise.all((await sitDown(id, players)).map((tab) => tab.link.leave()));
    const onlooker = (await guests(1))[0];
    await eventually(async () => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      expect((await onlooker.call("game", { id })).result).toMatchObject({ forfeit: true });
    });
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
