import { describe, expect, it } from "vitest";
import { loadPlayable } from "@/lib/ai/registry";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { visibleEvents } from "@/lib/engine/core/contract";
import { verify } from "@/lib/engine/core/verify";
import { createNonce, provesSeed } from "@/lib/protocol/online/fairness";
import type { Setup } from "@/lib/protocol/online/table";
import { DUEL, friendlyGame, loadoutFor, playOn, sitDown } from "../player";
import { changeGame, guests, server, storedGame } from "../server";

const options = { target: 300, equalTurns: true, scoring: "standard" };
const SETUPS: Setup[] = [
  DUEL,
  { mode: "constructed", seats: 2, options, listed: false },
  { mode: "shared", seats: 4, options, listed: false },
  { mode: "dual", seats: 2, options, listed: false },
];

describe("a friendly game", () => {
  it.each(SETUPS)("of $mode is played to a replay that anyone can check", async (setup) => {
    const [watcher, ...players] = await guests(setup.seats + 1);
    const { id, commitment } = await watcher.call("game", await players[0].call("host", setup));
    const nonces = players.map(createNonce);
    const tabs = await sitDown(id, players, nonces);
    await expect(watcher.call("replay", { id })).rejects.toMatchObject({ code: "unfinished" });
    await playOn(tabs);

    const { record, proof } = await watcher.call("replay", { id });
    const { rules } = await loadPlayable(record.game);
    expect(verify(rules, record).ok).toBe(true);
    expect(proof).toMatchObject({ commitment, nonces });
    expect(provesSeed(proof, record.seed)).toBe(true);
    expect(provesSeed({ ...proof, serverSeed: createNonce() }, record.seed)).toBe(false);

    const { outcome, events } = record.ending!;
    expect(tabs[1].last("table").table.result).toEqual({ outcome, forfeit: false, ranks: null });
    expect(tabs[1].all("update").flatMap((update) => update.events)).toEqual(
      visibleEvents(rules, events.flat(), 1),
    );
    expect(tabs[1].all("update").every((update) => update.msLeft === null)).toBe(true);
    expect((await watcher.enter(id)).last("update").history).toEqual(
      visibleEvents(rules, events.flat(), null),
    );
    expect(await players[1].call("history", {})).toMatchObject({
      unfinished: [],
      finished: [{ id }],
      hasMore: false,
    });
  });

  it("holds a seat through a dropped socket, and gives back the same position", async () => {
    const [ada, bo] = await guests(2);
    const { id, tabs } = await friendlyGame([ada, bo]);
    await playOn(tabs, 3);
    await tabs[0].link.leave();
    await tabs[1].sees("table", {
      table: { stage: "playing", seats: [{ connected: false }, { connected: true }] },
    });

    const { seq, view, history } = (await ada.enter(id)).last("update");
    expect({ seq, view }).toEqual({ seq: 3, view: tabs[0].last("update").view });
    expect(history).toEqual(tabs[0].all("update").flatMap((update) => update.events));
    expect((await ada.call("history", {})).unfinished).toMatchObject([{ id, stage: "playing" }]);
  });

  it("gives the last seat to only one of two who ask at once", async () => {
    const [ada, bo, cy] = await guests(3);
    const { id } = await ada.call("host", DUEL);
    const tabs = await Promise.all([bo.enter(id), cy.enter(id)]);
    const sit = { type: "sit", loadout: STARTER_DECK, nonce: createNonce() };
    expect(new Set(await Promise.all(tabs.map((tab) => tab.ask(sit))))).toEqual(
      new Set([null, "table-full"]),
    );
  });

  it("frees the seat of a guest who stands, and is called off when its host does", async () => {
    const [ada, bo] = await guests(2);
    const { id } = await ada.call("host", { mode: "shared", seats: 3, listed: false });
    const [host, guest] = [await ada.enter(id), await bo.enter(id)];
    await guest.sit(loadoutFor("shared", 1));
    expect(await guest.ask({ type: "act", action: { type: "concede" } })).toBe("not-started");
    await guest.does({ type: "stand" });
    expect(guest.last("table")).toMatchObject({
      seat: null,
      table: { pilots: [{ id: ada.id }, null, null] },
    });
    await host.does({ type: "stand" });
    await guest.sees("table", { table: { stage: "abandoned" } });
    expect(await guest.ask({ type: "sit", loadout: { faction: "clubs" }, nonce: createNonce() })).toBe(
      "not-seating",
    );
  });

  it("has one rematch, with a new seed, once both ask", async () => {
    const [ada, bo] = await guests(2);
    const { tabs } = await friendlyGame([ada, bo]);
    expect(await tabs[0].ask({ type: "rematch" })).toBe("unfinished");
    await tabs[0].concede();
    await tabs[0].does({ type: "rematch" });
    await tabs[0].does({ type: "rematch" });
    await tabs[1].sees("table", {
      table: { rematch: null, seats: [{ wantsRematch: true }, { wantsRematch: false }] },
    });
    await tabs[1].does({ type: "rematch" });
    await tabs[1].does({ type: "rematch" });

    const { rematch, commitment } = tabs[1].last("table").table;
    const [again] = await sitDown(rematch!, [ada, bo]);
    expect(again.last("table").table.commitment).not.toBe(commitment);
    expect((await ada.call("history", {})).unfinished).toMatchObject([{ id: rematch }]);
  });

  it("offers a new rematch once the first is called off", async () => {
    const [ada, bo] = await guests(2);
    const { id, tabs } = await friendlyGame([ada, bo]);
    await tabs[0].concede();
    for (const tab of tabs) await tab.does({ type: "rematch" });
    const { rematch } = tabs[1].last("table").table;
    await Promise.all(tabs.map((tab) => tab.link.room.leave()));
    await (await bo.enter(rematch!)).does({ type: "stand" });

    const back = [await ada.enter(id), await bo.enter(id)];
    expect(back[0]!.last("table").table.rematch).toBeNull();
    for (const tab of back) await tab.does({ type: "rematch" });
    expect(await ada.call("game", { id: back[1]!.last("table").table.rematch! })).toMatchObject({
      stage: "seating",
    });
  });

  it("lets the others drop a player who has been away long enough, and play on", async () => {
    const [watcher, ...players] = await guests(4);
    const { id, tabs } = await friendlyGame(players, { mode: "shared", seats: 3, options, listed: false });
    const drop = { type: "drop", seat: 2 };
    await tabs[2]!.link.leave();
    await tabs[0].sees("table", { table: { seats: [{}, {}, { dropInMs: expect.any(Number) }] } });
    expect(await tabs[0].ask(drop)).toBe("not-away");

    server.services.settings.times.away = 0;
    expect(await (await watcher.enter(id)).ask(drop)).toBe("no-seat");
    for (const seat of [0, 1, 9]) expect(await tabs[0].ask({ type: "drop", seat })).toBe("not-away");
    await tabs[0].does(drop);
    expect(tabs[0].last("update").events).toContainEqual({ type: "conceded", seat: 2, lapse: "dropped" });
    expect(tabs[0].last("table").table.seats[2]).toMatchObject({ isOut: true });
    expect(await tabs[1].ask(drop)).toBe("not-away");
    await playOn(tabs.slice(0, 2), 4);

    await tabs[1].link.leave();
    await tabs[0].sees("table", { table: { seats: [{}, { dropInMs: 0 }, {}] } });
    expect(await (await players[2]!.enter(id)).ask({ type: "drop", seat: 1 })).toBe("no-seat");
    await tabs[0].does({ type: "drop", seat: 1 });
    expect(tabs[0].last("table").table.result).toMatchObject({
      outcome: { winner: 0 },
      dropped: true,
      forfeit: false,
    });
  });

  it("keeps its recent chat for those who come back, less what they have blocked", async () => {
    const [ada, bo] = await guests(2);
    const { id, tabs } = await friendlyGame([ada, bo]);
    await tabs[0].concede();
    await tabs[0].does({ type: "say", text: "Well played" });
    await tabs[1].does({ type: "say", text: "Easy" });
    await Promise.all(tabs.map((tab) => tab.link.room.leave()));
    await ada.call("block", { pilot: bo.id });

    const back = [await ada.enter(id), await bo.enter(id)];
    for (const tab of [...back, ...back]) await tab.does({ type: "recall" });
    expect(back[0]!.all("chat").map(({ text }) => text)).toEqual(["Well played"]);
    expect(back[1]!.all("chat")).toEqual(tabs[1].all("chat"));
  });

  it("is abandoned, with no loser, if it was begun under other rules", async () => {
    const [ada, bo] = await guests(2);
    const { opening } = await storedGame((await friendlyGame([ada, bo])).id);
    const { id } = await ada.call("host", DUEL);
    await changeGame(id, { stage: "playing", opening: { ...opening!, rulesVersion: 0 } });
    expect((await ada.enter(id)).last("table").table).toMatchObject({ stage: "abandoned", result: null });
  });
});
