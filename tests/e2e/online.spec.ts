import type { Page } from "@playwright/test";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { expectAccessible } from "./accessible";
import { handCards, playableCards, queuedCards, resultDialog, surrender, turnShown } from "./drivers/combat";
import {
  button,
  chatLog,
  enterLobby,
  freshName,
  invite,
  ownName,
  region,
  say,
  tapSockets,
  whoeverShows,
} from "./drivers/online";
import { expect, test } from "./fixtures";
import { expectPlayable } from "./layout";

const endTurn = (page: Page) => page.getByRole("button", { name: "End Turn", disabled: false });
const bar = (page: Page) => region(page, "Online game");
const pilotRow = (page: Page, name: string) =>
  page.getByRole("list", { name: "Pilots online" }).getByRole("button", { name });

async function playOneTurn(page: Page): Promise<void> {
  const turn = await turnShown(page);
  if ((await playableCards(page).count()) > 0) await playableCards(page).last().click();
  await endTurn(page).click();
  await expect(page.locator("[data-turn]")).toHaveAttribute("data-turn", String(turn + 1));
}

test("a ranked duel: challenge, spectator, reload, dropped socket, rank, rematch and replay", async ({
  page: ada,
  newPlayer,
}) => {
  const [bo, cy] = [await newPlayer(), await newPlayer()];
  const cuts = new Map([
    [ada, await tapSockets(ada)],
    [bo, await tapSockets(bo)],
  ]);
  const [adaName, boName] = await Promise.all([enterLobby(ada), enterLobby(bo), enterLobby(cy)]);

  await test.step("a challenge is declined, and another accepted", async () => {
    await pilotRow(ada, boName).click({ button: "right" });
    await button(ada, "Unranked duel").click();
    await button(bo, "Decline").click();
    await expect(chatLog(ada)).toContainText(`${boName} declined your challenge.`);
    await say(ada, `/duel ${boName.toLowerCase()}`);
    await expect(region(bo, "Challenges")).toContainText(`${adaName} challenges youRanked duel`);
    await expectAccessible(bo);
    await button(bo, "Accept").click();
    for (const page of [ada, bo]) await button(page, "Ready").click();
  });

  const first = await whoeverShows([ada, bo], endTurn);
  const second = first === ada ? bo : ada;

  await test.step("a spectator sees the duel, but no hand", async () => {
    await region(cy, "Games to watch")
      .getByRole("listitem")
      .filter({ hasText: adaName })
      .getByRole("link")
      .click();
    await expect(region(cy, `${adaName}'s ship`)).toContainText("Bronze");
    await expect(bar(first)).toContainText("1 watching");
    await expect(first.getByRole("timer", { name: "Your time" })).toContainText(/^[01]:\d\d$/);
    await playOneTurn(first);
    await expect(cy.locator("[data-turn]")).toHaveAttribute("data-turn", "2");
    await expect(handCards(cy)).toHaveCount(0);
    await expect(button(cy, "Surrender")).toHaveCount(0);
  });

  await test.step("a reload in mid-turn gives back the same hand", async () => {
    await expect(endTurn(second)).toBeVisible();
    const hand = await handCards(second).allInnerTexts();
    await second.reload();
    await expect(endTurn(second)).toBeVisible();
    expect(await handCards(second).allInnerTexts()).toEqual(hand);
    await playOneTurn(second);
  });

  await test.step("a dropped socket rejoins, and the duel goes on", async () => {
    await expect(endTurn(first)).toBeVisible();
    const rejoined = first.waitForEvent("websocket", (socket) => socket.url().includes("/rt/"));
    await cuts.get(first)!();
    await (await rejoined).waitForEvent("framereceived");
    await expect(first.getByText("Reconnecting")).toHaveCount(0);
    await playOneTurn(first);
    await expect(queuedCards(first)).toHaveCount(0);
    await expectAccessible(second);
    await expectPlayable(second, "online duel", bar(second).getByRole("timer"), endTurn(second));
  });

  await test.step("the winner gains rank", async () => {
    await surrender(bo);
    await expect(resultDialog(ada)).toContainText(/Victory.*25 points.*\+25/);
    await expect(resultDialog(bo)).toContainText(/Defeat.*0 points.*±0/);
    await expect(cy.getByRole("dialog", { name: `${adaName} wins` })).toBeVisible();
    await expectAccessible(ada);
  });

  const firstGame = ada.url();
  await test.step("a rematch needs both, and the spectator follows it", async () => {
    await button(ada, "Rematch").click();
    await button(bo, "Accept the rematch").click();
    for (const page of [ada, bo]) await button(page, "Ready").click();
    await expect(bar(ada)).toContainText("1 watching");
    await expect(cy).toHaveURL(ada.url());
    expect(ada.url()).not.toBe(firstGame);
    await expect(cy.locator("[data-turn]")).toHaveAttribute("data-turn", "1");
    await expect(bar(cy)).toContainText("Watching: Ranked Card Combat");
  });

  await test.step("an open lobby hears of the result, and a rematch is not offered to one who has left", async () => {
    await bar(bo).getByRole("link", { name: "Back to the lobby" }).click();
    await expect(bar(ada)).toContainText(`${boName} is away`);
    await expect(region(bo, "Your games in progress")).toContainText("The clock is running");
    await surrender(ada);
    await expect(region(bo, "Your games in progress")).toHaveCount(0);
    await expect(bo.getByRole("group", { name: "Card Combat rank" })).toContainText("25 points");
    await expect(region(bo, "Match history").getByRole("listitem")).toHaveCount(2);
    await expect(resultDialog(ada)).toContainText(`${boName} left the table.`);
    await expect(button(ada, "Rematch")).toHaveCount(0);
  });

  await test.step("either can call a rematch off", async () => {
    await bo.goto(ada.url());
    await button(ada, "Rematch").click();
    await button(bo, "Accept the rematch").click();
    await expect(button(ada, "Ready")).toBeVisible();
    await button(bo, "Call it off").click();
    await expect(ada.getByRole("heading", { name: "This game is off" })).toBeVisible();
    await ada.getByRole("link", { name: "Go to the lobby" }).click();
  });

  await test.step("the game is in the ladder and the history, and its shuffle checks out", async () => {
    await expect(ada.getByRole("group", { name: "Card Combat rank" })).toContainText("5 points");
    await expect(ada.getByRole("row", { name: adaName })).toContainText("1–15");
    await expect(region(ada, "Match history")).toContainText(
      `WonAgainst ${boName}Ranked Card Combat · +25 points`,
    );
    await region(ada, "Match history").getByRole("link", { name: "Replay" }).last().click();
    await button(ada, "Share, and check the shuffle").click();
    await expect(
      ada.getByRole("dialog", { name: "The shuffle checks out" }).getByRole("img", { name: "True" }),
    ).toHaveCount(5);
    await cy.context().clearCookies();
    await cy.goto(await ada.getByRole("textbox", { name: "Replay link" }).inputValue());
    await expect(cy.getByRole("slider", { name: "Position" })).toHaveAttribute("max", "4");
  });
});

