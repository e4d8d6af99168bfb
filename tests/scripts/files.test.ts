import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { filesUnder } from "@/scripts/lib/files.mjs";
import { ROOT } from "@/scripts/lib/project.mjs";
import { tempFolder } from "../cli/run";

it("leaves what file managers and editors drop out of the build's hash and the offline copy", () => {
  const folder = tempFolder();
  const litter = [
    ".DS_Store",
    "art/._a.png",
    "art/Thumbs.db",
    "art/desktop.ini",
    "art/a.svg~",
    ".idea/b.xml",
  ];
  for (const name of ["art/a.png", "b.min.js", ...litter]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), "");
  }
  symlinkSync(join(folder, "nowhere"), join(folder, "broken-link"), "junction");
  const path = relative(ROOT, folder).replaceAll(sep, "/");
  expect(filesUnder(path)).toEqual([`${path}/art/a.png`, `${path}/b.min.js`]);
});
