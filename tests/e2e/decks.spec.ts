import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { prebuiltDecks, testOpponents } from "@/lib/decks/prebuilt";
import { shareLink } from "@/lib/decks/share-code";
import { cardOf, SET_NAMES, type CardId } from "@/lib/engine/combat/cards";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { at, range, without } from "@/lib/engine/core/list";
import { deckFormat } from "@/lib/storage/decks";
import { seal } from "@/lib/storage/format";
import { expectAccessible } from "./accessible";
import * as combat from "./drivers/combat";
import * as resonance from "./drivers/resonance";
import { expect, MAIN_JOB, PHONE, SLOW, test } from "./fixtures";

const OWNED = cardOf(at(STARTER_DECK.cards, 0)).name;

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const offered = (page: Page, name: string) => button(page, new RegExp(`^Add ${name},`));
const inDeck = (page: Page, name = ".+") => button(page, new RegExp(`^Remove ${name},`));
const deckPanel = (page: Page) => page.getByRole("region", { name: "Deck", exact: true });
const legality = (page: Page) => page.getByRole("group", { name: "Legality" });
const nameField = (page: Page) => page.getByRole("textbox", { name: "Deck name" });

async function openBuilder(page: Page, query: string): Promise<void> {
  await page.goto(`/decks?${query}`);
  await expect(offered(page, ".+").first()).toBeVisible();
  await expect(page.getByRole("region", { name: "Cards", exact: true })).toHaveAttribute(
    "aria-busy",
    "false",
  );
}

/** Carries a card over the deck, then lets go there or over `away`. */
async function drag(page: Page, card: Locator, away?: Locator): Promise<void> {
  const moveTo = async (target: Locator): Promise<void> => {
    const { x, y, width, height } = (await target.boundingBox())!;
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
    await expect(deckPanel(page)).toHaveAttribute("data-over", String(target !== away));
  };
  await card.hover();
  await page.mouse.down();
  await moveTo(deckPanel(page));
  if (away) await moveTo(away);
  await page.mouse.up();
}

test("builds a Quantum Resonance deck, reloads, and plays with it", async ({ page }) => {
  await openBuilder(page, "game=resonance");
  await nameField(page).fill("Low tide");
  await page.getByRole("radio", { name: "Hearts" }).check();
  await page.getByRole("searchbox").fill("two");
  await expect(offered(page, ".+")).toHaveCount(4);
  await offered(page, "Two of Clubs").click();
  await expect(legality(page).getByRole("listitem")).toHaveText([/add 19/, /0 Hearts.*add 8/]);
  await expect(button(page, "Play")).toBeDisabled();

  await page.reload();
  await expect(inDeck(page, "Two of Clubs")).toBeVisible();
  await button(page, "Auto-Fill").click();
  await expect(legality(page)).toHaveText("A legal deck.");
  await expect(page.getByRole("region", { name: "Dual Tesseract" })).toContainText("Legal for");
  await button(page, "Save Deck").click();
  await expectAccessible(page);

  await resonance.startGame(page, { seats: [{ deck: "Low tide" }, { playedBy: "Easy" }] });
  await resonance.playTurn(page);
  await resonance.nextChoice(page);
  await expect(page.getByRole("main")).toContainText("Valence Shapers");
});

