import type { Locator, Page } from "@playwright/test";

/** Long enough for a card to come to rest, and for the browser to report the click. */
const SETTLE_MS = 900;
/** The release does not mark its placeholders, and may take this long to replace one. */
const QUIET_MS = 3500;
/** The browser reports no event quicker than this. */
const SHORTEST_EVENT_MS = 16;

export async function slowDown(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** When the largest thing was painted, once the page has loaded and then painted nothing larger for a moment. */
export async function largestPaint(page: Page): Promise<number> {
  await page.locator("main").first().waitFor();
  await page.locator("[data-loading]").first().waitFor({ state: "detached" });
  return page.evaluate(
    (quietMs) =>
      new Promise<number>((resolve) => {
        let latest = NaN;
        const wait = (): number => window.setTimeout(() => resolve(latest), quietMs);
        let timer = wait();
        new PerformanceObserver((list) => {
          latest = list.getEntries().at(-1)?.startTime ?? latest;
          clearTimeout(timer);
          timer = wait();
        }).observe({ type: "largest-contentful-paint", buffered: true });
      }),
    QUIET_MS,
  );
}

/** The sum of all layout shifts since the page began to load. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => null);
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts: (PerformanceEntry & { value?: number })[] = observer.takeRecords();
    return Number(shifts.reduce((sum, { value = 0 }) => sum + value, 0).toFixed(3));
  });
}

/** From `start` until `shown` is on the page. */
export async function timeUntil(shown: Locator, start: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await start();
  await shown.waitFor();
  return Math.round(performance.now() - began);
}

/** From the click that `act` makes to the next paint, as the browser's Event Timing reports it. */
export async function timeToPaint(page: Page, act: () => Promise<void>): Promise<number> {
  const times = await page.evaluateHandle((durationThreshold) => {
    const seen = [durationThreshold];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntriesByName("click").map(({ duration }) => duration)),
    ).observe({ type: "event", durationThreshold } as PerformanceObserverInit);
    return seen;
  }, SHORTEST_EVENT_MS);
  await act();
  await page.waitForTimeout(SETTLE_MS);
  return Math.max(...(await times.jsonValue()));
}
