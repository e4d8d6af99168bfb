import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { SESSION_ENDINGS } from "@/lib/protocol/online/socket";
import type { Report } from "@/lib/server/admin/commands";
import { reports } from "@/lib/server/db/schema";
import { admin } from "../../cli/run";
import { friendlyGame, Player } from "../player";
import { guests, otherBrowser, PASSWORD, registered, server, setPoints } from "../server";

const inLobby = (player: Player) => player.open({ room: "lobby" });
const host = (...args: string[]) => admin(server.services.settings, ...args);

async function reportsOn({ id }: Player, ...flags: string[]) {
  const listed: Report[] = (await host("reports", "--json", ...flags)).json().reports;
  return listed.filter(({ pilot }) => pilot.id === id);
}

describe("the admin command, beside a running server", () => {
  it("lists reports, with a line as plain text, and dismisses one", async () => {
    const [ada, bo] = await guests(2);
    const line = "\u001b[2J\u009b31m\u202eodd";
    const report = { pilotId: bo.id, name: bo.name, reporterId: ada.id, createdAt: new Date(0), line };
    await server.services.db.insert(reports).values(report);
    const { out } = await host("reports");
    expect(out).toContain(
      `${bo.name} (id ${bo.id}), reported by ${ada.name} at 1970-01-01 00:00 UTC\n   said: \\u001b[2J\\u009b31m\\u202eodd\n`,
    );

    const [{ id, ...listed }] = (await reportsOn(bo)) as [Report];
    expect(listed).toMatchObject({ line, reporter: ada.name, isOpen: true });
    expect(await host("dismiss", String(id))).toMatchObject({ code: 0, out: `Report ${id} is closed.\n` });
    expect(await reportsOn(bo)).toEqual([]);
    expect(await reportsOn(bo, "--all")).toMatchObject([{ id, isOpen: false }]);
    expect(await host("dismiss", String(id))).toMatchObject({
      code: 1,
      err: `There is no open report ${id}.\n`,
    });
  });

  it("renames a pilot, in the lobby and in a game that ends afterwards", async () => {
    const [ada, bo] = await guests(2);
    const [sees] = [await inLobby(ada), await inLobby(bo)];
    const { id, tabs } = await friendlyGame([ada, bo]);
    await sees.does({ type: "report", pilot: bo.id });
    expect((await host("rename", bo.name.toUpperCase(), "Reformed")).out).toContain("1 report closed");
    await sees.sees("lobby", {
      lobby: { pilots: expect.arrayContaining([expect.objectContaining({ id: bo.id, name: "Reformed" })]) },
    });
    await tabs[1].concede();
    expect((await ada.call("replay", { id })).record.players[1]!.name).toBe("Reformed");
    expect((await ada.call("game", { id })).pilots[1]!.name).toBe("Reformed");
  });

  it("silences a pilot, who can still play, and undoes it", async () => {
    const [ada, bo] = await guests(2);
    const [hears, says] = [await inLobby(ada), await inLobby(bo)];
    await host("silence", "--", bo.id);
    expect(await says.ask({ type: "say", text: "hello" })).toBe("silenced");
    expect(await says.ask({ type: "challenge", name: ada.name, ranked: false })).toBe("silenced");
    for (const route of ["rename", "register"] as const) {
      await expect(bo.call(route, { name: "Louder", password: PASSWORD })).rejects.toThrow("silenced");
    }
    await bo.call("register", { name: bo.name, password: PASSWORD });
    await friendlyGame([ada, bo]);
    expect((await host("sanctions")).out).toContain(`${bo.name} (id ${bo.id}) is silenced.`);

    await host("unsilence", bo.name);
    await says.does({ type: "say", text: "sorry" });
    await hears.sees("chat", { text: "sorry" });
    expect(hears.all("chat")).toHaveLength(1);
  });

  it("bans a pilot from every way in and from the ladder, and undoes it", async () => {
    const [ada, [bo]] = [await registered(), await guests(1)];
    await setPoints(ada, 5000);
    const leader = async () => (await bo.call("ladder", { ladder: "combat" })).top[0]?.pilot.id;
    const tab = await inLobby(ada);
    const reservation = await ada.call("join", { room: "lobby" });
    await host("ban", ada.name);
    await expect(ada.connect(reservation, () => {})).rejects.toThrow("banned");
    expect(await tab.link.closed).toBe(SESSION_ENDINGS.banned.code);
    for (const attempt of [
      () => ada.call("guest", {}),
      () => inLobby(ada),
      () => ada.call("delete-account", { password: PASSWORD }),
      () => otherBrowser(ada),
      () => bo.call("recover", { code: ada.recoveryCode, newPassword: PASSWORD }),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: "banned", status: 403 });
    }
    expect(await leader()).not.toBe(ada.id);

    await host("unban", ada.name);
    await inLobby(ada);
    expect(await leader()).toBe(ada.id);
  });

  it("issues a recovery code in place of a pilot's own, and to a guest", async () => {
    const [ada, [guest]] = [await registered(), await guests(1)];
    const recover = (code: string) =>
      new Player(server.origin).call("recover", { code, newPassword: "new horse" });
    const [code = ""] = (await host("recovery-code", ada.name)).out.split("\n");
    await expect(recover(ada.recoveryCode)).rejects.toMatchObject({ code: "wrong-code" });
    expect((await recover(code)).account.id).toBe(ada.id);

    const { recoveryCode } = (await host("recovery-code", guest.name, "--json")).json();
    expect((await recover(recoveryCode)).account).toMatchObject({ id: guest.id, isGuest: false });
    await otherBrowser(guest, "new horse");
  });

  it.each([
    [["ban", "Nobody"], 1, "No pilot is called Nobody."],
    [["rename", "Nobody", "two words"], 2, "A name has 3 to 20"],
    [["dismiss", "first"], 2, "whole number"],
    [["ban"], 2, "missing required argument"],
  ])("refuses %j in one line", async (args, status, cause) => {
    const { code, err } = await host(...args);
    expect(code).toBe(status);
    expect(err).toContain(cause);
    expect(err.trim()).not.toContain("\n");
  });

  it("takes no command from the public port, or without the key that is in the data folder", async ({
    skip,
  }) => {
    const { dataFolder, databaseUrl } = server.services.settings;
    skip(Boolean(databaseUrl), "With PostgreSQL the server takes no commands at all.");
    const [ada] = await guests(1);
    const file = join(dataFolder, "admin.json");
    if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
    const { port, key } = JSON.parse(readFileSync(file, "utf8"));
    const send = async (address: string, given: string) => {
      const body = JSON.stringify({ type: "ban", pilot: ada.name });
      return (await fetch(address, { method: "POST", body, headers: { authorization: `Bearer ${given}` } }))
        .status;
    };
    expect(await send(`${server.origin}/rt/v1/admin`, key)).toBe(404);
    for (const wrong of ["", "x".repeat(key.length)])
      expect(await send(`http://127.0.0.1:${port}`, wrong)).toBe(403);
    await inLobby(ada);
  });
});
