import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first: with no window to draw, it runs the tests twice as fast. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/**
 * The browser named by CHROMIUM_PATH or found on PATH. Undefined leaves Playwright to use its own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? findProgram(NAMES);
}
