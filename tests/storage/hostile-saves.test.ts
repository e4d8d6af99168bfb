import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { unwrap } from "@/lib/engine/core/result";
import { readSaveFile, readSaveText } from "@/lib/storage/read-save-file";
import { SAVE_FILE_LAYOUT, writeSaveFiles, type SaveFile } from "@/lib/storage/save-file";
import saveV1 from "../fixtures/saves/v1.json" with { type: "json" };
import { fullSave, HOSTILE_SAVES } from "../hostile-files";

const read = (bytes: Buffer) => readSaveFile(new Blob([new Uint8Array(bytes)]));

it.each(Object.entries(HOSTILE_SAVES))(
  "says in a short line what is wrong with a save of %s",
  async (_, make) => {
    const result = await read(make(2 ** 20));
    const said = result.ok ? result.value.problems[0] : result.refusal.message;
    expect(said).toMatch(/^[^\p{Cc}]{10,160}\.$/u);
    expect(said).not.toMatch(/Invalid input|Unexpected|position \d/);
  },
);

it.each([
  ["a bad byte", "This save is damaged: some of its bytes are not valid text."],
  ["cut short", "This save is damaged: it is cut short."],
  ["a stray letter", "This save is damaged: it is not valid JSON."],
  ["endless entries", "This save is damaged: thousands of its entries cannot be read."],
])("refuses a save with %s", async (name, message) => {
  expect(await read(HOSTILE_SAVES[name]!(2 ** 20))).toMatchObject({ refusal: { message } });
});

it("refuses more lists than a real save of the largest size holds, before building them", async () => {
  const result = await read(HOSTILE_SAVES["one giant entry"]!(10 * 2 ** 20));
  expect(result).toMatchObject({ refusal: { message: expect.stringContaining("far more than a real one") } });
});

it("leaves out an entry that is too deep or has no date, and keeps the rest", () => {
  const won = saveV1.database["game:won"];
  const database = {
    ...saveV1.database,
    "game:deep": JSON.parse("[".repeat(100) + "]".repeat(100)),
    "game:late": { ...won, data: { ...won.data, updatedAt: 1e300 } },
  };
  const { games, problems } = unwrap(readSaveText(JSON.stringify({ ...saveV1, database })));
  expect(games.map(({ record }) => record.id).sort()).toEqual(["open", "won"]);
  expect(problems).toEqual([expect.stringContaining("“game:deep”"), expect.stringContaining("updatedAt")]);
});

it("says where a replay belongs", async () => {
  const result = await read(readFileSync("tests/fixtures/records/v1-dual.json"));
  expect(result).toMatchObject({ refusal: { message: expect.stringContaining("under Replays") } });
});

it("takes a sound save of the largest size", async () => {
  const { games, problems } = unwrap(await read(fullSave(SAVE_FILE_LAYOUT.maxBytes)));
  expect(problems).toEqual([]);
  expect(games.length).toBeGreaterThan(1500);
});

describe("a save too large for one file", () => {
  const games = JSON.parse(String(fullSave(2 ** 20))).database;
  const save = { ...saveV1, database: { ...games, ...saveV1.database } } as SaveFile;
  const layout = { ...SAVE_FILE_LAYOUT, maxBytes: 200_000 };
  const parts = writeSaveFiles(save, layout);

  it("is written as several that each fit, and that together hold everything once", () => {
    expect(Math.max(...parts.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(layout.maxBytes);
    const entries = parts.flatMap((text) => Object.entries(JSON.parse(text).database));
    expect(entries).toHaveLength(Object.keys(save.database).length);
    expect(Object.fromEntries(entries)).toEqual(save.database);
    expect(parts.flatMap((text) => unwrap(readSaveText(text)).problems)).toEqual([]);
  });

  it("keeps the pilot, the decks and the game in progress in the first", () => {
    const first = unwrap(readSaveText(parts[0]!));
    expect(first).toMatchObject({ profile: saveV1.database.profile.data, decks: { length: 2 } });
    expect(first.games.map(({ record }) => record.id)).toContain(
      first.entries.get("current:")!.get("current:combat"),
    );
  });

  it("is one file again once it fits", () => expect(writeSaveFiles(save)).toEqual([JSON.stringify(save)]));
});
