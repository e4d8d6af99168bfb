import type { Locator, Page } from "@playwright/test";
import { expect } from "../fixtures";

export interface SeatChoice {
  playedBy?: "Easy" | "Normal" | "Hard" | "Person";
  name?: string;
  /** A deck's name in Constructed. */
  deck?: string;
  /** A suit in Shared Deck. */
  faction?: "Spades" | "Hearts" | "Diamonds" | "Clubs";
}

export interface TableChoice {
  format?: "Constructed" | "Shared Deck" | "Dual Tesseract";
  seats?: SeatChoice[];
  target?: "300" | "500" | "1,000";
}

export const confirmButton = (page: Page): Locator => page.locator("[data-confirm]");
export const hand = (page: Page): Locator => page.locator("[data-zone=hand]");
export const stage = (page: Page): Locator => page.locator("[data-zone=stage]");
export const handOver = (page: Page): Locator => page.getByRole("button", { name: /^I am / });

/** Fills in the set-up screen and starts. Games are short unless `target` says otherwise. */
export async function startGame(
  page: Page,
  { format = "Constructed", seats = [], target = "300" }: TableChoice = {},
): Promise<void> {
  await page.goto("/play");
  await page.getByRole("radio", { name: format }).check();
  await page.getByRole("radio", { name: target }).check();
  for (const [index, { playedBy, deck, faction }] of seats.entries()) {
    const seat = page.getByRole("region", { name: `Seat ${index + 1}` });
    if ((await seat.count()) === 0) await page.getByRole("button", { name: "Add a seat" }).click();
    if (playedBy) await seat.getByRole("radio", { name: playedBy }).check();
    if (deck) await seat.getByRole("combobox").selectOption({ label: deck });
    if (faction) await seat.getByRole("radio", { name: faction }).check();
  }
  for (const [index, { name }] of seats.entries())
    if (name)
      await page
        .getByRole("region", { name: `Seat ${index + 1}` })
        .getByRole("textbox")
        .fill(name);
  await page.getByRole("button", { name: /^Start (game|match)/ }).click();
}

/** Waits for the game to need a person. Gives the kind of prompt, `hand-over`, or `over` for any result. */
export async function nextChoice(page: Page): Promise<string> {
  const asked = page.locator("[data-prompt]");
  await expect(asked.or(handOver(page)).or(page.getByRole("dialog")).first()).toBeAttached();
  if ((await handOver(page).count()) > 0) return "hand-over";
  if ((await asked.count()) === 0) return "over";
  await expect(page.locator("[data-card]").first()).toBeVisible();
  return (await asked.getAttribute("data-confirm"))!;
}

/** Presses a card by its corner, which is all that a tight fan leaves showing. */
export async function pressCard(card: Locator): Promise<void> {
  await card.click({ position: { x: 18, y: 34 } });
}

export function freeCards(page: Page): Locator {
  return page.locator("[data-card][aria-pressed=false]:not([data-mark])");
}

/** Confirms, and waits for that prompt to be gone. */
export async function confirm(page: Page): Promise<void> {
  const prompt = await confirmButton(page).getAttribute("data-prompt");
  await confirmButton(page).click();
  await expect(page.locator(`[data-prompt="${prompt}"]`)).toHaveCount(0);
}

/** Answers the open prompt: the last two cards as a formation, and for anything else as few as will do. */
export async function answer(page: Page, kind: string): Promise<void> {
  if (kind === "hand-over") return handOver(page).click();
  if (kind === "main") await pressCard(freeCards(page).last());
  if (kind === "main" && (await freeCards(page).count()) > 0) await pressCard(freeCards(page).last());
  while ((await confirmButton(page).getAttribute("aria-disabled")) === "true")
    await pressCard(freeCards(page).last());
  await confirm(page);
}

export async function playTurn(page: Page): Promise<void> {
  await answer(page, await nextChoice(page));
}

/** Plays until a result is shown. `inspect` is called before each choice. */
export async function playToEnd(page: Page, inspect?: (kind: string) => Promise<void>): Promise<void> {
  for (let kind = await nextChoice(page); kind !== "over"; kind = await nextChoice(page)) {
    await inspect?.(kind);
    await answer(page, kind);
  }
}
