import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, hashFiles } from "./files.mjs";
import { ROOT, runTool } from "./project.mjs";
import { buildServiceWorker, SERVICE_WORKER } from "./service-worker.mjs";

const SOURCE_FOLDERS = ["app", "components", "lib", "data", "public", "scripts/lib"];
const SOURCE_FILES = ["package-lock.json", "next.config.mjs", "postcss.config.mjs", "tsconfig.json"];
/** Next empties this folder as it builds, so only a finished build has a stamp. */
const STAMP = join(ROOT, ".next", "source-hash");

/** Builds the app unless the last build was made from these very sources. */
export async function ensureBuilt() {
  const sources = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesUnder)];
  const hash = hashFiles(sources.filter((path) => path !== SERVICE_WORKER));
  const isWhole = existsSync(STAMP) && existsSync(join(ROOT, SERVICE_WORKER));
  if (isWhole && readFileSync(STAMP, "utf8") === hash) return;

  console.error("Building the app; this takes a minute, and only after a change.");
  rmSync(STAMP, { force: true });
  if (runTool("next", ["build"], "stderr") !== 0) {
    console.error("The build failed; the cause is above.");
    process.exit(1);
  }
  await buildServiceWorker();
  writeFileSync(STAMP, hash);
}
