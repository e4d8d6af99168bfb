import { chromium, type Page } from "@playwright/test";
import { seal } from "@/lib/storage/format";
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from "@/lib/storage/settings";
import { findChromium } from "../lib/chromium.mjs";
import { withSite } from "../lib/site";

/** Opens a 1280×720 page in a new profile. */
export type OpenPage = (settings?: Partial<Settings>) => Promise<Page>;

/** Serves the production build and starts Chromium, for as long as `task` takes. */
export function withBrowser(task: (open: OpenPage) => Promise<void>): Promise<void> {
  return withSite(async (baseURL) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      await task(async (settings) => {
        const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
        const saved = JSON.stringify(
          JSON.stringify(seal(settingsFormat, { ...DEFAULT_SETTINGS, ...settings })),
        );
        // tsx wraps named functions in `__name`, also those that are sent to the page.
        await page.addInitScript(
          `globalThis.__name = (task) => task; localStorage["tesseract-arena:settings"] ??= ${saved};`,
        );
        return page;
      });
    } finally {
      await browser.close();
    }
  });
}
