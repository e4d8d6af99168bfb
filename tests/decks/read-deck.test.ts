import { describe, expect, it } from "vitest";
import { readDeck, type DeckReading } from "@/lib/decks/read-deck";
import { MAX_DECK_BYTES } from "@/lib/decks/read/decode";
import { unwrap } from "@/lib/engine/core/result";

const read = (input: string | Uint8Array): DeckReading => unwrap(readDeck(input));

function refusalOf(input: string | Uint8Array): string {
  const result = readDeck(input);
  return result.ok ? "was read" : result.refusal.message;
}

function expectCards(input: string | Uint8Array, cards: string[]): void {
  expect(read(input)).toMatchObject({ deck: { cards }, problems: [] });
}

const BOLTS = ["plasma-bolt", "plasma-bolt", "guided-missile"];
const ACES = ["AS", "AS", "10H"];

describe("a typed list", () => {
  it.each([
    "2 Plasma Bolt\n1 Guided Missile",
    "2x plasma bolt\nGUIDED MISSILE",
    "2 x Plasma Bolt\n1 x Guided Missile",
    "2×Plasma Bolt, Guided Missile",
    "2*Plasma Bolt, Guided Missile",
    "x2 Plasma Bolt\nx1 Guided Missile",
    "Plasma Bolt x 2\nGuided Missile x 1",
    "Plasma Bolt x2 Guided Missile",
    "Plasma Bolt 2x\nGuided Missile",
    "Plasma Bolt (2); Guided Missile (1)",
    "Plasma Bolt: 2\nGuided Missile: 1",
    "Plasma Bolt – 2\nGuided Missile — 1",
    "2 - Plasma Bolt\n1 - Guided Missile",
    "2 Plasma Bolt 1 Guided Missile",
    "Plasma Bolt 2 Guided Missile 1",
    "2 Plasma Bolts and Guided Missile",
    "2 copies of Plasma Bolt, Guided Missile",
    "plasma-bolt plasma_bolt GuidedMissile",
    "plasma‑bolt\tplasma–bolt\tguided\u200b-missile",
    "２\u00a0Plasma\u202fBolt\n1\u3000Guided  Missile",
    "- 2 Plasma Bolt\n* Guided Missile",
    "• Plasma Bolt\n• Plasma Bolt\n• Guided Missile",
    "1. Plasma Bolt\n2. Plasma Bolt\n3) Guided Missile",
    "2 Plasma Bolt (Common)\n1 Guided Missile [Rare]",
    "2 Plasma Bolt # cheap\nGuided Missile // 1 is enough",
    "Plasma Bolt #2 pick\nPlasma Bolt\nGuided Missile",
    "```\n2 Plasma Bolt\nGuided Missile\n```",
    "Attack (3)\n2 Plasma Bolt\n\nFinishers:\nGuided Missile\n-----\nTotal: 3 cards",
    "Weapons\n2 Plasma Bolt\nUtility\nGuided Missile",
    "2 Plasma Bolt\n; cheap and quick\n% 2 Flak Burst\n/* or Ion Lance */\n; Guided Missile",
    "[Main]\n2 Plasma Bolt\n\nBig guns (1)\nGuided Missile",
  ])("reads %j", (text) => expectCards(text, BOLTS));

  it.each([
    "AS AS 10H",
    "as,as,th",
    "A♠ A♠️ 10♥",
    "A♠A♠10♡",
    "♠A ♠A ♥10",
    "A ♠; A ♠; 10 ♥",
    "Ace of Spades\nace of spades\nTen of Hearts",
    "2 Aces of Spades 10 of Hearts",
    "2 AS 1 10H",
    "2xAS, TH",
    "ASx2 10H",
    "AS 2 10H 1",
    "'AS','AS','10H'",
    "[AS, AS, 10H]",
    "Spades: A A\nHearts: T",
    "Spades (2): AS AS\nHearts (1): 10H",
    "Spades: 2\nAS AS\nHearts: 1\n10H",
    "Cards: AS AS 10H",
    "Deck: AS AS 10H",
    "Faction: spades; AS; AS; 10H",
    "Faction: spades AS AS 10H",
  ])("reads %j", (text) => expectCards(text, ACES));

  it("says that a range is not read as one", () => {
    expect(read("Faction: spades\nA♠–5♠").notes).toEqual([
      'Line 2: took "A♠-5♠" as two cards. Ranges are not read.',
    ]);
    expect(read("Faction: spades\nAS-2S-3S").notes).toEqual([]);
  });

  it("tells a count from a rank", () => {
    expectCards("2 2S, 2 of Hearts, 2 3 of Clubs, 2 D", ["2S", "2S", "2H", "3C", "3C", "2D"]);
  });

  it.each([
    "My deck as of today",
    "Top 10 hearts",
    "52 Pickup",
    "Ace of Spades rush",
    "2024",
    "Deck of Doom",
    "Shipwreck",
    "Side-step",
    "v2",
  ])("takes %j as a title and says so", (title) => {
    const { deck, problems, notes } = read(`${title}\nKS QS`);
    expect({ deck, problems }).toMatchObject({ deck: { name: title, cards: ["KS", "QS"] }, problems: [] });
    expect(notes[0]).toBe(`Line 1: took "${title}" as the deck's name.`);
  });

  it.each([
    "Faction: Hearts",
    "faction = ♥",
    "Faction - Valence Shapers",
    "Faction,hearts,,",
    "FACTION hearts",
    "**Faction:** Hearts",
    "# Faction: hearts",
    "Faction: Valence Shapers (Hearts) # mine",
  ])("takes the faction from %j", (line) =>
    expect(read(`${line}\nAS 2S`)).toMatchObject({ deck: { faction: "hearts" }, problems: [], notes: [] }),
  );

  it("takes the commonest suit when no faction is given, and says so", () => {
    expect(read("AS 2D 3D")).toMatchObject({
      deck: { faction: "diamonds" },
      notes: ["No faction was read, so took Diamonds, the commonest suit."],
    });
  });

  it("reads the ship, or says which it took", () => {
    expect(read("Plasma Bolt\nShip: Tank").deck).toMatchObject({ ship: "tank" });
    expect(read("Plasma Bolt").notes).toEqual(["No ship was read, so took the Cruiser, the starting ship."]);
  });

  it.each([
    "Sideboard",
    "Sideboard:",
    "// Sideboard",
    "## Sideboard (2)",
    "[Side board]",
    "Sideboard: QD",
    "Sideboard 2 cards",
  ])("leaves out what follows %j, and says so", (heading) => {
    const { deck, notes, problems } = read(`AS\n\n${heading}\nHearts\nKH\nnonsense\nMain deck\n2S`);
    expect({ cards: deck.cards, problems }).toEqual({ cards: ["AS", "2S"], problems: [] });
    expect(notes[0]).toMatch(/^Left out the sideboard/);
  });

  it("leaves out a single sideboard line", () => expectCards("AS\nSB: 2 KH\n2S", ["AS", "2S"]));
  it("ignores a comment that only mentions the sideboard", () =>
    expectCards("AS\n# sideboard ideas later\n2S", ["AS", "2S"]));

  it.each([
    [
      "2 Plasma Bolt\n\n2 Guided Misile",
      'Line 3: "Guided Misile" is not a card. The nearest is Guided Missile.',
    ],
    ["Plasma Blot\nGuided Missile", 'Line 1: "Plasma Blot" is not a card. The nearest is Plasma Bolt.'],
    ["Plasma Bolt\nBarrage", 'Line 2: "Barrage" is not a card. The nearest is Heavy Barrage.'],
    ["AS\n11H 2S", 'Line 2: "11H" is not a card. The nearest is Ten of Hearts (10H).'],
    ["Quen of Clubs\nAS", 'Line 1: "Quen of Clubs" is not a card. The nearest is Queen of Clubs (QC).'],
    [
      "AS 2S\nPlasma Bolt",
      "Line 2: Plasma Bolt is a Card Combat card, and this deck is for Quantum Resonance.",
    ],
    ["1.5 Plasma Bolt", "Line 1: 1.5 is not a number of copies of Plasma Bolt."],
    ["-2 Plasma Bolt", "Line 1: -2 is not a number of copies of Plasma Bolt."],
    ["2 Plasma Bolt 3", 'Line 1: the number "3" belongs to no card.'],
    [
      "Ship: yacht\nPlasma Bolt",
      'Line 1: "yacht" is not a ship. Choose cruiser, fighter, stealth, tank or racer.',
    ],
    [
      "Faction: clubs\nAS\nFaction: hearts",
      "Line 3: a deck has one faction, and this one names both clubs and hearts.",
    ],
  ])("names the fault in %j", (text, problem) => expect(read(text).problems).toEqual([problem]));

  it.each(["AS\n🂡", "AS\n???", "AS\nA?", "AS\n\nXYZZY\nKS"])("drops nothing of %j in silence", (text) => {
    const { problems, notes } = read(`Faction: spades\n${text}`);
    expect([...problems, ...notes]).toEqual([expect.stringMatching(/^Line \d/)]);
  });
});

