import type { Page } from "@playwright/test";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { at, range } from "@/lib/engine/core/list";
import type { GameRecord } from "@/lib/engine/core/record";
import { DECK_PREFIX, deckFormat } from "@/lib/storage/decks";
import { seal } from "@/lib/storage/format";
import { REPLAYS_KEPT } from "@/lib/storage/games";
import { gameEntry, storeEntries } from "@/tests/e2e/drivers/saved-game";
import { playedGame } from "@/tests/engine/tables";
import { withBrowser } from "./browser";
import { wonRun } from "./runs";
import { slowDown, timeUntil } from "./vitals";

const USUAL_DECKS = 20;

/** Ten games as a player might keep them: four of each game, and one of each run. */
async function usualGames(): Promise<GameRecord[]> {
  const players = [
    { name: "You", skill: null },
    { name: "Rival", skill: "easy" as const },
  ];
  const played = await Promise.all(
    range(4).flatMap((n) => [playedGame("a duel", n), playedGame("Constructed for two", n)]),
  );
  return [
    ...played.map(({ record }) => ({ ...record, players })),
    await wonRun("expedition"),
    await wonRun("ascent"),
  ];
}

async function fillSave(page: Page, games: GameRecord[], scale: number): Promise<void> {
  await page.goto("/replays");
  await page.getByText("No finished games yet").waitFor();
  for (const batch of range((REPLAYS_KEPT * scale) / games.length)) {
    const entries = games.map((record, place) => {
      const number = batch * games.length + place;
      return gameEntry({ ...record, id: `game-${number}` }, { updatedAt: number, pinned: true });
    });
    await storeEntries(page, Object.assign({}, ...entries));
  }

  const { deck } = at(prebuiltDecks("combat"), 0);
  const decks = range(USUAL_DECKS * scale).map((number) => {
    const saved = { id: `deck-${number}`, createdAt: number, updatedAt: number, deck };
    return [`tesseract-arena:${DECK_PREFIX}${saved.id}`, JSON.stringify(seal(deckFormat, saved))] as const;
  });
  await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), decks);
}

export async function run(): Promise<void> {
  const games = await usualGames();
  await withBrowser(async (open) => {
    const rows: Record<string, Record<string, number>> = {};
    for (const scale of [1, 10]) {
      const page = await open();
      await fillSave(page, games, scale);
      const opening = (path: string, shown: string): Promise<number> =>
        timeUntil(page.locator(shown).first(), () => page.goto(path));
      // Records and achievements are entered as each game ends, which these never did.
      await opening("/profile", "main [role=meter]");
      await slowDown(page);
      const load = page.locator("button", { hasText: /^Load/ });
      rows[`${USUAL_DECKS * scale} decks, ${REPLAYS_KEPT * scale} games`] = {
        home: await opening("/", "main [role=meter]"),
        profile: await opening("/profile", "main [role=meter]"),
        replays: await opening("/replays", "main li"),
        builder: await timeUntil(load, () => page.goto("/decks?game=combat")),
        "its decks": await timeUntil(page.locator("[role=dialog] li").first(), () => load.click()),
      };
      await page.close();
    }
    console.log("Until each page shows the save, in ms, with the CPU slowed 4×");
    console.table(rows);
  });
}
