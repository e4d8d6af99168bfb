import type { Page } from "@playwright/test";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { createRecord } from "@/lib/engine/core/record";
import { starterProfile } from "@/lib/progression/profile";
import { seal } from "@/lib/storage/format";
import { profileFormat } from "@/lib/storage/profile";
import saveV2 from "../fixtures/saves/v2.json" with { type: "json" };
import { stagedDuel } from "../stores/combat/staged-duel";
import { expectAccessible } from "./accessible";
import { awaitMove, endTurnButton, handCards, resultDialog } from "./drivers/combat";
import { awaitSaved, currentEntries, reloadOnceSaved, storeEntries } from "./drivers/saved-game";
import { expect, test } from "./fixtures";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const region = (page: Page, name: string) => page.getByRole("region", { name });

async function returnWith(page: Page, entries: Record<string, unknown>, path = "/"): Promise<void> {
  await page.goto("/");
  await expect(link(page, /^Start here/)).toBeVisible();
  await storeEntries(page, entries);
  await page.goto(path);
}

test("a first visit shows one first step, and starts either game in one click", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("/");
  await expect(link(page, /^Start here/)).toHaveAttribute("href", "/tutorial/combat");
  for (const name of [/^Start here/, "Play Quantum Resonance", "Play Card Combat"])
    await expect(link(page, name)).toBeInViewport({ ratio: 1 });

  await link(page, "Play Quantum Resonance").click();
  await expect(page.getByRole("button", { name: "Surrender" })).toBeVisible();
  await awaitSaved(page);
  await page.goto("/");
  await expect(link(page, /^Continue Quantum Resonance/)).toBeVisible();
  await expect(link(page, /^Start here/)).toBeHidden();
  await link(page, "Play Card Combat").click();
  await awaitMove(page);
});

test("a return with a run in progress continues it, and the profile lists it once it is over", async ({
  page,
}) => {
  const config = createExpeditionConfig("tank");
  const players = [{ name: "You", skill: null }];
  const run = createRecord(expeditionRules, { id: "run", config, seed: "return", players });
  await returnWith(page, { ...saveV2.database, ...currentEntries(run, { updatedAt: Date.now() }) });

  await expect(link(page, /Pilot level 9/)).toBeVisible();
  await expect(link(page, /Today’s runs/)).toContainText("Ready");
  await expect(link(page, /Waiting for you/)).toContainText("Salvage Pack");
  await expect(link(page, /Just earned/)).toContainText("3 of");
  await expect(link(page, "Continue Card Combat")).toBeVisible();
  await expect(link(page, /^Continue Expedition/)).toContainText("Tier 0 · 0 of 16");
  await expectAccessible(page);
  await page.reload();
  await expect(link(page, /Next to earn/)).toBeVisible();

  await link(page, /^Continue Expedition/).click();
  await page.getByRole("button", { name: "Surrender" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
  await expect(page.getByRole("group", { name: "Summary" })).toBeVisible();
  await awaitSaved(page);

  await page.goto("/profile");
  await expect(region(page, "Card Combat")).toContainText("First Blood, earned");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Records" }).check();
  await expect(region(page, "Card Combat")).toContainText("Won20 of 20");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Runs" }).check();
  await expect(page.getByRole("list", { name: "Past runs" })).toContainText("Tank · Tier 0");
  await expect(link(page, "Same seed")).toHaveAttribute("href", "/expedition?ship=tank&tier=0&seed=return");
  await expectAccessible(page);
});

test.describe("at normal speed", () => {
  test.use({ settings: { speed: "normal" } });

  test("a victory and a level each get a scene that can be skipped, and a reload repeats neither", async ({
    page,
  }) => {
    const { config, players, stakes = null } = stagedDuel(1);
    const duel = createRecord(combatRules, { id: "staged", config, players, seed: "staged" });
    const profile = seal(profileFormat, { ...starterProfile(), xp: 99 });
    await page.clock.install();
    await returnWith(page, { profile, ...currentEntries(duel, { stakes }) }, "/combat");
    await awaitMove(page);
    await handCards(page).filter({ hasText: "Plasma Bolt" }).last().click();

    // With the clock stopped, only a press can end a scene.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await endTurnButton(page).click();
    const scene = (title: string) => page.locator("[data-moment][data-fading=false]", { hasText: title });
    while (!(await scene("Victory").isVisible())) await page.clock.runFor(200);
    await expect(resultDialog(page)).toBeHidden();
    await scene("Victory").click();
    await expect(scene("Level up")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(resultDialog(page)).toContainText("You reached level 2");

    await page.clock.resume();
    await reloadOnceSaved(page);
    await page.locator("[data-moment]").or(region(page, "Rewards")).first().waitFor();
    expect(await page.locator("[data-moment]").count()).toBe(0);
  });
});
