import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { layOut } from "@/components/resonance/tesseract/layout";
import { HOME_POSE } from "@/components/resonance/tesseract/projection";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { faceSvg } from "@/lib/faces/face";
import { expect, PHONE, test } from "./fixtures";

const tesseractOn = (page: Page) => page.getByRole("img", { name: /^Tesseract/ });
const turnOf = (page: Page) => page.getByRole("slider", { name: "4D turn" });
const pictureOf = (canvas: Locator) => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());

const paintsInTenFrames = (page: Page) =>
  tesseractOn(page).evaluate(async (canvas: HTMLCanvasElement) => {
    const ctx = canvas.getContext("2d")!;
    let paints = 0;
    ctx.clearRect = (...area) => {
      paints++;
      CanvasRenderingContext2D.prototype.clearRect.apply(ctx, area);
    };
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return paints;
  });

/** Where a card lies in a tesseract that has not been moved. */
async function placeOf(canvas: Locator, card: CardId) {
  const size = (await canvas.boundingBox())!;
  const { x, y } = layOut(HOME_POSE, size).markers[cardOf(card).index]!;
  return { position: { x: size.width / 2 + x, y: size.height / 2 + y } };
}

test("the gallery filters and sorts, and Back from a card's page finds it as it was", async ({ page }) => {
  await page.goto("/cards");
  const cards = page.getByRole("list", { name: "Cards" }).getByRole("link");
  await expect(cards).toHaveCount(52);
  for (const name of ["Hearts", "Courts", "Value"]) await page.getByRole("radio", { name }).check();
  await expect(cards).toHaveCount(3);
  await cards.first().click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("King of Hearts");
  await expect(page.getByRole("list", { name: "Position" })).toContainText("valence +1.00");
  await expect(page.getByRole("list", { name: "Strong couplings" }).getByRole("link")).toHaveCount(2);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download SVG" }).click();
  expect((await download).suggestedFilename()).toBe("KH.svg");
  expect(await readFile(await (await download).path(), "utf8")).toBe(faceSvg(cardOf("KH")));

  await page.goBack();
  await expect(cards).toHaveCount(3);
  await page.getByRole("link", { name: "The 52" }).click();
  await expect(cards).toHaveCount(52);
});

test("a card's page opens in any case, and lists all 51 couplings", async ({ page }) => {
  await page.goto("/cards/as");
  await expect(page).toHaveURL("/cards/AS");
  for (const more of await page.getByText(/^\d+ more$/).all()) await more.click();
  await expect(page.getByRole("list", { name: /couplings$/ }).getByRole("link")).toHaveCount(51);
});

test("a card that does not exist is not found", async ({ request }) => {
  expect((await request.get("/cards/1X")).status()).toBe(404);
});

test("the tesseract picks, orbits and turns by pointer and by keyboard", async ({ page }) => {
  await page.goto("/cards?view=tesseract");
  const canvas = tesseractOn(page);
  await canvas.click(await placeOf(canvas, "7D"));
  await expect(page.getByRole("heading", { name: "Seven of Diamonds" })).toBeVisible();

  const [king, ace] = [await placeOf(canvas, "KC"), await placeOf(canvas, "AC")];
  const drag = () => canvas.dragTo(canvas, { sourcePosition: king.position, targetPosition: ace.position });
  await drag();
  await expect(canvas).toHaveAccessibleName("Tesseract, with Seven of Diamonds lit");
  await expect(turnOf(page)).toHaveValue("0");
  await page.keyboard.down("Shift");
  await drag();
  await page.keyboard.up("Shift");
  await expect(turnOf(page)).not.toHaveValue("0");

  await canvas.press("Home");
  for (let press = 0; press < 2; press++) await canvas.press("Shift+ArrowRight");
  await expect(turnOf(page)).toHaveValue("15");
  const before = await pictureOf(canvas);
  await canvas.press("ArrowUp");
  await expect.poll(async () => (await pictureOf(canvas)) === before).toBe(false);
});

test("the tesseract paints only while something moves", async ({ page }) => {
  await page.goto("/cards?view=tesseract");
  await page.getByRole("button", { name: "Keep turning" }).click();
  await expect.poll(() => paintsInTenFrames(page)).toBeGreaterThan(5);
  await page.getByRole("button", { name: "Stop turning" }).click();
  await expect.poll(() => paintsInTenFrames(page)).toBe(0);
});

