import { eq, sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { verify } from "@/lib/engine/core/verify";
import { SESSION_ENDINGS, type SessionEnding } from "@/lib/protocol/online/socket";
import { session } from "@/lib/server/db/auth-schema";
import { challenge, DUEL, friendlyGame, Player, playOn, sitDown, type Tab } from "../player";
import { guests, otherBrowser, PASSWORD, registered, server } from "../server";

const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
const newPassword = "battery staple";
const inLobby = (player: Player) => player.open({ room: "lobby" });

async function expectEnded(tab: Tab, ending: SessionEnding) {
  expect(await tab.link.closed).toBe(SESSION_ENDINGS[ending].code);
}

/** The tables in which any row holds the text. */
async function tablesHolding(text: string) {
  const { db } = server.services;
  const tables = await db
    .select({ name: sql<string>`tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname = 'public'`);
  const holding = [];
  for (const { name } of tables) {
    const rows = sql`${sql.identifier(name)} as whole`;
    if ((await db.$count(rows, sql`strpos(lower(whole::text), lower(${text})) > 0`)) > 0) holding.push(name);
  }
  return holding.sort();
}

describe("sessions", () => {
  it("closes every socket of a session that signs out, and no other", async () => {
    const [ada, [bo]] = [await registered(), await guests(1)];
    const elsewhere = await inLobby(await otherBrowser(ada));
    const { tabs } = await friendlyGame([ada, bo]);
    const own = [tabs[0], await inLobby(ada), await ada.open({ room: "sector" })];
    await ada.call("sign-out", {});
    for (const tab of own) await expectEnded(tab, "left-in-other-tab");
    await tabs[1].sees("table", { table: { stage: "playing", seats: [{ connected: false }, {}] } });
    await elsewhere.caughtUp();
  });

  it("finds an ended session that no process announced", async () => {
    const [ada, bo] = await guests(2);
    const [ended, kept] = [await inLobby(ada), await inLobby(bo)];
    const { sessions } = await ada.call("security", {});
    await server.services.db.delete(session).where(eq(session.id, sessions[0]!.id));
    await expectEnded(ended, "session-ended");
    await kept.caughtUp();
  });

  it("ends a guest's session when its browser signs in, but not when it adds a password", async () => {
    const [ada, [guest]] = [await registered(), await guests(1)];
    const tab = await inLobby(guest);
    await guest.call("register", { name: "Stayer", password: PASSWORD });
    await server.services.sessionWatch.check();
    await tab.caughtUp();
    await guest.call("sign-in", { name: ada.name, password: PASSWORD });
    await expectEnded(tab, "switched-in-other-tab");
  });

  it("lists an account's sessions, however old, and ends one or all of the others", async () => {
    const [ada, [stranger]] = [await registered(), await guests(1)];
    const [laptop, phone] = [await otherBrowser(ada, PASSWORD, FIREFOX), await otherBrowser(ada)];
    const tabs = [await inLobby(ada), await inLobby(laptop), await inLobby(phone)] as const;
    const { sessions } = await ada.call("security", {});
    await server.services.db
      .update(session)
      .set({ createdAt: new Date(0) })
      .where(eq(session.id, sessions[0]!.id));
    expect(sessions).toMatchObject([
      { isCurrent: true },
      { isCurrent: false, device: "Unknown browser" },
      { isCurrent: false, device: "Firefox on Linux" },
    ]);

    const { id } = sessions[2]!;
    await stranger.call("end-sessions", { id });
    await tabs[1].caughtUp();
    expect((await ada.call("end-sessions", { id })).sessions).toHaveLength(2);
    await expectEnded(tabs[1], "revoked");
    await tabs[2].caughtUp();
    expect((await ada.call("end-sessions", {})).sessions).toMatchObject([{ isCurrent: true }]);
    await expectEnded(tabs[2], "revoked");
    await tabs[0].caughtUp();
  });

  it("changes a password given the old one, and ends every session but a renewed one", async () => {
    const ada = await registered();
    const [own, other] = [await inLobby(ada), await inLobby(await otherBrowser(ada))];
    const copy = Object.assign(new Player(server.origin), { cookie: ada.cookie });
    await expect(ada.call("change-password", { password: "not the one", newPassword })).rejects.toMatchObject(
      {
        code: "wrong-password",
      },
    );
    await ada.call("change-password", { password: PASSWORD, newPassword });
    await expectEnded(other, "password-changed");
    expect(await own.link.closed, "asked to join again").toBe(1012);
    await inLobby(ada);
    expect(await copy.account()).toBeNull();
    await expect(otherBrowser(ada)).rejects.toMatchObject({ code: "wrong-password" });
    await otherBrowser(ada, newPassword);
  });

  it("tells a guest that it has no password to change", async () => {
    const [ada] = await guests(1);
    await expect(ada.call("change-password", { password: PASSWORD, newPassword })).rejects.toMatchObject({
      code: "no-password",
    });
    await expect(ada.call("recovery-code", { password: PASSWORD })).rejects.toMatchObject({ status: 403 });
  });
});

describe("recovery codes", () => {
  const recover = (code: string, browser = new Player(server.origin)) =>
    browser.call("recover", { code, newPassword });

  it("stores no code, takes each once however it is typed, and gives the next", async () => {
    const ada = await registered();
    const tab = await inLobby(ada);
    expect(ada.recoveryCode).toMatch(/^\w{5}(-\w{5}){3}$/);
    for (const form of [ada.recoveryCode, ada.recoveryCode.replaceAll("-", "")]) {
      expect(await tablesHolding(form)).toEqual([]);
    }

    const browser = new Player(server.origin);
    const typed = ` ${ada.recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")}`;
    const { recoveryCode } = await recover(typed, browser);
    expect(await browser.account()).toMatchObject({ id: ada.id });
    await expectEnded(tab, "password-changed");
    await otherBrowser(ada, newPassword);
    await expect(recover(ada.recoveryCode)).rejects.toMatchObject({ code: "wrong-code", status: 403 });
    expect((await recover(recoveryCode)).account.id).toBe(ada.id);
  });

  it("lets only one of several requests at once spend a code", async () => {
    const { recoveryCode } = await registered();
    const asked = await Promise.allSettled([1, 2, 3].map(() => recover(recoveryCode)));
    expect(asked.flatMap((each) => (each.status === "rejected" ? each.reason.code : []))).toEqual(
      Array(2).fill("wrong-code"),
    );
  });

  it("replaces a code for whoever knows the password", async () => {
    const ada = await registered();
    await expect(ada.call("recovery-code", { password: "not the one" })).rejects.toThrow("not your password");
    const { recoveryCode } = await ada.call("recovery-code", { password: PASSWORD });
    await expect(recover(ada.recoveryCode)).rejects.toMatchObject({ code: "wrong-code" });
    expect((await recover(recoveryCode)).account.id).toBe(ada.id);
  });
});

describe("a pilot's data", () => {
  it("is downloaded whole, with no secret and no opponent's deck", async () => {
    const [ada, [bo, cy]] = [await registered(), await guests(2)];
    const won = await challenge(ada, bo);
    const tabs = await sitDown(won, [ada, bo]);
    await playOn(tabs, 2);
    await tabs[1].concede();
    await tabs[0].does({ type: "report", pilot: bo.id });
    await ada.call("block", { pilot: cy.id });
    const running = await friendlyGame([bo, ada], { ...DUEL, mode: "constructed" });

    const data = await ada.call("personal-data", {});
    expect(data).toMatchObject({
      account: { id: ada.id, name: ada.name },
      standings: [{ ladder: "combat", points: 25, wins: 1 }],
      sessions: [{ isCurrent: true }],
      hasRecoveryCode: true,
      blocked: [{ name: cy.name }],
      reports: [{ name: bo.name, line: null }],
      games: [
        { id: running.id, seat: 1, replay: null },
        { id: won, seat: 0, loadout: { cards: STARTER_DECK.cards }, replay: `/rt/v1/replay?id=${won}` },
      ],
    });
    const sent = await fetch(`${server.origin}/rt/v1/personal-data`, { headers: { cookie: ada.cookie } });
    expect(await sent.json(), "nothing is sent beyond the schema").toEqual(data);
  });

  it("is deleted only with the password and no game in progress, and opponents keep their games", async () => {
    const [ada, [bo, cy]] = [await registered(), await guests(2)];
    const name = "Leaver";
    ada.name = (await ada.call("rename", { name })).account.name;
    const id = await challenge(bo, ada);
    const tabs = await sitDown(id, [bo, ada]);
    await playOn(tabs, 3);
    await expect(ada.call("delete-account", { password: PASSWORD })).rejects.toThrow("1 game in progress");
    await tabs[1].concede();
    await tabs[1].does({ type: "say", text: "Farewell" });
    await tabs[0].does({ type: "report", pilot: ada.id });
    await cy.call("block", { pilot: ada.id });
    const before = await bo.call("replay", { id });

    await expect(ada.call("delete-account", {})).rejects.toMatchObject({ code: "wrong-password" });
    await ada.call("delete-account", { password: PASSWORD });
    await expectEnded(tabs[1], "deleted");
    expect(await tabs[0].link.closed, "asked to join again").toBe(1012);
    expect(JSON.stringify((await bo.enter(id)).notices)).not.toContain(name);
    expect(await tablesHolding(name)).toEqual([]);
    expect(await tablesHolding(ada.id)).toEqual(["pilots", "seats"]);
    expect(await ada.account()).toBeNull();
    await expect(otherBrowser(ada)).rejects.toMatchObject({ code: "wrong-password" });
    await expect(ada.call("recover", { code: ada.recoveryCode, newPassword })).rejects.toThrow(
      "recovery code",
    );

    expect((await bo.account()).points.combat).toBe(25);
    expect((await bo.call("history", {})).finished).toMatchObject([
      { id, pilots: [{ name: bo.name }, { name: "Former pilot" }] },
    ]);
    const { record } = await bo.call("replay", { id });
    const players = before.record.players.with(1, { name: "Former pilot", skill: null });
    expect(JSON.stringify(record)).toBe(JSON.stringify({ ...before.record, players }));
    expect(verify(combatRules, record).ok).toBe(true);
    expect((await cy.call("rename", { name })).account.name).toBe(name);
  });

  it("of a guest is deleted with no password", async () => {
    const [ada] = await guests(1);
    await ada.call("rename", { name: "Passer-by" });
    await ada.call("delete-account", {});
    expect(await tablesHolding("Passer-by")).toEqual([]);
  });
});