describe("a spreadsheet", () => {
  it.each([
    "Count,Name\n2,Plasma Bolt\n1,Guided Missile",
    "Name;Qty\nPlasma Bolt;2,0\nGuided Missile;1,0\nTotal;3",
    "Card\tCost\tCopies\nPlasma Bolt\t1\t2\nGuided Missile\t3\t1\nNova Launcher\t4\t0",
    "Name,Cost,Count (copies)\nPlasma Bolt,1,2\nGuided Missile,3,1",
    "sep=;\nMy list;;\n;;\nid;card name;quantity\n1;Plasma Bolt;2\n2;Guided Missile;1",
    '"count","name","note"\n"2","Plasma Bolt","cheap, and\nquick"\n"1","Guided Missile",""',
    ",name,count\n0,Plasma Bolt,2.0\n1,Guided Missile,1.0",
    "#,Card\n2,Plasma Bolt\n1,Guided Missile",
    "#,Card\n1,Plasma Bolt\n2,Plasma Bolt\n3,Guided Missile",
    "| Card | Count |\n|---|---|\n| Plasma Bolt | 2 |\n| Guided Missile | 1 |",
    "name,count,section\nPlasma Bolt,2,main\nGuided Missile,1,main\nNova Launcher,1,sideboard",
    "name,count\nPlasma Bolt,2\nGuided Missile,1\nSideboard,\nNova Launcher,1",
    "2,Plasma Bolt,Attack\n1,Guided Missile,Attack",
    "Plasma Bolt\t2\nGuided Missile\t1",
    '"Plasma Bolt","2"\n"Guided Missile","1"',
    "Anzahl;Karte\n2;Plasma Bolt\n1;Guided Missile",
    "Karte;Anzahl\nPlasma Bolt;2\nGuided Missile;1",
    "Name;Anzahl\nPlasma Bolt;2\nGuided Missile;1",
    "Card,Anzahl\nPlasma Bolt,2\nGuided Missile,1",
    '"Ship: cruiser",,\n"2 Plasma Bolt",,\n"Guided Missile",,',
  ])("reads %j", (text) => expectCards(text, BOLTS));

  it("reads rank and suit columns", () => expectCards("rank,suit,count\nA,Spades,2\n10,♥,1", ACES));

  it("reads the name and faction from columns or from rows above the header", () => {
    const deck = { name: "Tide", faction: "hearts", cards: ["AS", "AS"] };
    expect(read("name,faction,card\nTide,hearts,AS\nTide,hearts,AS").deck).toMatchObject(deck);
    expect(read('"Name","Tide"\n"Faction","hearts"\n"card","count"\n"AS","2"').deck).toMatchObject(deck);
  });

  it.each(["sep=,", "# Exported: 2024-03-13"])("does not take %j for a title", (line) => {
    expect(read(`${line}\nname,count,faction\nAS,2,spades`)).toMatchObject({
      deck: { name: "Untitled deck" },
      notes: [],
    });
  });

  it("names a bad count and an unknown card by their lines", () => {
    expect(read("name,count\nPlasma Bolt,#REF!\nVoid Canon,2").problems).toEqual([
      'Line 2: "#REF!" is not a count of "Plasma Bolt".',
      'Line 3: "Void Canon" is not a card. The nearest is Void Cannon.',
    ]);
  });
});

