import "fake-indexeddb/auto";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { JSDOM } from "jsdom";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { loadRuleSet } from "@/lib/ai/registry";
import { ALL_PREBUILT } from "@/lib/decks/prebuilt";
import { readShareCode, shareCode } from "@/lib/decks/share-code";
import type { GameRecord } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { unwrap } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { timelineOf } from "@/lib/session/timeline";
import { startOnlineServer } from "@/scripts/lib/server-process";
import { buildNextRelease } from "./next-release";
import { friendlyGame, Player, playOn } from "./server/player";

const folder = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
afterAll(() => rmSync(folder, { recursive: true }));
const built = await buildNextRelease(join(folder, "next"));

// Only the browser's storage: in a whole jsdom environment, neither esbuild nor the sockets would run.
const { window } = new JSDOM("", { url: "http://localhost" });
vi.stubGlobal("window", window)
  .stubGlobal("document", window.document)
  .stubGlobal("navigator", window.navigator);
vi.stubGlobal("StorageEvent", window.StorageEvent).stubGlobal("BroadcastChannel", undefined);
const next = await import(pathToFileURL(built.game).href);

const fixtures = (kind: string) =>
  readdirSync(`tests/fixtures/${kind}`).map((name) => `tests/fixtures/${kind}/${name}`);

/** Resumes a slot's game as a screen does, and plays the person's seats to the end. Gives the stored record. */
async function finish(slot: string): Promise<GameRecord> {
  next.changeSettings({ speed: "instant", muted: true });
  const { record } = await next.loadCurrentGame(slot);
  const { rules, advance, npcs } = await next.loadRuleSet(record.game, "rules", "advance", "npcs");
  const presenter = { advance, pace: () => ({ leadMs: 0, holdMs: 0 }), sound: () => null };
  const games = next.createLocalGames({ rules, presenter, slot });
  await games.getState().resume();
  const game = games.getState().game.getState;
  for (;;) {
    await vi.waitUntil(() => game().prompt || game().view.outcome, { interval: 1, timeout: 60_000 });
    if (game().view.outcome) return (await next.loadGame(record.id)).record;
    expect(await game().submit(npcs.normal(game().view, createRng("finish")))).toBe(true);
  }
}

it("gives new games the new card, ship, ability and rules", () => {
  const tug = { ship: "tug", cards: ["arc-welder", ...next.COMBAT_DECKS[0].cards.slice(1)] };
  const duel = next.combatRules.configSchema.parse(
    next.createCombatConfig([tug, tug], { firstMover: 0, stacked: true }),
  );
  const opening = next.combatRules.view(next.combatRules.setup(duel, "seed").state, 0);
  expect([opening.hand[0], opening.ships[0].energy]).toEqual(["arc-welder", 4]);

  const config = () => next.createResonanceConfig({ seats: next.RESONANCE_DECKS.slice(2) });
  const { normal } = next.resonanceNpcs;
  const { ending } = next.recordMatch(
    { rules: next.resonanceRules, config, npcs: [normal, normal], seed: "" },
    0,
    [],
  );
  expect(ending.events.flat()).toContainEqual(
    expect.objectContaining({ type: "formation-scored", ability: "harvest" }),
  );
  expect(ending.events[0]).toContainEqual(expect.objectContaining({ cause: "turn", count: 3 }));
});

describe.each(fixtures("records"))("%s, in a later release,", (path) => {
  const text = readFileSync(path, "utf8");
  const released: GameRecord = JSON.parse(text);

  it("imports, and shows at each position what it shows today", async () => {
    await next.deleteGame(released.id);
    const { record } = next.unwrap(await next.importReplay(new Blob([text])));
    const [today, later] = [
      await loadRuleSet(record.game, "rules", "advance"),
      await next.loadRuleSet(record.game, "rules", "advance"),
    ];
    const before = unwrap(timelineOf(today.rules, today.advance, released));
    for (const stored of [record, released]) {
      const after = next.unwrap(next.timelineOf(later.rules, later.advance, stored));
      expect(after.steps).toHaveLength(released.actions.length + 1);
      for (const position of before.events.keys())
        expect(after.viewAt(position, 0)).toMatchObject(before.viewAt(position, 0));
    }
  });

  it("verifies on the command line", () => {
    const report = execFileSync(process.execPath, [built.command, "replay", path, "--json"], {
      encoding: "utf8",
    });
    expect(JSON.parse(report)).toMatchObject({ valid: true, winner: released.ending!.outcome.winner });
  });

  it("can be finished from halfway, as a game that today's rules would also accept", async () => {
    const { ending, ...start } = released;
    const players = start.players.map(({ name }, seat) => ({ name, skill: seat === 0 ? null : "normal" }));
    const actions = start.actions.slice(0, start.actions.length >> 1);
    await next.saveGame({ record: { ...start, id: path, players, actions }, slot: path, stakes: null });
    const finished = await finish(path);
    const { rules } = await loadRuleSet(start.game, "rules");
    expect(finished.rulesVersion).toBe(rules.version + 1);
    expect(unwrap(verify(rules, { ...finished, rulesVersion: rules.version })).ending).toBeDefined();
  });

  it("is never guessed to hold newer content by a searching NPC", async () => {
    const { rules, npcs } = await next.loadPlayable(released.game);
    const { state } = next.unwrap(next.replay(rules, released)).at(-4);
    const view = rules.view(state, rules.waitingOn(state)[0]);
    const rng = createRng("guess");
    for (let guess = 0; guess < 50; guess++)
      expect(JSON.stringify(rules.sample(view, rng))).not.toMatch(/arc-welder|harvest/);
    expect(rules.check(view, npcs.hard(view, rng))).toBeNull();
  });
});

