import { PAGES, weighPage } from "@/scripts/lib/pages";
import { expectAccessible } from "./accessible";
import { expect, PHONE, test } from "./fixtures";

const PLAIN_KB = 250;
const WITH_3D_KB = 600;

test.use({ settings: { quality: "low" } });
test.skip(Boolean(process.env.E2E_URL), "Only the production build has a budget.");

for (const entry of PAGES) {
  const budget = entry.draws3d ? WITH_3D_KB : PLAIN_KB;

  test(`${entry.path} is accessible, fits a phone and loads at most ${budget} KB of script`, async ({
    page,
  }) => {
    const { kilobytes, hasThree } = await weighPage(page, entry);
    console.log(`${entry.path}: ${kilobytes} KB`);
    expect(kilobytes).toBeLessThanOrEqual(budget);
    expect(hasThree).toBe(entry.draws3d);
    await expectAccessible(page);

    await page.setViewportSize(PHONE.viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(PHONE.viewport.width);
  });
}
