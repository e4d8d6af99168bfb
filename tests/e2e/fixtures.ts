import { test as base, expect, type BrowserContext, type Locator, type Page } from "@playwright/test";
import { DOUBLE_TAP_MS } from "@/components/ui/press-guard";
import { seal } from "@/lib/storage/format";
import { persistenceFormat } from "@/lib/storage/persistence";
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from "@/lib/storage/settings";

export { expect };

/** Taps after a pause: two quick taps on one spot are a double tap, which acts once. */
export async function tap(control: Locator, options?: Parameters<Locator["tap"]>[0]): Promise<void> {
  await control.page().waitForTimeout(DOUBLE_TAP_MS);
  await control.tap(options);
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For a test of a main job, which then also runs with the service worker in control. */
export const MAIN_JOB = { tag: "@main" };

/** For the longest tests. `.ci/run` leaves these out, to stay under half an hour. */
export const SLOW = { tag: "@slow" };

/** Opens the home page, and waits until the offline copy has installed itself and taken over. */
export async function installOfflineCopy(page: Page): Promise<void> {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 120_000 });
}

/** Every test fails on a console error, an uncaught exception or a request that leaves the app's origin. */
export const test = base.extend<{
  settings: Partial<Settings>;
  /** False lets the one-time advice to back up appear. */
  backupAdvised: boolean;
  secondVisit: boolean;
  expectedErrors: RegExp | null;
  guard: (context: BrowserContext) => Promise<void>;
  /** Opens a page for one more person, with a browser profile of their own. */
  newPlayer: () => Promise<Page>;
}>({
  settings: [{}, { option: true }],
  backupAdvised: [true, { option: true }],
  secondVisit: [false, { option: true }],
  expectedErrors: [null, { option: true }],
  guard: [
    async (
      { context, baseURL, settings, backupAdvised, secondVisit, expectedErrors },
      run,
      { testId, retry },
    ) => {
      const preset = {
        ...DEFAULT_SETTINGS,
        speed: "instant",
        quality: "off",
        music: 0,
        ...settings,
      } satisfies Settings;
      const faults: string[] = [];
      // From one address, the tests together would pass the limit on sign-ins.
      const address = `2001:db8:${testId.slice(-4)}:${testId.slice(-7, -4)}${retry}::1`;
      const watch = async (watched: BrowserContext): Promise<void> => {
        await watched.setExtraHTTPHeaders({ "x-forwarded-for": address });
        await watched.addInitScript(
          (entries) => {
            if (location.protocol !== "http:") return;
            for (const [name, value] of Object.entries(entries)) {
              const key = `tesseract-arena:${name}`;
              if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify(value));
            }
          },
          {
            settings: seal(settingsFormat, preset),
            ...(backupAdvised && { persistence: seal(persistenceFormat, "advised") }),
          },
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
      if (secondVisit) {
        const earlier = await context.newPage();
        await installOfflineCopy(earlier);
        await earlier.close();
      }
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
