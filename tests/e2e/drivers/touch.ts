import { expect, type Locator } from "@playwright/test";

/** Rests a finger near an element's top left corner until `shown` appears, then lifts it. */
export async function hold(target: Locator, shown: Locator): Promise<void> {
  const page = target.page();
  const { x, y } = (await target.boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 18, y: y + 34 }],
  });
  await expect(shown).toBeVisible();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(shown).toBeHidden();
}
