import type { Locator, Page } from "@playwright/test";
import {
  awaitMove,
  endTurnButton,
  playToEnd,
  playTurn,
  resultDialog,
  startDuel,
  surrender,
  turnShown,
} from "./drivers/combat";
import { awaitDraws, graphicsCounts, heapBytes, hideTab, watchGraphics } from "./drivers/graphics";
import { expect, SLOW, test } from "./fixtures";

const REMATCHES = 20;
/** Caches fill and code is compiled during the first few. */
const WARM_UP_REMATCHES = 8;
const HEAP_SLACK_BYTES = 4_000_000;
/** Smoke and fields reach the GPU only when first drawn, which may be after the first count. */
const LATE_OBJECTS = 4;
/** Many frames' worth. */
const MANY_DRAWS = 120;

const stage = (page: Page, quality: string): Locator => page.locator(`[data-stage="${quality}"]`);

/** Unlike a click, a key press does not wait for frames, which are slow without a GPU. */
const byKey = (control: Locator): Promise<void> => control.press("Enter");

async function expectFlatStage(page: Page): Promise<void> {
  await expect(stage(page, "off")).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(0);
  const widths = (): Promise<number[]> =>
    stage(page, "off")
      .locator("img")
      .evaluateAll((images: HTMLImageElement[]) => images.map(({ naturalWidth }) => naturalWidth));
  // The sky and two ships, at least.
  await expect.poll(async () => (await widths()).filter(Boolean).length).toBeGreaterThanOrEqual(3);
}

test.use({ viewport: { width: 844, height: 390 }, settings: { quality: "low" } });
test.beforeEach(({ page }) => watchGraphics(page));

test("finishes a duel in 2D where there is no WebGL", async ({ page }) => {
  await page.addInitScript(() => {
    const canvas = HTMLCanvasElement.prototype;
    canvas.getContext = new Proxy(canvas.getContext, {
      apply: (call, element, args: [string]) =>
        args[0].includes("webgl") ? null : (Reflect.apply(call, element, args) as unknown),
    });
  });
  await startDuel(page);
  await expect(page.getByText("This browser has no 3D graphics")).toBeVisible();
  await expectFlatStage(page);
  await playToEnd(page, byKey);
  await expect(resultDialog(page)).toBeVisible();
});

test("finishes a duel in 2D after the context is lost", async ({ page }) => {
  await startDuel(page);
  await expect(stage(page, "low")).toBeVisible();
  await playTurn(page, byKey);
  await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await expect(page.getByText("3D graphics stopped working")).toBeVisible();
  await expectFlatStage(page);
  await playToEnd(page, byKey);
  await expect(resultDialog(page)).toBeVisible();
});

test(`holds no more graphics or heap after ${REMATCHES} rematches`, SLOW, async ({ page }) => {
  const rematch = async (): Promise<void> => {
    await surrender(page, byKey);
    await byKey(page.getByRole("button", { name: "Rematch" }));
    await expect(resultDialog(page)).toBeHidden();
    await awaitMove(page);
  };
  const playRematches = async (count: number): Promise<void> => {
    for (let duel = 0; duel < count; duel++) {
      if (duel % 2 === 0) await playTurn(page, byKey);
      await rematch();
    }
  };
  /** Only when the player moves first is the field sure to hold the two ships alone. */
  const openEmptyField = async (): Promise<void> => {
    while ((await turnShown(page)) > 1) await rematch();
  };

  // Drones come and go with buffers and textures of their own.
  await startDuel(page, { deck: "racer_swarm", foeDeck: "racer_swarm" });
  await expect(stage(page, "low")).toBeVisible();
  await openEmptyField();
  await awaitDraws(page, MANY_DRAWS);
  const first = await graphicsCounts(page);
  await playRematches(WARM_UP_REMATCHES);
  const heap = await heapBytes(page);
  await playRematches(REMATCHES - WARM_UP_REMATCHES);
  await openEmptyField();

  expect((await graphicsCounts(page)).texturesMade).toBeGreaterThan(first.texturesMade + 1);
  for (const kind of ["buffers", "textures", "programs"] as const) {
    await expect
      .poll(async () => (await graphicsCounts(page))[kind], { message: kind })
      .toBeLessThanOrEqual(first[kind] + LATE_OBJECTS);
  }
  expect(await heapBytes(page)).toBeLessThan(heap + HEAP_SLACK_BYTES);
});

test.describe("on high", () => {
  test.use({ settings: { quality: "high" } });

  test("draws frame after frame without React", async ({ page }) => {
    await startDuel(page);
    await expect(stage(page, "high")).toBeVisible();
    expect((await graphicsCounts(page)).commits).toBeGreaterThan(0);
    const commitsWhileDrawing = async (): Promise<number> => {
      const before = await graphicsCounts(page);
      await awaitDraws(page, MANY_DRAWS);
      return (await graphicsCounts(page)).commits - before.commits;
    };
    await expect.poll(commitsWhileDrawing).toBe(0);
  });
});

test.describe("at normal speed", () => {
  test.use({ settings: { quality: "low", speed: "normal" } });

  test("finishes a duel in a hidden tab, and draws again when it is shown", async ({ page }) => {
    await startDuel(page);
    await expect(stage(page, "low")).toBeVisible();
    const turn = await turnShown(page);
    await byKey(endTurnButton(page));
    await expect(page.locator("main")).toHaveAttribute("data-playing", "true");
    const showTab = await hideTab(page);
    await awaitMove(page, turn);
    await playToEnd(page, byKey);
    await expect(resultDialog(page)).toBeVisible();
    await showTab();
    await awaitDraws(page, MANY_DRAWS);
  });
});
