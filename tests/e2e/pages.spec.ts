import { PAGES, weighPage } from "@/scripts/lib/pages";
import { playedGame } from "../engine/tables";
import { expectAccessible } from "./accessible";
import { enterLobby, invite, takeSeat } from "./drivers/online";
import { gameEntry, storeEntries } from "./drivers/saved-game";
import { expect, PHONE, test } from "./fixtures";

const PLAIN_KB = 250;
const WITH_3D_KB = 600;
/** Above the budget, since it needs both a whole table and the online client. This keeps it from growing. */
const ONLINE_TABLE_KB = 290;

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

for (const table of ["a duel", "Constructed for two", "a Dual Tesseract match"] as const) {
  test(`the replay of ${table} keeps to its script budget`, async ({ page }) => {
    const { record } = await playedGame(table);
    await page.goto("/replays");
    await expect(page.getByText("No finished games yet")).toBeVisible();
    await storeEntries(page, gameEntry(record));
    await page.goto("about:blank");

    const draws3d = record.game === "combat";
    const { kilobytes } = await weighPage(page, { path: `/replays/watch?id=${record.id}`, draws3d });
    console.log(`The replay of ${table}: ${kilobytes} KB`);
    await expect(page.getByRole("button", { name: "Review" })).toBeVisible();
    expect(kilobytes).toBeLessThanOrEqual(draws3d ? WITH_3D_KB : PLAIN_KB);
  });
}

for (const mode of ["Card Combat", "Constructed"]) {
  test(`an online game of ${mode} keeps to its script limit`, async ({ page, newPlayer }) => {
    await enterLobby(page);
    const link = await invite(page, mode);
    const guest = await newPlayer();
    await takeSeat(guest, link);
    await expect(page.getByRole("textbox", { name: "Invite link" })).toBeHidden();
    await Promise.all([guest.close(), page.goto("about:blank")]);

    const draws3d = mode === "Card Combat";
    const { kilobytes } = await weighPage(page, { path: link, draws3d });
    console.log(`An online game of ${mode}: ${kilobytes} KB`);
    expect(kilobytes).toBeLessThanOrEqual(draws3d ? WITH_3D_KB : ONLINE_TABLE_KB);
  });
}
