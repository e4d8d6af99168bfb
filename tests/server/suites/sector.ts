import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/protocol/online/limits";
import { CLOSE } from "@/lib/protocol/online/socket";
import { sitDown, type Player, type Tab } from "../player";
import { guests, server, setPoints } from "../server";

const fly = (player: Player, instance?: string) => player.open({ room: "sector", instance });
const poseAt = (x: number) => ({
  ship: "cruiser",
  position: [x, 0, 0],
  yaw: 1,
  pitch: 0,
  bank: 0,
  thrust: 1,
  time: 5,
});

async function challengeBy(tab: Tab, name: string, ranked = true) {
  await tab.does({ type: "challenge", name, ranked });
  return { type: "answer", challenge: tab.last("challenge").challenge.id };
}

describe("a sector", () => {
  it("relays poses, to latecomers too, and refuses impossible ones", async () => {
    const [ada, bo, cy] = await guests(3);
    const [mover, near] = [await fly(ada), await fly(bo)];
    await mover.does({ type: "move", pose: poseAt(7) });
    await near.sees("poses", { poses: { [ada.id]: poseAt(7) } });
    expect((await fly(cy)).all("poses")[0]!.poses).toEqual({ [ada.id]: poseAt(7) });
    for (const pose of [poseAt(NaN), poseAt(1e30), { ...poseAt(0), ship: "moon" }]) {
      expect(await mover.ask({ type: "move", pose })).toBe("malformed");
    }
    await mover.link.leave();
    await near.sees("sector", { pilots: [{ id: bo.id }, { id: cy.id }] });
  });

  it("fills up, then opens another instance", async () => {
    const tabs = await Promise.all((await guests(LIMITS.pilotsPerSector + 2)).map((player) => fly(player)));
    const instances = tabs.map((tab) => tab.last("sector").instance).sort();
    expect(instances).toEqual([...Array(LIMITS.pilotsPerSector).fill("sector-1"), "sector-2", "sector-2"]);
    const [friend, stray] = await guests(2);
    expect((await fly(friend, "sector-1")).last("sector").instance).toBe("sector-2");
    expect((await fly(stray, "lobby")).last("sector").instance).toBe("sector-2");
  });

  it("keeps one ship for each account, under its present name", async () => {
    const [ada] = await guests(1);
    const [first, second] = [await fly(ada), await fly(ada)];
    expect(await first.link.closed).toBe(CLOSE.replaced);
    await ada.call("rename", { name: "Renamed" });
    await second.sees("sector", { pilots: [{ name: "Renamed" }] });
  });

  it("opens a duel zone on an accepted challenge, and closes it with the game", async () => {
    const [ada, bo, cy] = await guests(3);
    const [asks, answers] = [await fly(ada, "sector-7"), await fly(bo, "sector-7")];
    await Promise.all([
      asks.does({ type: "move", pose: poseAt(0) }),
      answers.does({ type: "move", pose: poseAt(40) }),
    ]);
    const answer = await challengeBy(asks, bo.name.toUpperCase());
    await answers.does({ ...answer, accept: true });
    const game = (await asks.sees("challenge-ended", { how: "accepted" })).game!;
    const zone = { game, ranked: true, centre: [20, 0, 0], pilots: [{ id: ada.id }, { id: bo.id }] };
    expect(asks.last("sector").zones).toMatchObject([zone]);

    // The room closes with its last pilot, and the zone must outlast that.
    await Promise.all([asks.link.room.leave(), answers.link.room.leave()]);
    const tabs = await sitDown(game, [ada, bo]);
    const passing = await fly(cy, "sector-7");
    expect(passing.last("sector").zones).toMatchObject([zone]);
    expect((await cy.enter(game)).last("table")).toMatchObject({ seat: null, table: { spectators: 1 } });
    await tabs[0].concede();
    await passing.sees("sector", { zones: [] });

    for (const tab of tabs) await tab.does({ type: "rematch" });
    await passing.sees("sector", { zones: [{ ...zone, game: tabs[1].last("table").table.rematch }] });
  });

  it("lets only the challenged pilot accept, and only once it is open", async () => {
    const [ada, bo, cy] = await guests(3);
    const [asks, answers, third] = [await fly(ada), await fly(bo), await fly(cy)];
    expect(await asks.ask({ type: "challenge", name: ada.name, ranked: true })).toBe("self");
    expect(await asks.ask({ type: "challenge", name: "Nobody", ranked: true })).toBe("no-pilot");
    const answer = await challengeBy(asks, bo.name);
    expect(await asks.ask({ type: "challenge", name: cy.name, ranked: true })).toBe("pending");
    expect(await asks.ask({ ...answer, accept: true })).toBe("own-challenge");
    expect(await third.ask({ ...answer, accept: true })).toBe("no-challenge");
    expect(third.all("challenge")).toEqual([]);

    await answers.does({ ...answer, accept: false });
    await asks.sees("challenge-ended", { how: "declined", game: null });
    expect(await answers.ask({ ...answer, accept: true })).toBe("no-challenge");
  });

  it("ends a challenge that lapses, or whose challenger leaves", async () => {
    const [ada, bo] = await guests(2);
    const [asks, answers] = [await fly(ada), await fly(bo)];
    const { times } = server.services.settings;
    times.challenge = 1;
    await challengeBy(asks, bo.name);
    await answers.sees("challenge-ended", { how: "lapsed" });
    times.challenge = 60_000;
    await challengeBy(asks, bo.name);
    await asks.link.leave();
    await answers.sees("challenge-ended", { how: "withdrawn" });
  });

  it("allows only an unranked duel across more than one bracket", async () => {
    const [ada, bo] = await guests(2);
    await setPoints(bo, 300);
    const [asks, answers] = [await fly(ada, "sector-8"), await fly(bo, "sector-8")];
    expect(await asks.ask({ type: "challenge", name: bo.name, ranked: true })).toBe("rank-gap");
    await answers.does({ ...(await challengeBy(asks, bo.name, false)), accept: true });
    expect(await ada.call("game", { id: answers.last("challenge-ended").game! })).toMatchObject({
      ranked: false,
    });
  });
});
