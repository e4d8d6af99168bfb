import { PAGES, weighPage } from "../lib/pages";
import { withBothVersions, type OpenPage, type Version } from "./browser";
import { beside, inTurns } from "./compare";
import { largestPaint, layoutShift, slowDown } from "./vitals";

const ROUNDS = 3;
const NOT_IN_RELEASE = /^\/(expedition|ascent|daily|profile)/;

async function timePaint(open: OpenPage, path: string): Promise<number> {
  const page = await open({ quality: "low" });
  await slowDown(page);
  await page.goto(path);
  const time = await largestPaint(page);
  await page.close();
  return time;
}

function timePaints(
  open: Record<Version, OpenPage>,
  path: string,
): Promise<{ now: number; released?: number }> {
  const now = (): Promise<number> => timePaint(open.now, path);
  if (NOT_IN_RELEASE.test(path)) return inTurns(ROUNDS, { now });
  return inTurns(ROUNDS, { now, released: () => timePaint(open.released, path) });
}

/** The files that the service worker keeps, as they lie in the browser's cache. */
async function weighOfflineCopy(open: OpenPage): Promise<number> {
  const page = await open({}, { serviceWorkers: "allow" });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
  const bytes = await page.evaluate(async () => {
    let total = 0;
    for (const name of await caches.keys())
      for (const file of await (await caches.open(name)).matchAll()) total += (await file.blob()).size;
    return total;
  });
  await page.close();
  return bytes / 1e6;
}

export function run(): Promise<void> {
  return withBothVersions(async (open) => {
    const { now, released } = open;
    const rows: Record<string, Record<string, number>> = {};
    for (const entry of PAGES) {
      const { path, draws3d } = entry;
      const page = await now({ quality: "low" });
      const weight = {
        "script KB": (await weighPage(page, entry)).kilobytes,
        shift: await layoutShift(page),
      };
      await page.close();
      // The card pages paint without their 3D scene, and a game does not.
      const paints = draws3d && !path.startsWith("/cards") ? null : await timePaints(open, path);
      rows[path] = { ...weight, ...(paints && beside(paints)) };
    }
    console.log(`Largest paint in ms, with the CPU slowed 4×: the median of ${ROUNDS}`);
    console.table(rows);
    const sizes = { now: await weighOfflineCopy(now), released: await weighOfflineCopy(released) };
    console.table({ "offline copy, MB": beside(sizes) });
  });
}
