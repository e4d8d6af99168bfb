import type { Page } from "@playwright/test";
import { watchHref } from "@/components/game/links";
import { at } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { heapBytes } from "@/tests/e2e/drivers/graphics";
import { gameEntry, storeEntries } from "@/tests/e2e/drivers/saved-game";
import { withBrowser } from "./browser";
import { wonRun } from "./runs";

const READINGS = 5;
const PAGE_CHANGES = 30;
const PAGES_WITH_3D = ["/flight", "/tutorial/combat", "/cards/AS"];

/** Next's router, which a link would call. A new page load would empty the heap. */
declare const next: { router: { push(path: string): void } };

/** What the page holds after each fifth of `steps`. */
async function readAlong(
  page: Page,
  steps: number,
  step: (number: number) => Promise<void>,
): Promise<Record<string, string>> {
  const readings: Record<string, string> = {};
  let done = 0;
  for (let reading = 1; reading <= READINGS; reading++) {
    while (done < (steps * reading) / READINGS) await step(done++);
    const megabytes = (await heapBytes(page)) / 1e6;
    readings[`${reading}/${READINGS}`] = `${megabytes.toFixed(1)} MB`;
  }
  await page.close();
  return readings;
}

async function watchRun(page: Page, record: GameRecord): Promise<Record<string, string>> {
  await page.goto("/replays");
  await page.getByText("No finished games yet").waitFor();
  await storeEntries(page, gameEntry(record));
  await page.goto(watchHref(record.id));
  return readAlong(page, record.actions.length, async (move) => {
    await page.locator("[aria-label='Step forward']").press("Enter");
    await page.locator(`[aria-valuetext^='Move ${move + 1} ']`).waitFor();
  });
}

async function changePages(page: Page): Promise<Record<string, string>> {
  await page.goto("/");
  return readAlong(page, PAGE_CHANGES, async (change) => {
    const path = at(PAGES_WITH_3D, change % PAGES_WITH_3D.length);
    await page.evaluate((wanted) => next.router.push(wanted), path);
    await page.waitForURL(path);
    await page.locator("[data-stage] canvas").first().waitFor();
    await page.waitForTimeout(1000);
  });
}

export function run(): Promise<void> {
  return withBrowser(async (open) => {
    const small = (): Promise<Page> =>
      open({ quality: "low", speed: "instant" }, { viewport: { width: 844, height: 390 } });
    console.log("The script heap after a full collection, at each fifth of the way");
    console.table({
      "a won Expedition, move by move": await watchRun(await small(), await wonRun("expedition")),
      "a won Ascent, move by move": await watchRun(await small(), await wonRun("ascent")),
      [`${PAGE_CHANGES} changes of 3D page`]: await changePages(await small()),
    });
  });
}
