import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Modes whose tests need programs from outside npm. */
const CHECKS = ["services", "browsers"];
/** Tests of code that keeps no state. They share a process, and so load the rules and the NPCs once. */
const PURE = "tests/{ai/*,decks,engine,flight,progression,scripts}/**/*.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // Only a guard against hangs: no test measures time.
    testTimeout: mode === "services" ? 300_000 : 120_000,
    ...(CHECKS.includes(mode)
      ? { include: [`tests/${mode}/*.check.ts`], maxWorkers: "100%" }
      : {
          // More than there are cores, since the server's tests mostly wait.
          maxWorkers: "150%",
          projects: [
            { extends: true, test: { name: "pure", include: [PURE], isolate: false } },
            {
              extends: true,
              test: {
                name: "isolated",
                globalSetup: "tests/server/blank-setup.ts",
                include: ["tests/**/*.test.{ts,tsx}"],
                exclude: [PURE],
              },
            },
          ],
        }),
  },
}));
