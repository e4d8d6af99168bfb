// @vitest-environment jsdom
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { accept, unwrap } from "@/lib/engine/core/result";
import { levelPacksDue } from "@/lib/progression/levels";
import { keepCard } from "@/lib/progression/packs";
import { starterProfile, withCards } from "@/lib/progression/profile";
import { readSaveFile, readSaveText } from "@/lib/storage/read-save-file";
import { SAVE_FILE_VERSION } from "@/lib/storage/save-file";
import saveV1 from "../fixtures/saves/v1.json" with { type: "json" };
import saveV2 from "../fixtures/saves/v2.json" with { type: "json" };
import saveV3 from "../fixtures/saves/v3.json" with { type: "json" };
import { clearBrowser, deckNamed, duel, NAMESPACE, openTab, plant, type Tab } from "./browser";

const read = (file: unknown) => readSaveText(JSON.stringify(file));
const restore = (tab: Tab, file: unknown) => tab.importSave(unwrap(read(file)));
const withEntries = (database: object) => ({ ...saveV1, database: { ...saveV1.database, ...database } });
const PILOT_V1 = { ...saveV1.database.profile.data, packOffer: null, levelPacksOpened: [] };

describe("the version 1 fixture", () => {
  async function expectItsContents(tab: Tab): Promise<void> {
    expect(await tab.loadProfile()).toEqual(PILOT_V1);
    expect(tab.listDecks().map(({ deck }) => [deck.name, deck.cards.length])).toEqual([
      ["Bolts — é", 20],
      ["Half a run", 3],
    ]);
    expect(await tab.listFinishedGames()).toMatchObject([{ record: { id: "won" }, reward: { xp: 70 } }]);
    expect(await tab.loadCurrentGame("combat")).toMatchObject({ record: { id: "open" } });
    expect([tab.notices, await tab.listSetAside()]).toEqual([[], []]);
  }

  it("is read from a browser that stored it", async () => {
    for (const [name, entry] of Object.entries(saveV1.database)) await plant(name, entry);
    for (const [name, entry] of Object.entries(saveV1.local))
      localStorage.setItem(NAMESPACE + name, JSON.stringify(entry));
    await expectItsContents(await openTab());
  });

  it("is imported as a file, and a second import adds nothing", async () => {
    const tab = await openTab();
    await restore(tab, saveV1);
    await restore(tab, saveV1);
    await expectItsContents(await openTab());
  });

  it("owes a pilot the packs of the levels already passed", async () => {
    await plant("profile", { version: 1, data: { ...saveV1.database.profile.data, xp: 2200 } });
    const profile = await (await openTab()).loadProfile();
    expect(levelPacksDue(profile).map(({ level }) => level)).toEqual([6, 9, 12]);
  });

  it.each([
    ["UTF-8 with a byte order mark", (text: string) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16 with CRLF", (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("reads the same as %s", async (_, encode) => {
    const file = new Blob([new Uint8Array(encode(JSON.stringify(saveV1, null, 2)))]);
    expect(await readSaveFile(file)).toEqual(read(saveV1));
  });
});

describe("the version 3 fixture", () => {
  it("has the versions written today; raising one calls for a new fixture", async () => {
    const tab = await openTab();
    await restore(tab, saveV3);
    expect({ ...(await tab.exportSave()), exportedAt: saveV3.exportedAt }).toEqual(saveV3);
  });
});

describe("the version 2 fixture", () => {
  it("holds an open pack, from which only one of two tabs can keep a card", async () => {
    const [one, two] = [await openTab(), await openTab()];
    await restore(one, saveV2);
    const { packOffer, cards } = await two.loadProfile();
    expect(packOffer).toEqual(saveV2.database.profile.data.packOffer);

    const [first, second] = [at(packOffer!.cards, 0), at(packOffer!.cards, 1)];
    await one.changeProfile((profile) => keepCard(profile, packOffer!, first));
    expect(await two.changeProfile((profile) => keepCard(profile, packOffer!, second))).toMatchObject({
      ok: false,
    });
    expect((await (await openTab()).loadProfile()).cards).toEqual({ ...cards, [first]: 2 });
  });
});

it("gives the same save after export and import into an empty browser", async () => {
  const cards = fc.array(fc.constantFrom(...CARD_IDS), { maxLength: 25 });
  const deck = fc.record({
    name: fc.string({ unit: "grapheme" }),
    ship: fc.constantFrom(...SHIP_IDS),
    cards,
  });
  const game = fc.record({ moves: fc.nat(4), winner: fc.constantFrom(0, 1, null, undefined) });
  const save = fc.record({
    cards,
    dust: fc.nat(),
    decks: fc.array(fc.oneof(deck, fc.constant({ name: "Twin", ship: "tank", cards: [] } as const)), {
      maxLength: 4,
    }),
    games: fc.array(game, { maxLength: 4 }),
  });
  vi.spyOn(Date, "now").mockReturnValue(1);

  await fc.assert(
    fc.asyncProperty(save, async ({ cards, dust, decks, games }) => {
      clearBrowser();
      const source = await openTab();
      await source.changeProfile(() => accept({ profile: { ...withCards(starterProfile(), cards), dust } }));
      for (const deck of decks) source.storeDeck({ game: "combat", ...deck, cards: [...deck.cards] }, null);
      for (const [id, { moves, winner }] of games.entries())
        await source.saveGame(duel(`${id}`, moves, winner));
      const exported = await source.exportSave();

      clearBrowser();
      const target = await openTab();
      await restore(target, exported);
      expect(await target.exportSave()).toEqual(exported);
    }),
    { numRuns: 20 },
  );
});

describe("importing over a save in use", () => {
  it("sets the pilot aside as a file that brings them back", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("mine", 2, 0));
    const mine = await tab.loadProfile();
    await restore(tab, saveV1);
    expect(await tab.loadProfile()).toEqual(PILOT_V1);

    await restore(tab, tab.asideAsFile(at(await tab.listSetAside(), 0)));
    expect(await tab.loadProfile()).toEqual(mine);
  });

  it("keeps a deck edited and a game played on since the export", async () => {
    const tab = await openTab();
    const { saved } = tab.storeDeck(deckNamed("Before"), null);
    await tab.saveGame(duel("a", 1));
    const backup = await tab.exportSave();
    tab.storeDeck(deckNamed("After"), saved);
    await tab.saveGame(duel("a", 3));

    await restore(tab, backup);
    await restore(tab, backup);
    expect(
      tab
        .listDecks()
        .map(({ deck }) => deck.name)
        .sort(),
    ).toEqual(["After", "Before"]);
    expect(await tab.loadCurrentGame("combat")).toMatchObject(duel("a", 3));
  });

  it("keeps the game in progress, and offers the imported one after it", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("mine", 1));
    await restore(tab, saveV1);
    expect(await tab.loadCurrentGame("combat")).toMatchObject({ record: { id: "mine" } });
    await tab.leaveGame("mine");
    expect(await tab.loadCurrentGame("combat")).toMatchObject({ record: { id: "open" } });
  });
});

