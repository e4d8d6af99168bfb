import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./project.mjs";

/** What file managers and editors leave behind. The server does not serve dot files, and none is a source. */
const LITTER = /(?:^|\/)(?:\.|(?:thumbs\.db|desktop\.ini)$)|~$/i;

/**
 * The files in a folder and below it, without litter.
 * @param {string} folder relative to the project
 * @returns {string[]} sorted, relative to the project, and with forward slashes on any system
 */
export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => !LITTER.test(name))
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile())
    .sort();
}

/**
 * @param {string[]} paths relative to the project
 * @returns {string}
 */
export function hashFiles(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex").slice(0, 20);
}
