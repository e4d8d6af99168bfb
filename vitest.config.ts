import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Modes whose tests need programs from outside npm. */
const CHECKS = ["services", "browsers"];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: [CHECKS.includes(mode) ? `tests/${mode}/*.check.ts` : "tests/**/*.test.{ts,tsx}"],
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures time.
    testTimeout: mode === "services" ? 300_000 : 120_000,
  },
}));
