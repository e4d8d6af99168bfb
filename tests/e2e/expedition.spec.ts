import type { Locator, Page } from "@playwright/test";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { drawMap } from "@/lib/engine/combat/expedition/map";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { anomalyScene } from "@/lib/engine/combat/expedition/scenes";
import type { Stop } from "@/lib/engine/combat/expedition/types";
import { byId } from "@/lib/engine/run/content";
import { runPay } from "@/lib/progression/rewards";
import { expectAccessible } from "./accessible";
import { endTurnButton, turnShown } from "./drivers/combat";
import { expectSameAfterReload, reloadOnceSaved } from "./drivers/saved-game";
import { expect, test } from "./fixtures";
import { expectPlayable } from "./layout";

test.use({ settings: { motion: "reduced" } });

/** The first seed with a way from a fight through an anomaly that can be passed by to a station, whatever the content has become. */
function scenicRoute(): { seed: string; fight: Stop } {
  for (let n = 0; ; n++) {
    const map = drawMap(CONTENT, `tour-${n}`);
    const onlyNext = ({ next }: Stop, kind: Stop["kind"]) => {
      const found = next.map((id) => map[id]!).filter((stop) => stop.kind === kind);
      return found.length === 1 ? found[0] : undefined;
    };
    const fight = map[0]!;
    const anomaly = onlyNext(fight, "anomaly");
    if (!anomaly || !onlyNext(anomaly, "station")) continue;
    const { state } = expeditionRules.setup(createExpeditionConfig("cruiser"), `tour-${n}`);
    const { options } = anomalyScene({ ...state, path: [0, map.indexOf(anomaly)] });
    if (options.some(({ gains }) => gains.length === 0)) return { seed: `tour-${n}`, fight };
  }
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const buttonsOf = (page: Page, name: string) => list(page, name).getByRole("button");

async function check(page: Page, screen: string, needed: Locator): Promise<void> {
  await expectPlayable(page, `expedition ${screen}`, needed);
  await expectAccessible(page);
}

async function flyTo(page: Page, stop: RegExp): Promise<void> {
  await button(page, stop).click();
  await button(page, "Fly there").click();
  await expect(endTurnButton(page).or(list(page, "Answers")).or(list(page, "Services"))).toBeVisible();
}

/** Ends turn after turn, having queued what `queue` does, until `after` is on screen. */
async function fightUntil(page: Page, after: Locator, queue: () => Promise<void>): Promise<void> {
  while (!(await after.isVisible())) {
    const turn = await turnShown(page);
    await queue();
    await endTurnButton(page).press("e");
    await expect(after.or(page.locator(`[data-turn="${turn + 2}"]`))).toBeVisible();
  }
}

test("an expedition is played from its launch to its summary, with reloads on the way", async ({ page }) => {
  const { seed, fight } = scenicRoute();
  const foe = byId(CONTENT.hostiles, fight.hostile!).name;
  await page.goto(`/expedition?seed=${seed}&tier=3`);
  await expect(page.getByText("The link is for tier 3, which you have not opened.")).toBeVisible();
  await page.getByRole("radio", { name: "Cruiser" }).check();
  await check(page, "launch", button(page, "Launch"));
  await button(page, "Launch").click();

  await check(page, "modules", buttonsOf(page, "On offer"));
  await expectSameAfterReload(page, list(page, "On offer"));
  // No module, since some would make the fight to lose a long one.
  await button(page, "Take no module").click();
  await button(page, new RegExp(`^Next: ${foe}`)).click();
  await check(page, "map", buttonsOf(page, "Stops"));
  await page.keyboard.press("e");

  await expect(page.getByRole("dialog", { name: "Read their turn" })).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole("region", { name: "Tutorial" }).getByRole("button", { name: "Skip tutorial" }).click();
  await check(page, "fight", endTurnButton(page));
  await expectSameAfterReload(page, list(page, "Your hand"));
  await fightUntil(page, list(page, "On offer"), async () => {
    await button(page, "Hint").click();
    await expect(page.getByText(/^Hint: /).first()).toBeAttached();
    await expect(endTurnButton(page)).toBeEnabled();
  });

  await expect(page.getByText(`${foe} is beaten`)).toBeVisible();
  await expectSameAfterReload(page, list(page, "On offer"));
  await buttonsOf(page, "On offer").first().click();
  await check(page, "cards", buttonsOf(page, "On offer"));
  await button(page, "Take").click();
  await expect(button(page, "Ship: 11 cards, 0 modules")).toBeVisible();

  await flyTo(page, /^Next: Anomaly/);
  await check(page, "anomaly", buttonsOf(page, "Answers").first());
  await buttonsOf(page, "Answers").filter({ hasText: "Nothing happens." }).click();
  await button(page, "Continue").click();

  await flyTo(page, /^Next: Station/);
  await button(page, /^Upgrade/).click();
  await check(page, "station", buttonsOf(page, "Cards"));
  await button(page, "Choose a card").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Plasma Bolt,/ })
    .click();
  await check(page, "upgrade", page.getByRole("img", { name: /^Plasma Bolt\+/ }));
  await button(page, /^Upgrade for/).click();
  await expect(button(page, "Upgrade Sold")).toBeVisible();
  await reloadOnceSaved(page);
  await button(page, "Undock").click();

  await flyTo(page, /^Next: .*, Boss/);
  await button(page, "Deck and modules").click();
  await expect(page.getByRole("dialog").getByRole("img", { name: /^Plasma Bolt\+/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Close").click();
  const summary = page.getByRole("group", { name: "Summary" });
  await fightUntil(page, summary, () => expect(endTurnButton(page)).toBeEnabled());
  await expect(page.getByRole("heading", { name: "Ship lost" })).toBeFocused();
  const { xp } = runPay({ tier: 0, won: false, cleared: 3, length: 16 });
  await expect(summary).toContainText(`+${xp} XP`);
  await expect(page.getByText(seed)).toBeVisible();
  await check(page, "summary", summary);
  await expectSameAfterReload(page, summary);

  await page.goto("/replays");
  await expect(list(page, "Finished games")).toContainText("LostExpedition");
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(list(page, "On offer")).toBeVisible();
  await page.getByRole("slider", { name: "Position" }).fill("2");
  await expect(page.getByRole("heading", { name: foe })).toBeVisible();
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(summary).toBeVisible();
});
