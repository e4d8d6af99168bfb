import type { Locator, Page } from "@playwright/test";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createRecord, type GameRecord } from "@/lib/engine/core/record";
import { winPay } from "@/lib/progression/rewards";
import { starterProfile } from "@/lib/progression/profile";
import { stagedDuel } from "../stores/combat/staged-duel";
import { expectAccessible } from "./accessible";
import {
  awaitMove,
  endTurnButton,
  handCards,
  playableCards,
  playToEnd,
  playTurn,
  queuedCards,
  resultDialog,
  startDuel,
  surrender,
  turnShown,
} from "./drivers/combat";
import { reloadOnceSaved, resumeRecord } from "./drivers/saved-game";
import { hold } from "./drivers/touch";
import { countWorkerAnswers } from "./drivers/workers";
import { expect, MAIN_JOB, PHONE, tap, test } from "./fixtures";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const inHand = (page: Page, name: string) => handCards(page).filter({ hasText: name }).last();
const queued = (page: Page, name: string) => queuedCards(page).filter({ hasText: name });
const forecast = (page: Page) => page.getByRole("status", { name: "Forecast" });
const foeHull = (page: Page) => page.getByRole("meter", { name: "Hulk's hull" });

/** Opens a saved duel with a known hand: two Plasma Bolts, Triple Strike, Void Cannon and Nova Launcher. */
async function resumeStaged(page: Page, hull: number): Promise<void> {
  const { config, players, stakes = null } = stagedDuel(hull);
  const record: GameRecord = createRecord(combatRules, { id: "staged", config, players, seed: "staged" });
  await page.goto("/combat");
  await expect(button(page, "Start duel")).toBeVisible();
  await resumeRecord(page, record, stakes);
  await awaitMove(page);
}

async function drag(page: Page, card: Locator, to: Locator | { x: number; y: number }): Promise<void> {
  const box = "x" in to ? { ...to, width: 0, height: 0 } : (await to.boundingBox())!;
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
  await expect(card).toHaveAttribute("data-dragging", "true");
  await page.mouse.move(box.x + box.width / 2 + 1, box.y + box.height / 2);
  await page.mouse.up();
}

test("plays a whole duel, with a reload that changes nothing, then a rematch", MAIN_JOB, async ({ page }) => {
  await page.goto("/combat?quick");
  await awaitMove(page);
  await expect(page).toHaveURL("/combat");
  await playTurn(page);
  const seen = async () => ({
    hand: (await handCards(page).allTextContents()).sort(),
    // What the opponent says is gone in a moment.
    ships: (await page.getByRole("region", { name: / ship$/ }).allTextContents()).map((text) =>
      text.replace(/“.*”/, ""),
    ),
    log: await page.getByRole("region", { name: "Game log" }).textContent(),
  });
  const before = await seen();
  await reloadOnceSaved(page);
  await expect.poll(seen).toEqual(before);

  await playToEnd(page);
  await button(page, "Rematch").click();
  await expect(resultDialog(page)).toBeHidden();
  await awaitMove(page);
  expect(await turnShown(page)).toBeLessThanOrEqual(2);
});

test("forecasts exactly, shows chance as chance, and says why a card is grey", async ({ page }) => {
  await resumeStaged(page, 20);
  await inHand(page, "Nova Launcher").hover();
  await expect(page.getByRole("tooltip")).toContainText("Costs 4 energy, and you have 3.");
  await inHand(page, "Void Cannon").click();
  await expect(forecast(page)).toContainText("80% to win");
  await expect(forecast(page)).toContainText("20% backfire");
  await expectAccessible(page);
  await queued(page, "Void Cannon").click();

  await inHand(page, "Triple Strike").dblclick();
  await inHand(page, "Plasma Bolt").click();
  await expect(forecast(page)).toContainText("13 damage");
  await button(page, "Play Plasma Bolt earlier").click();
  await expect(forecast(page)).toContainText("16 damage");
  await endTurnButton(page).dblclick({ delay: 150 });
  await awaitMove(page, 1);
  await expect(foeHull(page)).toHaveAttribute("aria-valuenow", "4");
  expect(await turnShown(page)).toBe(3);
});

