import { expect, type Page } from "@playwright/test";
import { weighPage } from "@/scripts/lib/pages";

const PLAIN_KB = 350;
const WITH_3D_KB = 750;

/** Opens a page afresh, prints the weight of its script, and holds it to the budget. */
export async function expectWithinBudget(
  page: Page,
  entry: { path: string; draws3d: boolean },
  name = entry.path,
): Promise<void> {
  await page.goto("about:blank");
  const { kilobytes, hasThree } = await weighPage(page, entry);
  console.log(`${name}: ${kilobytes} KB`);
  expect.soft(kilobytes, name).toBeLessThanOrEqual(entry.draws3d ? WITH_3D_KB : PLAIN_KB);
  expect(hasThree, `${name} loads three.js`).toBe(entry.draws3d);
}
