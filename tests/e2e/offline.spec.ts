import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { findDaily } from "@/lib/ai/daily";
import { figure } from "@/lib/engine/core/words";
import { dayAt, startOf } from "@/lib/progression/daily/days";
import * as combat from "./drivers/combat";
import * as resonance from "./drivers/resonance";
import { awaitSaved } from "./drivers/saved-game";
import { countWorkerAnswers } from "./drivers/workers";
import { expect, installOfflineCopy, SLOW, test as base } from "./fixtures";

/** Stands between the browser and the app, so that a test can take the app away or replace it. */
interface Host {
  url: string;
  state: "up" | "down" | "updated";
}

const test = base.extend<{ host: Host }>({
  host: async ({}, run, { project }) => {
    const host: Host = { url: "", state: "up" };
    const server = createServer((request, response) => {
      const { url = "/", method, headers } = request;
      if (host.state === "down") return request.socket.destroy();
      if (host.state === "updated" && url.startsWith("/_next/static/")) return response.writeHead(404).end();
      if (host.state === "updated" && url === "/sw.js") {
        const wipe = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))";
        return response
          .writeHead(200, { "content-type": "text/javascript" })
          .end(`addEventListener("activate", (event) => event.waitUntil(${wipe}));`);
      }
      const relay = forward(project.use.baseURL + url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      request.pipe(relay).on("error", () => response.destroy());
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await run(host);
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, run) => run(host.url),
});

test.use({ serviceWorkers: "allow" });
test.skip(Boolean(process.env.E2E_URL), "Only the production build is kept offline.");

test("after one visit it can be installed, and both games play with no server", async ({ page, host }) => {
  await installOfflineCopy(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({ name: "Tesseract Arena", display: "standalone" });

  host.state = "down";
  await page.reload();
  await page.getByRole("link", { name: "Play Card Combat" }).click();
  await combat.awaitMove(page);
  await combat.playToEnd(page);
  await awaitSaved(page);

  await resonance.startGame(page);
  await resonance.playToEnd(page);
  await awaitSaved(page);

  await page.goto("/replays");
  await expect(page.getByRole("link", { name: "Watch" })).toHaveCount(2);
  await page.goto("/profile?show=discoveries");
  await expect(page.getByRole("region", { name: "Relics" })).toBeVisible();
  await page.goto("/cards/as");
  await expect(page.getByRole("heading", { name: "Ace of Spades" })).toBeVisible();
  const partner = page.locator('img[src^="/faces/"]').first();
  await partner.scrollIntoViewIfNeeded();
  await expect(partner).not.toHaveJSProperty("naturalWidth", 0);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Low" }).check();
  await expect(page.locator('[data-stage="low"] canvas')).toBeVisible();
});

test.describe("with no server", () => {
  // The daily page asks for the day's run and its board.
  test.use({ expectedErrors: /Failed to load resource.*\/rt\/v1\/daily/ });

  test("the hard opponent, the coach, a deck test and a daily run in their workers", async ({
    page,
    host,
  }) => {
    await installOfflineCopy(page);
    host.state = "down";
    const answers = await countWorkerAnswers(page);
    await combat.startDuel(page, { skill: "Hard" });
    await combat.playTurn(page);
    expect(await answers()).toBeGreaterThan(0);

    await combat.surrender(page);
    await combat.resultDialog(page).getByRole("link", { name: "Review" }).click();
    const verdict = page.getByRole("dialog", { name: /^Review/ }).getByRole("status");
    await expect(verdict).toHaveText(/^You (gave up|lost)/, { timeout: 120_000 });

    await page.goto("/decks?deck=starter");
    await page.getByRole("button", { name: "Test this deck" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText(/\d+% \d+–\d+%/);

    const { day, par } = await findDaily({ game: "expedition", day: dayAt(Date.now()) });
    await page.clock.setSystemTime(startOf(day));
    await page.goto("/daily");
    const daily = page.getByRole("region", { name: "Daily Expedition" });
    await expect(daily).toContainText(`Par ${figure(par.score)}`);
    await expect(daily).toContainText("The board is out of reach");
    await daily.getByRole("button", { name: "Begin" }).click();
    await expect(page.getByRole("button", { name: "Surrender" })).toBeVisible();
  });
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource/ });

  test("a part that cannot be fetched leaves the duel running, says so, and loads once it can", async ({
    page,
    host,
  }) => {
    const notices = page.locator('[aria-label="Notices"]');
    await combat.startDuel(page);
    await combat.playTurn(page);
    host.state = "down";
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(notices).toContainText("could not be loaded");
    await page.keyboard.press("Escape");
    await combat.playTurn(page);

    host.state = "up";
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(page.getByRole("button", { name: "Export save" })).toBeVisible();
    await expect(notices).toBeEmpty();
  });
});

test(
  "a duel goes on after the server is updated and its old scripts are gone",
  SLOW,
  async ({ page, host }) => {
    await installOfflineCopy(page);
    await combat.startDuel(page);
    await combat.playTurn(page);

    host.state = "updated";
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");

    // The save panel is loaded on demand, so it comes from the kept copy.
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(page.getByRole("button", { name: "Export save" })).toBeVisible();
    await page.keyboard.press("Escape");
    await combat.playToEnd(page);
    await expect(combat.resultDialog(page)).toBeVisible();
  },
);
