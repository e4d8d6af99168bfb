import type { Page } from "@playwright/test";
import { awaitMove, playableCards, queuedCards } from "@/tests/e2e/drivers/combat";
import { freeCards, nextChoice, pressCard, stage } from "@/tests/e2e/drivers/resonance";
import { enterFirstFight, enterFirstTrial } from "@/tests/e2e/drivers/runs";
import { withBothVersions, type OpenPage } from "./browser";
import { beside, inTurns, median } from "./compare";
import { slowDown, timeToPaint } from "./vitals";

const ROUNDS = 3;
const CLICKS = 5;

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

/** One page at a time: a slowed page keeps a core busy even at rest. */
async function timePicks(
  open: OpenPage,
  enter: (page: Page) => Promise<void>,
  { pick, putBack }: Hand,
): Promise<number> {
  const page = await open({ quality: "off" });
  await enter(page);
  await slowDown(page);
  const times: number[] = [];
  while (times.length < CLICKS) {
    times.push(await timeToPaint(page, () => pick(page)));
    await timeToPaint(page, () => putBack(page));
  }
  await page.close();
  return median(times);
}

export function run(): Promise<void> {
  return withBothVersions(async (open) => {
    const rows: Record<string, Record<string, number>> = {};
    for (const [game, runName, enterGame, enterRun, hand] of [
      ["Quantum Resonance", "Ascent", enterTable, enterFirstTrial, TABLE],
      ["Card Combat", "Expedition", enterDuel, enterFirstFight, DUEL],
    ] as const) {
      const times = await inTurns(ROUNDS, {
        now: () => timePicks(open.now, enterGame, hand),
        run: () => timePicks(open.now, enterRun, hand),
        released: () => timePicks(open.released, enterGame, hand),
      });
      rows[game] = beside(times);
      rows[runName] = beside({ now: times.run, released: times.released });
    }
    console.log("From picking a card to its painted preview, in ms, with 3D off and the CPU slowed 4×.");
    console.log("The release has no runs, so each stands beside its game.");
    console.table(rows);
  });
}
