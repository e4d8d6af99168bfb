import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { maxBy } from "@/lib/engine/core/list";
import { MAX_REPLAY_BYTES } from "@/lib/protocol/replay-file";
import { SAVE_FILE_LAYOUT } from "@/lib/storage/save-file";
import { fullSave, HOSTILE_REPLAYS, HOSTILE_SAVES } from "@/tests/hostile-files";
import { ROOT } from "../lib/project.mjs";
import { withBrowser, type OpenPage } from "./browser";

interface Cost {
  seconds: number;
  "processor seconds": number;
  "peak MB": number;
  answer: string;
}

const REPORT_USAGE = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;
const ANSWER_SHOWN = 80;

function cost(started: number, processor: number, kilobytes: number, answer: string): Cost {
  return {
    seconds: Math.round((performance.now() - started) / 10) / 100,
    "processor seconds": Number(processor.toFixed(2)),
    "peak MB": Math.round(kilobytes / 1024),
    answer: answer
      .replace(/^.*?file\.json(:| was not imported\.)/s, "")
      .trim()
      .slice(0, ANSWER_SHOWN),
  };
}

/** The whole run of the installed command, start-up included. */
async function onCommandLine(file: string): Promise<Cost> {
  const started = performance.now();
  const { output } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, join(ROOT, "dist/tesseract-arena.mjs"), "replay", file],
    { stdio: ["ignore", "pipe", "pipe", "pipe"], encoding: "utf8" },
  );
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
  return cost(
    started,
    (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    usage.maxRSS,
    `${output[1]}${output[2]}`,
  );
}

/** From choosing the file to the answer. Memory is the whole tab's, as Linux reports it. */
async function inTab(page: Page, button: string, file: string, answer: Locator): Promise<Cost> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  async function tab(): Promise<{ id: number; cpuTime: number }> {
    const { processInfo = [] } = (await browser?.send("SystemInfo.getProcessInfo")) ?? {};
    return maxBy(processInfo, ({ type, cpuTime }) => (type === "renderer" ? cpuTime : -1));
  }
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  const picker = await chooser;
  const before = await tab();
  const started = performance.now();
  await picker.setFiles(file);
  const text = await answer.last().innerText();
  const { id, cpuTime } = await tab();
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1];
  const result = cost(started, cpuTime - before.cpuTime, Number(peak), text);
  await page.context().close();
  return result;
}

async function replayInBrowser(open: OpenPage, file: string): Promise<Cost> {
  const page = await open();
  await page.goto("/replays", { waitUntil: "networkidle" });
  return inTab(page, "Import a replay", file, page.getByText("was not imported"));
}

async function saveInBrowser(open: OpenPage, file: string): Promise<Cost> {
  const page = await open();
  await page.goto("/replays", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Settings" }).click();
  return inTab(page, "Import save", file, page.getByText(/was not imported|It holds|is left out/));
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  const file = join(folder, "file.json");
  async function table(
    title: string,
    makers: typeof HOSTILE_SAVES,
    size: number,
    measure: () => Promise<Cost>,
  ): Promise<void> {
    const rows: Record<string, Cost> = {};
    for (const [name, make] of Object.entries(makers)) {
      writeFileSync(file, make(size));
      rows[name] = await measure();
    }
    console.log(title);
    console.table(rows);
  }

  try {
    spawnSync(process.execPath, [join(ROOT, "scripts/prepare.mjs")], { stdio: "inherit" });
    await table("Replays, on the command line", HOSTILE_REPLAYS, MAX_REPLAY_BYTES, () => onCommandLine(file));
    await withBrowser(async (open) => {
      await table("Replays, in Chromium", HOSTILE_REPLAYS, MAX_REPLAY_BYTES, () =>
        replayInBrowser(open, file),
      );
      const saves = { ...HOSTILE_SAVES, "(a sound save)": fullSave };
      await table("Saves, in Chromium", saves, SAVE_FILE_LAYOUT.maxBytes, () => saveInBrowser(open, file));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
