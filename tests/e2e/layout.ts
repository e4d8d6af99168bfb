import { expect, type Locator, type Page } from "@playwright/test";

const SIZES = [
  [1280, 720],
  [1920, 1080],
  [390, 844],
  [844, 390],
] as const;

function findFaults(elements: Element[]): string[] {
  const boxes = elements.map((element) => ({
    name: element.ariaLabel ?? element.textContent,
    fanned: element.closest("li, [data-zone=hand]") !== null,
    box: element.getBoundingClientRect(),
  }));
  return boxes.flatMap(({ name, fanned, box }, index) => {
    const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const met = boxes.slice(index + 1).filter((other) => {
      const { left, top, right, bottom } = other.box;
      const apart = left >= box.right || right <= box.left || top >= box.bottom || bottom <= box.top;
      return !apart && !(fanned && other.fanned);
    });
    return [...(outside ? [`${name} is cut off`] : []), ...met.map((other) => `${name} meets ${other.name}`)];
  });
}

/** A game screen does not scroll, and no part is cut off or lies on another, but for the cards of a hand. */
export async function expectTidyAtEverySize(page: Page, parts: Locator): Promise<void> {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => parts.evaluateAll(findFaults), { message: `${width}×${height}` }).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
}
