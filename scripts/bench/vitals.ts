import type { Page } from "@playwright/test";

/** Long enough for a card to come to rest, and for the browser to report the click. */
const SETTLE_MS = 900;
/** The browser reports no event quicker than this. */
const SHORTEST_EVENT_MS = 16;

export async function slowDown(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** The largest paint, and the sum of all layout shifts, since the page began to load. */
export function loadVitals(page: Page): Promise<Record<string, number>> {
  return page.evaluate(() => {
    const entries = (type: string): (PerformanceEntry & { value?: number })[] => {
      const observer = new PerformanceObserver(() => null);
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    };
    const shift = entries("layout-shift").reduce((sum, { value = 0 }) => sum + value, 0);
    return {
      "largest paint ms": Math.round(entries("largest-contentful-paint").at(-1)?.startTime ?? NaN),
      "layout shift": Number(shift.toFixed(3)),
    };
  });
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
