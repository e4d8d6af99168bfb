import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { seal } from "@/lib/storage/format";
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from "@/lib/storage/settings";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test fails on a console error, an uncaught exception or a request that leaves the app's origin. */
export const test = base.extend<{
  settings: Partial<Settings>;
  expectedErrors: RegExp | null;
  guard: (context: BrowserContext) => Promise<void>;
  /** Opens a page for one more person, with a browser profile of their own. */
  newPlayer: () => Promise<Page>;
}>({
  settings: [{}, { option: true }],
  expectedErrors: [null, { option: true }],
  guard: [
    async ({ context, baseURL, settings, expectedErrors }, run) => {
      const preset = {
        ...DEFAULT_SETTINGS,
        speed: "instant",
        quality: "off",
        ...settings,
      } satisfies Settings;
      const faults: string[] = [];
      const watch = async (watched: BrowserContext): Promise<void> => {
        await watched.addInitScript(
          (text) => {
            const key = "tesseract-arena:settings";
            if (location.protocol === "http:" && !localStorage.getItem(key)) localStorage.setItem(key, text);
          },
          JSON.stringify(seal(settingsFormat, preset)),
        );

        watched.on("console", (message) => {
          if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
        });
        watched.on("weberror", (error) => faults.push(String(error.error().stack)));
        watched.on("request", (request) => {
          const { protocol, origin } = new URL(request.url());
          if (protocol.startsWith("http") && origin !== baseURL)
            faults.push(`Foreign request: ${request.url()}`);
        });
      };
      await watch(context);
      await run(watch);
      expect([...new Set(faults)].filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
  async newPlayer({ browser, guard }, run) {
    const contexts: BrowserContext[] = [];
    await run(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await guard(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