test("chat stays text, and a block hides it, after a reload too", async ({ page: ada, newPlayer }) => {
  const bo = await newPlayer();
  const [adaName, boName] = await Promise.all([enterLobby(ada), enterLobby(bo)]);
  const markup = `<b>${freshName("hello")}</b>`;
  await say(bo, markup);
  await expect(chatLog(ada)).toContainText(`${boName} ${markup}`);
  await button(chatLog(ada), boName).press("Enter");
  await button(ada, `Block ${boName}`).click();
  await expect(ada.getByText(`${boName} is blocked`)).toBeVisible();
  await button(ada, `Report ${boName}`).click();
  await expect(ada.getByRole("radio", { name: markup })).toBeChecked();
  await expectAccessible(ada);
  await button(ada, "Send report").click();
  await expect(ada.getByText("Your report has gone")).toBeVisible();
  await button(ada.getByRole("dialog", { name: boName, exact: true }), "Close").click();
  await expect(chatLog(ada)).not.toContainText(markup);

  await ada.evaluate(() => localStorage.removeItem("tesseract-arena:online"));
  await enterLobby(ada);
  await expect(pilotRow(ada, boName).getByRole("img", { name: "blocked" })).toBeVisible();
  await say(bo, `${markup} again`);
  await say(bo, `/duel ${adaName}`);
  await expect(bo.getByText(`${adaName} is not available for a duel.`)).toBeVisible();
  await say(ada, `/unmute ${boName}`);
  await expect(chatLog(ada)).toContainText(`${boName} is unblocked.`);
  await say(bo, `${markup} at last`);
  await expect(chatLog(ada)).toContainText(`${markup} at last`);
  await expect(chatLog(ada)).not.toContainText(`${markup} again`);
});

