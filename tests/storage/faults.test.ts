// @vitest-environment jsdom
import { describe, expect, it, vi } from "vitest";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { at } from "@/lib/engine/core/list";
import { craft } from "@/lib/progression/collection";
import { unownedCards } from "@/lib/progression/draw";
import { missingCards, starterProfile } from "@/lib/progression/profile";
import { deckNamed, duel, NAMESPACE, openTab, peek, plant, throwing, type Tab } from "./browser";

const craftRare = (tab: Tab, index: number) =>
  tab.changeProfile((profile) => craft(profile, at(unownedCards(starterProfile(), "rare"), index).id));
const deckNames = (tab: Tab) =>
  tab
    .listDecks()
    .map(({ deck }) => deck.name)
    .sort();

describe("damaged data", () => {
  it("in a profile is set aside once, and the readable fields and cards are kept", async () => {
    const cards = { ...starterProfile().cards, "void-cannon": 2, "no-such-card": 1 };
    const damaged = { version: 1, data: { ...starterProfile(), cards, xp: 500, credits: "lots" } };
    await plant("profile", damaged);
    const tab = await openTab();
    const profile = await tab.loadProfile();

    expect(profile).toMatchObject({ xp: 500, credits: 0, cards: { "void-cannon": 2 } });
    expect(await (await openTab()).loadProfile()).toEqual(profile);
    expect(await tab.listSetAside()).toMatchObject([{ name: "profile", content: damaged }]);
    expect(tab.notices).toEqual([expect.stringMatching(/could not be read.*recovered/)]);
  });

  it("never leaves the pilot without a deck", async () => {
    await plant("profile", { version: 1, data: { dust: 7, cards: null } });
    const profile = await (await openTab()).loadProfile();
    expect([profile.dust, missingCards(profile, STARTER_DECK.cards)]).toEqual([7, []]);
  });

  it("is not said to be recovered when nothing was", async () => {
    await plant("profile", "noise");
    const tab = await openTab();
    expect(await tab.loadProfile()).toEqual(starterProfile());
    expect(tab.notices).toEqual([expect.not.stringContaining("recovered")]);
  });

  it("in one game or deck leaves the others alone", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("good", 2, 1));
    tab.storeDeck(deckNamed("Good"), null);
    await plant("game:bad", { version: 1, data: { record: 4 } });
    localStorage.setItem(`${NAMESPACE}deck:bad`, '{"version":1,"da');

    expect(await tab.listFinishedGames()).toMatchObject([duel("good", 2, 1)]);
    expect(deckNames(tab)).toEqual(["Good"]);
    expect((await tab.listSetAside()).map(({ content }) => content)).toEqual(
      expect.arrayContaining([{ version: 1, data: { record: 4 } }, '{"version":1,"da']),
    );
  });

  it("in a deck costs only the cards that can't be read", async () => {
    const deck = {
      ...deckNamed("Mine"),
      ship: "tank",
      cards: ["plasma-bolt", "no-such-card", 4, "void-cannon"],
    };
    localStorage.setItem(`${NAMESPACE}deck:a`, JSON.stringify({ version: 1, data: { deck } }));
    expect((await openTab()).listDecks()).toMatchObject([
      { id: "a", deck: { name: "Mine", ship: "tank", cards: ["plasma-bolt", "void-cannon"] } },
    ]);
  });

  it("stays where it is when there is no room for a copy", async () => {
    localStorage.setItem(`${NAMESPACE}deck:a`, "{oops");
    vi.spyOn(Storage.prototype, "setItem").mockImplementation(throwing("QuotaExceededError"));
    expect((await openTab()).listDecks()).toEqual([]);
    expect(localStorage.getItem(`${NAMESPACE}deck:a`)).toBe("{oops");
  });
});

describe("data from a newer version", () => {
  const newer = { version: 99, data: { ...starterProfile(), xp: 300, hangar: ["racer"] } };

  it("is kept aside whole, and what this version knows is used", async () => {
    await plant("profile", newer);
    const tab = await openTab();
    await tab.saveGame(duel("a", 2, 0));
    expect(await tab.loadProfile()).toMatchObject({ xp: 370 });
    expect(await tab.listSetAside()).toMatchObject([{ content: newer }]);
    expect(tab.notices).toEqual([expect.stringContaining("newer version")]);
  });

  it("is kept aside when it appears while a deck is being edited", async () => {
    const tab = await openTab();
    const { saved } = tab.storeDeck(deckNamed("Old"), null);
    const text = JSON.stringify({ version: 99, data: "new shape" });
    localStorage.setItem(`${NAMESPACE}deck:${saved.id}`, text);
    tab.storeDeck(deckNamed("Edited"), saved);
    expect(await tab.listSetAside()).toMatchObject([{ content: text }]);
  });

  it("is never written to when the database itself is newer", async () => {
    await plant("profile", newer, 2);
    const tab = await openTab();
    await tab.saveGame(duel("a", 2, 0));
    expect(await tab.loadProfile()).toMatchObject({ xp: 370 });
    expect([await peek("profile"), await peek("game:a")]).toEqual([newer, undefined]);
    expect(tab.notices[0]).toContain("left untouched");
  });
});

