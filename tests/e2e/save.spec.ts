import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { at } from "@/lib/engine/core/list";
import { unownedCards } from "@/lib/progression/draw";
import { starterProfile } from "@/lib/progression/profile";
import { expectAccessible } from "./accessible";
import { expect, PHONE, tap, test } from "./fixtures";

const COLLECTION = "/cards/combat";
const FIXTURE = "tests/fixtures/saves/v1.json";
const UNOWNED_RARE = at(unownedCards(starterProfile(), "rare"), 0).id;

const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
const dialog = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });
const cardButton = (scope: Page | Locator, id: CardId) => button(scope, new RegExp(`^${cardOf(id).name},`));
const notices = (page: Page) => page.locator('[aria-label="Notices"]');

async function expectDust(page: Page, dust: number): Promise<void> {
  await expect(page.locator('[aria-label="Purse"]')).toContainText(new RegExp(`\\D${dust} dust`));
}

async function openCollection(page: Page): Promise<void> {
  await page.goto(COLLECTION);
  await expect(cardButton(page, "plasma-bolt")).toBeVisible();
}

async function craftRare(page: Page): Promise<void> {
  await cardButton(page, UNOWNED_RARE).click();
  await button(page, "Craft for 100 dust").click();
  await expectDust(page, 0);
  await page.keyboard.press("Escape");
}

async function offerSave(page: Page, file: Parameters<Locator["setInputFiles"]>[0]): Promise<void> {
  await dialog(page, "Settings").locator("input[type=file]").setInputFiles(file);
}

async function importFixture(page: Page): Promise<void> {
  await openCollection(page);
  await button(page, "Settings").click();
  await offerSave(page, FIXTURE);
  await button(page, "Import").click();
  await expect(notices(page)).toContainText("Save imported");
  await button(dialog(page, "Settings"), "Close").click();
  await expectDust(page, 135);
}

async function download(page: Page, trigger: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return file.path();
}

test("crafts once for a double click, and another tab and a reload both see it", async ({
  page,
  context,
}) => {
  await openCollection(page);
  await expect(button(page, /Owned ×|Not owned/)).toHaveCount(CARD_IDS.length);
  const other = await context.newPage();
  await openCollection(other);

  const { id } = at(unownedCards(starterProfile(), "uncommon"), 0);
  await cardButton(page, id).click();
  await button(page, "Craft for 50 dust").dblclick({ delay: 100 });
  await expect(cardButton(other, id)).toContainText("Owned ×1");
  await page.reload();
  await expect(cardButton(page, id)).toContainText("Owned ×1");
  await expectDust(page, 50);
  await expectDust(other, 50);
});

test("disenchants extras, and warns before a card that a saved deck needs", async ({ page }) => {
  await importFixture(page);
  await button(page, "Disenchant extras (2)").click();
  await button(page, "Disenchant for 10 dust").click();
  await expectDust(page, 145);

  await page.getByRole("searchbox").fill("guided");
  await expect(button(page, /Owned ×|Not owned/)).toHaveCount(1);
  await cardButton(page, "guided-missile").press("Enter");
  await button(page, "Disenchant for 20 dust").press("Enter");
  const question = dialog(page, "Disenchant Guided Missile?");
  await expect(question.getByRole("alert")).toContainText("“Bolts — é” will be left short");
  await expectAccessible(page);
  await button(question, "Disenchant").press("Enter");
  await expectDust(page, 165);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("fuses two Commons into an Uncommon", async ({ page }) => {
    await importFixture(page);
    await button(page, "Fuse").tap();
    const bench = dialog(page, "Fuse cards");
    await cardButton(bench, "plasma-bolt").tap();
    await tap(cardButton(bench, "plasma-bolt"));
    await expectAccessible(page);
    await button(bench, "Fuse these two").tap();
    await expect(bench.getByRole("status")).toHaveText(/You made .+, Uncommon/);
    const [, name, copies] = /You made (.+), Uncommon. You now own (\d)/.exec(
      await bench.getByRole("status").innerText(),
    )!;

    await page.reload();
    await expect(cardButton(page, "plasma-bolt")).toContainText("Owned ×2");
    await expect(button(page, new RegExp(`^${name},`))).toContainText(`Owned ×${copies}`);
  });
});

test("goes back to an exported save, and refuses a file that is not one", async ({ page }) => {
  await importFixture(page);
  await button(page, "Settings").click();
  const backup = await download(page, button(page, "Export save"));
  await button(dialog(page, "Settings"), "Close").click();
  await button(page, "Disenchant extras (2)").click();
  await button(page, "Disenchant for 10 dust").click();
  await expectDust(page, 145);

  await button(page, "Settings").click();
  await offerSave(page, { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("[]") });
  await expect(dialog(page, "Settings").getByRole("alert")).toContainText("not a Tesseract Arena save");
  await offerSave(page, backup);
  await expect(dialog(page, "Import this save?")).toContainText("2 decks and 2 games");
  await button(page, "Import").click();
  await expectDust(page, 135);
  await expect(page.getByRole("list", { name: "Set aside" })).toContainText("Replaced by an imported save");
});

test("reports a damaged save, recovers it and offers the original", async ({ page }) => {
  await openCollection(page);
  const damaged = { version: 1, data: { dust: 321, cards: "lost" } };
  await page.evaluate(
    (profile) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("tesseract-arena");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("save", "readwrite");
          transaction.objectStore("save").put(profile, "profile");
          transaction.oncomplete = () => resolve(null);
        };
      }),
    damaged,
  );
  await page.reload();
  await expect(notices(page)).toContainText("What was readable has been recovered");
  await expectDust(page, 321);

  await button(page, "Settings").click();
  const file = await download(page, button(page, /^Download/));
  expect(JSON.parse(await readFile(file, "utf8")).database).toEqual({ profile: damaged });
});

test("says that storage is full, and carries on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openCollection(page);
  await craftRare(page);
  await expect(notices(page)).toContainText("storage is full");
  await button(page, "Settings").click();
  await expect(dialog(page, "Settings")).toContainText("has not stored your latest changes");
});

test("calls nothing saved that the browser has refused", async ({ page }) => {
  await page.goto("/decks?deck=starter");
  await expect(button(page, "Save Deck")).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Save Deck").click();
  await expect(page.getByRole("status").filter({ hasText: "Not stored" })).toBeVisible();
  await button(page, "Settings").click();
  await offerSave(page, FIXTURE);
  await button(page, "Import").click();
  await expect(notices(page)).toContainText("Save imported, but only until this tab closes.");
});

test("lists an imported save's replays at once", async ({ page }) => {
  await page.goto("/replays");
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await button(page, "Settings").click();
  await offerSave(page, FIXTURE);
  await button(page, "Import").click();
  await button(dialog(page, "Settings"), "Close").click();
  await expect(page.getByRole("link", { name: "Watch" })).toHaveCount(1);
});

test.describe("in a browser that will not promise to keep the save", () => {
  test.use({ backupAdvised: false });

  test("advises a backup at the first progress, and only then", async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await openCollection(page);
    await expect(notices(page)).toBeEmpty();
    await craftRare(page);
    await expect(notices(page)).toContainText("Export a backup in Settings");
    await openCollection(page);
    await expect(notices(page)).toBeEmpty();
  });
});

test("says that storage is blocked, and carries on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await openCollection(page);
  await expect(notices(page)).toContainText("storage is blocked");
  await craftRare(page);
  await expect(cardButton(page, UNOWNED_RARE)).toContainText("Owned ×1");
});