describe("JSON", () => {
  it.each([
    '{"name":"A","faction":"spades","cards":["AS","AS","10H"],"sideboard":["KC"],"game":7}',
    '{"Faction":"Spades","Cards":["2x as","Ten of Hearts"]}',
    '{"cards":{"AS":2,"10H":"1"}}',
    '{"cards":[{"id":"AS","count":2},{"name":"10♥"}]}',
    '["AS","AS","10H"]',
    '[{"name":null,"cards":["AS","AS","10H"]}]',
    '// mine\n{"name":"http://a", /* b */ "cards":["AS","AS","10H",],}',
    "{“cards”:\u00a0[“AS”, “AS”, “10H”]}",
  ])("reads %j", (text) => expectCards(text, ACES));

  it("is read inside a code fence, with its lines counted as they stand", () => {
    expect(read('```json\n{"name":"Tide","faction":"hearts",\n"cards":["AS","ZZ"]}\n```')).toMatchObject({
      deck: { name: "Tide", faction: "hearts", cards: ["AS"] },
      problems: [expect.stringMatching(/^Line 3: "ZZ"/)],
    });
  });

  it("gives the line of an entry that is no card", () => {
    const text = JSON.stringify({ name: "ZZ", faction: "spades", cards: ["AS", "ZZ", 7] }, null, 2);
    expect(read(text).problems).toEqual([
      'Line 7: 7 in "cards" names no card.',
      expect.stringMatching(/^Line 6: "ZZ" is not a card/),
    ]);
  });
});

