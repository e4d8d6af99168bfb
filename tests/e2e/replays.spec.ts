import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { GameRecord } from "@/lib/engine/core/record";
import { writeReplayFile } from "@/lib/protocol/replay-file";
import { playedGame, type TableName } from "../engine/tables";
import { expectAccessible } from "./accessible";
import * as combat from "./drivers/combat";
import * as resonance from "./drivers/resonance";
import { gameEntry, reloadOnceSaved, storeEntries } from "./drivers/saved-game";
import { expect, MAIN_JOB, test } from "./fixtures";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const position = (page: Page) => page.getByRole("slider", { name: "Position" });
const notices = (page: Page) => page.getByRole("region", { name: "Notices" });

async function importFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a replay").click();
  await (
    await chooser
  ).setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function importGame(page: Page, table: TableName): Promise<GameRecord> {
  const { record } = await playedGame(table);
  await page.goto("/replays");
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await importFile(page, writeReplayFile(record));
  await notices(page).getByRole("button", { name: "Dismiss" }).click();
  return record;
}

test("keeps a replay, pins it, exports it unchanged and deletes it", async ({ page }) => {
  const record = await importGame(page, "a duel");
  await expect(page.getByRole("list", { name: "Finished games" })).toContainText(/^Imported/);
  await button(page, "Pin").click();
  await expect(button(page, "Pin")).toHaveAttribute("aria-pressed", "true");
  await reloadOnceSaved(page);
  await expect(button(page, "Pin")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(record);

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No finished games yet")).toBeVisible();
});

test("says what is wrong with a bad file or a missing replay", async ({ page }) => {
  const { record } = await playedGame("a duel");
  await page.goto("/replays");
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await importFile(page, '{"name":"a deck","cards":[]}');
  await expect(notices(page)).toContainText("game.json was not imported. This is not a replay");
  await importFile(page, writeReplayFile({ ...record, actions: record.actions.slice(0, -1) }));
  await expect(notices(page)).toContainText("do not lead to the result that it records");

  await page.goto("/replays/watch?id=unknown");
  await expect(page.getByText("It is not in this browser")).toBeVisible();
});

for (const table of ["a duel", "Shared Deck for four", "a Dual Tesseract match"] as const) {
  test(`steps, scrubs and plays ${table}, from either side`, async ({ page }) => {
    const { actions } = await importGame(page, table);
    await page.getByRole("link", { name: "Watch" }).click();
    await position(page).fill("3");
    await button(page, "Step forward").click();
    await expect(position(page)).toHaveValue("4");
    await button(page, "Step back").click();
    await expect(position(page)).toHaveValue("3");

    await button(page, /^Switch side, now seen by\s+Seat 0$/).click();
    await expect(button(page, /^Switch side, now seen by\s+Seat 1$/)).toBeVisible();
    await expect(position(page)).toHaveValue("3");
    await expectAccessible(page);

    await position(page).fill(String(actions.length - 2));
    await page
      .getByRole("region", { name: "Replay controls" })
      .getByRole("button", { name: "Play", exact: true })
      .click();
    await expect(position(page)).toHaveValue(String(actions.length));
  });
}

test("plays on from a position, and takes the other seat of the same deal", async ({ page }) => {
  const record = await importGame(page, "a duel");
  const watch = async (item: string) => {
    await page.goto(`/replays/watch?id=${record.id}`);
    await position(page).fill("4");
    await button(page, "More").click();
    await button(page, item).click();
    await combat.awaitMove(page);
  };

  await watch("Play on from here");
  expect(await combat.turnShown(page)).toBeGreaterThanOrEqual(5);
  await combat.playToEnd(page);
  await expect(combat.resultDialog(page)).not.toContainText("XP");

  await watch("Same deal, other seat");
  expect(await combat.turnShown(page)).toBeLessThanOrEqual(2);
  await expect(page.getByRole("meter", { name: "Seat 0's hull" })).toBeVisible();
});

test("reviews a badly played duel, and sets its worst turn as a puzzle", MAIN_JOB, async ({ page }) => {
  await combat.startDuel(page, { skill: "Easy" });
  for (let turn = 0; await combat.awaitMove(page, turn);) {
    turn = await combat.turnShown(page);
    await combat.endTurnButton(page).click();
  }
  await combat.resultDialog(page).getByRole("link", { name: "Review" }).click();

  const review = page.getByRole("dialog", { name: /^Review/ });
  await expect(review.getByRole("figure", { name: /^Win chance/ })).toBeVisible();
  const worst = review.getByRole("listitem").first();
  await expect(worst).toContainText(/Played.*(Better|Or)/, { timeout: 120_000 });
  await expect(review.getByRole("status")).toContainText(/^You lost .*your own choices/);
  await expect(review.getByRole("figure", { name: /^What decided/ })).toContainText(/Your choices−\d+/);
  await expect(worst.getByText(/± \d+ points/)).toBeHidden();
  await worst.getByText("How sure?").click();
  await expect(worst.getByText(/± \d+ points/)).toBeVisible();
  await review.getByRole("slider", { name: "Play to explain" }).fill("1");
  await expect(review.getByRole("figure", { name: /^Win chance/ })).toContainText(/Turn [34]: \d+% to win/);
  await expectAccessible(page);

  await worst.getByRole("button", { name: "Retry" }).click();
  await combat.endTurnButton(page).click();
  await expect(page.getByRole("dialog", { name: "That is what was played before" })).toBeVisible();
  await button(page, "Back to the review").click();
  await expect(review).toBeVisible();

  // The same game once more, so that its habits recur.
  await page.goto("/replays");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const record: GameRecord = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  await storeEntries(page, gameEntry({ ...record, id: "again" }));
  await page.reload();
  await button(page, "Go over 1 more game").click();
  const habits = page.getByRole("region", { name: "Your habits" });
  await expect(habits).toContainText(/Leaving energy unspent.*times in 2 games/, { timeout: 120_000 });
  await expectAccessible(page);
});

test("reviews Quantum Resonance, and judges another answer", async ({ page }) => {
  await importGame(page, "Constructed for two");
  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Retry").first().click({ timeout: 120_000 });
  await resonance.playTurn(page);
  const verdict = page.getByRole("dialog");
  await expect(verdict).toContainText(/Played.*\d+%/);
  await verdict.getByRole("button", { name: "Try again" }).click();
  expect(await resonance.nextChoice(page)).toBe("main");
});