it("exports a database entry that has no format, and says on import that it is left out", async () => {
  await plant("hangar", { version: 1, data: 1 });
  const save = await (await openTab()).exportSave();
  expect(unwrap(read(save)).problems).toEqual([expect.stringContaining("“hangar” is left out")]);
});

describe("reading a save file", () => {
  it.each([
    [" \n", "empty"],
    ["2 Plasma Bolt", "not a save file"],
    [JSON.stringify(saveV1).slice(0, 200), "cut short"],
    [JSON.stringify(deckNamed("A deck")), "import it in the Deck Builder"],
    [JSON.stringify({ ...saveV1, version: SAVE_FILE_VERSION + 1 }), "newer version"],
    [JSON.stringify({ ...saveV1, database: 3 }), "database"],
  ])("names the cause of refusal %#", (text, cause) => {
    expect(readSaveText(text)).toMatchObject({ refusal: { message: expect.stringContaining(cause) } });
  });

  it("refuses a huge file without reading it", async () => {
    expect(await readSaveFile({ size: 2 ** 30 } as Blob)).toMatchObject({ refusal: { code: "too-large" } });
  });

  it("lists each entry it can't use, and keeps the rest", () => {
    const contents = unwrap(
      read(withEntries({ "game:won": { version: 1, data: {} }, hangar: { version: 1, data: 1 } })),
    );
    expect(contents.games.map(({ record }) => record.id)).toEqual(["open"]);
    expect(contents.problems).toEqual([
      expect.stringContaining("A saved game is left out"),
      expect.stringContaining("“hangar” is left out"),
    ]);
  });

  it("never throws, whatever the text or an entry holds", () => {
    const name = fc.constantFrom(
      "profile",
      "settings",
      "deck:a",
      "game:a",
      "current:a",
      "receipt:a",
      "__proto__",
    );
    const field = fc.constantFrom("cards", "ships", "dust", "deck", "record", "constructor");
    const data = fc.oneof(fc.jsonValue(), fc.dictionary(field, fc.jsonValue()));
    const entry = fc.oneof(fc.jsonValue(), fc.record({ version: fc.integer({ min: 0, max: 2 }), data }));
    fc.assert(fc.property(fc.string(), (text) => !readSaveText(text).ok));
    fc.assert(
      fc.property(name, entry, (key, value) => read(withEntries({ [key]: value })).ok),
      { numRuns: 300 },
    );
  });
});
