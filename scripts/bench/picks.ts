import type { Page } from "@playwright/test";
import { awaitMove, playableCards, queuedCards } from "@/tests/e2e/drivers/combat";
import { freeCards, nextChoice, pressCard, stage } from "@/tests/e2e/drivers/resonance";
import { enterFirstFight, enterFirstTrial } from "@/tests/e2e/drivers/runs";
import { withBothVersions, type OpenPage } from "./browser";
import { beside, inTurns } from "./compare";
import { slowDown, timeToPaint } from "./vitals";

const CLICKS = 9;

interface Hand {
  pick(page: Page): Promise<void>;
  putBack(page: Page): Promise<void>;
}

const TABLE: Hand = {
  pick: (page) => pressCard(freeCards(page).last()),
  putBack: (page) => stage(page).last().click(),
};
const DUEL: Hand = {
  pick: (page) => playableCards(page).last().click(),
  putBack: (page) => queuedCards(page).last().click(),
};

async function enterTable(page: Page): Promise<void> {
  await page.goto("/play?quick");
  await nextChoice(page);
}

async function enterDuel(page: Page): Promise<void> {
  await page.goto("/combat?quick");
  await awaitMove(page);
}

/** Opens a game, and gives the way to time one pick in it. */
async function picker(
  open: OpenPage,
  enter: (page: Page) => Promise<void>,
  { pick, putBack }: Hand,
): Promise<{ page: Page; time: () => Promise<number> }> {
  const page = await open({ quality: "off" });
  await enter(page);
  await slowDown(page);
  const time = async (): Promise<number> => {
    const picked = await timeToPaint(page, () => pick(page));
    await timeToPaint(page, () => putBack(page));
    return picked;
  };
  return { page, time };
}

export function run(): Promise<void> {
  return withBothVersions(async (open) => {
    const rows: Record<string, Record<string, number>> = {};
    for (const [game, runName, enterGame, enterRun, hand] of [
      ["Quantum Resonance", "Ascent", enterTable, enterFirstTrial, TABLE],
      ["Card Combat", "Expedition", enterDuel, enterFirstFight, DUEL],
    ] as const) {
      const now = await picker(open.now, enterGame, hand);
      const inRun = await picker(open.now, enterRun, hand);
      const released = await picker(open.released, enterGame, hand);
      const times = await inTurns(CLICKS, { now: now.time, run: inRun.time, released: released.time });
      rows[game] = beside(times);
      rows[runName] = beside({ now: times.run, released: times.released });
      for (const { page } of [now, inRun, released]) await page.close();
    }
    console.log("From picking a card to its painted preview, in ms, with 3D off and the CPU slowed 4×.");
    console.log("The release has no runs, so each stands beside its game.");
    console.table(rows);
  });
}
