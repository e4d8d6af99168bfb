import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { TIMES } from "@/lib/protocol/online/limits";
import { startOnlineServer, type ServerProcess } from "@/scripts/lib/server-process";
import { Visitor } from "@/scripts/lib/visitor";
import { tempFolder } from "../cli/run";
import { challenge, Player, playOn, sitDown } from "./player";

it(
  "keeps accounts, acknowledged moves and results through kill -9 and a clean restart",
  { timeout: 400_000 },
  async () => {
    const data = join(tempFolder(), "data");
    const players: Player[] = [];
    async function start(): Promise<ServerProcess> {
      const started = await startOnlineServer(["--data", data]);
      onTestFinished(async () => void (await started.stop("SIGKILL")));
      return started;
    }
    async function restart() {
      server = await start();
      for (const player of players) player.origin = server.origin;
    }
    async function rejoin() {
      const before = tabs.map((tab) => tab.last("update"));
      tabs = [await players[0]!.enter(id), await players[1]!.enter(id)];
      for (const [seat, tab] of tabs.entries()) {
        const { seq, view, msLeft } = tab.last("update");
        expect({ seq, view }).toEqual({ seq: before[seat]!.seq, view: before[seat]!.view });
        expect(msLeft).toBeGreaterThan(TIMES.turn / 2);
      }
    }

    let server = await start();
    const stranger = new Visitor(server.origin);
    expect(await stranger.call("info", {})).toEqual({ inviteOrigin: null });
    expect(await stranger.call("account", {})).toEqual({ account: null });
    expect(await (await fetch(`${server.origin}/rt/health`)).json()).toEqual({
      status: "ok",
      database: "idle",
    });
    expect(existsSync(data), "solo play opens no database").toBe(false);

    players.push(await Player.arrive(server.origin), await Player.arrive(server.origin));
    const id = await challenge(players[0]!, players[1]!);
    let tabs = await sitDown(id, players);
    const rival = start().then(async (second) => {
      await expect(Player.arrive(second.origin)).rejects.toThrow("Another server is using this data folder");
      await second.stop();
    });
    await playOn(tabs, 2);
    await rival;
    await playOn(tabs, 1);
    await server.stop("SIGKILL");
    await restart();
    await rejoin();

    await playOn(tabs, 2);
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(await tabs[0].link.closed).toBe(1012);
    expect(existsSync(join(data, "database.lock"))).toBe(false);
    await restart();
    await rejoin();

    await tabs[1].concede();
    expect((await players[0]!.account()).points.combat).toBe(25);
    expect((await players[0]!.call("replay", { id })).record.actions).toHaveLength(6);
    expect(await server.stop("SIGINT")).toBe(0);
    const lines = server
      .log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ level: "info", msg: "game finished", game: id, winner: 0 }),
    );
  },
);
