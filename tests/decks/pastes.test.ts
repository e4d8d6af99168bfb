import { describe, expect, it } from "vitest";
import { readDeck, type DeckReading } from "@/lib/decks/read-deck";
import { unwrap } from "@/lib/engine/core/result";

const read = (text: string): DeckReading => unwrap(readDeck(text));

const NAMES = ["Flak Burst", "Ion Lance", "Shield Cell", "Engine Boost", "Void Cannon"];
const PAIRS = NAMES.flatMap((name) => Array(2).fill(name.toLowerCase().replace(" ", "-")));
const CODES = ["2D", "3D", "4D", "10D", "AS", "KC"];

const lines = (items: string[], write: (item: string, place: number) => string): string =>
  items.map((item, index) => write(item, index + 1)).join("\n");

function expectRead(text: string, cards: string[], note?: RegExp): void {
  const { deck, problems, notes } = read(text);
  expect({ cards: deck.cards, problems }).toEqual({ cards, problems: [] });
  if (note) expect(notes.filter((said) => note.test(said))).toHaveLength(1);
}

describe("a list with numbered lines", () => {
  it.each([
    "N.\t",
    "N. ",
    "N.",
    "N)",
    "N\t",
    "N ",
    "N,",
    "N: ",
    "N - ",
    "(N) ",
    "[N] ",
    "#N ",
    "| N | ",
    '"N";',
  ])("takes %j for no count, and says so", (form) => {
    const marker = (place: number): string => form.replace("N", String(place));
    expectRead(
      lines(NAMES, (name, place) => `${marker(place)}${name} x2`),
      PAIRS,
      /item numbers/,
    );
    expectRead(
      lines(NAMES, (name, place) => `${marker(place)}${name}\t2`),
      PAIRS,
      /item numbers/,
    );
    expectRead(
      lines(CODES, (code, place) => marker(place) + code),
      CODES,
      /item numbers/,
    );
  });

  it.each([
    ["from a sheet's second row", [2, 3, 4, 5, 6, 7]],
    ["with gaps", [1, 2, 5, 6, 9, 12]],
    ["sorted another way", [4, 1, 6, 2, 5, 3]],
    ["starting over", [1, 2, 3, 4, 1, 2]],
  ])("knows row numbers %s", (_, numbers) =>
    expectRead(
      lines(CODES, (code, place) => `${numbers[place - 1]}\t${code}`),
      CODES,
      /item numbers/,
    ),
  );

  it("reads numbers within one line", () => expectRead("1. AS 2. KC 3. 2D", ["AS", "KC", "2D"]));

  it("still takes counts and ranks for what they are", () => {
    expectRead("1 AS\n2 KC\n1 2D\n2 3D", ["AS", "KC", "KC", "2D", "3D", "3D"]);
    expectRead("2 of Clubs\n3 of Clubs\n4 of Clubs", ["2C", "3C", "4C"]);
    expect(read("1x AS\n2x KC\n3x 2D").deck.cards).toHaveLength(6);
  });
});

it.each(["-2x ", "-2 ", "–2 ", "- 2 ", "*2x ", "•2 ", "+2 ", "- [ ] 2 "])(
  "reads the bullet of %j",
  (marker) =>
    expectRead(
      lines(NAMES, (name) => marker + name),
      PAIRS,
    ),
);

it("says that it took dashes as bullets, unless other lines add cards", () => {
  expectRead(
    lines(NAMES, (name) => `-2 ${name}`),
    PAIRS,
    /as bullets/,
  );
  expect(read("-1 Ion Lance\n-1 Flak Burst\n+2 Void Cannon").problems).toHaveLength(2);
});

