import { describe, expect, it } from "vitest";
import { CARDS } from "@/lib/engine/combat/cards";
import { CONCEDE } from "@/lib/engine/core/contract";
import { createNonce, mixSeed } from "@/lib/protocol/online/fairness";
import { dropsToken } from "@/lib/server/games/ranking";
import { challenge, inTurnOrder, sitDown, type Player } from "../player";
import { breakTable, changeGame, guests, server, setPoints, storedGame } from "../server";

const LEGENDARIES = CARDS.filter((card) => card.rarity === "legendary").map((card) => card.id);

/** Knowing the server's seed, as no player does, a test can choose whether the winner gets a token. */
async function rankedDuel(a: Player, b: Player, token = false) {
  const id = await challenge(a, b);
  const { serverSeed } = await storedGame(id);
  let nonces: string[];
  do nonces = [createNonce(), createNonce()];
  while (dropsToken(mixSeed(serverSeed, nonces)) !== token);
  return { id, tabs: await sitDown(id, [a, b], nonces) };
}

async function beat(winner: Player, loser: Player, token = false) {
  const { id, tabs } = await rankedDuel(winner, loser, token);
  await tabs[1].concede();
  await Promise.all(tabs.map((tab) => tab.link.leave()));
  return { id, ranks: tabs[1].last("table").table.result!.ranks };
}

describe("a ranked game", () => {
  it.each([
    [0, 0, 25, 0],
    [90, 50, 115, 30],
    [300, 299, 320, 289],
    [299, 300, 324, 280],
  ])("between %i and %i points leaves the winner %i and the loser %i", async (high, low, won, lost) => {
    const [ada, bo] = await guests(2);
    await Promise.all([setPoints(ada, high), setPoints(bo, low)]);
    expect((await beat(ada, bo)).ranks).toEqual([
      { before: high, after: won, token: false },
      { before: low, after: lost, token: false },
    ]);
    expect(await ada.account()).toMatchObject({ points: { combat: won, resonance: 0 }, tokens: 0 });
    expect((await bo.call("ladder", { ladder: "combat" })).own).toMatchObject({
      pilot: { points: { combat: lost } },
      wins: 0,
      losses: 1,
    });
  });

  it("changes no points in a draw", async () => {
    const [ada, bo] = await guests(2);
    await setPoints(ada, 40);
    const { tabs } = await rankedDuel(ada, bo, true);
    for (let seq = 1; !tabs[0].last("update").outcome; seq++) {
      const [mover, other] = inTurnOrder(tabs);
      await mover.does(await mover.pass());
      await other.sees("update", { seq });
    }
    expect(tabs[0].last("table").table.result).toMatchObject({
      outcome: { winner: null },
      ranks: [
        { before: 40, after: 40, token: false },
        { before: 0, after: 0, token: false },
      ],
    });
  });

  it("counts three times a day between the same two", async () => {
    const [ada, bo] = await guests(2);
    const first = await beat(ada, bo);
    await beat(bo, ada);
    await beat(ada, bo);
    const fourth = await rankedDuel(bo, ada, true);
    expect(fourth.tabs[0].all("table")[0]!.table).toMatchObject({ stage: "seating", beyondLimit: true });
    await fourth.tabs[1].concede();
    expect(fourth.tabs[1].last("table").table.result!.ranks).toBeNull();
    expect(await bo.account()).toMatchObject({ points: { combat: 5 }, tokens: 0 });

    await changeGame(first.id, { endedAt: new Date(Date.now() - 25 * 3_600_000) });
    expect((await beat(bo, ada)).ranks).toMatchObject([{ after: 30 }, { after: 10 }]);
  });

  it("loses no change when two of a pilot's games end at once", async () => {
    const [ada, bo, cy] = await guests(3);
    const duels = [await rankedDuel(ada, bo, true), await rankedDuel(cy, ada, true)];
    await Promise.all([duels[0]!.tabs[1].concede(), duels[1]!.tabs[0].concede()]);
    expect(await ada.account()).toMatchObject({ points: { combat: 50 }, tokens: 2 });
  });

  it("is settled once when both concede at once", async () => {
    const [ada, bo] = await guests(2);
    const { tabs } = await rankedDuel(ada, bo, true);
    const codes = await Promise.all(tabs.map((tab) => tab.ask({ type: "act", action: CONCEDE })));
    expect(new Set(codes)).toEqual(new Set([null, "game-over"]));
    const [a, b] = [await ada.account(), await bo.account()];
    expect([a.points.combat + b.points.combat, a.tokens + b.tokens]).toEqual([25, 1]);
  });

  it("writes its result, rank and token together or not at all", async () => {
    const [ada, bo] = await guests(2);
    const { id, tabs } = await rankedDuel(ada, bo, true);
    // The last thing that is written.
    const mend = await breakTable("games");
    expect(await tabs[1].ask({ type: "act", action: CONCEDE })).toBe("server-fault");
    expect(server.errors.splice(0)).toHaveLength(1);
    expect(await ada.account()).toMatchObject({ points: { combat: 0 }, tokens: 0 });
    await expect(ada.call("replay", { id })).rejects.toMatchObject({ code: "unfinished" });

    await mend();
    await (await bo.enter(id)).concede();
    expect(await ada.account()).toMatchObject({ points: { combat: 25 }, tokens: 1 });
  });

  it("drops a token for a quarter of all seeds", () => {
    const drops = Array.from({ length: 4000 }, (_, seed) => dropsToken(String(seed))).filter(Boolean);
    expect(drops.length / 4000).toBeCloseTo(0.25, 1.5);
  });

  it("lets a token buy one Legendary, in a foil that opponents see", async () => {
    const [ada, bo] = await guests(2);
    const [card, other] = LEGENDARIES as [string, string];
    await expect(ada.call("redeem", { card })).rejects.toMatchObject({ code: "no-token" });
    expect((await beat(ada, bo, true)).ranks).toMatchObject([{ token: true }, { token: false }]);
    await expect(ada.call("redeem", { card: "plasma-bolt" })).rejects.toMatchObject({
      code: "not-legendary",
    });

    await Promise.all([ada.call("redeem", { card }), ada.call("redeem", { card })]);
    await expect(ada.call("redeem", { card: other })).rejects.toMatchObject({ code: "no-token" });
    expect(await ada.account()).toMatchObject({ tokens: 0, foils: [card] });
    expect((await rankedDuel(ada, bo)).tabs[1].last("table").table.pilots[0]!.foils).toEqual([card]);
  });

  it("puts pilots on the ladder by points, with equals sharing a place", async () => {
    const [ada, bo, cy, dee] = await guests(4);
    await Promise.all([setPoints(ada, 9000), setPoints(bo, 9000), setPoints(cy, 8000)]);
    const { top, own } = await cy.call("ladder", { ladder: "combat" });
    expect(top.slice(0, 3).map((standing) => standing.place)).toEqual([1, 1, 3]);
    expect(own).toEqual(top[2]);
    expect((await dee.call("ladder", { ladder: "combat" })).own).toBeNull();
  });
});
