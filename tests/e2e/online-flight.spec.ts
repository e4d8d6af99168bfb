import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { resultDialog, surrender } from "./drivers/combat";
import { button, chatLog, region } from "./drivers/online";
import { expect, test } from "./fixtures";

const contact = (page: Page, name: string | RegExp) => button(region(page, "Contacts"), name);

async function flyOnline(page: Page): Promise<string> {
  await page.goto("/flight");
  await button(page, "Fly online").click();
  return region(page, "Sector chat").locator("header b").innerText({ timeout: 90_000 });
}

test("solo flight and the collection ask the server nothing", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/rt/") && asked.push(request.url()));
  for (const [path, control] of [
    ["/flight", "Fly online"],
    ["/cards/combat", "Fuse"],
  ] as const) {
    await page.goto(path);
    await expect(button(page, control)).toBeVisible();
    await page.waitForLoadState("networkidle");
  }
  expect(asked).toEqual([]);
});

test("pilots meet in the sector, and their duel is watched from its zone", async ({
  page: ada,
  newPlayer,
}) => {
  const [bo, cy] = [await newPlayer(), await newPlayer()];
  const [adaName, boName] = await Promise.all([flyOnline(ada), flyOnline(bo)]);

  await ada.keyboard.press("Enter");
  await ada.keyboard.type("o7");
  await ada.keyboard.press("Enter");
  await expect(chatLog(bo)).toContainText(`${adaName} o7`);

  await expect(contact(bo, `Fly to ${adaName}`)).toHaveText(/\D0 m$/);
  await ada.keyboard.down("w");
  await expect(contact(bo, `Fly to ${adaName}`)).not.toHaveText(/\D0 m$/);
  await ada.keyboard.up("w");
  await expectAccessible(bo);

  await contact(bo, `Fly to ${adaName}`).click({ button: "right" });
  await button(bo, "Ranked duel").click();
  await button(ada, "Accept").click();
  for (const page of [ada, bo]) await button(page, "Ready").click();

  await flyOnline(cy);
  const zone = contact(cy, `Options for ${boName} vs ${adaName}`);
  await zone.click();
  await cy.getByRole("link", { name: "Watch" }).click();
  await expect(region(cy, `${adaName}'s ship`)).toBeVisible();
  await cy.getByRole("link", { name: "Back to the sector" }).click();
  await expect(zone).toBeVisible();

  await surrender(bo);
  await button(resultDialog(ada), "Back to the sector").click();
  await expect(chatLog(ada)).toBeVisible();
  await expect(zone).toHaveCount(0);
  await button(ada, "Fly solo").click();
  await expect(contact(cy, `Fly to ${adaName}`)).toHaveCount(0);
});