it.each(fixtures("saves"))("opens %s in a later release, and finishes its duel", async (path) => {
  const contents = next.unwrap(next.readSaveText(readFileSync(path, "utf8")));
  expect(contents.problems).toEqual([]);
  await next.importSave(contents);
  const { rules, advance } = await next.loadRuleSet("combat", "rules", "advance");
  expect(next.timelineOf(rules, advance, (await next.loadGame("won")).record).ok).toBe(true);
  expect(await finish("combat")).toMatchObject({ id: "open", ending: expect.anything() });
});

describe("share codes, in a later release,", () => {
  it("stay the same for decks that today's can hold", () => {
    const released = [
      "TA1-AUBESExQVFhcYGQ0PBi0gBSwfBy4MMwsyP9FbW90aW9uYWwgVGlkZSTY_Q",
      "TA1-FAGAnP_DiXRvaWxldMvc",
    ];
    for (const code of [...released, ...ALL_PREBUILT.map(({ deck }) => shareCode(deck))]) {
      const deck = next.unwrap(next.readShareCode(code));
      expect(deck).toEqual(unwrap(readShareCode(code)));
      expect(next.shareCode(deck)).toBe(code);
    }
  });

  it.each([
    ["tug", "plasma-bolt"],
    ["racer", "arc-welder"],
  ])("hold a %s with %s, for which today's asks to be updated", (ship, card) => {
    const deck = { game: "combat", name: "Étoile", ship, cards: [...Array(6).fill(card), "void-cannon"] };
    const code = next.shareCode(deck);
    expect(code).toMatch(/^TA2-/);
    expect(next.unwrap(next.readDeck(`Try ${code}!`)).deck).toEqual(deck);
    expect(readShareCode(code)).toMatchObject({ refusal: { code: "newer" } });
    for (let end = "TA2-".length; end < code.length; end++)
      expect(next.readShareCode(code.slice(0, end)).ok).toBe(false);
  });

  it("tell every card and ship apart", () => {
    const cards = next.COMBAT_CARDS.map(({ id }: { id: string }) => id);
    for (const { id: ship } of next.SHIPS) {
      const deck = { game: "combat", name: "All", ship, cards };
      expect(next.unwrap(next.readShareCode(next.shareCode(deck)))).toEqual(deck);
    }
  });
});

it("finishes running online games after the server is updated", { timeout: 400_000 }, async () => {
  vi.unstubAllGlobals();
  async function start(command?: string) {
    const server = await startOnlineServer(["--data", join(folder, "data")], {}, command);
    onTestFinished(async () => void (await server.stop("SIGKILL")));
    return server;
  }
  const today = await start();
  const players = [await Player.arrive(today.origin), await Player.arrive(today.origin)];
  const options = { target: 300, equalTurns: true, scoring: "standard" };
  const games = [
    await friendlyGame(players),
    await friendlyGame(players, { mode: "constructed", seats: 2, listed: false, options }),
  ];
  for (const { tabs } of games) await playOn(tabs, 3);
  await today.stop();

  const later = await start(built.command);
  for (const player of players) player.origin = later.origin;
  for (const { id, tabs: before } of games) {
    const tabs = [await players[0]!.enter(id), await players[1]!.enter(id)];
    expect(tabs[0]!.last("update").view).toMatchObject(before[0].last("update").view);
    await playOn(tabs);
    const { record } = await players[0]!.call("replay", { id });
    expect(next.verify((await next.loadPlayable(record.game)).rules, record).ok).toBe(true);
  }
});