describe("full storage", () => {
  it("stores neither a finished game nor its reward, then both once there is room", async () => {
    const tab = await openTab();
    await tab.saveGame(duel("a", 1));
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
      this: IDBObjectStore,
      value,
      key,
    ) {
      return key === "game:a" ? throwing("QuotaExceededError")() : put.call(this, value, key);
    });

    expect(await tab.saveGame(duel("a", 2, 0))).toMatchObject({ reward: { xp: 70 } });
    expect(await tab.loadProfile()).toMatchObject({ xp: 70 });
    expect(await peek("profile")).toBeUndefined();
    expect(tab.notices).toEqual([expect.stringContaining("storage is full")]);

    full.mockRestore();
    await tab.leaveGame("a");
    const reloaded = await openTab();
    expect(await reloaded.loadProfile()).toMatchObject({ xp: 70 });
    expect(await reloaded.listFinishedGames()).toHaveLength(1);
  });

  it("never lets changes held in memory undo what another tab stored since", async () => {
    const [one, two] = [await openTab(), await openTab()];
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(throwing("QuotaExceededError"));
    await craftRare(one, 0);
    full.mockRestore();
    await two.saveGame(duel("b", 2, 0));
    await one.saveGame(duel("a", 1));
    expect(await two.loadProfile()).toMatchObject({ xp: 70, dust: 100 });
  });

  it("keeps a deck in memory, and stores it once there is room", async () => {
    const tab = await openTab();
    const full = vi.spyOn(Storage.prototype, "setItem").mockImplementation(throwing("QuotaExceededError"));
    tab.storeDeck(deckNamed("Held"), null);
    expect(deckNames(tab)).toEqual(["Held"]);
    expect(tab.notices).toEqual([expect.stringContaining("storage is full")]);

    full.mockRestore();
    tab.storeDeck(deckNamed("Later"), null);
    expect(deckNames(await openTab())).toEqual(["Held", "Later"]);
  });
});

it("plays, pays and exports from memory when storage is blocked", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(throwing("SecurityError"));
  vi.spyOn(window, "localStorage", "get").mockImplementation(throwing("SecurityError"));
  const tab = await openTab();
  await tab.saveGame(duel("a", 2, 0));
  await tab.saveGame(duel("a", 2, 0));
  const { saved } = tab.storeDeck(deckNamed("Held"), null);

  expect(await tab.exportSave()).toMatchObject({
    local: { [`deck:${saved.id}`]: { data: saved } },
    database: { profile: { data: { xp: 70 } }, "game:a": { data: duel("a", 2, 0) } },
  });
  expect(tab.notices).toEqual([expect.stringContaining("blocked"), expect.stringContaining("blocked")]);
});

it("reconnects unnoticed when the browser drops the connection", async () => {
  const tab = await openTab();
  await tab.saveGame(duel("a", 2, 0));
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(throwing("InvalidStateError"));
  await tab.saveGame(duel("b", 2, 0));
  expect([await peek("profile"), tab.notices]).toMatchObject([{ data: { wins: 2 } }, []]);
});

describe("two tabs", () => {
  it("can't spend the same dust twice", async () => {
    const [one, two] = [await openTab(), await openTab()];
    const results = await Promise.all([craftRare(one, 0), craftRare(two, 1)]);
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await two.loadProfile()).toMatchObject({ dust: 0 });
  });

  it("keep both edits of one deck", async () => {
    const [one, two] = [await openTab(), await openTab()];
    const { saved } = one.storeDeck(deckNamed("Base"), null);
    expect(one.storeDeck(deckNamed("First"), saved).forked).toBe(false);
    expect(two.storeDeck(deckNamed("Second"), saved).forked).toBe(true);
    expect(deckNames(one)).toEqual(["First", "Second"]);
  });
});
