import { eq, inArray } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { TIMES } from "@/lib/protocol/online/limits";
import { session, user } from "@/lib/server/db/auth-schema";
import { pilots } from "@/lib/server/db/schema";
import { prune } from "@/lib/server/prune";
import { admin } from "../../cli/run";
import { DUEL, friendlyGame, type Player } from "../player";
import { changeGame, guests, registered, server, storedGame } from "../server";

const MINUTE = 60_000;
const ago = (ms: number) => new Date(Date.now() - ms);

async function lastSeen(players: Player[], ms: number) {
  const { db } = server.services;
  const ids = players.map(({ id }) => id);
  const users = db.select({ id: pilots.userId }).from(pilots).where(inArray(pilots.id, ids));
  await db
    .update(user)
    .set({ createdAt: new Date(0) })
    .where(inArray(user.id, users));
  await db
    .update(session)
    .set({ updatedAt: ago(ms) })
    .where(inArray(session.userId, users));
}

describe("pruning", () => {
  it("removes an idle guest who never played, and no other pilot", async () => {
    const [idle, recent, winner, loser, blocker, reporter, reported, banned] = (await guests(8)) as Player[];
    const kept = [await registered(), winner!, loser!, blocker!, reporter!, reported!, banned!];
    await (await friendlyGame([winner!, loser!])).tabs[1].concede();
    await blocker!.call("block", { pilot: idle!.id });
    await blocker!.call("block", { pilot: loser!.id });
    await (await reporter!.open({ room: "lobby" })).does({ type: "report", pilot: reported!.id });
    await admin(server.services.settings, "ban", banned!.name);
    await lastSeen([idle!, ...kept], TIMES.keepIdleGuest + MINUTE);
    await lastSeen([recent!], TIMES.keepIdleGuest - MINUTE);

    await prune(server.services);
    expect(await idle!.account()).toBeNull();
    expect(await server.services.db.$count(pilots, eq(pilots.id, idle!.id))).toBe(0);
    for (const player of [recent!, ...kept]) expect(await player.account()).toMatchObject({ id: player.id });
  });

  it("removes a game that never began, then its idle host, and no game that was played", async () => {
    const [ada, bo, host] = await guests(3);
    const off = (ms: number) => ({ stage: "abandoned", endedAt: ago(ms) }) as const;
    const old = off(TIMES.keepUnstartedGame + MINUTE);
    const finished = await friendlyGame([ada, bo]);
    await finished.tabs[1].concede();
    for (const tab of finished.tabs) await tab.does({ type: "rematch" });
    const rematch = (await storedGame(finished.id)).rematch!;
    const [begun, unstarted] = [await friendlyGame([ada, bo]), await host.call("host", DUEL)];
    const [recent, open] = [await ada.call("host", DUEL), await ada.call("host", DUEL)];
    for (const id of [rematch, begun.id, unstarted.id]) await changeGame(id, old);
    await changeGame(finished.id, { endedAt: new Date(0) });
    await changeGame(recent.id, off(TIMES.keepUnstartedGame - MINUTE));
    await lastSeen([host], TIMES.keepIdleGuest + MINUTE);

    await prune(server.services);
    for (const id of [rematch, unstarted.id]) expect(await storedGame(id)).toBeUndefined();
    for (const { id } of [finished, begun, recent, open])
      expect(await storedGame(id)).toMatchObject({ rematch: null });
    expect(await host.account()).toBeNull();
  });
});
