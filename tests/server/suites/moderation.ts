import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { range } from "@/lib/engine/core/list";
import { LIMITS } from "@/lib/protocol/online/limits";
import { blocks, pilots, reports } from "@/lib/server/db/schema";
import { createId } from "@/lib/server/db/database";
import { friendlyGame, type Player } from "../player";
import { guests, otherBrowser, registered, server } from "../server";

const inLobby = (player: Player) => player.open({ room: "lobby" });

describe("blocks", () => {
  it("keep a pilot's lines from the blocker alone, in any room and browser, until lifted", async () => {
    const [ada, [bo, cy]] = [await registered(), await guests(2)];
    const lobby = [await inLobby(await otherBrowser(ada)), await inLobby(bo), await inLobby(cy)] as const;
    const { tabs } = await friendlyGame([ada, bo]);
    expect(await ada.call("block", { pilot: bo.id })).toEqual({ blocked: [{ id: bo.id, name: bo.name }] });

    for (const [hears, says] of [lobby, tabs]) {
      await says.does({ type: "say", text: "unwanted" });
      await hears.caughtUp();
      expect(hears.all("chat")).toEqual([]);
    }
    await lobby[2].sees("chat", { text: "unwanted" });
    expect(await ada.call("unblock", { pilot: bo.id })).toEqual({ blocked: [] });
    await tabs[1].does({ type: "say", text: "sorry" });
    await tabs[0].sees("chat", { text: "sorry" });
  });

  it("stop challenges both ways, even one that is already open", async () => {
    const [ada, bo] = await guests(2);
    const [blocker, blocked] = [await inLobby(ada), await inLobby(bo)];
    await blocker.does({ type: "challenge", name: bo.name, ranked: false });
    const { id } = (await blocked.sees("challenge")).challenge;
    await ada.call("block", { pilot: bo.id });
    expect(await blocked.ask({ type: "answer", challenge: id, accept: true })).toBe("declined");
    await blocker.does({ type: "answer", challenge: id, accept: false });

    expect(await blocked.ask({ type: "challenge", name: ada.name, ranked: false })).toBe("declined");
    expect(await blocker.ask({ type: "challenge", name: bo.name, ranked: false })).toBe("blocked");
    expect(blocker.all("challenge")).toHaveLength(1);
  });

  it.each([0, 1])("keep two pilots from being matched, when number %i of them blocks", async (blocker) => {
    const players = await guests(3);
    await players[blocker]!.call("block", { pilot: players[1 - blocker]!.id });
    const tabs = [];
    for (const player of players) {
      tabs.push(await inLobby(player));
      await tabs.at(-1)!.does({ type: "queue", mode: "shared" });
    }
    const { game } = await tabs[2]!.sees("matched");
    await tabs[0]!.sees("matched", { game });
    await tabs[1]!.caughtUp();
    expect(tabs[1]!.all("matched")).toEqual([]);
  });

  it("are refused for oneself, for nobody, and beyond the limit", async () => {
    const [ada, bo] = await guests(2);
    await expect(ada.call("block", { pilot: ada.id })).rejects.toMatchObject({ code: "self" });
    await expect(ada.call("block", { pilot: "nobody" })).rejects.toMatchObject({ code: "no-pilot" });
    const { db } = server.services;
    const ids = range(LIMITS.blocksPerAccount).map(createId);
    await db.insert(pilots).values(ids.map((id) => ({ id, name: id, nameKey: id, isGuest: false })));
    await db.insert(blocks).values(ids.map((blockedId) => ({ pilotId: ada.id, blockedId })));
    await expect(ada.call("block", { pilot: bo.id })).rejects.toMatchObject({ code: "too-many-blocks" });
    expect((await ada.call("blocks", {})).blocked).toHaveLength(LIMITS.blocksPerAccount);
  });
});

describe("reports", () => {
  it("take a name or a line that was said, once each", async () => {
    const [ada, bo, cy] = await guests(3);
    const [hears, says] = [await inLobby(ada), await inLobby(bo)];
    await says.does({ type: "say", text: "rude" });
    expect(await hears.ask({ type: "report", pilot: bo.id, line: "never said" })).toBe("no-line");
    expect(await hears.ask({ type: "report", pilot: cy.id, line: "rude" })).toBe("no-line");
    for (const line of ["rude", undefined, "rude"]) await hears.does({ type: "report", pilot: bo.id, line });
    expect(await says.ask({ type: "report", pilot: bo.id })).toBe("self");
    const filed = server.services.db.select().from(reports).where(eq(reports.reporterId, ada.id));
    expect(await filed.orderBy(reports.id)).toMatchObject([
      { pilotId: bo.id, name: bo.name, line: "rude" },
      { pilotId: bo.id, name: bo.name, line: null },
    ]);
  });

  it("are limited while the host has not dealt with them", async () => {
    const [ada, bo] = await guests(2);
    const report = { reporterId: ada.id, pilotId: bo.id, name: bo.name, line: "old", createdAt: new Date() };
    await server.services.db.insert(reports).values(Array(LIMITS.openReports).fill(report));
    expect(await (await inLobby(ada)).ask({ type: "report", pilot: bo.id })).toBe("too-many-reports");
  });
});
