import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { seal } from "@/lib/storage/format";
import { persistenceFormat } from "@/lib/storage/persistence";
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from "@/lib/storage/settings";
import type { Browser } from "./launch";

/** A CSS selector, and a pattern for the label or text of what it finds. */
export type Target = [selector: string, name?: string];

export const button = (name: string): Target => ["button, a", `^${name}$`];

/** Only guards against hangs: no test measures time. */
const PATIENCE = { timeout: 90_000, interval: 100 };

/** Runs in the page. The last match, since a fan of cards leaves only that one whole. */
function find([selector, name = ""]: Target): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].findLast(
    (element) =>
      element.getClientRects().length > 0 &&
      new RegExp(name).test((element.getAttribute("aria-label") ?? element.textContent).trim()),
  );
}

/** Runs in the page. Where a click would land on a control that is enabled and at rest. */
async function aim(element: HTMLElement | undefined): Promise<[number, number] | null> {
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = element.getBoundingClientRect();
  if (JSON.stringify(box) !== before) return null;
  const points = [0.5, 0.15].map((share): [number, number] => [
    Math.round(box.x + box.width * share),
    Math.round(box.y + box.height * share),
  ]);
  return points.find(([x, y]) => element.contains(document.elementFromPoint(x, y))) ?? null;
}

/** Runs in the page. */
function collectErrors(): void {
  const report = (error: unknown) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  console.error = report;
}

/** What a player does, in any browser. */
export class Tab {
  constructor(
    private readonly browser: Browser,
    private readonly origin: string,
    private readonly pictures: string,
  ) {}

  evaluate<Result, Input>(task: (input: Input) => Result, input?: Input): Promise<Awaited<Result>> {
    return this.browser.run(`(${task})(${JSON.stringify(input)})`) as Promise<Awaited<Result>>;
  }

  async visit(path: string): Promise<void> {
    await this.browser.goto(this.origin + path);
    await this.evaluate(collectErrors);
  }

  /** From the next visit on. */
  async useSettings(changes: Partial<Settings>): Promise<void> {
    const entries = {
      settings: seal(settingsFormat, { ...DEFAULT_SETTINGS, speed: "instant", quality: "off", ...changes }),
      persistence: seal(persistenceFormat, "advised"),
    };
    await this.evaluate((stored) => {
      for (const [name, value] of Object.entries(stored))
        localStorage.setItem(`tesseract-arena:${name}`, JSON.stringify(value));
    }, entries);
  }

  async has(target: Target): Promise<boolean> {
    return (await this.browser.run(`Boolean((${find})(${JSON.stringify(target)}))`)) === true;
  }

  async see(target: Target): Promise<void> {
    await expect.poll(() => this.has(target), { ...PATIENCE, message: `to see ${target}` }).toBe(true);
  }

  /** False if there is no such control to press just now. */
  async tryPress(target: Target): Promise<boolean> {
    const point = await this.browser.run(`(${aim})((${find})(${JSON.stringify(target)}))`);
    if (point) await this.browser.click(...(point as [number, number]));
    return Boolean(point);
  }

  /** Presses, and again if `outcome` has not come of it: the app drops a press that is too like a double click. */
  async press(target: Target, outcome: Target): Promise<void> {
    await this.playUntil(outcome, async () => {
      if (await this.tryPress(target)) await vi.waitUntil(() => this.has(outcome), 5000).catch(() => {});
    });
  }

  async playUntil(end: Target, move: () => Promise<unknown>): Promise<void> {
    const moved = async () => (await this.has(end)) || (await move(), false);
    await expect.poll(moved, { ...PATIENCE, message: `to reach ${end}` }).toBe(true);
  }

  /** For people to look at: no test compares pictures. */
  async photograph(name: string): Promise<void> {
    await this.evaluate(async () => {
      const shown = [...document.images].filter((image) => image.getBoundingClientRect().top < innerHeight);
      const loaded = Promise.allSettled(shown.map((image) => image.decode()));
      await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, 2000))]);
    });
    mkdirSync(this.pictures, { recursive: true });
    writeFileSync(join(this.pictures, `${name.replace(/\W+/g, "-")}.png`), await this.browser.screenshot());
  }

  /** Uncaught and logged errors, from each page's load on, since this was last called. */
  takeErrors(): Promise<string> {
    return this.evaluate(() => {
      const errors = sessionStorage.getItem("errors") ?? "";
      sessionStorage.removeItem("errors");
      return errors;
    });
  }
}
