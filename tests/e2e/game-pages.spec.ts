import type { Page } from "@playwright/test";
import { PRACTICE_HREF, watchHref } from "@/components/game/links";
import { branchOf } from "@/lib/session/branch";
import { PRACTICE_SLOT } from "@/lib/stores/replays";
import { playedGame, type TableName } from "../engine/tables";
import { surrender } from "./drivers/combat";
import { button, enterLobby, invite, region } from "./drivers/online";
import { hand } from "./drivers/resonance";
import { currentEntries, gameEntry, storeEntries } from "./drivers/saved-game";
import { expect, test } from "./fixtures";
import { expectWithinBudget } from "./script-budget";

test.use({ settings: { quality: "low" } });
test.skip(Boolean(process.env.E2E_URL), "Only the production build has a budget.");

/** The number of actions taken by each screen that a game has. */
const SCREENS: Record<TableName, Record<string, number>> = {
  "a duel": { arena: 2 },
  "Constructed for two": { table: 4 },
  "Shared Deck for four": { table: 4 },
  "a Dual Tesseract match": { declaration: 0, build: 2, table: 8 },
};

for (const table of Object.keys(SCREENS) as TableName[]) {
  test(`${table} keeps to the script budget when resumed, practised and replayed`, async ({ page }) => {
    const { record } = await playedGame(table);
    const draws3d = record.game === "combat";
    await page.goto("/replays");
    await expect(page.getByText("No finished games yet")).toBeVisible();
    await storeEntries(page, gameEntry(record));
    await expectWithinBudget(page, { path: watchHref(record.id), draws3d }, `The replay of ${table}`);
    await expect(region(page, "Replay controls")).toBeVisible();

    const slots = { [draws3d ? "/combat" : "/play"]: record.game, [PRACTICE_HREF]: PRACTICE_SLOT };
    for (const [screen, position] of Object.entries(SCREENS[table])) {
      // An NPC is to move, so its script counts too.
      const seat = (record.actions[position]!.seat + 1) % record.players.length;
      for (const [path, slot] of Object.entries(slots)) {
        await storeEntries(page, currentEntries(branchOf(record, slot + screen, position, seat), { slot }));
        await expectWithinBudget(page, { path, draws3d }, `${path}, at the ${screen} of ${table}`);
        await expect(button(page, "Surrender")).toBeVisible();
      }
    }
  });
}

async function prepareMatch(players: Page[], weigh: (screen: string) => Promise<void>): Promise<void> {
  await weigh("declaration");
  for (const player of players) {
    await player.getByRole("radio", { name: "Temporal Weavers" }).check();
    await button(player, "Declare Temporal Weavers").click();
  }
  await expect(button(players[0]!, "Suggest")).toBeVisible();
  await weigh("build");
  for (const player of players) {
    await button(player, "Suggest").click();
    await button(player, "Lock in deck").click();
  }
  await expect(hand(players[0]!).first()).toBeVisible();
}

for (const mode of ["Card Combat", "Constructed", "Shared Deck", "Dual Tesseract"]) {
  test(`online ${mode} keeps to the script budget from invite to replay`, async ({ page, newPlayer }) => {
    const is3d = mode === "Card Combat";
    await enterLobby(page);
    const path = await invite(page, mode, mode === "Shared Deck" ? 2 : undefined);
    const weigh = (screen: string, { on = page, draws3d = false } = {}) =>
      expectWithinBudget(on, { path, draws3d }, `Online ${mode}, at the ${screen}`);

    await weigh("invite");
    await expect(region(page, "Invite")).toBeVisible();

    const guest = await newPlayer();
    await weigh("open seat", { on: guest });
    await button(guest, "Take a seat").click();
    await expect(region(page, "Invite")).toBeHidden();
    if (mode === "Dual Tesseract") await prepareMatch([page, guest], weigh);
    await guest.close();

    await weigh("game", { draws3d: is3d });
    await surrender(page);

    const review = await page.getByRole("link", { name: "Review" }).getAttribute("href");
    const replay = { path: review!.replace("&review", ""), draws3d: is3d };
    await expectWithinBudget(page, replay, `The online replay of ${mode}`);
    await expect(region(page, "Replay controls")).toBeVisible();
  });
}
