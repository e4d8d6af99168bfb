import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/protocol/online/limits";
import { DUEL, eventually, friendlyGame, type Player } from "../player";
import { guests, setPoints } from "../server";

const inLobby = (player: Player) => player.open({ room: "lobby" });

describe("the lobby", () => {
  it("lists each pilot once, with what they are doing, and only the games that are open to watch", async () => {
    const [ada, bo, cy, dee] = await guests(4);
    const listed = await friendlyGame([ada, bo], { ...DUEL, listed: true });
    const unlisted = await friendlyGame([ada, bo]);
    await Promise.all([cy.enter(listed.id), dee.open({ room: "sector" }), inLobby(ada)]);
    const tab = await inLobby(dee);
    const doings = [
      [ada, "playing"],
      [bo, "playing"],
      [cy, "watching"],
      [dee, "flying"],
    ] as const;
    const pilots = expect.arrayContaining(
      doings.map(([{ id }, doing]) => expect.objectContaining({ id, doing })),
    );
    const games = expect.arrayContaining([expect.objectContaining({ id: listed.id, spectators: 1 })]);
    await tab.sees("lobby", { lobby: { online: 4, pilots, games } });
    expect(JSON.stringify(tab.notices)).not.toContain(unlisted.id);
  });

  it("pairs pilots who want the same game and are within a bracket", async () => {
    const [bronze, gold, other, silver] = await guests(4);
    await Promise.all([setPoints(gold, 300), setPoints(silver, 100)]);
    const tabs = await Promise.all([bronze, bronze, gold, other, silver].map(inLobby));
    for (const [index, mode] of ["combat", "combat", "combat", "shared", "combat"].entries()) {
      await tabs[index]!.does({ type: "queue", mode });
    }
    await Promise.all(tabs.map((tab) => tab.caughtUp()));
    expect(tabs.map((tab) => tab.all("matched").length)).toEqual([0, 1, 0, 0, 1]);
    const game = await bronze.call("game", { id: tabs[4]!.last("matched").game });
    expect(game).toMatchObject({ ranked: true, pilots: [{ id: bronze.id }, { id: silver.id }] });
    await tabs[0]!.sees("lobby", { lobby: { queued: { combat: 1, shared: 1, constructed: 0, dual: 0 } } });
  });

  it("pairs nobody who has stopped waiting", async () => {
    const [stopped, gone, last] = await Promise.all((await guests(3)).map(inLobby));
    await stopped!.does({ type: "queue", mode: "dual" });
    await stopped!.does({ type: "unqueue" });
    await gone!.does({ type: "queue", mode: "dual" });
    await gone!.link.room.leave();
    await last!.does({ type: "queue", mode: "dual" });
    expect(last!.all("matched")).toEqual([]);
  });

  it("tells a pilot when a game of theirs ends elsewhere, and says where a busy pilot is", async () => {
    const [ada, bo, cy] = await guests(3);
    const { tabs } = await friendlyGame([ada, bo]);
    const [own, other] = [await inLobby(ada), await inLobby(cy)];
    const duel = (name: string) => other.link.ask({ type: "challenge", name, ranked: true });
    expect((await duel(bo.name))!.message).toContain(`${bo.name} is in a game`);
    expect((await duel("Nobody"))!.message).toContain("Nobody of that name");

    await tabs[1].concede();
    await eventually(() => expect(own.all("lobby").some(({ isPersonal }) => isPersonal)).toBe(true));
    await other.caughtUp();
    expect(other.all("lobby").some(({ isPersonal }) => isPersonal)).toBe(false);
  });

  it("carries chat as one line of text under the sender's real name, within its limits", async () => {
    const [ada, bo] = await guests(2);
    const [says, hears] = [await inLobby(ada), await inLobby(bo)];
    await says.does({ type: "say", text: " <b>hi</b>\n\u202ethere ", from: { id: bo.id, name: bo.name } });
    await hears.sees("chat", { from: { id: ada.id, name: ada.name }, text: "<b>hi</b> there" });
    expect((await says.link.ask({ type: "say", text: "x".repeat(201) }))!.message).toContain("at most 200");
    expect(await says.ask({ type: "say", text: " \n" })).toBe("malformed");

    const burst = Array.from({ length: LIMITS.chatsPerTenSeconds + 1 }, () =>
      hears.ask({ type: "say", text: "hey" }),
    );
    expect((await Promise.all(burst)).filter(Boolean)).toEqual(["too-fast"]);
  });
});