test("keeps the queue through a reload, and takes no second End Turn or E for the next turn", async ({
  page,
}) => {
  await page.clock.install();
  await resumeStaged(page, 50);
  await inHand(page, "Triple Strike").click();
  await inHand(page, "Plasma Bolt").click();
  await page.reload();
  await expect(queuedCards(page)).toHaveText([/Triple Strike/, /Plasma Bolt/]);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await endTurnButton(page).click();
  await expect(page.locator('[data-turn="3"]')).toBeVisible();
  await page.clock.runFor(500);
  await endTurnButton(page).click({ force: true });
  await page.keyboard.press("e");
  await page.clock.resume();
  await awaitMove(page);
  expect(await turnShown(page)).toBe(3);
});

test("goes on counting under a page translator", async ({ page }) => {
  await resumeStaged(page, 50);
  // As Chromium's does: each text node gives way to two nested font elements, new ones too.
  await page.evaluate(() => {
    const translate = () => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found: Text[] = [];
      while (texts.nextNode()) found.push(texts.currentNode as Text);
      for (const text of found.filter(({ parentElement }) => !parentElement!.closest("font, script, svg"))) {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(text.data);
        text.replaceWith(font);
      }
    };
    translate();
    setInterval(translate, 50);
  });
  await inHand(page, "Plasma Bolt").click();
  await endTurnButton(page).click();
  await awaitMove(page, 1);
  await expect(page.getByRole("region", { name: "Hulk's ship" })).toContainText("43/50");
  await expect(page.getByRole("region", { name: "Turn" })).toContainText("3");
  await expect(page.getByRole("region", { name: "Game log" }).locator("font").last()).toBeVisible();
  await playToEnd(page);
});

test("queues, reorders, takes back and jettisons by drag", async ({ page }) => {
  await resumeStaged(page, 50);
  const field = { x: 640, y: 260 };
  await drag(page, inHand(page, "Triple Strike"), field);
  await drag(page, inHand(page, "Plasma Bolt"), field);
  await expect(queuedCards(page)).toHaveText([/Triple Strike/, /Plasma Bolt/]);
  await drag(page, queued(page, "Plasma Bolt"), queued(page, "Triple Strike"));
  await expect(queuedCards(page)).toHaveText([/Plasma Bolt/, /Triple Strike/]);
  await drag(page, queued(page, "Triple Strike"), { x: 640, y: 660 });
  await drag(page, inHand(page, "Nova Launcher"), field);
  await expect(page.getByRole("region", { name: "Your plan" })).toContainText("Costs 4 energy");
  await drag(page, inHand(page, "Nova Launcher"), button(page, /^Jettison$/));
  await expect(forecast(page)).toContainText("Jettison 1");

  await page.keyboard.press("e");
  await expect(foeHull(page)).toHaveAttribute("aria-valuenow", "43");
  await expect(page.getByRole("region", { name: "Game log" })).toContainText("You jettison Nova Launcher.");
});

test("is played from set-up to the end by keyboard alone", async ({ page }) => {
  const tabTo = async (control: Locator): Promise<void> => {
    await expect(control.first()).toBeVisible();
    while ((await control.and(page.locator(":focus")).count()) === 0) await page.keyboard.press("Tab");
  };
  await page.goto("/combat");
  await tabTo(button(page, "Start duel"));
  await page.keyboard.press("Enter");
  await awaitMove(page);

  await tabTo(handCards(page).first());
  await page.keyboard.press("ArrowLeft");
  await expect(handCards(page).last()).toBeFocused();
  await expect(page.getByRole("tooltip")).toBeVisible();
  await page.keyboard.press("Delete");
  await expect(forecast(page)).toContainText("Jettison 1");
  await page.keyboard.press("Delete");
  await tabTo(playableCards(page));
  await page.keyboard.press("Enter");
  await expect(queuedCards(page)).toHaveCount(1);
  await expect(handCards(page).and(page.locator(":focus"))).toHaveCount(1);

  await playToEnd(page, async (control) => {
    const place = await control.evaluate((element) => {
      const card = element.closest("li");
      return card ? [...card.parentElement!.children].indexOf(card) + 1 : null;
    });
    await page.keyboard.press(place ? `${place}` : "e");
  });
  await tabTo(button(page, "New duel"));
  await page.keyboard.press("Enter");
  await expect(button(page, "Start duel")).toBeVisible();
});

