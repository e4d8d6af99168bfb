import type { Locator, Page } from "@playwright/test";
import { greedyMove } from "@/lib/ai/resonance/ascent/turns";
import { unwrap } from "@/lib/engine/core/result";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { openTrial, takeAction } from "@/lib/engine/resonance/ascent/legality";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentAction } from "@/lib/engine/resonance/ascent/types";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { runPay } from "@/lib/progression/rewards";
import { expectAccessible } from "./accessible";
import { confirm, confirmButton, freeCards } from "./drivers/resonance";
import { expectSameAfterReload, reloadOnceSaved } from "./drivers/saved-game";
import { expect, test } from "./fixtures";
import { expectPlayable } from "./layout";

test.use({ settings: { motion: "reduced" } });

/** The first seed on which the best-looking formations cross a cell with relics for its prize, whatever the content has become. */
function easyStart(): { seed: string; cell: string; trials: CardId[][][] } {
  for (let n = 0; n < 2000; n++) {
    const seed = `climb-${n}`;
    let { state } = ascentRules.setup(createAscentConfig("hearts"), seed);
    const act = (action: AscentAction) => ({ state } = unwrap(ascentRules.apply(state, 0, action)));
    const playTrial = () => {
      const moves: CardId[][] = [];
      for (let trial; (trial = openTrial(ascentRules.view(state, 0)));) {
        const move = greedyMove(trial);
        if ("cards" in move) moves.push(move.cards);
        act(move);
      }
      return moves;
    };
    act(takeAction(state, 0));
    const { name, prize } = CONTENT.cells[state.path[0]!];
    if (prize.kind !== "relic") continue;
    const first = playTrial();
    if (state.outcome) continue;
    act(takeAction(state, state.scenes[0]!.options.length - 1));
    const second = playTrial();
    if (!state.outcome) return { seed, cell: name, trials: [first, second] };
  }
  throw new Error("No seed has an easy first cell.");
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const buttonsOf = (page: Page, name: string) => list(page, name).getByRole("button");

async function check(page: Page, screen: string, needed: Locator): Promise<void> {
  await expectPlayable(page, `ascent ${screen}`, needed);
  await expectAccessible(page);
}

async function play(page: Page, moves: CardId[][]): Promise<void> {
  for (const cards of moves) {
    await expect(page.locator("[data-prompt]")).toBeAttached();
    for (const card of cards)
      await page.locator(`[data-card="${card}"][aria-pressed=false]`).first().press("Enter");
    await expect(confirmButton(page)).toBeEnabled();
    await confirm(page, (control) => control.press("Enter"));
  }
}

test("an ascent is played from its launch to its summary, with reloads on the way", async ({ page }) => {
  const { seed, cell, trials } = easyStart();
  await page.goto(`/ascent?seed=${seed}`);
  await page.getByRole("radio", { name: "Valence Shapers" }).check();
  await check(page, "launch", button(page, "Begin"));
  await button(page, "Begin").click();

  await expectSameAfterReload(page, list(page, "Cells"));
  await button(page, new RegExp(`^Next: ${cell}`, "i")).click();
  await check(page, "map", buttonsOf(page, "Cells"));
  await page.keyboard.press("e");

  await play(page, trials[0]!.slice(0, 1));
  await reloadOnceSaved(page);
  await play(page, trials[0]!.slice(1));
  await expectSameAfterReload(page, list(page, "Pay"));
  await check(page, "pay", list(page, "Pay"));
  await button(page, /^Collect/).click();
  await button(page, "Next trial").click();
  await play(page, trials[1]!);
  await button(page, /^Collect/).click();

  await buttonsOf(page, "On offer").first().click();
  await check(page, "prize", buttonsOf(page, "On offer"));
  await button(page, "Take").click();
  await buttonsOf(page, "Services").filter({ hasText: "Turn" }).click();
  await check(page, "shop", buttonsOf(page, "Relics for sale"));
  await button(page, "Choose a card").click();
  await button(page, cardOf("KH").name).first().click();
  await button(page, cardOf("AS").name).click();
  await expectPlayable(page, "ascent landings", page.getByRole("group", { name: "Landing places" }));
  await button(page, /^Turn for/).click();
  await buttonsOf(page, "Relics").first().click();
  await button(page, /^Sell for/).click();
  await expect(buttonsOf(page, "Relics")).toHaveCount(1);
  await expectSameAfterReload(page, list(page, "Relics for sale"));
  await expect(list(page, "Services")).toContainText("Sold");
  await button(page, "To the map").click();
  await expect(button(page, new RegExp(`^You are here: ${cell}`, "i"))).toBeVisible();
  await page.keyboard.press("1");
  await button(page, "Enter").click();

  // One card a turn falls far short.
  const summary = page.getByRole("group", { name: "Summary" });
  while (
    await expect(summary.or(page.locator("[data-prompt]")))
      .toBeAttached()
      .then(() => summary.isHidden())
  ) {
    do await freeCards(page).first().press("Enter");
    while (await confirmButton(page).isDisabled());
    await confirm(page, (control) => control.press("Enter"));
  }
  await expect(page.getByRole("heading", { name: "You fall short" })).toBeFocused();
  await expect(summary).toContainText(`+${runPay({ tier: 0, won: false, cleared: 2, length: 16 }).xp} XP`);
  await expect(list(page, "Deck").getByRole("img", { name: cardOf("AS").name })).toBeAttached();
  await check(page, "summary", summary);
  await expectSameAfterReload(page, summary);

  await page.goto("/replays");
  await expect(list(page, "Finished games")).toContainText("LostAscent");
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(list(page, "Cells")).toBeVisible();
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(summary).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("term")).toHaveText(["Matchup", "Your choices", "Luck"]);
});
