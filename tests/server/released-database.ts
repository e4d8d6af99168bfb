// A database that version 0.1.0 made, and what that version answered from it.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Player, playOn } from "./player";
import { guests, server } from "./server";

const fixture = (name: string) => readFileSync(`tests/fixtures/server/${name}`, "utf8");

const { password, running, visits } = JSON.parse(fixture("v1-answers.json")) as {
  password: string;
  running: { id: string; seq: number; view: object };
  /** Atlas, a pilot with the same name but for a Cyrillic letter, a guest who has played, and one who hasn't. */
  visits: { cookie: string; answers: Record<string, object> }[];
};

/** The dump, kept from growing old: sessions expire, and idle games are called off. */
export const RELEASED_DATABASE = `${fixture("v1.sql")}
  update auth_sessions set updated_at = now(), expires_at = now() + interval '400 days';
  update moves set made_at = now();
  update games set created_at = now() where stage = 'seating';`;

const browser = (index: number) =>
  Object.assign(new Player(server.origin), { cookie: visits[index]!.cookie });

export function testReleasedDatabase() {
  it("answers every old session as the release did", async () => {
    for (const { cookie, answers } of visits) {
      for (const [path, answer] of Object.entries(answers)) {
        const expected = JSON.parse(JSON.stringify(answer), function (key, value) {
          return key === "createdAt" && this.stage === "seating" ? expect.any(Number) : value;
        });
        const response = await fetch(`${server.origin}/rt/v1/${path}`, { headers: { cookie } });
        expect(await response.json(), path).toMatchObject(expected);
      }
    }
  });

  it("carries on the game that was being played", async () => {
    const tabs = [await browser(0).enter(running.id), await browser(2).enter(running.id)];
    expect(tabs[0]!.last("update")).toMatchObject({ seq: running.seq, view: running.view });
    await playOn(tabs);
    expect((await browser(0).call("game", { id: running.id })).stage).toBe("finished");
  });

  it("keeps old passwords and look-alike names, and guards those names from now on", async () => {
    for (const name of ["Atlas", "\u0410tlas"]) {
      const player = new Player(server.origin);
      expect((await player.call("sign-in", { name, password })).account.name).toBe(name);
      await player.call("rename", { name });
    }
    const [newcomer] = await guests(1);
    await expect(newcomer.call("rename", { name: "Atl\u0430s" })).rejects.toMatchObject({
      code: "name-taken",
    });
  });

  it("gives an old account its first recovery code", async () => {
    const atlas = browser(0);
    expect((await atlas.call("security", {})).hasRecoveryCode).toBe(false);
    const { recoveryCode: code } = await atlas.call("recovery-code", { password });
    const { account } = await new Player(server.origin).call("recover", { code, newPassword: "new horse" });
    expect(account).toMatchObject({ name: "Atlas", tokens: 1 });
  });
}