describe("bytes", () => {
  const text = "Name: Café\r\nFaction: spades\r\n2 AS\r\n10H\r\n";
  const utf16 = (source: string): Buffer => Buffer.from(source, "utf16le");
  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", utf16(`\ufeff${text}`)],
    ["UTF-16 without a mark", utf16(text)],
    ["big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    ["the Windows code page", Buffer.from(text, "latin1")],
    ["old Mac line ends", Buffer.from(text.replaceAll("\n", ""))],
  ])("reads %s", (_, bytes) => {
    expect(read(bytes)).toEqual({
      deck: { game: "resonance", name: "Café", faction: "spades", cards: ACES },
      problems: [],
      notes: [],
    });
  });
});

describe("what is no deck", () => {
  it.each([
    [" \n", /empty/],
    ["Dear diary, nothing happened.", /no cards/],
    ["1000000000 Plasma Bolt", /Line 1: 1000000000 copies/],
    ["AS x 1e9", /more than any deck/],
    ["99999 Plasma Blot", /more than any deck/],
    ['{"cards":{"AS":1e400}}', /more than any deck/],
    ["99 AS\n".repeat(11), /over 1000 entries/],
    ["AS ".repeat(MAX_DECK_BYTES), /over 256 KB/],
    ['{"cards":["AS"', /Not valid JSON/],
    ['{"name":"x"}', /not a deck. cards: expected a list/],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0), /workbook/],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), /not a text file/],
  ])("refuses input %#, naming the cause", (input, cause) => expect(refusalOf(input)).toMatch(cause));
});
