import { cardsOfRarity } from "@/lib/progression/draw";
import { FOIL_PRICE } from "@/lib/progression/foils";
import { starterProfile } from "@/lib/progression/profile";
import { seal } from "@/lib/storage/format";
import { PROFILE_NAME, profileFormat } from "@/lib/storage/profile";
import { createSaveFile } from "@/lib/storage/save-file";
import { expectAccessible } from "./accessible";
import { button, enterLobby, region } from "./drivers/online";
import { expect, test } from "./fixtures";

test.use({ expectedErrors: /Failed to load resource.*\/redeem/ });

// A token is won by chance, so the account's answers are staged here. The server's own tests redeem real ones.
test("a token buys a foil card once, though the answer is lost on the way", async ({ page }) => {
  const card = cardsOfRarity("legendary")[0]!;
  await enterLobby(page);
  const { account } = await (await page.request.get("/rt/v1/account")).json();
  account.tokens = 1;
  await page.route("**/rt/v1/account*", (route) => route.fulfill({ json: { account } }));
  await page.route("**/rt/v1/redeem", (route) => {
    if (account.tokens === 0) return route.fulfill({ json: { account } });
    Object.assign(account, { tokens: 0, foils: [route.request().postDataJSON().card] });
    return route.abort();
  });

  await page.goto("/cards/combat");
  const profile = seal(profileFormat, { ...starterProfile(), credits: FOIL_PRICE + 7 });
  const save = JSON.stringify(createSaveFile({ database: { [PROFILE_NAME]: profile } }, 1));
  await button(page, "Settings").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(save) });
  await button(page, "Import").click();
  await button(page.getByRole("dialog", { name: "Settings" }), "Close").click();

  await button(page, "Redeem").click();
  await expectAccessible(page);
  await button(page, new RegExp(`^Buy ${card.name}`)).dblclick();
  await expect(region(page, "Tokens")).toContainText(`Foil ${card.name} is on order`);

  await page.reload();
  await expect(button(page, new RegExp(`^${card.name},.*Foil\\. Owned ×1$`))).toBeVisible();
  await expect(page.getByRole("group", { name: "Purse" })).toContainText(/^7 credits/);
  await expect(region(page, "Tokens")).toHaveCount(0);
});