test.describe("in 3D", () => {
  test.use({ settings: { quality: "low" } });
  const sceneOn = (page: Page) => page.locator('[data-stage="low"] canvas');

  test("the tesseract picks, orbits and rests, and goes on in 2D without its context", async ({ page }) => {
    await page.goto("/cards?view=tesseract&ranks=sevens");
    await expect(sceneOn(page)).toBeVisible();
    const canvas = tesseractOn(page);
    const { width, height } = (await canvas.boundingBox())!;
    const rightOfCentre = { x: width / 2 + 20, y: height / 2 };
    await canvas.click({ position: rightOfCentre });
    await expect(page.getByRole("region", { name: "Chosen card" })).toContainText(
      /Seven of Hearts.*19 strong/,
    );

    // The canvas in front holds only the labels, which follow the camera.
    const labels = await pictureOf(canvas);
    await canvas.dragTo(canvas, { sourcePosition: { x: 40, y: 40 }, targetPosition: { x: 200, y: 90 } });
    await expect.poll(async () => (await pictureOf(canvas)) === labels).toBe(false);
    await canvas.press("Shift+ArrowRight");
    await expect(turnOf(page)).not.toHaveValue("0");
    await page.getByRole("button", { name: "Zoom in on the card" }).click();
    await expect.poll(() => paintsInTenFrames(page)).toBe(0);

    await sceneOn(page).evaluate((scene: HTMLCanvasElement) =>
      scene.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeHidden();
    await canvas.press("Home");
    await canvas.click(await placeOf(canvas, "7C"));
    await expect(canvas).toHaveAccessibleName("Tesseract, with Seven of Clubs lit");
  });

  test.describe("on a small phone", () => {
    test.use({
      ...PHONE,
      viewport: { width: 375, height: 553 },
      settings: { quality: "low", motion: "reduced" },
    });

    test("a swipe across orbits, and a swipe down scrolls the page", async ({ page, context }) => {
      await page.goto("/cards?view=tesseract");
      await expect(sceneOn(page)).toBeVisible();
      const touch = await context.newCDPSession(page);
      const swipe = async (across: number, down: number) => {
        for (const [step, type] of (
          ["touchStart", "touchMove", "touchMove", "touchMove"] as const
        ).entries()) {
          const touchPoints = [{ x: 100 + across * step, y: 250 + down * step }];
          await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await expect.poll(() => paintsInTenFrames(page)).toBe(0);
      const labels = await pictureOf(tesseractOn(page));
      await swipe(30, 0);
      await expect.poll(async () => (await pictureOf(tesseractOn(page))) === labels).toBe(false);
      const scrolled = await page.evaluate(() => scrollY);
      await swipe(0, -40);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    });
  });
});

test("the lab explains a formation built by keyboard, and keeps it over a reload", async ({ page }) => {
  await page.goto("/cards/lab?cards=5S-ZZ");
  await expect(page.getByText("Left out of this link: ZZ.")).toBeVisible();
  await page.getByRole("button", { name: /^Six of Spades/ }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("button", { name: "Seven of Spades, +38" })).toBeFocused();
  await page.keyboard.press("Space");
  const total = page.getByRole("row", { name: /^Total/ });
  await expect(total).toHaveText("Total95");
  await expect(page.getByRole("img", { name: /^Phase dial/ })).toHaveAccessibleName(
    /0\.92, Perfect Resonance/,
  );

  await page.getByRole("radio", { name: "Clubs" }).check();
  await expect(total).toHaveText("Total89");
  await page.getByRole("radio", { name: "Geometric" }).check();
  await page.reload();
  await expect(total).toHaveText("Total132");
});

test("the rules say what coupling scores, and their examples open in the lab", async ({ page }) => {
  await page.goto("/rules");
  await expect(page.locator("#coupling")).toContainText("In a standard game coupling scores nothing.");
  await expect(page.getByRole("table", { name: "Where damage goes" })).toContainText("Guided Missile");
  const example = page.getByRole("figure", { name: "Perfect Center" });
  await expect(example.getByRole("row", { name: /^Total/ })).toHaveText("Total100");
  await example.getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Formation lab" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total100");

  await page.goto("/factions");
  await expect(page.getByRole("list", { name: "Active abilities" }).getByRole("listitem")).toHaveCount(12);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no reference page scrolls sideways", async ({ page }) => {
    for (const path of ["/cards", "/cards/10C", "/cards/lab?cards=7S-7H-7D-7C-8C", "/rules", "/factions"]) {
      await page.goto(path);
      await expect(page.getByRole("img", { name: / of (Spades|Clubs)$/ }).first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(
        PHONE.viewport.width,
      );
    }
  });

  test("a tap picks a card in the tesseract, and two fingers turn it", async ({ page, context }) => {
    await page.goto("/cards/lab");
    const canvas = tesseractOn(page);
    await canvas.tap(await placeOf(canvas, "KD"));
    await expect(canvas).toHaveAccessibleName("Tesseract, with King of Diamonds lit");

    await canvas.scrollIntoViewIfNeeded();
    const { y, height } = (await canvas.boundingBox())!;
    const touch = await context.newCDPSession(page);
    const fingersAt = (x: number) => [0, 1].map((id) => ({ id, x: x + 50 * id, y: y + height / 2 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingersAt(100) });
    for (const x of [130, 160, 190])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingersAt(x) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(turnOf(page)).not.toHaveValue("0");
  });
});
