import { spawn } from "node:child_process";
import { once } from "node:events";
import { launch } from "puppeteer-core";
import { Origin, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http";
import { DriverService } from "selenium-webdriver/remote";
import { findProgram } from "@/scripts/lib/chromium.mjs";

/** The little that the steps need of a browser. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  /** Awaits an expression in the page. */
  run(expression: string): Promise<unknown>;
  /** With the mouse, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

const VIEWPORT = { width: 1280, height: 720 };

function program(names: string[], debianPackage: string): string {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt install ${debianPackage}`);
  return path;
}

/** Firefox speaks WebDriver BiDi by itself, so it needs no driver program. */
async function launchFirefox(): Promise<Browser> {
  const browser = await launch({
    browser: "firefox",
    executablePath: program(["firefox-esr", "firefox"], "firefox-esr"),
    defaultViewport: VIEWPORT,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK speaks classic WebDriver, and has no headless mode, so it gets a display of its own. */
async function launchWebKit(): Promise<Browser> {
  const builder = new DriverService.Builder(program(["WebKitWebDriver"], "webkit2gtk-driver"));
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"];
  const display = spawn(program(["Xvfb"], "xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => display.kill());
  const [number] = await once(display.stdout, "data");
  const service = builder
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${parseInt(number)}`,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      // With no GPU, this is far quicker than OpenGL in software.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    })
    .build();

  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start(120_000))), {});
  await driver.manage().setTimeouts({ script: 120_000 });
  const bars = await driver.executeScript<number>("return outerHeight - innerHeight");
  await driver
    .manage()
    .window()
    .setRect({ width: VIEWPORT.width, height: VIEWPORT.height + bars });
  return {
    goto: (url) => driver.get(url),
    run: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0, origin: Origin.VIEWPORT }).click().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async close() {
      await driver
        .quit()
        .finally(() => service.kill())
        .finally(() => display.kill());
    },
  };
}

export const BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
