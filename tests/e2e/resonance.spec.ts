import type { Locator, Page } from "@playwright/test";
import type { Player } from "@/lib/engine/core/record";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { PREBUILT_DECKS, TUNED_DECKS } from "@/lib/engine/resonance/prebuilt";
import { faceUrl } from "@/lib/faces/url";
import { cards, NUMBERS } from "../engine/resonance/stage";
import { expectAccessible } from "./accessible";
import {
  answer,
  cardNamed,
  confirm,
  confirmButton,
  CORNER,
  hand,
  handOver,
  nextChoice,
  playToEnd,
  playTurn,
  pressCard,
  resumeStaged,
  stage,
  startGame,
} from "./drivers/resonance";
import { reloadOnceSaved } from "./drivers/saved-game";
import { hold } from "./drivers/touch";
import { expect, MAIN_JOB, PHONE, tap, test } from "./fixtures";

test.use({ settings: { motion: "reduced" } });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const log = (page: Page) => page.getByRole("region", { name: "Game log" });
const standings = (page: Page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");
const facesOf = (shown: Locator) =>
  shown.evaluateAll((elements) => elements.map((element) => element.dataset.card as CardId));

const YOU: Player = { name: "You", skill: null };
const npc = (name: string): Player => ({ name, skill: "easy" });

/** A short game as Spades, with a known first hand. */
async function resumeShortGame(page: Page, seats = 2): Promise<void> {
  const setup = {
    seats: PREBUILT_DECKS.slice(0, seats),
    options: { target: 150 },
    abilities: NUMBERS,
    stacked: [cards("4S 5S 6S JS 2H 3D 4D AS 2S 3S")],
  };
  await resumeStaged(page, setup, [YOU, npc("Delta"), npc("Sigma"), npc("Omega")].slice(0, seats));
  await nextChoice(page);
}

test(
  "plays a whole game against a tuned deck, with a reload that changes nothing, then a rematch",
  MAIN_JOB,
  async ({ page }) => {
    await startGame(page, { seats: [{}, { playedBy: "Normal", deck: `${TUNED_DECKS[3]!.name} (tuned)` }] });
    await playTurn(page);
    await nextChoice(page);
    const seen = async () => ({
      hand: await facesOf(hand(page)),
      seats: await page.locator("[data-seat]").allTextContents(),
      log: await log(page).textContent(),
    });
    const before = await seen();
    await reloadOnceSaved(page);
    await expect.poll(seen).toEqual(before);

    await playToEnd(page);
    await expect(page.getByRole("dialog", { name: /Victory|Defeat/ })).toContainText("Foundation Builders");
    await expectAccessible(page);
    await button(page, "Rematch").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByText("Round 1", { exact: true })).toBeVisible();
    await expect(hand(page)).toHaveCount(7);
  },
);

test("finishes a four-player Shared Deck game with the table's options", async ({ page }) => {
  await page.goto("/play?custom");
  await page.getByRole("switch", { name: "Geometric scoring" }).check();
  await page.getByRole("switch", { name: "Equal turns" }).uncheck();
  await startGame(page, { format: "Shared Deck", seats: [{ faction: "Clubs" }, {}, {}, {}] });
  await nextChoice(page);
  await expect(page.getByRole("group", { name: "Opponents" }).getByRole("button")).toHaveCount(3);
  await expect(page.getByText("Race to 300 · Geometric")).toBeVisible();
  await playToEnd(page);
  await expect(standings(page)).toHaveCount(4);
  await expect(page.locator("[aria-label='Game log']")).not.toContainText("last turn");
});

