import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";

const PLAIN_KB = 250;
const WITH_3D_KB = 600;
/** A string that only three.js holds. */
const THREE_MARK = "THREE.WebGLRenderer";

const PLAIN = [
  "/",
  "/play",
  "/play?quick",
  "/decks",
  "/cards",
  "/cards/AS",
  "/cards/lab",
  "/cards/combat",
  "/tutorial",
  "/rules",
  "/factions",
  "/replays",
];
const WITH_3D = ["/combat?quick", "/tutorial/combat"];

test.use({ settings: { quality: "low" } });
test.skip(Boolean(process.env.E2E_URL), "Only the production build has a budget.");

for (const path of [...PLAIN, ...WITH_3D]) {
  const draws3d = WITH_3D.includes(path);
  const budget = draws3d ? WITH_3D_KB : PLAIN_KB;

  test(`${path} loads at most ${budget} KB of gzipped script`, async ({ page }) => {
    const bodies = new Map<string, Promise<Buffer>>();
    page.on("response", (response) => {
      if (new URL(response.url()).pathname.endsWith(".js")) bodies.set(response.url(), response.body());
    });
    await page.goto(path);
    if (draws3d) await page.locator("canvas").first().waitFor();
    await page.waitForLoadState("networkidle");

    const scripts = await Promise.all(bodies.values());
    const kilobytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1024;
    console.log(`${path}: ${kilobytes.toFixed(0)} KB`);
    expect(kilobytes).toBeLessThanOrEqual(budget);
    expect(scripts.some((script) => script.includes(THREE_MARK))).toBe(draws3d);
  });
}
