import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/chromium.mjs";

const PORT = Number(process.env.E2E_PORT ?? 3917);
const SCALE = 0.5;
/** Set to test a server that is already running. */
const runningUrl = process.env.E2E_URL;
const baseURL = runningUrl ?? `http://127.0.0.1:${PORT}`;

export default defineConfig<{ secondVisit: boolean }>({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: runningUrl ? 1 : 2,
  // Only guards against hangs: no test measures time.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL,
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    // Without a GPU, most of a test's time goes on filling pixels. Layout is still that of the full viewport.
    deviceScaleFactor: SCALE,
    launchOptions: { executablePath: findChromium(), args: [`--force-device-scale-factor=${SCALE}`] },
  },
  projects: [
    // Each test has a new profile, and would download the whole app into it.
    { name: "first visit", use: { serviceWorkers: "block" } },
    { name: "second visit", grep: /@main/, use: { serviceWorkers: "allow", secondVisit: true } },
  ],
  webServer: runningUrl
    ? undefined
    : {
        // Playwright empties this folder before each run, so the tests never meet the user's accounts or their own.
        // With a proxy counted, each test can come from an address of its own.
        command: `node scripts/cli.mjs --port ${PORT} --data test-results/server-data --proxies 1 --log-level warn`,
        env: { DATABASE_URL: "", REDIS_URL: "" },
        gracefulShutdown: { signal: "SIGTERM", timeout: 10_000 },
        url: baseURL,
        timeout: 600_000,
      },
});
