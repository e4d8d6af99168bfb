import type { Locator, Page } from "@playwright/test";
import { createRecord, type Player } from "@/lib/engine/core/record";
import { createResonanceConfig, type ResonanceSetup } from "@/lib/engine/resonance/config";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { expect } from "../fixtures";
import { resumeRecord } from "./saved-game";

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

type Press = (control: Locator) => Promise<void>;

export const confirmButton = (page: Page): Locator => page.locator("[data-confirm]");
export const hand = (page: Page): Locator => page.locator("[data-zone=hand]");
export const stage = (page: Page): Locator => page.locator("[data-zone=stage]");
export const handOver = (page: Page): Locator => page.getByRole("button", { name: /^I am / });

/** Fills in the set-up screen and starts. Games are short unless `target` says otherwise. */
export async function startGame(
  page: Page,
  { format = "Constructed", seats = [], target = "300" }: TableChoice = {},
): Promise<void> {
  await page.goto("/play?custom");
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

/** Opens a saved game with a fixed deal, in which the first seat moves first. */
export async function resumeStaged(page: Page, setup: ResonanceSetup, players: Player[]): Promise<void> {
  const config = createResonanceConfig({ firstMover: 0, ...setup });
  await page.goto("/play");
  await expect(page.getByRole("button", { name: "Start game" })).toBeVisible();
  await resumeRecord(page, createRecord(resonanceRules, { id: "staged", seed: "staged", config, players }));
}

/** Waits for the game to need a person. Gives the kind of prompt, `hand-over`, or `over` for any result. */
export async function nextChoice(page: Page): Promise<string> {
  const asked = page.locator("[data-prompt]");
  await expect(asked.or(handOver(page)).or(page.getByRole("dialog")).first()).toBeAttached({
    timeout: 60_000,
  });
  if ((await handOver(page).count()) > 0) return "hand-over";
  if ((await asked.count()) === 0) return "over";
  await expect(page.locator("[data-card]").first()).toBeVisible();
  return (await asked.getAttribute("data-confirm"))!;
}

/** A card's corner, which is all that a tight fan leaves showing. */
export const CORNER = { position: { x: 18, y: 34 } };

export const pressCard: Press = (card) => card.click(CORNER);

export const cardNamed = (page: Page, card: string): Locator => page.locator(`[data-card="${card}"]`);

export function freeCards(page: Page): Locator {
  return page.locator("[data-card][aria-pressed=false]:not([data-mark])");
}

/** Confirms, and waits for that prompt to be gone. */
export async function confirm(page: Page, press = pressCard): Promise<void> {
  const prompt = await confirmButton(page).getAttribute("data-prompt");
  await press(confirmButton(page));
  await expect(page.locator(`[data-prompt="${prompt}"]`)).toHaveCount(0);
}

/** Answers the open prompt: the last two cards as a formation, and for anything else as few as will do. */
export async function answer(page: Page, kind: string, press = pressCard): Promise<void> {
  if (kind === "hand-over") return handOver(page).click();
  if (kind === "main") await press(freeCards(page).last());
  if (kind === "main" && (await freeCards(page).count()) > 0) await press(freeCards(page).last());
  // These may be answered with nothing, once the prompt has been open for a moment.
  if (kind === "order" || kind === "rewind") await expect(confirmButton(page)).toBeEnabled();
  while ((await confirmButton(page).getAttribute("aria-disabled")) === "true")
    await press(freeCards(page).last());
  await confirm(page, press);
}

export async function playTurn(page: Page): Promise<void> {
  await answer(page, await nextChoice(page));
}

/** Plays until a result is shown. */
export async function playToEnd(page: Page, press = pressCard): Promise<void> {
  for (let kind = await nextChoice(page); kind !== "over"; kind = await nextChoice(page))
    await answer(page, kind, press);
}
