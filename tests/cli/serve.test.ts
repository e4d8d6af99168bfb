import { afterEach, expect, it, vi } from "vitest";
import { cli } from "./run";

const DATABASE_URL = "postgres://127.0.0.1:1/unused";
const REDIS_URL = "redis://127.0.0.1:1";

afterEach(() => void vi.unstubAllEnvs());

it.each([
  ["--public-url arena.example", {}, "such as https://"],
  ["--public-url https://arena.example/games", {}, "no path"],
  ["--socket-address wss://arena.example/rt", {}, "HOST/rt/NAME"],
  ["--log-level loud", {}, "debug, info"],
  ["--dev --no-pages", {}, "cannot be used with"],
  ["serve", { DATABASE_URL: "mysql://127.0.0.1/shop" }, "must start with postgres://"],
  ["serve", { REDIS_URL }, "needs DATABASE_URL"],
  ["serve", { DATABASE_URL, REDIS_URL: "127.0.0.1:1" }, "must start with redis://"],
  ["serve", { DATABASE_URL, REDIS_URL }, "--socket-address"],
  ["serve", { AUTH_SECRET: "short" }, "at least 32"],
])("will not start with %s and %j", async (args, env, cause) => {
  const unset = { DATABASE_URL: "", REDIS_URL: "", AUTH_SECRET: "" };
  for (const [name, value] of Object.entries({ ...unset, ...env })) vi.stubEnv(name, value);
  const { code, err } = await cli(args);
  expect(code).toBe(2);
  expect(err).toContain(cause);
  expect(err.trim()).not.toContain("\n");
});
