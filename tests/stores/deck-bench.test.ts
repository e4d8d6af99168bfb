// @vitest-environment jsdom
import { describe, expect, it } from "vitest";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { at } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { deckNamed, openTab } from "../storage/browser";

async function openBuilder() {
  await openTab();
  const store = await import("@/lib/stores/deck-bench");
  store.openLatest("combat");
  return { ...store, bench: () => store.useBench.getState().bench! };
}

async function namesAfterReload(): Promise<string[]> {
  return (await openBuilder())
    .shelf()
    .map(({ deck }) => deck.name)
    .sort();
}

async function builderWithSaved(name: string) {
  const tab = await openBuilder();
  tab.editDeck(deckNamed(name));
  tab.saveBench();
  return tab;
}

it("comes back to an unsaved edit after a reload", async () => {
  (await builderWithSaved("Bolts")).renameDeck("Bolts II");
  expect((await openBuilder()).bench()).toMatchObject({
    deck: { name: "Bolts II" },
    base: { deck: { name: "Bolts" } },
    unsaved: true,
  });
});

it("undoes a typed name in one step, back to the saved deck, and redoes it", async () => {
  const tab = await builderWithSaved("Bolts");
  for (const name of ["R", "Ra", "Ray"]) tab.renameDeck(name);
  tab.undo();
  expect(tab.shelf()).toMatchObject([{ deck: { name: "Bolts" }, unsaved: false }]);
  tab.redo();
  expect(tab.bench().deck.name).toBe("Ray");
});

it("makes an edited prebuilt deck the player's own, and leaves the original", async () => {
  const tab = await openBuilder();
  tab.openDeck(STARTER_DECK.id);
  expect(tab.shelf()).toEqual([]);
  tab.renameDeck("Mine");
  expect(tab.shelf()).toMatchObject([{ deck: { name: "Mine", cards: STARTER_DECK.cards } }]);
  tab.openDeck(STARTER_DECK.id);
  expect(tab.bench().deck.name).toBe(STARTER_DECK.name);
});

it("keeps one copy of a deck that is imported twice", async () => {
  const tab = await openBuilder();
  tab.openImported(deckNamed("Gift"));
  tab.openImported(deckNamed("Gift"));
  expect(await namesAfterReload()).toEqual(["Gift"]);
});

it("brings a deleted deck back with its unsaved changes", async () => {
  const tab = await builderWithSaved("Bolts");
  tab.renameDeck("Bolts II");
  const before = tab.shelf();
  const restore = tab.discardDeck(at(before, 0));
  expect(tab.shelf()).toEqual([]);
  restore();
  expect(tab.shelf()).toEqual(before);
});

describe("two tabs on one deck", () => {
  it("keep both unsaved edits", async () => {
    const first = await builderWithSaved("Bolts");
    const second = await openBuilder();
    first.renameDeck("First");
    second.renameDeck("Second");
    first.renameDeck("First again");
    expect(await namesAfterReload()).toEqual(["First again", "Second"]);
  });

  it("keep one's unsaved edit when the other saves", async () => {
    const first = await builderWithSaved("Bolts");
    (await openBuilder()).renameDeck("Second");
    first.saveBench();
    expect(await namesAfterReload()).toEqual(["Second"]);
  });
});

describe("a draft of a deck that has been saved again since", () => {
  it("stands beside the saved deck, and deleting it leaves that alone", async () => {
    const first = await builderWithSaved("Bolts");
    const second = await openBuilder();
    first.renameDeck("First");
    first.saveBench();
    second.renameDeck("Second");
    expect(await namesAfterReload()).toEqual(["First", "Second"]);

    const third = await openBuilder();
    third.discardDeck(third.shelf().find(({ deck }) => deck.name === "Second")!);
    expect(await namesAfterReload()).toEqual(["First"]);
  });

  it("does the same when an old backup brings it, however often", async () => {
    const tab = await builderWithSaved("Bolts");
    tab.renameDeck("Old draft");
    const file = new Blob([JSON.stringify(await (await openTab()).exportSave())]);
    tab.renameDeck("Newer");
    tab.saveBench();

    for (let imports = 0; imports < 2; imports++) {
      const { importSave } = await openTab();
      const { readSaveFile } = await import("@/lib/storage/read-save-file");
      await importSave(unwrap(await readSaveFile(file)));
      expect(await namesAfterReload()).toEqual(["Bolts", "Newer", "Old draft"]);
    }
    const later = await openBuilder();
    later.discardDeck(later.shelf().find(({ deck }) => deck.name === "Old draft")!);
    expect(await namesAfterReload()).toEqual(["Bolts", "Newer"]);
  });

  it("is no conflict if the other tab saved what this one shows", async () => {
    const first = await builderWithSaved("Bolts");
    first.renameDeck("Shared");
    const second = await openBuilder();
    first.saveBench();
    second.renameDeck("Further");
    expect((await openBuilder()).shelf()).toMatchObject([
      { deck: { name: "Further" }, base: { deck: { name: "Shared" } } },
    ]);
  });
});
