import { existsSync } from "node:fs";
import { findChromium } from "./lib/chromium.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { runTool } from "./lib/project.mjs";

ensureInstalled();
const { chromium } = await import("@playwright/test");
if (existsSync(findChromium() ?? chromium.executablePath())) {
  process.exitCode = runTool("@playwright/test", ["test", ...process.argv.slice(2)]);
} else {
  console.error("No Chromium found. Run `npx playwright install chromium`, or set CHROMIUM_PATH.");
  process.exitCode = 1;
}
