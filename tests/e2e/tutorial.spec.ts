import type { Page } from "@playwright/test";
import { deckOf, LESSONS } from "@/components/resonance/tutorial/lessons";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { expectAccessible } from "./accessible";
import { cardNamed, confirm, confirmButton, nextChoice, pressCard } from "./drivers/resonance";
import { expect, PHONE, test } from "./fixtures";

test.use({ settings: { motion: "reduced" } });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const guide = (page: Page) => page.getByRole("region", { name: "Tutorial" });

for (const { faction, run, clash, ability, kept, missing } of Object.values(LESSONS)) {
  const deck = deckOf(faction);

  test(`teaches ${deck.name} and leads to a real game with it`, async ({ page }) => {
    await page.goto("/tutorial");
    await page.getByRole("link", { name: deck.name }).click();
    await button(page, "Next").click();
    await expect(guide(page)).toContainText("Read the arrows");
    for (const card of run) await pressCard(cardNamed(page, card));
    await expect(guide(page)).toContainText("Resonance");
    await pressCard(cardNamed(page, clash));
    await expect(guide(page)).toContainText("More can be less");
    await pressCard(cardNamed(page, clash));
    await button(page, ABILITY_NAMES[ability]).click();
    await expect(guide(page)).toContainText("Hold cards back");
    await confirm(page);
    if ((await nextChoice(page)) === "rewind") await confirm(page);

    await expect(guide(page)).toContainText("Their turn");
    for (const card of [...kept, missing]) await pressCard(cardNamed(page, card));
    await expect(guide(page)).toContainText("The wait pays");
    await confirm(page);
    await expect(page.getByRole("dialog", { name: "Lesson complete" })).toBeVisible();
    await page.getByRole("link", { name: "Play a real game" }).click();
    await expect(page.getByRole("combobox", { name: "Your deck" })).toHaveValue(deck.id);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson waits for its step, and can be skipped", async ({ page }) => {
    const { run, kept, clash } = LESSONS.hearts;
    await page.goto("/tutorial/hearts");
    await pressCard(cardNamed(page, kept[0]!));
    await expect(guide(page)).toContainText("Change your mind");
    await confirmButton(page).click({ force: true });
    await expect(page.locator("[data-remark=true]")).toContainText("Not yet");
    for (const card of [kept[0]!, ...run, clash]) await pressCard(cardNamed(page, card));
    await expectAccessible(page);
    await button(page, "Skip tutorial").click();
    await expect(button(page, "Start game")).toBeVisible();
  });
});
