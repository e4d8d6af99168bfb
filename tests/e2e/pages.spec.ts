import { PAGES } from "@/scripts/lib/pages";
import { expectAccessible } from "./accessible";
import { expect, PHONE, test } from "./fixtures";
import { expectWithinBudget } from "./script-budget";

test.use({ settings: { quality: "low" } });
test.skip(Boolean(process.env.E2E_URL), "Only the production build has a budget.");

for (const entry of PAGES) {
  test(`${entry.path} is accessible, fits a phone and keeps to its script budget`, async ({ page }) => {
    await expectWithinBudget(page, entry);
    await expectAccessible(page);

    await page.setViewportSize(PHONE.viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(PHONE.viewport.width);
  });
}
