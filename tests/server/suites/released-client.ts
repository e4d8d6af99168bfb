import { describe, expect, it } from "vitest";
import {
  API_PATH,
  ROUTES,
  type Destination,
  type InputOf,
  type RouteName,
} from "@/lib/protocol/online/routes";
import { CHANNEL } from "@/lib/protocol/online/socket";
import { Player, playOn, sitDown } from "../player";
import { RELEASED } from "../released-protocol";
import { PASSWORD, server } from "../server";

/** Sends only what version 0.1.0 could, and reads every answer as it did. `open` checks the notices. */
class ReleasedClient extends Player {
  override async call<R extends RouteName>(name: R, input: InputOf<R>) {
    const answer = await super.call(name, input);
    RELEASED.routes[name]!.answer.parse(answer);
    return answer;
  }

  override async open(destination: Destination) {
    const tab = await super.open(destination);
    const ask = tab.link.ask.bind(tab.link);
    tab.link.ask = (message) => ask(RELEASED.rooms[destination.room].request.parse(message));
    return tab;
  }
}

describe("a client of the first release", () => {
  it("finds its routes and its channel where they were", () => {
    expect([API_PATH, CHANNEL]).toEqual(["/rt/v1", "m"]);
    for (const [name, { method }] of Object.entries(RELEASED.routes)) {
      expect(ROUTES[name as RouteName].method).toBe(method);
    }
  });

  it("would stop at a notice of a new type, but not at a new field", () => {
    const { notice } = RELEASED.rooms.lobby;
    expect(notice.safeParse({ type: "novelty" }).success).toBe(false);
    expect(notice.safeParse({ type: "matched", game: "g", novelty: 1 }).success).toBe(true);
  });

  it.each(["combat", "constructed"] as const)("registers, chats and plays ranked %s", async (mode) => {
    const [ada, bo] = [new ReleasedClient(server.origin), new ReleasedClient(server.origin)];
    await ada.call("info", {});
    for (const player of [ada, bo]) Object.assign(player, (await player.call("guest", {})).account);
    await ada.call("register", { name: ada.name, password: PASSWORD });
    await ada.call("sign-out", {});
    await ada.call("sign-in", { name: ada.name, password: PASSWORD });
    await (await ada.open({ room: "sector" })).sees("sector");

    const lobby = [await ada.open({ room: "lobby" }), await bo.open({ room: "lobby" })] as const;
    await lobby[0].does({ type: "say", text: "Anyone?" });
    await lobby[1].sees("chat", { text: "Anyone?" });
    for (const tab of lobby) await tab.does({ type: "queue", mode });
    const { game: id } = await lobby[0].sees("matched");
    const tabs = await sitDown(id, [ada, bo]);
    await playOn(tabs);
    for (const tab of tabs) await tab.does({ type: "rematch" });

    const { outcome } = tabs[0].last("update");
    expect((await ada.call("history", {})).finished).toMatchObject([{ id, result: { outcome } }]);
    expect((await ada.call("game", { id })).stage).toBe("finished");
    expect((await bo.call("replay", { id })).record.ending!.outcome).toEqual(outcome);
    expect((await bo.call("ladder", { ladder: mode === "combat" ? mode : "resonance" })).own).not.toBeNull();
  });
});
