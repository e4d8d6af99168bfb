import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { readManifest, ROOT } from "./project.mjs";

/** Installs the project's packages if any is missing or at another version than the pinned one. */
export function ensureInstalled() {
  const manifest = readManifest(".");
  const wanted = Object.entries({ ...manifest?.dependencies, ...manifest?.devDependencies });
  if (wanted.every(([name, version]) => readManifest(join("node_modules", name))?.version === version))
    return;

  console.error("Installing packages; this happens once.");
  // A global install from a git address would otherwise pass its own mode down.
  const args = ["ci", "--global=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const npm = process.env.npm_execpath;
  /** @type {import("node:child_process").SpawnSyncOptions} Everything goes to stderr, since stdout may be JSON. */
  const options = { cwd: ROOT, stdio: ["ignore", 2, 2] };
  const { status } = npm?.endsWith("npm-cli.js")
    ? spawnSync(process.execPath, [npm, ...args], options)
    : spawnSync(`npm ${args.join(" ")}`, { ...options, shell: true });
  if (status !== 0) {
    console.error("The packages could not be installed. Check the connection, then try again.");
    process.exit(1);
  }
}