describe("a list from a chat", () => {
  it.each([
    "[21/11/2025, 09:14:02] Wing 2: ",
    "\u200e[11/21/25, 9:14:02\u202fAM] KC: ",
    "21/11/2025, 09:14 - Wing: ",
    "[21.11.2025 09:14] Wing: ",
    "[9:14 PM, 11/21/2025] +1 555 0100: ",
    "[09:14] <wing> ",
    "09:14 wing: ",
    "<wing> ",
    "> ",
    "Wing: ",
    "here is my deck as promised: ",
  ])("passes over %j, and says so", (prefix) => {
    expectRead(
      lines(NAMES, (name) => `${prefix}2 ${name}`),
      PAIRS,
      /assed over/,
    );
    expectRead(prefix + lines(NAMES, (name) => `2 ${name}`), PAIRS, /assed over/);
    expectRead(prefix + CODES.join(" "), CODES, /assed over/);
  });

  it.each(["Wing — Today at 9:14 PM", "Wing, [21.11.2025 09:14]", "Wing  9:14 PM"])(
    "passes over the line %j",
    (header) => {
      const text = lines(NAMES, (name) => `${header}\n2 ${name}`);
      expectRead(text, PAIRS, /^Line 1: passed over/);
      expect(read(text).deck.name).toBe("Untitled deck");
    },
  );

  it("keeps a label or a count that follows the time", () => {
    expect(read("[09:14] Ship: tank\n[09:15] Wing: Name: Wall\n[09:15] Ion Lance: 2").deck).toMatchObject({
      ship: "tank",
      name: "Wall",
      cards: { length: 2 },
    });
  });

  it("finds JSON inside a message", () =>
    expectRead(`try this as is:\n${JSON.stringify({ cards: CODES })}\nenjoy`, CODES, /text around it/));
});

describe("prose", () => {
  it.each([
    "tweak it as needed",
    "as always",
    "Ah",
    "ad",
    "Ah, I forgot",
    "it needs a club",
    "maybe swap KC for 9H later on",
    "KH would also work",
    "KH and QH are fine too",
    "no KH or QH",
    "a fine 4D game, this",
    "good luck with it",
    "Thanks!",
  ])("adds no card for %j, and says so", (remark) =>
    expectRead(`${CODES.join(" ")}\n${remark}`, CODES, /^Line 2: took .* as a remark/),
  );

  it("adds none under a table either", () =>
    expectRead("card,count\nKC,1\ntweak it as needed\nAh", ["KC"], /^Line 4: took "Ah" as a remark/));

  it("names the card that it did not add", () =>
    expectRead(
      "2 Ion Lance\nI cut Flak Burst last week",
      ["ion-lance", "ion-lance"],
      /did not add Flak Burst/,
    ));

  it("is not seen where the list writes its cards that way", () => {
    expectRead("Kc\nAh\nAs", ["KC", "AH", "AS"]);
    expectRead("kc\nas", ["KC", "AS"]);
    expectRead("KC\n2 as", ["KC", "AS", "AS"]);
  });

  it.each(["Ion Lance (my best opener)", "Ion Lance - my best opener", "1 Ion Lance is plenty here"])(
    "does not swallow the entry %j",
    (entry) => expect(read(`Flak Burst\n${entry}`).deck.cards).toEqual(["flak-burst", "ion-lance"]),
  );
});

describe("a sheet with several columns of numbers", () => {
  it.each([
    ["Card,Owned,In deck", "4,2"],
    ["Card,Used,Have", "2,1"],
    ["Card,Quantity,In deck", "1,2"],
    ["Card,Qty (owned),Qty (deck)", "1,2"],
    ["Card,Collection,Deck", "1,2"],
    ["Card,Number,Copies", "N,2"],
    ["Card,No.,Anzahl", "N,2"],
  ])("finds the counts under %j, and names the column passed over", (header, cells) => {
    const rows = lines(NAMES, (name, place) => `${name},${cells.replace("N", String(place))}`);
    expectRead(`${header}\n${rows}`, PAIRS, /passed over the column/);
    expect(read(`${header}\n${rows}`).deck.name).toBe("Untitled deck");
  });

  it.each(["Owned", "Number"])("takes no counts from %j alone", (header) =>
    expectRead(`Card,${header}\n${lines(CODES, (code, place) => `${code},${place}`)}`, CODES, /passed over/),
  );

  it("says which column it guessed", () =>
    expectRead("Card,Stück\nKC,2", ["KC", "KC"], /took the column "Stück" as the counts/));
});

