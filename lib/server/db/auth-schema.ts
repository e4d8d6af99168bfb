// The tables that better-auth expects, with its anonymous plugin.
import { boolean, index, pgTable, text, timestamp } from "drizzle-orm/pg-core";

const zoned = { withTimezone: true };
const stamps = { createdAt: timestamp(zoned).notNull(), updatedAt: timestamp(zoned).notNull() };

export const user = pgTable("auth_users", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull(),
  image: text(),
  isAnonymous: boolean(),
  ...stamps,
});

const owner = {
  userId: text()
    .notNull()
    .references(() => user.id, { onDelete: "cascade" }),
};

export const session = pgTable(
  "auth_sessions",
  {
    id: text().primaryKey(),
    token: text().notNull().unique(),
    expiresAt: timestamp(zoned).notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...owner,
    ...stamps,
  },
  (table) => [index().on(table.userId)],
);

export const account = pgTable(
  "auth_accounts",
  {
    id: text().primaryKey(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: timestamp(zoned),
    refreshTokenExpiresAt: timestamp(zoned),
    scope: text(),
    ...owner,
    ...stamps,
  },
  (table) => [index().on(table.userId)],
);

/** Holds recovery codes: `identifier` is a code's hash, and `value` its user's id. */
export const verification = pgTable(
  "auth_verifications",
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: timestamp(zoned).notNull(),
    ...stamps,
  },
  (table) => [index().on(table.identifier), index().on(table.value)],
);
