import { eq } from "drizzle-orm";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { findDaily, parRun } from "@/lib/ai/daily";
import { CONCEDE } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { addDays, dayAt } from "@/lib/progression/daily/days";
import type { DailyPost } from "@/lib/protocol/online/daily";
import { LIMITS, TIMES } from "@/lib/protocol/online/limits";
import { dailyResults } from "@/lib/server/db/schema";
import { prune } from "@/lib/server/prune";
import { admin } from "../../cli/run";
import { DUEL, friendlyGame, Player, playOn } from "../player";
import { guests, server } from "../server";

let won: DailyPost;
let conceded: DailyPost;

const post = (player: Player, run: DailyPost) => player.call("post-daily", run);
const refusalOf = (player: Player, run: DailyPost) => post(player, run).then(null, ({ code }) => code);
const boardOf = (player: Player) => player.call("daily-board", { day: won.day, game: won.game });
const placesOf = async (player: Player) =>
  (await boardOf(player)).top.map(({ place, pilot }) => [place, pilot.id]);

describe("a daily board", () => {
  beforeAll(async () => {
    const { par, ...daily } = await findDaily({ game: "expedition", day: dayAt(Date.now()) });
    const { actions } = unwrap(await parRun({ ...daily, par }));
    won = { ...daily, score: par.score, actions: actions.map(({ action }) => action) };
    conceded = { ...daily, score: 0, actions: [CONCEDE] };
  }, 120_000);
  beforeEach(async () => void (await server.services.db.delete(dailyResults)));

  it("has the run that a browser would find, for no day but an open one", async () => {
    const { day, game, seed, edition, score } = won;
    const visitor = new Player(server.origin);
    expect((await visitor.call("daily", { day, game })).daily).toMatchObject({
      seed,
      edition,
      par: { score },
    });
    for (const offset of [-2, 2])
      expect(await visitor.call("daily", { day: addDays(day, offset), game })).toEqual({ daily: null });
  });

  it("ranks the runs that it has played again, and keeps each pilot's first", async () => {
    const [ada, bo, cy] = await guests(3);
    expect((await post(ada, conceded)).own).toMatchObject({ place: 1, result: { score: 0, won: false } });
    for (const player of [bo, cy]) await post(player, won);
    expect(await refusalOf(ada, won)).toBe("already-posted");
    expect(await placesOf(new Player(server.origin))).toEqual([
      [1, bo.id],
      [1, cy.id],
      [3, ada.id],
    ]);
    expect(await boardOf(ada)).toMatchObject({ entries: 3, own: { place: 3 } });
  });

  it("refuses a forged result, and stores nothing", async () => {
    const nested = JSON.parse(`${"[".repeat(500)}${"]".repeat(500)}`);
    const forgeries: [Partial<DailyPost>, string][] = [
      [{ score: won.score + 1 }, "wrong-score"],
      [{ actions: [CONCEDE] }, "wrong-score"],
      [{ actions: won.actions.slice(0, -1) }, "unfinished"],
      [{ actions: won.actions.slice(1) }, "bad-action"],
      [{ actions: [...won.actions, CONCEDE] }, "bad-action"],
      [{ actions: [{ type: "win", nested }] }, "bad-action"],
      [{ seed: "an easier one" }, "other-run"],
      [{ edition: "easier content" }, "other-run"],
      [{ day: addDays(won.day, 2) }, "not-yet"],
      [{ day: addDays(won.day, -2) }, "board-closed"],
      [{ day: "2027-02-30" }, "malformed"],
      [{ actions: range(LIMITS.dailyActions + 1).map(() => CONCEDE) }, "malformed"],
      [{ actions: [{ type: "x".repeat(LIMITS.dailyBytes) }] }, "too-large"],
    ];
    for (const [change, code] of forgeries) {
      const [forger] = await guests(1);
      expect(await refusalOf(forger, { ...won, ...change })).toBe(code);
    }
    expect(await refusalOf(new Player(server.origin), won)).toBe("signed-out");
    expect(await server.services.db.$count(dailyResults)).toBe(0);
  });

  it("limits the posts of one account, and those that wait", async () => {
    const [ada] = await guests(1);
    const forged = { ...conceded, score: 1 };
    const codes = await Promise.all(
      range(LIMITS.dailyPostsPerMinute.account + 1).map(() => refusalOf(ada, forged)),
    );
    expect(codes.filter((code) => code !== "wrong-score")).toEqual(["too-fast"]);

    const judged = range(LIMITS.dailyPostsWaiting + 1).map(() => server.services.referee.judge(conceded));
    const refused = (await Promise.allSettled(judged)).filter(({ status }) => status === "rejected");
    expect(refused).toMatchObject([{ reason: { code: "busy" } }]);
  });

  it("stops work that takes too long, and checks the next run", async () => {
    const [ada] = await guests(1);
    server.services.settings.times.dailySearch = 0;
    expect(await refusalOf(ada, { ...conceded, game: "ascent" })).toBe("too-slow");
    server.services.settings.times = { ...TIMES, dailyCheck: TIMES.dailySearch };
    expect((await post(ada, conceded)).own?.place).toBe(1);
  });

  it("follows blocks, bans, deletion and pruning, and is in a pilot's data", async () => {
    const [ada, bo, cy] = await guests(3);
    await post(ada, won);
    for (const player of [bo, cy]) await post(player, conceded);
    expect((await ada.call("personal-data", {})).dailyResults).toMatchObject([
      { day: won.day, game: "expedition", result: { score: won.score } },
    ]);

    await bo.call("block", { pilot: ada.id });
    expect(await placesOf(bo)).toEqual([
      [2, bo.id],
      [2, cy.id],
    ]);
    await admin(server.services.settings, "ban", ada.name);
    expect(await boardOf(cy)).toMatchObject({
      entries: 2,
      top: [{ place: 1 }, { place: 1 }],
      own: { place: 1 },
    });
    expect(await refusalOf(ada, won)).toBe("banned");
    await cy.call("delete-account", {});
    expect(await placesOf(bo)).toEqual([[1, bo.id]]);

    const { db } = server.services;
    const day = dayAt(Date.now() - TIMES.keepDailyResult);
    await db
      .update(dailyResults)
      .set({ day: addDays(day, -1) })
      .where(eq(dailyResults.pilotId, ada.id));
    await prune(server.services);
    expect(await db.select().from(dailyResults)).toMatchObject([{ pilotId: bo.id }]);
  });
});

describe("recent games", () => {
  it("are the listed ones that were really played, less those of blocked and banned pilots", async () => {
    const [ada, bo, reader, blocker] = await guests(4);
    async function play(listed: boolean, moves: number) {
      const { id, tabs } = await friendlyGame([ada, bo], { ...DUEL, listed });
      await playOn(tabs, moves);
      await tabs[0].concede();
      return id;
    }
    const ids = [await play(true, 4), await play(false, 4), await play(true, 0)];
    const seenBy = async (player: Player) =>
      (await player.call("recent-games", {})).games.map(({ id }) => id).filter((id) => ids.includes(id));

    await blocker.call("block", { pilot: bo.id });
    expect([await seenBy(reader), await seenBy(blocker), await seenBy(ada)]).toEqual([[ids[0]], [], []]);
    await admin(server.services.settings, "ban", ada.name);
    expect(await seenBy(reader)).toEqual([]);
  });
});
