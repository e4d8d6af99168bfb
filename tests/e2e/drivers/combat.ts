import { expect, type Locator, type Page } from "@playwright/test";

export const endTurnButton = (page: Page): Locator => page.getByRole("button", { name: "End Turn" });
export const handCards = (page: Page): Locator =>
  page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const playableCards = (page: Page): Locator =>
  handCards(page).and(page.locator('[data-state="ready"]'));
export const queuedCards = (page: Page): Locator => page.getByRole("button", { name: /^Take back/ });
export const resultDialog = (page: Page): Locator =>
  page.getByRole("dialog", { name: /^(Victory|Defeat|Draw)$/ });

interface DuelChoices {
  /** Deck ids. */
  deck?: string;
  foeDeck?: string;
  skill?: "Easy" | "Normal" | "Hard";
}

/** Starts a duel from the set-up screen, and waits for the player's first move. */
export async function startDuel(page: Page, { deck, foeDeck, skill }: DuelChoices = {}): Promise<void> {
  await page.goto(foeDeck || skill ? "/combat?custom" : "/combat");
  if (deck) await page.getByRole("combobox", { name: "Your deck" }).selectOption(deck);
  if (foeDeck) await page.getByRole("combobox", { name: "Opponent's deck" }).selectOption(foeDeck);
  if (skill) await page.getByRole("radio", { name: skill }).check();
  await page.getByRole("button", { name: "Start duel" }).click();
  await awaitMove(page);
}

/** The number of the turn on screen. */
export async function turnShown(page: Page): Promise<number> {
  return Number(await page.locator("[data-turn]").getAttribute("data-turn"));
}

/** Waits for the player's first move after turn `after`. Resolves to false if the duel ends instead. */
export async function awaitMove(page: Page, after = 0): Promise<boolean> {
  const move = page.locator(`main:not(:has([data-turn="${after}"]))`).getByRole("button", {
    name: "End Turn",
    disabled: false,
  });
  await expect(move.or(resultDialog(page)).first()).toBeVisible({ timeout: 60_000 });
  return !(await resultDialog(page).isVisible());
}

/** How a test works a control: by mouse unless it says otherwise. */
export type Press = (control: Locator) => Promise<void>;
const click: Press = (control) => control.click();

/** Queues cards, from the right of the fan, until none is affordable, then ends the turn. False once the duel is over. */
export async function playTurn(page: Page, press: Press = click): Promise<boolean> {
  for (let queued = await queuedCards(page).count(); (await playableCards(page).count()) > 0; queued++) {
    await press(playableCards(page).last());
    await expect(queuedCards(page)).toHaveCount(queued + 1);
  }
  return endTurn(page, press);
}

/** Ends the turn, and waits for the next move. False once the duel is over. */
export async function endTurn(page: Page, press: Press = click): Promise<boolean> {
  const turn = await turnShown(page);
  await expect(endTurnButton(page)).toBeEnabled();
  await press(endTurnButton(page));
  return awaitMove(page, turn);
}

export async function playToEnd(page: Page, press: Press = click): Promise<void> {
  while (await playTurn(page, press));
}

export async function surrender(page: Page, press: Press = click): Promise<void> {
  await press(page.getByRole("button", { name: "Surrender" }));
  await press(page.getByRole("dialog", { name: "Surrender?" }).getByRole("button", { name: "Surrender" }));
  await expect(resultDialog(page)).toBeVisible();
}