test("quick match offers an NPC when nobody comes, and pairs two who wait", async ({
  page: ada,
  newPlayer,
}) => {
  const bo = await newPlayer();
  await Promise.all([enterLobby(ada), enterLobby(bo)]);
  const search = async (page: Page): Promise<void> => {
    await page.getByRole("radio", { name: "Dual Tesseract" }).check();
    await button(page, "Find a ranked match").click();
  };
  await search(ada);
  await expect(region(bo, "Play")).toContainText("1 waiting");
  await ada.clock.setSystemTime(Date.now() + 15_000);
  await expect(region(ada, "Play")).toContainText("Nobody has come yet");
  await expect(ada.getByRole("link", { name: "Play an NPC" })).toBeVisible();
  await search(bo);
  for (const page of [ada, bo]) {
    await page.getByRole("radio", { name: FACTIONS.spades.name }).check();
    await expect(bar(page)).toContainText("Ranked Dual Tesseract");
    await button(page, `Declare ${FACTIONS.spades.name}`).click();
  }
  await expect(ada.getByRole("heading", { name: "Secret build" })).toBeVisible();
});

test.describe("with requests that fail", () => {
  test.use({ expectedErrors: /Failed to load resource.*\/rt\// });

  test("a guest adds a password, and finds their game from another browser", async ({ page, newPlayer }) => {
    const name = freshName("Ada");
    const submit = async (form: Page, password: string): Promise<void> => {
      await form.getByLabel("Name", { exact: true }).fill(name);
      await form.getByLabel("Password").fill(password);
      await form.keyboard.press("Enter");
    };
    await enterLobby(page);
    await invite(page, "Card Combat");
    await expect(region(page, "Invite")).toContainText("only on this computer");
    await expectAccessible(page);
    await enterLobby(page);
    await button(page, "Keep this pilot").click();
    await submit(page, "short");
    await expect(page.getByRole("dialog")).toContainText("A password has 8 to 128 characters.");
    await submit(page, "correct horse");
    await button(page, "I have saved it").click();
    await expect(ownName(page)).toHaveText(name);
    await button(page, "Sign out").click();
    await expect(ownName(page)).not.toHaveText(name);

    const other = await newPlayer();
    await enterLobby(other);
    await button(other, "Sign in").click();
    await submit(other, "wrong horse");
    await expect(other.getByRole("dialog").getByRole("alert")).toContainText(/password/);
    await submit(other, "correct horse");
    await expect(ownName(other)).toHaveText(name);
    await expect(region(other, "Your games in progress")).toContainText("Friendly Card Combat");
  });

  test("the pages say when the server is out of reach, or a link is wrong", async ({ page }) => {
    await page.route("**/rt/**", (route) => route.abort());
    for (const path of ["/online/replay?id=x", "/online/game?id=x", "/online"]) {
      await page.goto(path);
      await expect(page.getByRole("heading", { name: "No signal" })).toBeVisible();
    }
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(button(page, "Find a ranked match")).toBeEnabled({ timeout: 90_000 });
    await page.goto("/online/game?id=x");
    await expect(page.getByRole("heading", { name: "This game can't be opened" })).toBeVisible();
    for (const path of ["/online/game?id=", "/online/replay?id=abc…"]) {
      await page.goto(path);
      await expect(page.getByText("This link is cut short")).toBeVisible();
    }
  });
});
