import { randomBytes } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";

/** A new server creates its database for its first guest. */
const FIRST_GUEST_MS = 90_000;

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const chatLog = (page: Page): Locator => page.getByRole("log", { name: "Chat" });
export const ownName = (page: Page): Locator => region(page, "Your pilot").getByRole("heading");

/** Tests share one server, so names must not repeat. */
export function freshName(stem: string): string {
  return `${stem}-${randomBytes(3).toString("hex")}`;
}

/** Resolves to the guest's name, once the lobby's socket is open. */
export async function enterLobby(page: Page): Promise<string> {
  await page.goto("/online");
  await expect(button(page, "Find a ranked match")).toBeEnabled({ timeout: FIRST_GUEST_MS });
  return ownName(page).innerText();
}

export async function say(page: Page, line: string): Promise<void> {
  await page.getByRole("textbox", { name: "Message" }).fill(line);
  await page.keyboard.press("Enter");
}

/** Hosts a friendly game, and resolves to its link. Quantum Resonance races to 300. */
export async function invite(page: Page, mode: string, players?: number): Promise<string> {
  await page.getByRole("radio", { name: mode }).check();
  await button(page, "Invite a friend").click();
  const dialog = page.getByRole("dialog");
  if (mode !== "Card Combat") await dialog.getByRole("radio", { name: "300" }).check();
  if (players) await dialog.getByRole("radio", { name: String(players), exact: true }).check();
  await button(dialog, "Create the invite").click();
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function takeSeat(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await button(page, "Take a seat").click();
}

/** Waits until `locate` finds something on one of the pages, and gives that page. */
export async function whoeverShows(pages: Page[], locate: (page: Page) => Locator): Promise<Page> {
  let found: Page | undefined;
  await expect(async () => {
    const counts = await Promise.all(pages.map((page) => locate(page).count()));
    found = pages[counts.findIndex((count) => count > 0)];
    expect(found).toBeDefined();
  }).toPass({ intervals: [25], timeout: 60_000 });
  return found!;
}

/** Call before the page loads. The function that it gives closes the page's sockets, as a failing network would. */
export async function tapSockets(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...details: ConstructorParameters<typeof WebSocket>) {
        super(...details);
        if (this.url.includes("/rt/")) addEventListener("cut-sockets", () => this.close());
      }
    };
  });
  return async () => void (await page.evaluate(() => dispatchEvent(new Event("cut-sockets"))));
}