test("counts a surrender as an unpaid loss, and asks before a new duel replaces one", async ({ page }) => {
  await startDuel(page, { skill: "Normal" });
  await expect(page.getByRole("region", { name: /'s ship$/ })).toContainText("Gold");
  await page.goto("/combat?deck=stealth_pierce");
  await expect(page.getByRole("combobox", { name: "Your deck" })).toHaveValue("stealth_pierce");
  await button(page, "Start duel").click();
  await button(page, "Cancel").click();
  await button(page, "Resume").click();
  await expect(page.getByRole("region", { name: "Your ship" })).toContainText("Cruiser");

  await surrender(page);
  await expect(page.getByRole("dialog", { name: "Defeat" })).toContainText("A loss costs nothing.");
});

test("pays a win once, however often the page is reloaded", async ({ page }) => {
  const { credits } = winPay("easy");
  await resumeStaged(page, 7);
  await inHand(page, "Plasma Bolt").click();
  await expect(forecast(page)).toContainText("Lethal");
  await endTurnButton(page).click();
  const rewards = page.getByRole("region", { name: "Rewards" });
  await expect(rewards).toContainText(`+${credits} credits`);
  const paid = (await rewards.textContent())!;
  for (let reloads = 0; reloads < 2; reloads++) {
    await reloadOnceSaved(page);
    await expect(rewards).toHaveText(paid);
  }
  await page.goto("/");
  await page.getByRole("region", { name: "Card Combat" }).getByRole("link", { name: "Rivals" }).click();
  await expect(button(page, "Start duel")).toBeVisible();
  await page.goto("/cards/combat");
  const purse = page.getByRole("group", { name: "Purse" });
  await expect(purse).toContainText(new RegExp(`^${starterProfile().credits + credits} credits`));
});

for (const worker of ["working", "failing"]) {
  test(
    `gives a Hint and faces the hard opponent with a ${worker} worker`,
    worker === "working" ? MAIN_JOB : {},
    async ({ page }) => {
      const answers = await countWorkerAnswers(page, { blocked: worker === "failing" });

      await resumeStaged(page, 20);
      await button(page, "Hint").click();
      await expect(forecast(page)).toContainText("Lethal");
      expect(await answers()).toBe(worker === "working" ? 1 : 0);
      await playTurn(page);
      await button(page, "New duel").click();

      await page.getByRole("radio", { name: "Red Talon" }).check();
      await button(page, "Start duel").click();
      await awaitMove(page);
      await playTurn(page);
      await playTurn(page);
      await expect(page.getByRole("region", { name: "Game log" })).toContainText(" plays ");
      expect((await answers()) > 2).toBe(worker === "working");
    },
  );
}

test("guides a first duel to a win, and can be skipped", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "Tutorial" });
  await page.goto("/tutorial/combat");
  await button(page, /^Next$/).click();
  await inHand(page, "Triple Strike").click();
  await expect(lesson).toContainText("Choose Triple Strike again");
  await expect(endTurnButton(page)).toBeDisabled();
  await queued(page, "Triple Strike").click();
  for (const card of ["Plasma Bolt", "Shield Plating", "Engine Boost"]) {
    await expect(lesson).toContainText(card);
    await inHand(page, card).click();
  }
  await expect(endTurnButton(page)).toBeDisabled();
  await button(page, /^Barrier/).click();
  await endTurnButton(page).click();

  await expect(lesson).toContainText("Your Barrier takes the hit");
  await button(page, /^Next$/).click();
  await expect(lesson).toContainText("Queue Triple Strike, then Nova Launcher");
  await inHand(page, "Triple Strike").click();
  await inHand(page, "Nova Launcher").click();
  await button(page, "Play Nova Launcher earlier").click();
  await button(page, /^Jettison$/).click();
  await inHand(page, "Tesseract Lance").click();
  await endTurnButton(page).click();

  await expect(lesson).toContainText("Finish it");
  await inHand(page, "Guided Missile").click();
  await endTurnButton(page).click();
  await expect(page.getByRole("dialog", { name: "Victory" })).toBeVisible();

  await reloadOnceSaved(page);
  await button(page, "Skip tutorial").click();
  await expect(button(page, "Start duel")).toBeVisible();
});

