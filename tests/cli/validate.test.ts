import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ALL_PREBUILT } from "@/lib/decks/prebuilt";
import { deckJson } from "@/lib/decks/write-deck";
import { cli, tempFolder } from "./run";

const TWO_ACES = "2 AS\n2S 3S 4S 5S 6S 7S 8S\nAH 2H 3H 4H 5H 6H\nAD 2D 3D 4D 5D";

it.each(ALL_PREBUILT)("finds the prebuilt deck $id legal", async ({ deck }) => {
  const result = await cli("validate - --json", deckJson(deck));
  expect(result.code).toBe(0);
  expect(result.json()).toMatchObject({ valid: true, game: deck.game, cards: deck.cards, problems: [] });
});

it("reads a UTF-16 file, and prints a share code that reads back", async () => {
  const file = join(tempFolder(), "deck.txt");
  writeFileSync(file, `\ufeffName: Aces\r\n${TWO_ACES}`, "utf16le");
  const { code, out } = await cli(["validate", file]);
  expect(code).toBe(0);
  expect(out).toContain("Note: No faction was read, so took Spades");
  const shared = await cli("validate - --json", /TA1-\S+/.exec(out)?.[0]);
  expect(shared.json()).toMatchObject({ valid: true, name: "Aces", faction: "spades" });
});

it("exits 1 for an illegal deck, with what was unread before what is illegal", async () => {
  const result = await cli("validate - --json --format dual", `${TWO_ACES}\nQuen of Clubs`);
  expect(result.code).toBe(1);
  expect(result.json().problems).toEqual([
    'Line 5: "Quen of Clubs" is not a card. The nearest is Queen of Clubs (QC).',
    "The deck has 2 copies of the Ace of Spades (AS), and Dual Tesseract allows only 1.",
  ]);
});

it.each([
  ["", /empty/],
  ["1000000 AS", /more than any deck/],
  ["AS ".repeat(100_000), /256 KB/],
])("exits 2 with one line for unreadable input %#", async (input, cause) => {
  const { code, out, err } = await cli("validate - --json", input);
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
});
