import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = "1";

/**
 * @typedef {{ version: string, bin?: Record<string, string>, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }} Manifest
 * @param {string} folder relative to the project
 * @returns {Manifest | null}
 */
export function readManifest(folder) {
  try {
    return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
  } catch {
    return null;
  }
}

/**
 * Runs an installed package's command, with no shell.
 * @param {string} name the package
 * @param {string[]} args
 * @param {"stdout" | "stderr"} [output] where its output goes
 * @returns {number} its exit code
 */
export function runTool(name, args, output = "stdout") {
  const folder = join("node_modules", name);
  const [command = ""] = Object.values(readManifest(folder)?.bin ?? {});
  const entry = join(ROOT, folder, command);
  const stdio = [0, output === "stdout" ? 1 : 2, 2];
  return spawnSync(process.execPath, [entry, ...args], { cwd: ROOT, stdio }).status ?? 1;
}