test("builds a Card Combat deck, reloads, and plays with it", MAIN_JOB, async ({ page }) => {
  await openBuilder(page, "game=combat");
  await nameField(page).fill("Shakedown");
  await offered(page, OWNED).click();
  await button(page, "Auto-Fill").click();
  await button(page, "Save Deck").click();
  await page.reload();
  await expect(legality(page)).toHaveText("A legal deck.");
  await expectAccessible(page);
  const listed = await page.getByRole("list", { name: "Cards in the deck" }).innerText();

  await button(page, "Play").click();
  await expect(page.getByRole("combobox", { name: "Your deck" }).locator(":checked")).toHaveText("Shakedown");
  await button(page, "Start duel").click();
  await combat.awaitMove(page);
  const dealt = await combat.handCards(page).first().ariaSnapshot();
  expect(listed).toContain(/"([^,]+),/.exec(dealt)?.[1]);
  expect(await combat.playTurn(page)).toBe(true);
});

test("saves unfinished and online-only decks, which a duel's set-up refuses", async ({ page }) => {
  await openBuilder(page, "game=combat");
  await nameField(page).fill("Wish list");
  await page.getByRole("checkbox", { name: "Show unowned" }).check();
  await page.getByRole("combobox", { name: "Filter by keyword" }).selectOption("Burn");
  await page.getByRole("combobox", { name: "Filter by set" }).selectOption(SET_NAMES[2]);
  await expect(offered(page, "Spore Pod")).toBeHidden();
  await offered(page, "Flashover").click();
  await expect(legality(page)).toContainText("no Burn for Flashover");
  await expect(offered(page, "Ember Dart")).toHaveAccessibleName(/Burn for Flashover/);
  await button(page, "Auto-Fill").click();
  await expect(legality(page)).toContainText("Online only");
  await button(page, "Save Deck").click();
  await button(page, "New").click();
  await nameField(page).fill("Sketch");
  await button(page, "Save Deck").click();

  await page.goto("/combat");
  for (const name of ["Wish list (online only)", "Sketch (unfinished)"])
    await expect(page.getByRole("option", { name })).toBeDisabled();
});

test("adds and removes by drag and by keyboard, with undo", async ({ page }) => {
  await openBuilder(page, "game=resonance");
  await offered(page, "Ace of Spades").focus();
  for (const key of ["ArrowRight", "ArrowDown", "+", "Enter"]) await page.keyboard.press(key);
  await expect(inDeck(page)).toHaveAccessibleName("Remove Two of Hearts, 2 in the deck");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("only 2 copies");
  await page.keyboard.press("Delete");
  await expect(inDeck(page)).toHaveAccessibleName(/1 in the deck/);
  await page.keyboard.press("Control+z");
  await expect(inDeck(page)).toHaveAccessibleName(/2 in the deck/);

  await drag(page, offered(page, "King of Clubs"));
  await expect(inDeck(page)).toHaveCount(2);
  await drag(page, inDeck(page, "King of Clubs"), offered(page, "Five of Hearts"));
  await expect(inDeck(page)).toHaveAccessibleName(/Two of Hearts/);
});

test("imports a pasted list, and shares it as a link and as a file", async ({ page }) => {
  await openBuilder(page, "game=resonance");
  await button(page, "Import").click();
  const dialog = page.getByRole("dialog");
  const list = "Name: <b>Bolts</b>\nShip: tank\n2x plasma bolt\nGuided Misile";
  await dialog.getByRole("textbox").fill(list);
  await expect(dialog).toContainText('Line 4: "Guided Misile" is not a card. The nearest is Guided Missile.');
  await expectAccessible(page);
  await dialog.getByRole("textbox").fill(list.replace("Misile", "Missile"));
  await button(page, "Open deck").click();
  await expect(inDeck(page)).toHaveCount(2);

  await button(page, "Share").click();
  const link = await dialog.getByRole("textbox").inputValue();
  await dialog.getByRole("radio", { name: "JSON" }).check();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const { cards, ship } = JSON.parse(await readFile(await file.path(), "utf8"));
  expect({ cards, ship }).toEqual({ cards: ["plasma-bolt", "plasma-bolt", "guided-missile"], ship: "tank" });

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("damaged or cut short");
  await page.goto(link);
  await expect(nameField(page)).toHaveValue("<b>Bolts</b>");
  await expect(inDeck(page, "Plasma Bolt")).toHaveAccessibleName(/2 in the deck/);

  await button(page, "New").click();
  await button(page, "Import").click();
  await dialog.locator("input[type=file]").setInputFiles(await file.path());
  await button(page, "Open deck").click();
  await expect(nameField(page)).toHaveValue("<b>Bolts</b>");
});

test("finds, duplicates, deletes and restores one of 200 saved decks", async ({ page }) => {
  const { deck } = at(prebuiltDecks("resonance"), 0);
  const entries = range(200).map((index) => {
    const saved = { id: `d${index}`, createdAt: index, updatedAt: index };
    const sealed = seal(deckFormat, { ...saved, deck: { ...deck, name: `Trial #${index}.` } });
    return [`tesseract-arena:deck:${saved.id}`, JSON.stringify(sealed)] as const;
  });
  await page.goto("/rules");
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
  await openBuilder(page, "game=resonance");
  await expect(nameField(page)).toHaveValue("Trial #199.");

  await button(page, "Load Deck").click();
  await expect(button(page, /^Delete /)).toHaveCount(25);
  await button(page, "Show older decks (175)").click();
  await expect(button(page, /^Delete /)).toHaveCount(50);
  await page.getByRole("searchbox", { name: "Search your decks" }).fill("#57.");
  await button(page, "Duplicate Trial #57.").click();
  await button(page, "Delete Trial #57.").click();
  await expect(button(page, /^Delete /)).toHaveAccessibleName("Delete Copy of Trial #57.");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await button(page, /^Copy of Trial #57/).click();
  await expect(nameField(page)).toHaveValue("Copy of Trial #57.");
  await page.reload();
  await button(page, "Load Deck").click();
  await expect(button(page, "Show older decks (176)")).toBeVisible();
});

test("tests a deck against each opponent, and can stop and start again", MAIN_JOB, async ({ page }) => {
  await openBuilder(page, `deck=${STARTER_DECK.id}`);
  await button(page, "Test this deck").click();
  const dialog = page.getByRole("dialog", { name: "Test this deck" });
  const results = dialog.getByRole("listitem").filter({ hasText: /\d+% \d+–\d+%/ });
  await expect(results).toHaveCount(testOpponents("combat").length, { timeout: 60_000 });

  await button(page, "Stop").click();
  await expect(dialog.getByRole("status")).toContainText("Stopped");
  await expect.poll(() => page.workers()).toHaveLength(0);
  await button(page, "Start again").click();
  await expect(dialog.getByRole("status")).toContainText("Playing");
  await expect(results).not.toHaveCount(0, { timeout: 60_000 });
});

test("suggests swaps for a poor deck, makes them and takes them back", SLOW, async ({ page }) => {
  // The Cruiser can never pay for these without the starter's Engine Boosts.
  const idle: CardId[] = ["gravity-maw", "gravity-maw", "aegis-field", "aegis-field"];
  const cards = [...without(STARTER_DECK.cards, ["engine-boost", "engine-boost"]).slice(2), ...idle];
  await page.goto(shareLink({ game: "combat", name: "Stalled", ship: "cruiser", cards }, ""));
  await expect(legality(page)).toContainText("can never be paid for");
  const list = page.locator("[aria-label='Cards in the deck']");
  const before = await list.innerText();
  await button(page, "Test this deck").click();
  const dialog = page.getByRole("dialog", { name: "Test this deck" });
  // The links to the workers must outlive a garbage collection.
  await expect(dialog).toContainText("You win", { timeout: 60_000 });
  await page.requestGC();
  await expect(dialog.getByRole("status")).toHaveText("Finished.", { timeout: 180_000 });
  await expectAccessible(page);

  await button(page, /^Make the swaps?$/).click();
  await expect(list).not.toHaveText(before, { useInnerText: true });
  await button(page, /^Undo the swaps?$/).press("Enter");
  await expect(list).toHaveText(before, { useInnerText: true });
});

test("a double click on a row of Load Deck, or on its button, presses nothing else", async ({ page }) => {
  await openBuilder(page, "game=resonance");
  await button(page, "Load Deck").dblclick({ delay: 150 });
  await page.getByRole("dialog").getByRole("listitem").first().getByRole("button").dblclick({ delay: 150 });
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(new RegExp(`deck=${prebuiltDecks("resonance")[0]!.id}`));
  await expect(button(page, "Undo").first()).toBeDisabled();
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...PHONE, viewport });

    test("opens a share link on its deck", async ({ page }) => {
      await page.goto(shareLink(at(prebuiltDecks("combat"), 0).deck, ""));
      await expect(page.getByRole("radio", { name: /^Deck 20/ })).toBeChecked();
      await expect(inDeck(page).first()).toBeInViewport();
      await button(page, "New").tap();
      await expect(page.getByRole("radio", { name: "Cards" })).toBeChecked();
    });

    test("builds by tap, one pane at a time, and draws a sample hand", async ({ page }) => {
      await openBuilder(page, "game=combat");
      await offered(page, OWNED).tap();
      await page.getByRole("radio", { name: "Deck 1" }).tap();
      await inDeck(page, OWNED).tap();
      await expect(inDeck(page)).toHaveCount(0);
      await button(page, "Undo").tap();
      await button(page, "Auto-Fill").tap();
      await expect(page.getByRole("radio", { name: "Deck 20 legal" })).toBeChecked();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

      await page.getByRole("radio", { name: "Stats" }).tap();
      await button(page, "Sample hand").tap();
      await expect(page.getByRole("dialog").getByRole("status")).toContainText("you have a choice of");
    });
  });
}