describe("JSON as people write it", () => {
  it.each([
    '# mine\n{"cards": ["AS", # it\'s the "best"\n"KC"]}',
    "{'cards': ['AS', 'KC']}",
    '{"cards": [“AS”, "KC"]}',
    '{"cards": [{"id": "AS", "amount": 1}, {"id": "KC", "owned": 3, "in_deck": 1}]}',
  ])("reads %j", (text) => expectRead(text, ["AS", "KC"]));

  it("keeps a # or a curly quote inside a name", () =>
    expect(read('{"name": "No. #1 “Tide”", "cards": ["AS",]}').deck.name).toBe("No. #1 “Tide”"));

  it("says what it made of a repeated key, and of a number that is no count", () => {
    expectRead('{"cards": {"AS": 1,\n"AS": 1}}', ["AS"], /^Line 2: "AS" is given twice/);
    expectRead('{"cards": [{"id": "AS", "n": 2}]}', ["AS"], /"n" is not one, so took 1/);
  });

  it.each([
    ['{"cards": [\n"AS"\n"KC"]}', 'line 3: a comma is missing before "KC".'],
    ['{"cards": [\nAS]}', 'line 2: quotes are missing, or something is stray, at "AS".'],
    ['{"cards": [\n"AS,\n"KC"]}', 'line 2: a closing quote is missing in "AS,".'],
    ['{"cards": [\n"AS",\n', "line 2: it ends too soon."],
    ["[".repeat(100_000), "line 1: it is nested too deeply for a deck."],
  ])("gives the line of fault %#", (text, fault) =>
    expect(readDeck(text)).toMatchObject({ refusal: { message: `Not valid JSON on ${fault}` } }),
  );
});

describe("what cannot be read", () => {
  it("gets no suggestion from far off", () =>
    expect(read("2 Ion Lance\nPM\n2 Banana").problems).toEqual([
      'Line 2: "PM" is not a card.',
      'Line 3: "Banana" is not a card.',
    ]));

  it("is named when there is no card at all", () =>
    expect(readDeck("4 Forest\n2 Island")).toMatchObject({
      refusal: { message: expect.stringContaining('Found no cards, only "Forest" and "Island".') },
    }));

  it.each([
    "Falk Brust\nIon Lance",
    "Flack Bomb 2\nIon Lance 2",
    "- Flack Bomb\n- Ion Lance",
    "1. Flack Bomb\n2. Ion Lance",
  ])("is no title in %j", (text) =>
    expect(read(text)).toMatchObject({
      deck: { name: "Untitled deck" },
      problems: [expect.stringMatching(/^Line 1: .* is not a card/)],
    }),
  );
});

it.each(["Name: “High Tide”", "Name: ‘High Tide’", "Deck: «High Tide»", "“High Tide”"])(
  "takes the quotes off %j",
  (line) => expect(read(`${line}\nAS KC`).deck.name).toBe("High Tide"),
);

describe("a title that is also a card", () => {
  const pairs = [...NAMES, "Last Stand", "Redline", "Crescendo", "Flywheel", "Symbiote"];
  const full = lines(pairs, (name) => `2 ${name}`);
  const playing = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S AH 2H 3H 4H 5H 6H 7H 8H 9H 10H";

  it.each([`\nShip: tank\n${full}`, `\n\n${full}`, `\n${full}`, `\n${playing}`])(
    "names the deck above %j",
    (list) => {
      const { deck, problems, notes } = read(`Last Stand${list}`);
      expect([deck.name, deck.cards.length, problems]).toEqual(["Last Stand", 20, []]);
      expect(notes).toContain(`Line 1: took "Last Stand" as the deck's name, not as a card.`);
    },
  );

  it.each([
    ["the deck is short without it", `Last Stand\n\n${full.replace("2", "1")}`, 20],
    ["it has a count", `1 Last Stand\n\n${full}`, 21],
    ["the deck has a name", `Last Stand\n\n${full}\nName: Mine`, 21],
    ["it is written like the other lines", `Last Stand\n${lines([...pairs, ...pairs], String)}`, 21],
  ])("is a card when %s", (_, text, size) => expect(read(text).deck.cards).toHaveLength(size));
});

it("passes over the names of sets and themes", () =>
  expectRead("Systems (1)\nFlywheel (Chain Reaction)\nFirst Flight\nIon Lance", ["flywheel", "ion-lance"]));
