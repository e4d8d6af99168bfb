import type { Page } from "@playwright/test";
import config from "@/playwright.config";
import { button, chatLog, enterLobby, invite, region, say, takeSeat, whoeverShows } from "./drivers/online";
import { hand, playTurn } from "./drivers/resonance";
import { expect, test } from "./fixtures";

// As a friend on the same Wi-Fi has it: plain http, on a name that the browser does not trust as loopback.
const HOST = "arena.test";
const baseURL = `http://${HOST}:${new URL(config.use!.baseURL!).port}`;
test.use({
  baseURL,
  launchOptions: {
    ...config.use!.launchOptions,
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

const result = (page: Page) => page.getByRole("dialog", { name: /^(Victory|Defeat|Draw)$/ });
const isAsked = (page: Page) => page.locator("[data-prompt]").or(result(page));

test("Constructed is played to its end by invite link, over plain http", async ({
  page: host,
  newPlayer,
}) => {
  const friend = await newPlayer();
  await enterLobby(host);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const link = await invite(host, "Constructed");
  expect(link).toContain(baseURL);
  await expect(host.getByRole("img", { name: "QR code of the invite link" })).toBeVisible();
  await takeSeat(friend, link);

  await button(friend, "Chat").click();
  await say(friend, "Good luck");
  await friend.keyboard.press("Escape");
  await host.reload();
  await button(host, /Good luck/).click();
  await expect(chatLog(host)).toContainText("Good luck");
  await host.keyboard.press("Escape");
  await expect(host.getByRole("timer")).toHaveCount(0);

  for (;;) {
    const page = await whoeverShows([host, friend], isAsked);
    if (await result(page).isVisible()) break;
    await playTurn(page);
  }
  for (const page of [host, friend])
    await expect(result(page)).toContainText("A friendly game changes no rank.");

  await result(friend).getByRole("link", { name: "Review" }).click();
  await friend.waitForURL(/\/online\/replay/);
  await button(friend.getByRole("dialog", { name: /review/i }), "Close").click();
  await button(friend, "Share, and check the shuffle").click();
  await expect(friend.getByRole("dialog", { name: "The shuffle checks out" })).toBeVisible();
});

test("Shared Deck seats three, and holds a seat for one who leaves", async ({ page: host, newPlayer }) => {
  const friends = [await newPlayer(), await newPlayer()];
  const hostName = await enterLobby(host);
  const link = await invite(host, "Shared Deck", 3);
  for (const friend of friends) await takeSeat(friend, link);
  await expect(hand(host).first()).toBeVisible();

  await host.getByRole("link", { name: "Back to the lobby" }).click();
  await expect(region(friends[0]!, "Online game")).toContainText(`${hostName} is away; the seat is held`);
  await region(host, "Your games in progress").getByRole("link", { name: "Return" }).click();
  await expect(host.getByRole("group", { name: "Opponents" }).getByRole("button")).toHaveCount(2);
  await playTurn(await whoeverShows([host, ...friends], isAsked));
});
