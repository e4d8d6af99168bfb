import { join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "@playwright/test";
import { seal } from "@/lib/storage/format";
import * as currentSettings from "@/lib/storage/settings";
import { findChromium } from "../lib/chromium.mjs";
import { loadReleased, releasedCheckout } from "../lib/release";
import { withSite } from "../lib/site";

/** Opens a page in a new profile, at 1280×720 and with no service worker unless `options` say otherwise. */
export type OpenPage = (
  settings?: Partial<currentSettings.Settings>,
  options?: BrowserContextOptions,
) => Promise<Page>;

export type Version = "now" | "released";

async function withChromium<T>(task: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await task(browser);
  } finally {
    await browser.close();
  }
}

async function withPages<T>(
  browser: Browser,
  version: Version,
  task: (open: OpenPage) => Promise<T>,
): Promise<T> {
  const isReleased = version === "released";
  const { DEFAULT_SETTINGS, settingsFormat } = isReleased
    ? await loadReleased<typeof currentSettings>("lib/storage/settings")
    : currentSettings;
  const command = isReleased ? join(releasedCheckout(), "scripts/cli.mjs") : undefined;
  return withSite(
    (baseURL) =>
      task(async (settings, options) => {
        const page = await browser.newPage({ baseURL, serviceWorkers: "block", ...options });
        const saved = JSON.stringify(
          JSON.stringify(seal(settingsFormat, { ...DEFAULT_SETTINGS, ...settings })),
        );
        // tsx wraps named functions in `__name`, also those that are sent to the page.
        await page.addInitScript(
          `globalThis.__name = (task) => task; localStorage["tesseract-arena:settings"] ??= ${saved};`,
        );
        return page;
      }),
    command,
  );
}

/** Starts Chromium and a new server with a production build, for as long as `task` takes. */
export function withBrowser<T>(task: (open: OpenPage) => Promise<T>, version: Version = "now"): Promise<T> {
  return withChromium((browser) => withPages(browser, version, task));
}

/** The same with today's build and the released one side by side. */
export function withBothVersions(task: (open: Record<Version, OpenPage>) => Promise<void>): Promise<void> {
  return withChromium((browser) =>
    withPages(browser, "now", (now) => withPages(browser, "released", (released) => task({ now, released }))),
  );
}
