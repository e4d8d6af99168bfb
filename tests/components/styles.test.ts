import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { filesUnder } from "@/scripts/lib/files.mjs";

// For one such rule, even on another screen, Chromium restyles most of the page whenever an element is added.
it.each([
  ["something inside an element that :has() matches", /^.*:has\(.*\) [^{]+ \{$/gm],
  ["the sibling of a bare tag", /^.* (\*|[a-z]+) [+~] .*\{$/gm],
])("has no rule for %s", (_, pattern) => {
  const sheets = ["app", "components"].flatMap(filesUnder).filter((path) => path.endsWith(".css"));
  const slow = sheets.flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(pattern)].map(([rule]) => `${path}: ${rule}`),
  );
  expect(sheets).not.toEqual([]);
  expect(slow).toEqual([]);
});
