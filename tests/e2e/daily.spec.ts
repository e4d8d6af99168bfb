import type { Page } from "@playwright/test";
import { addDays, dayAt, startOf } from "@/lib/progression/daily/days";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ settings: { motion: "reduced" } });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function begin(page: Page): Promise<void> {
  await page.goto("/daily");
  await button(page, "Begin the Expedition").click({ timeout: 120_000 });
  await expect(button(page, "Surrender")).toBeVisible();
}

async function giveUp(page: Page): Promise<void> {
  await button(page, "Surrender").click();
  await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
  await expect(region(page, "Daily result")).toContainText("short of par");
}

test.describe("the board", () => {
  test.use({ expectedErrors: /400.*post-daily/ });

  test("refuses a forged result, and takes the real one", async ({ page }) => {
    await begin(page);
    await giveUp(page);
    await expectAccessible(page);

    await page.route(
      "**/post-daily",
      (route) => route.continue({ postData: { ...route.request().postDataJSON(), score: 2500 } }),
      { times: 1 },
    );
    await button(page, "Post to the board").click();
    await expect(region(page, "Daily result").getByRole("alert")).toHaveText(
      "Not posted. Those moves do not lead to that score.",
      { timeout: 90_000 },
    );
    await button(page, "Post to the board").click();
    await expect(page.locator('[aria-label="Notices"]')).toContainText("Posted as");

    const own = page
      .getByRole("list", { name: "Expedition board" })
      .getByRole("listitem")
      .filter({ hasText: "(you)" });
    await button(page, "Daily runs").click();
    await expect(own).toContainText("0 of 16 stops");
    await expect(button(page, "Begin the Expedition")).toHaveCount(0);
    await expectAccessible(page);
    await page.goto("/online");
    await expect(own).toContainText("0 of 16 stops");
    await expect(link(page, "Play an NPC")).toBeVisible();
  });
});

test("a run that crosses midnight counts for its own day, and then par can be watched", async ({ page }) => {
  const today = dayAt(Date.now());
  await page.clock.setSystemTime(startOf(today) - 10 * 60_000);
  await begin(page);
  await page.goto("/daily");
  await expect(link(page, "Continue the Expedition")).toBeVisible();

  await page.clock.setSystemTime(startOf(today));
  await expect(button(page, "Begin the Expedition")).toBeVisible();
  await link(page, "Finish it").click();
  await giveUp(page);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText(`Tesseract Arena · ${addDays(today, -1)}`);
  await page.keyboard.press("Escape");
  await link(page, "Watch par").click();
  await link(page, "Daily runs").click({ timeout: 90_000 });
  await expect(region(page, "Streak")).toContainText("1 day");
});
