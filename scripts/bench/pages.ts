import type { Locator, Page } from "@playwright/test";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { at, range } from "@/lib/engine/core/list";
import { DECK_PREFIX, deckFormat } from "@/lib/storage/decks";
import { seal } from "@/lib/storage/format";
import { REPLAYS_KEPT } from "@/lib/storage/games";
import { awaitMove, playableCards, queuedCards } from "@/tests/e2e/drivers/combat";
import { freeCards, nextChoice, pressCard, stage } from "@/tests/e2e/drivers/resonance";
import { gameEntry, storeEntries } from "@/tests/e2e/drivers/saved-game";
import { playedGame } from "@/tests/engine/tables";
import { PAGES, weighPage } from "../lib/pages";
import { withBrowser, type OpenPage } from "./browser";
import { loadVitals, slowDown, timeToPaint } from "./vitals";

const USUAL_DECKS = 20;
const CLICKS = 9;

/** The embedded database is made on a server's very first online visit, which is no part of a page's load. */
async function measureFirstVisit(open: OpenPage): Promise<void> {
  const page = await open();
  const lobby = page.getByRole("button", { name: "Find a ranked match", disabled: false });
  console.log(
    `A new server's first visit to /online: ${await timeUntil(lobby, () => page.goto("/online"))} ms`,
  );
  await page.close();
}

async function measureLoads(open: OpenPage): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const entry of PAGES) {
    const page = await open({ quality: "low" });
    // The card pages paint without their 3D scene, and a game does not.
    const timed = !entry.draws3d || entry.path.startsWith("/cards");
    if (timed) await slowDown(page);
    const { kilobytes } = await weighPage(page, entry);
    rows[entry.path] = { "script KB": kilobytes, ...(timed && (await loadVitals(page))) };
    await page.close();
  }
  console.table(rows);
}

async function medianClick(
  page: Page,
  click: () => Promise<void>,
  undo: () => Promise<void>,
): Promise<number> {
  const times: number[] = [];
  while (times.length < CLICKS) {
    times.push(await timeToPaint(page, click));
    await timeToPaint(page, undo);
  }
  return at(
    times.toSorted((a, b) => a - b),
    CLICKS >> 1,
  );
}

async function measurePicks(open: OpenPage): Promise<void> {
  const page = await open({ quality: "off" });
  await slowDown(page);
  await page.goto("/play?quick");
  await nextChoice(page);
  const table = await medianClick(
    page,
    () => pressCard(freeCards(page).last()),
    () => stage(page).last().click(),
  );
  await page.goto("/combat?quick");
  await awaitMove(page);
  const duel = await medianClick(
    page,
    () => playableCards(page).last().click(),
    () => queuedCards(page).last().click(),
  );
  console.log(`From picking a card to its painted preview: table ${table} ms, duel in 2D ${duel} ms`);
  await page.close();
}

async function fillSave(page: Page, scale: number): Promise<void> {
  await page.goto("/replays");
  await page.getByText("No finished games yet").waitFor();
  const { record } = await playedGame("a duel");
  const games = range(REPLAYS_KEPT * scale).flatMap((number) =>
    Object.entries(gameEntry({ ...record, id: `game-${number}` }, { updatedAt: number, pinned: true })),
  );
  await storeEntries(page, Object.fromEntries(games));

  const { deck } = at(prebuiltDecks("combat"), 0);
  const decks = range(USUAL_DECKS * scale).map((number) => {
    const saved = { id: `deck-${number}`, createdAt: number, updatedAt: number, deck };
    return [`tesseract-arena:${DECK_PREFIX}${saved.id}`, JSON.stringify(seal(deckFormat, saved))] as const;
  });
  await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), decks);
}

async function timeUntil(shown: Locator, start: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await start();
  await shown.waitFor();
  return Math.round(performance.now() - began);
}

async function measureFullSaves(open: OpenPage): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const scale of [1, 10]) {
    const page = await open();
    await fillSave(page, scale);
    await slowDown(page);
    const load = page.locator("button", { hasText: /^Load/ });
    rows[`${USUAL_DECKS * scale} decks, ${REPLAYS_KEPT * scale} games`] = {
      "replay list ms": await timeUntil(page.locator("main li").first(), () => page.goto("/replays")),
      "builder ms": await timeUntil(load, () => page.goto("/decks?game=combat")),
      "its deck list ms": await timeUntil(page.locator("[role=dialog] li").first(), () => load.click()),
    };
    await page.close();
  }
  console.table(rows);
}

export function run(): Promise<void> {
  return withBrowser(async (open) => {
    await measureFirstVisit(open);
    console.log("The other times are with the CPU slowed 4×.");
    await measureLoads(open);
    await measurePicks(open);
    await measureFullSaves(open);
  });
}
