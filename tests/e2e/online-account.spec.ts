import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { button, enterLobby, freshName, ownName, region } from "./drivers/online";
import { expect, test } from "./fixtures";

const PASSWORD = "correct horse";

test.use({ expectedErrors: /Failed to load resource.*\/rt\// });

async function submit(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields))
    await page.getByRole("textbox", { name, exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

async function saveCode(page: Page): Promise<string> {
  const code = await page.getByText(/^\w{5}(-\w{5}){3}$/).innerText();
  await button(page, "I have saved it").click();
  return code;
}

async function register(page: Page): Promise<{ name: string; code: string }> {
  const name = freshName("Ada");
  await enterLobby(page);
  await button(page, "Keep this pilot").click();
  await submit(page, { Name: name, Password: PASSWORD });
  return { name, code: await saveCode(page) };
}

test("signing out takes the other tab offline, and it says why", async ({ page, context }) => {
  const { name } = await register(page);
  const other = await context.newPage();
  expect(await enterLobby(other)).toBe(name);

  await button(page, "Sign out").click();
  await expect(other.getByText("You signed out in another tab.")).toBeVisible();
  await expect(other.getByRole("textbox", { name: "Message" })).toHaveCount(0);
  await expectAccessible(other);
  await expect(button(page, "Keep this pilot")).toBeVisible();

  await button(other, "Sign in").click();
  await submit(other, { Name: name, Password: PASSWORD });
  await expect(ownName(other)).toHaveText(name);
  await button(page, "Keep playing").click();
  await expect(ownName(page)).toHaveText(name);
});

test("a lost password is recovered once, and the account is then looked after and deleted", async ({
  page,
  newPlayer,
}) => {
  const { name, code } = await register(page);
  const other = await newPlayer();
  const recover = async (on: Page): Promise<void> => {
    await button(on, "Sign in").click();
    await button(on, "Lost your password?").click();
    await submit(on, { "Recovery code": code.toLowerCase(), "New password": "battery staple" });
  };

  await test.step("the code works in another browser, and not twice", async () => {
    await enterLobby(other);
    await recover(other);
    expect(await saveCode(other)).not.toBe(code);
    await expect(ownName(other)).toHaveText(name);
    await expect(page.getByText("Your password was changed in another browser.")).toBeVisible();
    await recover(page);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("wrong, used or replaced");
    await button(page, "Cancel").click();
  });

  await test.step("a changed password signs in, and that session is ended", async () => {
    await button(other, "Account").click();
    await button(other, "Change password").click();
    await submit(other, { Password: "battery staple", "New password": PASSWORD });
    await expect(other.getByText("Your password is changed.")).toBeVisible();
    await button(page, "Sign in").click();
    await submit(page, { Name: name, Password: PASSWORD });
    await expect(button(page, "Find a ranked match")).toBeEnabled();

    await button(page, "Account").click();
    await expectAccessible(page);
    await button(region(page, "Signed in"), /^Sign out Chrom/).click();
    await expect(other.getByText("This browser was signed out from another one.")).toBeVisible();
  });

  await test.step("its data is downloaded, and it is deleted", async () => {
    const download = page.waitForEvent("download");
    await button(page, "Download my data").click();
    expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toMatchObject({
      account: { name },
    });
    await button(page, "Delete account").click();
    await submit(page, { Password: PASSWORD });
    await expect(button(page, "Keep this pilot")).toBeVisible();
    await expect(ownName(page)).not.toHaveText(name);
  });
});
