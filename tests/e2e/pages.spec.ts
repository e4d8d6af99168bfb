import { request as send, type RequestOptions } from "node:http";
import { PAGES } from "@/scripts/lib/pages";
import { expectAccessible } from "./accessible";
import { expect, PHONE, test } from "./fixtures";
import { expectWithinBudget } from "./script-budget";

test.use({ settings: { quality: "low" } });
test.skip(Boolean(process.env.E2E_URL), "Only the production build has a budget.");

for (const entry of PAGES) {
  test(`${entry.path} is accessible, fits a phone and keeps to its script budget`, async ({ page }) => {
    await expectWithinBudget(page, entry);
    await expectAccessible(page);

    await page.setViewportSize(PHONE.viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(PHONE.viewport.width);
  });
}

test("a request that no page can answer gets its own status, never a 500", async ({ baseURL }) => {
  const cases: [RequestOptions, number][] = [
    [{ path: "/cards/%E0%A4%A" }, 400],
    [{ path: "/faces/%E0" }, 400],
    [{ path: "*" }, 400],
    [{ path: "http://[" }, 400],
    [{ path: "*", method: "OPTIONS" }, 204],
    [{ path: "/sw.js", method: "POST" }, 405],
    [{ path: "/sw.js", headers: { range: "bytes=99999999-" } }, 416],
    [{ path: "/sw.js", headers: { "if-match": '"other"' } }, 412],
    [{ path: "/sw.js", headers: { "if-unmodified-since": new Date(0).toUTCString() } }, 412],
    [{ path: "/sw.js", headers: { range: "bytes=0-9" } }, 206],
    [{ path: "/cards?name=%E0" }, 200],
  ];
  for (const [options, status] of cases) {
    const answered = new Promise((resolve, reject) => {
      send(baseURL!, options, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end();
    });
    expect(await answered, JSON.stringify(options)).toBe(status);
  }
});
