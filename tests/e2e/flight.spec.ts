import type { Page } from "@playwright/test";
import { at } from "@/lib/engine/core/list";
import { HOSTILES } from "@/lib/flight/hostiles";
import { starterProfile } from "@/lib/progression/profile";
import { winPay } from "@/lib/progression/rewards";
import { shipPrice } from "@/lib/progression/shop";
import { seal } from "@/lib/storage/format";
import { PROFILE_NAME, profileFormat } from "@/lib/storage/profile";
import { expectAccessible } from "./accessible";
import { awaitMove, playToEnd, resultDialog, surrender } from "./drivers/combat";
import { reloadOnceSaved, storeEntries } from "./drivers/saved-game";
import { expect, MAIN_JOB, PHONE, test } from "./fixtures";

const OPENER = at(HOSTILES, 0);
const FIRST_PAY = winPay(OPENER.skill).credits + OPENER.bounty;

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const contact = (page: Page, name: string) => button(page, `Fly to ${name}`);
const pilot = (page: Page) => page.getByRole("region", { name: "Pilot" });
const speed = (page: Page) => page.getByText(/\d+ m\/s/);
const station = (page: Page) => page.getByRole("heading", { name: "Lantern Station" });
const UNDER_WAY = /[1-9]\d+ m\/s/;

async function launch(page: Page): Promise<void> {
  await page.goto("/flight");
  await expect(pilot(page)).toBeVisible();
}

/** The deal is a real one, so the rare loss is flown again. */
async function winOpener(page: Page): Promise<void> {
  for (;;) {
    if (await awaitMove(page)) await playToEnd(page);
    if (await page.getByRole("dialog", { name: "Victory" }).isVisible()) return;
    await button(page, /^(Respawn|Fly on)$/).click();
    await contact(page, OPENER.name).click();
  }
}

test(
  "flies, meets a hostile, wins and collects, loses and respawns, then docks and buys",
  MAIN_JOB,
  async ({ page }) => {
    await launch(page);
    const atBerth = await contact(page, "Lantern Station").innerText();
    await expectAccessible(page);

    await page.keyboard.down("w");
    await expect(page.getByRole("alert").filter({ hasText: `${OPENER.name} is closing in` })).toBeAttached();
    await page.keyboard.up("w");
    await winOpener(page);
    await expect(page.getByRole("region", { name: "Rewards" })).toContainText(`${FIRST_PAY} credits`);
    await button(page, "Fly on").click();
    await expect(pilot(page)).toContainText("Dock and buy a card pack");

    const onTheSpot = await contact(page, "Lantern Station").innerText();
    expect(onTheSpot).not.toBe(atBerth);
    const purse = await pilot(page)
      .getByText(/credits/)
      .locator("..")
      .innerText();
    await reloadOnceSaved(page);
    await expect(contact(page, "Lantern Station")).toHaveText(onTheSpot, { useInnerText: true });

    await contact(page, OPENER.name).click();
    await awaitMove(page);
    await reloadOnceSaved(page);
    await awaitMove(page);
    await surrender(page);
    await expect(resultDialog(page)).toContainText("You start again at Lantern Station");
    await button(page, "Respawn").click();
    await expect(contact(page, "Lantern Station")).toHaveText(atBerth, { useInnerText: true });
    await expect(pilot(page)).toContainText(purse, { useInnerText: true });

    await contact(page, "Lantern Station").click();
    await expect(station(page)).toBeFocused();
    await expect(page.getByRole("listitem").filter({ hasText: "Salvage Pack" })).toContainText(/Common\d+%/);
    await expectAccessible(page);
    await button(page, /^Buy Salvage Pack/).dblclick({ delay: 100 });
    const pack = page.getByRole("dialog", { name: "Salvage Pack" });
    await expect(pack.getByRole("radio")).toHaveCount(3);
    const offered = await pack.getByRole("group").ariaSnapshot();
    await button(pack, "Decide later").click();
    await button(page, "Launch").click();
    await expect(pilot(page)).toContainText("Clear Haven of raiders");

    await page.goto("/cards/combat");
    await button(page, "Choose").click();
    expect(await pack.getByRole("group").ariaSnapshot()).toBe(offered);
    await pack.getByRole("radio").last().check();
    await expectAccessible(page);
    await button(pack, "Keep 2 copies").press("Enter");
    await expect(pack.getByRole("status")).toContainText("You kept 2 copies");
    await button(pack, "Done").press("Enter");
    await expect(page.getByRole("region", { name: "Waiting pack" })).toBeHidden();
  },
);

