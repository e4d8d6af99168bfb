import { expect, type Locator, type Page } from "@playwright/test";
import { findLayoutFaults } from "./layout-faults";

/** Phones are given without their browser's bars. The last is the size that the page is left at. */
export const SIZES = [
  [1920, 1080],
  [1280, 800],
  [1280, 720],
  [740, 340],
  [390, 720],
  [360, 560],
  [320, 568],
  [375, 553],
] as const;
/** The tightest of those, for a screen that differs from one already checked only in its words. */
export const TIGHTEST = [SIZES[3], SIZES[6], SIZES[7]];

/** A folder to keep a picture of every screen at every size in. */
export const PICTURES = process.env.LAYOUT_PICTURES;

/** A fault must last this long: script places some parts after a resize, and new buttons take no press at first. */
const LASTING_MS = 20_000;

/** Waits for a frame, and for every animation that has an end. Uses no timer, as a test may have stopped the clock. */
async function settle(): Promise<void> {
  await new Promise((resolve) =>
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
  );
  const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
}

/**
 * Resizes the page through every size. At each it must not scroll, and every control, all that a lesson points at and
 * the `needed` parts must be in view, large enough, uncovered, and have room for their text.
 */
export function expectPlayable(
  page: Page,
  screen: string,
  ...needed: [Locator, ...Locator[]]
): Promise<void> {
  return expectPlayableAt(SIZES, page, screen, ...needed);
}

export async function expectPlayableAt(
  sizes: readonly (readonly [width: number, height: number])[],
  page: Page,
  screen: string,
  ...needed: [Locator, ...Locator[]]
): Promise<void> {
  for (const part of needed) await expect(part.first()).toBeAttached();
  const parts = needed.reduce((all, part) => all.or(part));
  // A mouse left where it was would open the tip of whatever a resize brings under it.
  await page.mouse.move(0, 0);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(settle);
    const read = async (): Promise<string[]> => {
      await page.evaluate(settle);
      return parts.evaluateAll(findLayoutFaults);
    };
    await expect
      .configure({ soft: true })
      .poll(read, { message: `${screen} at ${width}×${height}`, timeout: LASTING_MS, intervals: [20, 100] })
      .toEqual([]);
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${screen} ${width}x${height}.png` });
  }
}
