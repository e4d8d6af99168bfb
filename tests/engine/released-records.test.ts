import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadPlayable } from "@/lib/ai/registry";
import { unwrap } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { readReplayFile } from "@/lib/protocol/replay-file";

// Players hold files like these. Add to them with each format or rules version, and never rewrite one.
const FOLDER = "tests/fixtures/records";

it.each(readdirSync(FOLDER))("replays %s to the ending that it records", async (name) => {
  const record = unwrap(readReplayFile(readFileSync(join(FOLDER, name))));
  const { rules } = await loadPlayable(record.game);
  expect(record.ending).toBeDefined();
  expect(unwrap(verify(rules, record))).toEqual(record);
});
