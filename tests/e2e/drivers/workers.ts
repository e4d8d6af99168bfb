import type { Page } from "@playwright/test";

/** From the next page on. Gives the way to read how many messages its Web Workers have sent it. */
export async function countWorkerAnswers(
  page: Page,
  { blocked = false } = {},
): Promise<() => Promise<number>> {
  await page.addInitScript((failing) => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        if (failing) throw new DOMException("Workers are blocked", "SecurityError");
        super(url, options);
        const { dataset } = document.documentElement;
        this.addEventListener("message", () => (dataset.answers = `${Number(dataset.answers ?? 0) + 1}`));
      }
    };
  }, blocked);
  return async () => Number(await page.locator("html").getAttribute("data-answers"));
}
