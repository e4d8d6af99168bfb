import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_REPLAY_BYTES } from "@/lib/protocol/replay-file";
import { HOSTILE_REPLAYS } from "../hostile-files";
import { cli } from "./run";

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const duel = JSON.parse(fixture("records/v1-combat"));
const PLAIN_LINE = /^[^\p{Cc}]{10,200}\.\n$/u;

it.each(Object.entries(HOSTILE_REPLAYS))("turns down a replay of %s in one short line", async (_, make) => {
  const { code, out, err } = await cli("replay -", make(2 ** 20));
  expect(code).toBeGreaterThan(0);
  expect(out + err).toMatch(PLAIN_LINE);
  expect(out + err).not.toMatch(/Invalid input|Unexpected|position \d/);
});

it.each([
  ["a save", fixture("saves/v1"), "This is not a replay but a save: import it in Settings."],
  ["a deck", '{"ship":"tank","cards":[]}', "not a replay but a deck"],
  ["a record with no id", JSON.stringify({ ...duel, id: undefined }), 'damaged ("id" is missing).'],
  ["a bad byte", HOSTILE_REPLAYS["a bad byte"]!(2 ** 17), "some of its bytes are not valid text"],
  ["too many bytes", Buffer.alloc(MAX_REPLAY_BYTES + 1, " "), "over 8 MB"],
])("names the cause for %s", async (_, file, cause) => {
  expect(await cli("replay -", file)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});

it("shows a name as short, harmless text", async () => {
  const players = duel.players.map(() => ({ name: `\x1b]0;hi\x07\x9b2J${"n".repeat(9000)}`, skill: null }));
  const { code, out } = await cli("replay -", JSON.stringify({ ...duel, players }));
  expect(code).toBe(0);
  expect(out).toMatch(PLAIN_LINE);
});

it("stops playing a short record whose numbers make endless events", async () => {
  const { code, out } = await cli("replay -", HOSTILE_REPLAYS["doctored numbers"]!(0));
  expect([code, out]).toEqual([1, expect.stringContaining("Far more happens in it")]);
});

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, field]) => pathsIn(field, [...path, key]))];
}

it.each(["combat", "constructed", "dual", "shared"])(
  "answers in one line whatever is changed in a %s record",
  async (name) => {
    const text = fixture(`records/v1-${name}`);
    const paths = pathsIn({ ...JSON.parse(text), ending: null }).slice(1);
    const value = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.jsonValue({ maxDepth: 1 }));
    const property = fc.asyncProperty(fc.constantFrom(...paths), value, async (path, changed) => {
      const record = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], record)[path.at(-1)!] = changed;
      const { out, err } = await cli("replay -", JSON.stringify(record));
      expect(out + err).toMatch(PLAIN_LINE);
    });
    await fc.assert(property, { numRuns: 60, seed: 1 });
  },
);
