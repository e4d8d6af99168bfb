import type { Locator, Page } from "@playwright/test";
import { awaitMove } from "./combat";
import { nextChoice } from "./resonance";

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

export async function enterFirstFight(page: Page): Promise<void> {
  await page.goto("/expedition?seed=first");
  await button(page, "Launch").click();
  await button(page, "Take no module").click();
  await button(page, /^Next: /)
    .first()
    .click();
  await button(page, "Fly there").click();
  await page.getByRole("region", { name: "Tutorial" }).getByRole("button", { name: "Skip tutorial" }).click();
  await awaitMove(page);
}

export async function enterFirstTrial(page: Page): Promise<void> {
  await page.goto("/ascent?seed=first");
  await button(page, "Begin").click();
  await button(page, /^Next: /)
    .first()
    .click();
  await button(page, "Enter").click();
  await nextChoice(page);
}
