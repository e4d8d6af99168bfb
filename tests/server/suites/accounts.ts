import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/protocol/online/limits";
import { Visitor } from "@/scripts/lib/visitor";
import { friendlyGame } from "../player";
import { guests, server, setPoints } from "../server";

const password = "correct horse";

describe("accounts", () => {
  it("gives a guest a lasting cookie that works over plain http and that scripts can't read", async () => {
    const response = await fetch(`${server.origin}/rt/v1/guest`, { method: "POST" });
    const [cookie] = response.headers.getSetCookie();
    expect(cookie).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Lax/);
    expect(cookie).not.toMatch(/Secure/);
  });

  it("gives the same guest to a second request", async () => {
    const [ada] = await guests(1);
    expect((await ada.call("guest", {})).account).toMatchObject({ id: ada.id, isGuest: true, tokens: 0 });
  });

  it("keeps a guest's rank and running game when they add a password", async () => {
    const [ada, bo] = await guests(2);
    await setPoints(ada, 120);
    const { id } = await friendlyGame([ada, bo]);
    const guestCookie = ada.cookie;
    await ada.call("register", { name: "Ada", password });

    const elsewhere = new Visitor(server.origin);
    const { account } = await elsewhere.call("sign-in", { name: "aDA", password });
    expect(account).toMatchObject({ id: ada.id, name: "Ada", isGuest: false, points: { combat: 120 } });
    expect((await ada.enter(id)).last("table").seat).toBe(0);
    elsewhere.cookie = guestCookie;
    expect(await elsewhere.call("account", {})).toEqual({ account: null });
    await expect(ada.call("register", { name: "Ada2", password })).rejects.toMatchObject({
      code: "registered",
    });
  });

  it("refuses a taken name, whatever its case or width, and the guest stays signed in", async () => {
    const [zoe, other] = await guests(2);
    await zoe.call("rename", { name: "Zoë" });
    await expect(other.call("rename", { name: "ＺOE\u0308" })).rejects.toMatchObject({ code: "name-taken" });
    await expect(other.call("register", { name: "zoë", password })).rejects.toMatchObject({
      code: "name-taken",
    });
    expect(await other.account()).toMatchObject({ id: other.id, name: other.name, isGuest: true });
  });

  it.each([
    ["Atlas", "\u0410tlas"],
    ["Ballista", "BaIlista"],
    ["Boxer", "\u0412OX\u0415R"],
    ["Ivanka", "\u0456vanka"],
    ["Corner", "C0mer"],
    ["Сокол", "Co\u043ao\u043b"],
  ])("keeps %s from being passed off as %s", async (name, lookAlike) => {
    const [first, second] = await guests(2);
    await first.call("rename", { name });
    for (const route of ["rename", "register"] as const) {
      await expect(second.call(route, { name: lookAlike, password })).rejects.toMatchObject({
        code: "name-taken",
        message: expect.stringContaining(`looks too like ${name}`),
      });
    }
    expect((await first.call("rename", { name: lookAlike })).account.name).toBe(lookAlike);
  });

  it("gives only one of two look-alike names that are asked for at once", async () => {
    const names = ["Pharos", "\u0420haros", "Ph\u0430ros", "Phar\u03bfs"];
    const asked = await Promise.allSettled(
      (await guests(4)).map((player, index) => player.call("rename", { name: names[index]! })),
    );
    expect(asked.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  it.each(["Мирон", "Αλκυόνη", "さくら", "飞行员", "조종사", "محمد", "טייס", "पायलट", "นักบิน"])(
    "takes the name %s",
    async (name) => {
      const [ada] = await guests(1);
      expect((await ada.call("rename", { name })).account.name).toBe(name);
    },
  );

  it("counts a password in characters, emoji included", async () => {
    const [ada] = await guests(1);
    const longest = { name: "Rocketeer", password: "🚀".repeat(LIMITS.passwordLength.max) };
    await expect(ada.call("register", { ...longest, password: `${longest.password}!` })).rejects.toThrow(
      "8 to 128",
    );
    await ada.call("register", longest);
    expect((await new Visitor(server.origin).call("sign-in", longest)).account.id).toBe(ada.id);
  });

  it.each(["ab", "two words", "<b>Bob</b>", "x".repeat(21), "Bob\u3164", "Bob\0"])(
    "refuses the name %j",
    async (name) => {
      const [ada] = await guests(1);
      await expect(ada.call("rename", { name })).rejects.toThrow("A name has 3 to 20");
    },
  );

  it("answers a wrong password, an unknown name and a guest's name alike", async () => {
    const [cy, guest] = await guests(2);
    await cy.call("register", { name: "Cyrus", password });
    for (const name of ["Cyrus", "Nobody", guest.name]) {
      const attempt = new Visitor(server.origin).call("sign-in", { name, password: "not the one" });
      await expect(attempt).rejects.toMatchObject({ code: "wrong-password", status: 403 });
    }
  });

  it("ends the session on signing out, even for a copy of the cookie", async () => {
    const [ada] = await guests(1);
    const { cookie } = ada;
    await ada.call("sign-out", {});
    ada.cookie = cookie;
    await expect(ada.call("history", {})).rejects.toMatchObject({ code: "signed-out", status: 401 });
  });

  it("limits sign-ins by the address that the proxy saw, not the one that the client claims", async () => {
    const attempt = (claim: number) =>
      Object.assign(new Visitor(server.origin), { address: `claim-${claim}, one-house` })
        .call("sign-in", { name: "Nobody", password })
        .catch((error) => error.code);
    const codes = await Promise.all(
      Array.from({ length: LIMITS.signInsPerMinute + 2 }, (_, claim) => attempt(claim)),
    );
    expect(codes.filter((code) => code === "too-fast")).toHaveLength(2);
    expect(await guests(1)).toHaveLength(1);
  });
});