test("pauses into cards, decks, settings and the hangar, and buys a ship only at a station", async ({
  page,
}) => {
  await launch(page);
  await storeEntries(page, {
    [PROFILE_NAME]: seal(profileFormat, { ...starterProfile(), credits: shipPrice("tank") }),
  });
  await page.reload();
  await expect(pilot(page)).toBeVisible();
  await page.keyboard.press("Escape");
  for (const name of ["Cards", "Decks", "Settings", "Controls"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(button(page, name)).toBeFocused();
  }
  await expectAccessible(page);

  await button(page, "Hangar").click();
  await page.getByRole("radio", { name: /^Tank/ }).check();
  await expect(button(page, /^Buy for/)).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Back").click();
  await button(page, "Resume").click();

  await contact(page, "Lantern Station").press("Enter");
  await page.getByRole("radio", { name: /^Tank/ }).check();
  await button(page, /^Buy for/).dblclick();
  await expect(button(page, "Flying")).toBeVisible();
  await reloadOnceSaved(page);
  await expect(page.getByRole("radio", { name: "Tank Flying" })).toBeChecked();
  await page.getByRole("radio", { name: /^Cruiser/ }).check();
  await button(page, "Fly this ship").click();
  await expect(page.getByRole("radio", { name: "Tank Owned" })).toBeVisible();
});

test("flies and works the menu with a gamepad", async ({ page }) => {
  await launch(page);
  const hold = (held: number | null) =>
    page.evaluate(async (down) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({
        pressed: index === down,
        value: Number(index === down),
      }));
      navigator.getGamepads = () => [
        { connected: true, mapping: "standard", axes: [0, 0], buttons } as unknown as Gamepad,
      ];
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, held);
  const [a, rightTrigger, start, down] = [0, 7, 9, 13];
  await hold(rightTrigger);
  await expect(speed(page)).toHaveText(UNDER_WAY);
  await hold(start);
  await expect(button(page, "Resume")).toBeFocused();
  await hold(down);
  await hold(a);
  await expect(page.getByRole("dialog", { name: "Cards" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("flies by touch, and docks from the contact list", async ({ page, context }) => {
    await launch(page);
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 600 }] });
    await expect(speed(page)).toHaveText(UNDER_WAY);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(page, "Contacts").tap();
    await contact(page, "Lantern Station").tap();
    await expect(station(page)).toBeVisible();
    await expect(button(page, "Launch")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("in 3D", () => {
  test.use({ settings: { quality: "low" }, viewport: { width: 700, height: 420 } });

  test("clicks a target, duels in the same canvas, and flies on by chart when the context is lost", async ({
    page,
  }) => {
    await launch(page);
    await expect(page.locator('[data-stage="low"]')).toBeVisible();
    const canvas = await page.locator("canvas").elementHandle();
    const isOnlyCanvas = () =>
      canvas!.evaluate((own) => own.isConnected && document.querySelectorAll("canvas").length === 1);

    // The marker follows a moving ship, so it never holds still for Playwright.
    await page.locator(`[data-contact="${OPENER.id}"]`).click({ force: true });
    await awaitMove(page);
    expect(await isOnlyCanvas()).toBe(true);
    await surrender(page);
    await button(page, "Respawn").click();
    await expect(pilot(page)).toBeVisible();
    expect(await isOnlyCanvas()).toBe(true);

    await canvas!.evaluate((own: HTMLCanvasElement) =>
      own.getContext("webgl2")!.getExtension("WEBGL_lose_context")!.loseContext(),
    );
    await expect(page.locator('[data-stage="off"]')).toBeVisible();
    await page.keyboard.down("w");
    await expect(speed(page)).toHaveText(UNDER_WAY);
  });
});
