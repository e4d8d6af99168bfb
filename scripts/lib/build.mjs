import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./project.mjs";

const SOURCE_FOLDERS = ["app", "components", "lib", "data"];
const SOURCE_FILES = ["package-lock.json", "next.config.mjs", "postcss.config.mjs", "tsconfig.json"];
/** Next empties this folder as it builds, so only a finished build has a stamp. */
const STAMP = join(ROOT, ".next", "source-hash");

/** @returns {string} */
function hashSources() {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const name of [...SOURCE_FILES, ...nested.sort()]) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** Builds the app unless the last build was made from these very sources. */
export function ensureBuilt() {
  const hash = hashSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;

  console.error("Building the app; this takes a minute, and only after a change.");
  rmSync(STAMP, { force: true });
  if (runTool("next", ["build"]) !== 0) {
    console.error("The build failed; the cause is above.");
    process.exit(1);
  }
  writeFileSync(STAMP, hash);
}
