import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** Modes whose tests need programs from outside npm. */
const CHECKS = ["services", "browsers"];
const INTEGRATION = ["tests/{server,cli}/*.test.ts", "tests/growth.test.ts"];
const PURE = ["tests/{ai/*,decks,engine,flight,progression,scripts}/**/*.test.ts"];

/** They start in the order of their names, so the longest files come first. */
const PROJECTS: TestProjectInlineConfiguration["test"][] = [
  { name: "integration", include: INTEGRATION, globalSetup: "tests/server/blank-setup.ts" },
  {
    name: "isolated",
    include: ["tests/**/*.test.{ts,tsx}"],
    exclude: [...INTEGRATION, ...PURE],
    pool: "threads",
  },
  // This code keeps no state, so its tests can share one copy of the rules and the NPCs.
  { name: "pure", include: PURE, isolate: false, pool: "threads" },
];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // Only a guard against hangs: no test measures time.
    testTimeout: mode === "services" ? 300_000 : 120_000,
    ...(CHECKS.includes(mode)
      ? { include: [`tests/${mode}/*.check.ts`], maxWorkers: "100%" }
      : {
          // One more than there are cores, since the server's tests mostly wait.
          maxWorkers: availableParallelism() + 1,
          projects: PROJECTS.map((test) => ({ extends: true, test })),
        }),
  },
}));
