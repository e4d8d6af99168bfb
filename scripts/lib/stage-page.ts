import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { build } from "esbuild";
import { findChromium } from "./chromium.mjs";
import { ROOT } from "./project.mjs";

/** Nothing listens here: every request is answered from memory or from `public`. */
const ORIGIN = "http://localhost";
const BLANK_PAGE = '<!doctype html><body style="margin:0;overflow:hidden;background:#000">';

/** Bundles a browser script, runs it in a 1280×720 page that can load the app's pictures, and hands the page over. */
export async function withStagePage<T>(
  entry: string,
  task: (page: Page) => Promise<T>,
  root = ROOT,
): Promise<T> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    write: false,
    define: { "process.env.NODE_ENV": '"production"' },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    page.on("pageerror", (error) => console.error(error));
    await page.route("**/*", (route) => {
      const path = join(root, "public", new URL(route.request().url()).pathname);
      const isPicture = path.endsWith(".webp") && existsSync(path);
      return route.fulfill(isPicture ? { path } : { contentType: "text/html", body: BLANK_PAGE });
    });
    await page.goto(ORIGIN);
    for (const { text } of outputFiles) await page.addScriptTag({ content: text });
    return await task(page);
  } finally {
    await browser.close();
  }
}