test.describe("at normal speed", () => {
  test.use({ settings: { speed: "normal" } });

  test("opens the guided duel on its first step, and says to watch only while the player's cards resolve", async ({
    page,
  }) => {
    const lesson = page.getByRole("region", { name: "Tutorial" });
    await page.clock.install();
    await page.goto("/tutorial/combat");
    await expect(lesson).toBeAttached();
    expect(await lesson.textContent()).toContain("Break their hull");
    await button(page, /^Next$/).click();
    await expect(playableCards(page).first()).toBeVisible();
    for (const card of ["Plasma Bolt", "Shield Plating", "Engine Boost"]) await inHand(page, card).click();
    await button(page, /^Barrier/).click();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await endTurnButton(page).click();
    await expect(lesson).toContainText("Watch");
    while ((await turnShown(page)) < 3) await page.clock.runFor(100);
    await expect(lesson).toContainText("Their turn");
  });

  test("flips the coin, shows the opponent's card, and skips on a click", async ({ page }) => {
    await page.clock.install();
    await resumeStaged(page, 50);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const runUntil = async (shown: Locator): Promise<void> => {
      while (!(await shown.isVisible())) await page.clock.runFor(150);
    };
    await inHand(page, "Plasma Bolt").click();
    await endTurnButton(page).click();
    await runUntil(page.getByRole("figure", { name: "You play" }));
    await expect(foeHull(page)).toHaveAttribute("aria-valuenow", "50");
    await runUntil(page.getByRole("figure", { name: "Hulk plays" }));
    await expect(foeHull(page)).toHaveAttribute("aria-valuenow", "43");
    await expect(page.getByRole("region", { name: "Turn" })).toContainText("Opponent's turn");
    await page.mouse.click(640, 300);
    await expect(playableCards(page)).not.toHaveCount(0);

    await page.clock.resume();
    await surrender(page);
    await button(page, "Rematch").hover();
    await page.clock.pauseAt(Date.now() + 7_200_000);
    await button(page, "Rematch").click();
    await runUntil(page.getByRole("region", { name: "Coin flip" }).getByText("You move first."));
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("opens a card on a long press without playing it, and is played by taps", async ({ page }) => {
    await resumeStaged(page, 30);
    await hold(inHand(page, "Void Cannon"), page.getByRole("tooltip").filter({ hasText: "Backfire" }));
    await expect(queuedCards(page)).toHaveCount(0);

    await button(page, /^Jettison$/).tap();
    await inHand(page, "Nova Launcher").tap();
    await button(page, /^Jettison$/).tap();
    await expect(forecast(page)).toContainText("Jettison 1");
    await playToEnd(page, tap);
    await expect(button(page, "Rematch")).toBeInViewport();
  });

  test.describe("at normal speed", () => {
    test.use({ settings: { speed: "normal" } });

    test("a tap that skips the last animation presses nothing on the result", async ({ page, context }) => {
      await page.clock.install();
      await resumeStaged(page, 7);
      await tap(inHand(page, "Plasma Bolt"));
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await tap(endTurnButton(page));
      await expect(page.getByRole("main")).toHaveAttribute("data-playing", "true");

      const screen = await context.newCDPSession(page);
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: 195, y: 300 }],
      });
      await expect(page.locator("[data-moment]")).toBeVisible();
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await tap(page.locator("[data-moment][data-fading=false]"));
      await button(page, "Rematch").tap({ force: true });
      await page.clock.resume();
      await button(page, "Rematch").tap({ trial: true });
      await expect(resultDialog(page)).toHaveAccessibleName("Victory");
    });
  });
});
