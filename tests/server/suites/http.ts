import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/protocol/online/limits";
import { DUEL } from "../player";
import { guests, server } from "../server";

const post = (body: string, headers = {}) => ({ method: "POST", body, headers });

describe("HTTP", () => {
  it.each([
    ["v1/guest", post("{}", { origin: "http://elsewhere.invalid" }), 403, "foreign-origin"],
    ["v1/guest", post("{}", { origin: "null" }), 403, "foreign-origin"],
    ["v1/guest", {}, 405, "wrong-method"],
    ["v1/rename", post("{"), 400, "malformed"],
    ["v1/rename", post("[]"), 400, "malformed"],
    ["v1/rename", post(JSON.stringify({ name: "x".repeat(LIMITS.messageBytes) })), 413, "too-large"],
    ["v1/join", post('{"room":"lobby"}'), 401, "signed-out"],
    ["v1/join", post('{"room":"lobby"}', { cookie: "arena-0.session_token=made.up" }), 401, "signed-out"],
    ["v1/game?id=nothing", {}, 404, "no-game"],
    ["v1/replay?id=%00", {}, 400, "malformed"],
    ["v1/ladder?ladder=chess", {}, 400, "malformed"],
    ["v1/history?before=soon", {}, 400, "malformed"],
    ["v1/constructor", {}, 404, "no-route"],
    ["v2/guest", post("{}"), 410, "outdated"],
    ["matchmake/create/game", post("{}"), 404, "no-route"],
  ])("refuses %s (case %#)", async (path, request, status, code) => {
    const response = await fetch(`${server.origin}/rt/${path}`, request);
    expect({ status: response.status, ...(await response.json()) }).toEqual({
      status,
      code,
      message: expect.any(String),
    });
  });

  it("does not take a fixed room's name for a game", async () => {
    const [ada] = await guests(1);
    await ada.open({ room: "lobby" });
    await expect(ada.enter("lobby")).rejects.toMatchObject({ code: "no-game" });
  });

  it("refuses a table that the rules don't allow", async () => {
    const [ada] = await guests(1);
    await expect(ada.call("host", { ...DUEL, seats: 3 })).rejects.toMatchObject({ code: "two-seats" });
    const options = { target: -1, equalTurns: true, scoring: "standard" };
    await expect(ada.call("host", { ...DUEL, mode: "shared", options })).rejects.toThrow("target");
  });

  it("limits an account's unfinished games, even when all are asked for at once", async () => {
    const [ada] = await guests(1);
    const asked = await Promise.allSettled(
      Array.from({ length: LIMITS.unfinishedGames + 3 }, () => ada.call("host", DUEL)),
    );
    expect(asked.flatMap((each) => (each.status === "rejected" ? each.reason.code : []))).toEqual(
      Array(3).fill("too-many-games"),
    );
  });

  it("lets other work run while queries are waiting", async () => {
    const order: string[] = [];
    const queries = Array.from({ length: 20 }, () =>
      server.services.db.execute(sql`select 1`).then(() => order.push("query")),
    );
    setImmediate(() => order.push("other"));
    await Promise.all(queries);
    expect(order.slice(0, -1)).toContain("other");
  });

  it("reports its health, with security headers", async () => {
    const response = await fetch(`${server.origin}/rt/health`);
    expect(await response.json()).toEqual({ status: "ok", database: "open" });
    expect(response.headers.get("content-security-policy")).toMatch(
      /default-src 'self'.*frame-ancestors 'none'/,
    );
    expect(response.headers.get("content-security-policy")).not.toContain("unsafe-eval");
    expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  });
});