test("never holds the waiting person's hand in the page", async ({ page }) => {
  await page.addInitScript(() => {
    const shown: string[] = [];
    Object.assign(window, { shown });
    new MutationObserver(() => {
      const main = document.querySelector("main");
      if (!main) return;
      const labelled = [...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
      const pictures = [...document.images].map((image) => image.getAttribute("src"));
      shown.push([main.textContent, ...labelled, ...pictures].join("\n"));
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  /** The cards that the page has shown in any form, at any moment since this was last called. */
  const shownOf = (secret: CardId[]) =>
    page.evaluate(
      (forms) => {
        const states = (window as unknown as { shown: string[] }).shown.splice(0);
        return forms.filter((card) => card.some((form) => states.some((state) => state.includes(form))));
      },
      secret.map((id) => [cardOf(id).label, cardOf(id).name, faceUrl(id)]),
    );

  // One deck for the table, so that no card can be in both hands.
  const setup = { format: "shared", seats: PREBUILT_DECKS.slice(0, 2), options: { target: 100 } } as const;
  await resumeStaged(page, setup, [
    { name: "Ada", skill: null },
    { name: "<b>Bo</b>", skill: null },
  ]);
  let waiting: CardId[] = [];
  let turns = 0;
  while ((await nextChoice(page)) !== "over") {
    await expect(handOver(page)).toHaveText(turns++ % 2 === 0 ? "I am Ada" : "I am <b>Bo</b>");
    await expect(page.locator("[data-card]")).toHaveCount(0);
    if (turns === 2) {
      await reloadOnceSaved(page);
      await handOver(page).waitFor();
      await expectAccessible(page);
    }
    await handOver(page).click();
    await nextChoice(page);
    for (let picked = 0; picked < 2; picked++) await pressCard(hand(page).last());
    const kept = await facesOf(hand(page));
    expect((await shownOf([...waiting, ...kept])).map(([label]) => label)).toEqual(
      kept.map((id) => cardOf(id).label),
    );
    await confirm(page);
    await nextChoice(page);
    expect(await shownOf(waiting)).toEqual([]);
    waiting = kept;
  }
  expect(turns).toBeGreaterThan(3);
  await expect(page.getByRole("dialog", { name: / wins$/ })).toBeVisible();
});

test("previews the exact score, takes cards by drag, and lays out a Hint", async ({ page }) => {
  await resumeShortGame(page);
  for (const card of ["4S", "5S"]) await pressCard(cardNamed(page, card));
  await expect(cardNamed(page, "6S")).toHaveAccessibleName(
    "Six of Spades, +37, Perfect Resonance with 4♠ 5♠, links with 5♠",
  );
  await cardNamed(page, "6S").hover(CORNER);
  await page.mouse.down();
  await page.mouse.move(640, 220, { steps: 4 });
  await page.mouse.up();
  await expect(confirmButton(page)).toHaveText("Play for 92");
  await expect(page.getByRole("img", { name: /^Phase dial/ })).toHaveAccessibleName(/Perfect Resonance/);
  await expect(page.getByRole("img", { name: /^The tesseract/ })).toHaveAccessibleName(/Six of Spades lit$/);
  await expectAccessible(page);
  await confirmButton(page).dblclick({ delay: 100 });
  await expect(log(page)).toContainText("You score 92, for a total of 92.");
  await expect(page.getByText(/^(Round 2|Last round)$/)).toBeVisible();

  await nextChoice(page);
  await button(page, "Hint").click();
  await expect(page.getByRole("status").filter({ hasText: "The hard NPC would do this" })).toBeAttached();
  await expect(confirmButton(page)).toHaveAttribute("aria-disabled", "false");
  await confirm(page);
});

test("is played from set-up to the end by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (control: Locator): Promise<void> => {
    await expect(control.first()).toBeVisible();
    while ((await control.and(page.locator(":focus")).count()) === 0) await keyboard.press("Tab");
  };
  await page.goto("/play?custom");
  await tabTo(page.getByRole("radio", { name: "1,000" }));
  await keyboard.press("ArrowRight");
  await tabTo(button(page, "Start game"));
  await keyboard.press("Enter");

  await nextChoice(page);
  await tabTo(button(page, "Foresight"));
  await keyboard.press("Enter");
  await keyboard.press("p");
  for (let kind = await nextChoice(page); kind !== "over"; kind = await nextChoice(page)) {
    // The focus comes back to the cards by itself after every move.
    await expect(page.locator("[data-card]:focus")).toHaveCount(1);
    const prompt = await confirmButton(page).getAttribute("data-prompt");
    do for (const key of ["ArrowRight", "Space", "ArrowRight", "Space"]) await keyboard.press(key);
    while ((await confirmButton(page).getAttribute("aria-disabled")) === "true");
    await keyboard.press("p");
    await expect(page.locator(`[data-prompt="${prompt}"]`)).toHaveCount(0);
  }
  await expect(page.locator("[aria-label='Game log']")).toContainText("You use Foresight.");
  await tabTo(button(page, "New game"));
  await keyboard.press("Enter");
  await expect(button(page, "Start game")).toBeVisible();
});

test.describe("at normal speed", () => {
  test.use({ settings: { speed: "normal" } });

  test("counts a score up, shows the opponent's cards, and skips on a click", async ({ page }) => {
    await page.clock.install();
    await resumeShortGame(page);
    for (const card of ["4S", "5S", "6S"]) await pressCard(cardNamed(page, card));
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const runUntil = async (shown: Locator): Promise<void> => {
      while (!(await shown.isVisible())) await page.clock.runFor(100);
    };
    await confirm(page);
    await runUntil(page.getByText("+13 Link"));
    await expect(page.locator("[data-total]")).toHaveAttribute("data-total", "28");
    await expect(button(page, /^You, /)).toHaveAccessibleName(/, 0 points/);
    await runUntil(log(page).getByText(/^Delta plays/));
    const played = (await facesOf(stage(page))).map((id) => cardOf(id).label).join(" ");
    await expect(log(page)).toContainText(`Delta plays ${played}.`);
    await page.getByRole("list", { name: "Phases of the turn" }).click();
    await expect(confirmButton(page)).toHaveAttribute("data-confirm", "main");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("opens a card on a long press without playing it, and is played by taps", async ({ page }) => {
    await resumeShortGame(page);
    await hold(cardNamed(page, "JS"), page.locator("[data-inspector]").filter({ hasText: "Jack of Spades" }));
    await expect(stage(page)).toHaveCount(0);

    const touch = (control: Locator) => tap(control, CORNER);
    await button(page, "Time Lock").tap();
    await confirm(page, touch);
    expect(await nextChoice(page)).toBe("lock");
    await expectAccessible(page);
    await answer(page, "lock", touch);
    await playToEnd(page, touch);
    await expect(button(page, "Rematch")).toBeInViewport();
  });
});
