import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

const PLAIN = [
  "/",
  "/play",
  "/play?custom",
  "/play?quick",
  "/combat",
  "/combat?custom",
  "/expedition",
  "/daily",
  "/ascent",
  "/online",
  "/decks",
  "/cards",
  "/cards/lab",
  "/cards/combat",
  "/tutorial",
  "/tutorial/spades",
  "/rules",
  "/factions",
  "/replays",
  "/profile",
  "/profile?show=discoveries",
];
const WITH_3D = ["/flight", "/combat?quick", "/tutorial/combat", "/cards?view=tesseract", "/cards/AS"];

/** The pages that CI and the benchmarks go over. */
export const PAGES = [...PLAIN, ...WITH_3D].map((path) => ({ path, draws3d: WITH_3D.includes(path) }));

/** A string that only three.js holds. */
const THREE_MARK = "THREE.WebGLRenderer";

/** A page that asks for no more scripts in this long has them all. */
const QUIET_MS = 1000;

interface Weight {
  /** Gzipped, workers included. */
  kilobytes: number;
  hasThree: boolean;
}

/** Opens a page, and weighs the scripts that it has loaded by the time the network is quiet. */
export async function weighPage(page: Page, { path, draws3d }: (typeof PAGES)[number]): Promise<Weight> {
  const urls = new Set<string>();
  page.on("request", (request) => {
    const { origin, pathname } = new URL(request.url());
    if (pathname.endsWith(".js")) urls.add(origin + pathname);
  });
  await page.goto(path);
  await page.locator("[data-loading]").first().waitFor({ state: "detached" });
  if (draws3d) await page.locator("[data-stage] canvas").first().waitFor();
  for (let seen = -1; seen < urls.size; await page.waitForTimeout(QUIET_MS)) seen = urls.size;

  const scripts = await Promise.all([...urls].map(async (url) => (await page.request.get(url)).body()));
  return {
    kilobytes: Math.round(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1024),
    hasThree: scripts.some((script) => script.includes(THREE_MARK)),
  };
}
