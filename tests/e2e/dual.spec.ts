import type { Locator, Page } from "@playwright/test";
import { without } from "@/lib/engine/core/list";
import { createRecord, type Player } from "@/lib/engine/core/record";
import { CARD_IDS, cardOf, cardsOfSuit, type CardId } from "@/lib/engine/resonance/cards";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { suggestedDeck } from "@/lib/engine/resonance/dual/decks";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { expectAccessible } from "./accessible";
import { hand, handOver, nextChoice, playToEnd, playTurn, startGame } from "./drivers/resonance";
import { reloadOnceSaved, resumeRecord } from "./drivers/saved-game";
import { expect, test } from "./fixtures";

test.use({ settings: { motion: "reduced" } });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const grid = (page: Page) => page.getByRole("group", { name: "Your 52 cards" });
const inGrid = (page: Page, card: CardId) => grid(page).getByRole("button", { name: cardOf(card).name });
const inDeck = (page: Page) => grid(page).getByRole("button", { pressed: true });
const verdict = (page: Page) => page.getByRole("status").filter({ hasText: /deck|swaps/i });

const DECK = suggestedDeck("spades");
const OFF_SUIT = without(CARD_IDS, cardsOfSuit(CARD_IDS, "spades"));
const SWAPPED_OUT = OFF_SUIT.find((card) => DECK.includes(card))!;
const SWAPPED_IN = OFF_SUIT.find((card) => !DECK.includes(card))!;

async function resumeMatch(page: Page, players: Player[]): Promise<void> {
  const config = createDualConfig({ options: { target: 100 }, firstMover: 0 });
  await page.goto("/play");
  await expect(button(page, "Start game")).toBeVisible();
  await resumeRecord(page, createRecord(dualRules, { id: "staged", seed: "staged", config, players }));
}

async function declare(page: Page, faction: string): Promise<void> {
  await page.getByRole("radio", { name: faction }).check();
  await button(page, `Declare ${faction}`).click();
}

async function toggle(page: Page, picked: CardId[]): Promise<void> {
  for (const card of picked) await inGrid(page, card).click();
}

function namesOf(shown: Locator): Promise<string[]> {
  return shown.evaluateAll((elements) =>
    elements.map((element) => (element.ariaLabel ?? element.getAttribute("alt")!).split(",")[0]!).sort(),
  );
}

/** On a first turn, the hand and the cards still to come. */
async function deckInPlay(page: Page): Promise<string[]> {
  await button(page, /^Deck, /).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toBeVisible();
  const names = await namesOf(hand(page).or(dialog.getByRole("img")));
  await button(page, "Close").click();
  return names;
}

async function giveUpGame(page: Page): Promise<void> {
  await button(page, "Surrender").click();
  await button(page, "Give up this game only").click();
}

test("plays a whole match with a sideboard swap, and a reload at every step", async ({ page }) => {
  await resumeMatch(page, [
    { name: "You", skill: null },
    { name: "Delta", skill: "normal" },
  ]);
  const sides = page.getByRole("list", { name: "The match" }).getByRole("listitem");
  await expect(sides.last()).toContainText("Not shown yet");
  await expectAccessible(page);
  await declare(page, "Temporal Weavers");
  await expect(sides.last()).not.toContainText("Not shown yet");

  await toggle(page, DECK.slice(0, 2));
  await expect(button(page, "Lock in deck")).toBeDisabled();
  await reloadOnceSaved(page);
  await expect(inDeck(page)).toHaveCount(2);
  await button(page, "Suggest").click();
  await expectAccessible(page);
  await button(page, "Lock in deck").click();

  await nextChoice(page);
  await reloadOnceSaved(page);
  await expect(page.getByRole("region", { name: "Game log" })).toContainText(
    /Your deck has \d\d cards\. Delta's deck has \d\d cards/,
  );
  await playToEnd(page);
  await reloadOnceSaved(page);
  await button(page, "Open the sideboard").click();

  await toggle(page, [SWAPPED_IN]);
  await expect(verdict(page)).toContainText("Swaps are one for one");
  await toggle(page, [SWAPPED_OUT]);
  await reloadOnceSaved(page);
  await button(page, "Open the sideboard").click();
  await expect(inGrid(page, SWAPPED_IN)).toHaveAccessibleName(/, swapped in$/);
  await button(page, "Lock in deck").click();

  await nextChoice(page);
  await button(page, "Delta's tesseract").click();
  await expect(page.getByRole("img", { name: /^Delta's tesseract/ })).toBeVisible();
  expect(await deckInPlay(page)).toEqual(
    DECK.with(DECK.indexOf(SWAPPED_OUT), SWAPPED_IN)
      .map((id) => cardOf(id).name)
      .sort(),
  );

  await playToEnd(page);
  if (await button(page, "Open the sideboard").isVisible()) {
    await button(page, "Open the sideboard").click();
    await button(page, "Keep this deck").click();
    await playToEnd(page);
  }
  await reloadOnceSaved(page);
  const result = page.getByRole("dialog", { name: /Victory|Defeat/ });
  await expect(result.getByRole("img", { name: "2 games won" })).toBeVisible();
});

test("keeps two people's choices apart, and locks in the last legal deck when time runs out", async ({
  page,
}) => {
  await page.clock.install();
  await startGame(page, { format: "Dual Tesseract", seats: [{ name: "Ada" }, { playedBy: "Person" }] });
  for (const faction of ["Temporal Weavers", "Valence Shapers"]) {
    await expect(handOver(page)).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText("Temporal Weavers");
    await handOver(page).click();
    await declare(page, faction);
  }
  for (const builder of ["Ada", "Player 2"]) {
    await handOver(page).click();
    await expect(page.getByRole("heading", { name: `${builder}: Secret build` })).toBeVisible();
    await expect(grid(page)).toBeVisible();
    await expect(inDeck(page)).toHaveCount(0);
    await button(page, "Suggest").click();
    await button(page, "Lock in deck").click();
  }
  await expect(grid(page)).toBeHidden();
  if ((await nextChoice(page)) === "hand-over") await handOver(page).click();

  await giveUpGame(page);
  await expect(page.getByRole("list", { name: "Games" })).toContainText("won by forfeit");
  await expect(grid(page)).toBeHidden();
  await button(page, "I am Ada").click();
  await expect(page.getByRole("timer")).toHaveText(/^(3:00|2:\d\d)$/);
  const pick = async (pressed: boolean, count: number) => {
    const unswapped = grid(page).getByRole("button", { pressed, name: /^[^,]*$/ });
    for (let picked = 0; picked < count; picked++) await unswapped.first().click();
  };
  await pick(true, 1);
  await pick(false, 1);
  const lastLegal = await namesOf(inDeck(page));
  await pick(false, 5);
  await expect(verdict(page)).toContainText("5 swaps is the most");
  await page.clock.fastForward("03:00");

  await handOver(page).click();
  await button(page, "Keep this deck").click();
  await expect(grid(page)).toBeHidden();
  // The loser starts, which may be either of them.
  if ((await nextChoice(page)) !== "hand-over") await playTurn(page);
  await button(page, "I am Ada").click();
  expect(await deckInPlay(page)).toEqual(lastLegal);
});
