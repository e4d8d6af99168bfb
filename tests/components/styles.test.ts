import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { filesUnder } from "@/scripts/lib/files.mjs";

// Chromium restyles the subjects of all such rules whenever anything changes under any `:has()`, so that one of
// them, even on another screen, made every pick restyle the whole table.
it("styles nothing inside an element that is matched by :has()", () => {
  const sheets = ["app", "components"].flatMap(filesUnder).filter((path) => path.endsWith(".css"));
  const slow = sheets.flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/^.*:has\(.*\) [^{]+ \{$/gm)].map(([rule]) => `${path}: ${rule}`),
  );
  expect(sheets).not.toEqual([]);
  expect(slow).toEqual([]);
});
