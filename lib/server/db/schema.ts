// After a change here, `npm run db:generate` writes its migration.
import { sql } from "drizzle-orm";
import { boolean, index, integer, json, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import type { GameRecord, Move } from "@/lib/engine/core/record";
import type { DailyGame, DailyResult } from "@/lib/progression/daily/results";
import type { Ladder, Pilot } from "@/lib/protocol/online/pilot";
import type { DuelZone } from "@/lib/protocol/online/sector-room";
import type { GameResult, GameStage, Loadout, Setup } from "@/lib/protocol/online/table";
import { user } from "./auth-schema";

/** In milliseconds, as JavaScript has them, so that a time can be a page's cursor. */
const instant = { withTimezone: true, precision: 3 } as const;

export const secrets = pgTable("secrets", { name: text().primaryKey(), value: text().notNull() });

/** Everything else refers to a pilot, never to a user: adding a password makes a new user. */
export const pilots = pgTable(
  "pilots",
  {
    id: text().primaryKey(),
    /** Null once the account is deleted. The row stays, for the games of its opponents. */
    userId: text()
      .unique()
      .references(() => user.id),
    name: text().notNull(),
    nameKey: text().notNull().unique(),
    /** Shared by names that look alike. Not unique, and at first null, for names older than this column. */
    nameSkeletons: text().array(),
    isGuest: boolean().notNull(),
    tokens: integer().notNull().default(0),
    foils: json().$type<string[]>().notNull().default([]),
    isSilenced: boolean().notNull().default(false),
    isBanned: boolean().notNull().default(false),
  },
  (table) => [
    index().using("gin", table.nameSkeletons),
    index("pilots_banned_index")
      .on(table.id)
      .where(sql`${table.isBanned}`),
  ],
);

const ofPilot = {
  pilotId: text()
    .notNull()
    .references(() => pilots.id),
};

export const blocks = pgTable(
  "blocks",
  {
    ...ofPilot,
    blockedId: text()
      .notNull()
      .references(() => pilots.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.pilotId, table.blockedId] }), index().on(table.blockedId)],
);

export const reports = pgTable(
  "reports",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    /** Who is reported, and their name at the time. */
    ...ofPilot,
    name: text().notNull(),
    /** Null if the name itself is reported. */
    line: text(),
    reporterId: text()
      .notNull()
      .references(() => pilots.id),
    createdAt: timestamp(instant).notNull(),
    closedAt: timestamp(instant),
  },
  (table) => [index().on(table.pilotId), index().on(table.reporterId)],
);

export const standings = pgTable(
  "standings",
  {
    ...ofPilot,
    ladder: text().$type<Ladder>().notNull(),
    points: integer().notNull(),
    wins: integer().notNull(),
    losses: integer().notNull(),
    draws: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.pilotId, table.ladder] }), index().on(table.ladder, table.points)],
);

export const dailyResults = pgTable(
  "daily_results",
  {
    day: text().notNull(),
    game: text().$type<DailyGame>().notNull(),
    ...ofPilot,
    /** The result's own, as a column to sort by. */
    score: integer().notNull(),
    result: json().$type<DailyResult>().notNull(),
    postedAt: timestamp(instant).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.pilotId, table.day, table.game] }),
    index().on(table.day, table.game, table.score),
  ],
);

export const games = pgTable(
  "games",
  {
    id: text().primaryKey(),
    setup: json().$type<Setup>().notNull(),
    ranked: boolean().notNull(),
    stage: text().$type<GameStage>().notNull(),
    serverSeed: text().notNull(),
    /** Where the challenge was made, if in a sector. */
    sector: text(),
    zone: json().$type<Pick<DuelZone, "centre" | "radius">>(),
    /** From the start: the record without its actions, which are in `moves`. */
    opening: json().$type<GameRecord>(),
    result: json().$type<GameResult>(),
    /** Whether it moved the ladder. */
    counted: boolean().notNull().default(false),
    /** Ranked, but known from the outset to be more than the day's limit between its two pilots. */
    beyondLimit: boolean().notNull().default(false),
    rematch: text(),
    createdAt: timestamp(instant).notNull(),
    endedAt: timestamp(instant),
  },
  (table) => [
    index().on(table.stage),
    // With the index of seats by pilot, this sorts a history without reading either table.
    index().on(table.id, table.stage, table.createdAt),
    index("games_finished_index")
      .on(table.endedAt)
      .where(sql`${table.stage} = 'finished'`),
  ],
);

const ofGame = {
  gameId: text()
    .notNull()
    .references(() => games.id, { onDelete: "cascade" }),
};

export const seats = pgTable(
  "seats",
  {
    ...ofGame,
    seat: integer().notNull(),
    ...ofPilot,
    /** The pilot's name and rank at the time of sitting down. */
    pilot: json().$type<Pilot>().notNull(),
    /** Reserved for this pilot from the outset, rather than taken by invite. */
    held: boolean().notNull(),
    entry: json().$type<{ loadout: Loadout; nonce: string }>(),
    /** The game was called off because this pilot did not turn up. */
    noShow: boolean().notNull().default(false),
    /** How many milliseconds the clock has stood still while this pilot was away. */
    graceSpent: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.seat] }), index().on(table.pilotId, table.gameId)],
);

/** The key also fences off a second room for the same game: only one of them can store each move. */
export const moves = pgTable(
  "moves",
  {
    ...ofGame,
    seq: integer().notNull(),
    seat: integer().notNull(),
    action: json().$type<Move["action"]>().notNull(),
    /** How many turns in a row this seat has now let run out; 0 if the player made this move. */
    timeouts: integer().notNull(),
    /** A concession that the others made for a player who was away. */
    dropped: boolean().notNull().default(false),
    madeAt: timestamp(instant).notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.seq] })],
);

/** Finished records, events and all, so that they outlast a change of rules. */
export const replays = pgTable(
  "replays",
  { ...ofGame, record: json().$type<GameRecord>().notNull() },
  (table) => [primaryKey({ columns: [table.gameId] })],
);

/** The live processes of a cluster. A lone process keeps no row. */
export const processes = pgTable("processes", {
  id: text().primaryKey(),
  renewedAt: timestamp(instant).notNull().defaultNow(),
});

/** Which process has each open room. */
export const roomClaims = pgTable("room_claims", {
  roomId: text().primaryKey(),
  processId: text()
    .notNull()
    .references(() => processes.id, { onDelete: "cascade" }),
});
