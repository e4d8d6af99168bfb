import type { Locator } from "@playwright/test";
import { awaitMove, handCards } from "./drivers/combat";
import { nextChoice } from "./drivers/resonance";
import { expect, test } from "./fixtures";

test.use({ forcedColors: "active" });

const WHITE = "rgb(255, 255, 255)";
const BLACK = "rgb(0, 0, 0)";

async function expectBarsDrawn(meters: Locator): Promise<void> {
  await expect(meters.first()).toBeVisible();
  for (const meter of await meters.all()) {
    await expect(meter).toHaveCSS("background-color", WHITE);
    await expect(meter.locator("> :last-child")).toHaveCSS("background-color", BLACK);
  }
}

async function expectPhaseMarked(phase: Locator): Promise<void> {
  await expect(phase).toHaveCSS("color", WHITE);
  await expect(phase).not.toHaveCSS("background-color", /255, 255, 255|, 0\)$/);
}

test("draws bars, card frames and the current phase in a contrast theme", async ({ page }) => {
  const phase = page.locator("[aria-current=step]").first();
  await page.goto("/combat?quick");
  await awaitMove(page);
  await expectBarsDrawn(page.getByRole("meter", { name: /hull|shield/i }));
  await expectPhaseMarked(phase);
  const frame = handCards(page).first().locator("[data-rarity] > :first-child");
  await expect(frame).toHaveCSS("background-image", /gradient/);

  await page.goto("/play?quick");
  await nextChoice(page);
  await expectBarsDrawn(page.locator("[role=meter]"));
  await expectPhaseMarked(phase);
});
