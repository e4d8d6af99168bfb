// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { CONCEDE } from "@/lib/engine/core/contract";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { forfeitGame } from "@/lib/engine/resonance/dual/match";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { createLocalGames } from "@/lib/stores/local-games";
import { keepDeckDraft, openDeckDraft } from "@/lib/stores/resonance/deck-draft";
import { dualPresenter, resonancePresenter } from "@/lib/stores/resonance/presenter";
import { changeSettings } from "@/lib/stores/settings";

const ADA = { name: "Ada", skill: null };
const BO = { name: "Bo", skill: null };
const NPC = { name: "Delta", skill: "easy" } as const;

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  changeSettings({ speed: "normal" });
});
afterEach(() => void vi.useRealTimers());

function sitDown(players: (typeof ADA | typeof NPC)[]) {
  const games = createLocalGames({ rules: resonanceRules, presenter: resonancePresenter, slot: null });
  const config = createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, players.length), firstMover: 0 });
  games.getState().start({ config, players, seed: "seed" });
  const game = games.getState().game!.getState;
  game().setViewer(0);
  game().skip();
  return game;
}

describe("a game between two people", () => {
  it("shows a hand through its owner's scoring, and never once the next player is named", async () => {
    const game = sitDown([ADA, BO]);
    await game().submit(resonanceRules.fallback(game().view));
    const shown = new Set<string>();
    while (game().playing) {
      shown.add(`${game().view.active} is named, and ${game().view.viewer}'s hand shows`);
      await vi.advanceTimersByTimeAsync(10);
    }
    expect([...shown]).toEqual(["0 is named, and 0's hand shows", "1 is named, and null's hand shows"]);
    expect(game().handOverTo).toBe(1);
    expect(game().log.filter(({ type }) => type === "turn-started")).toHaveLength(2);
  });

  it("takes a surrender during one's own scoring", async () => {
    const game = sitDown([ADA, BO]);
    await game().submit(resonanceRules.fallback(game().view));
    expect(await game().surrender(CONCEDE)).toBe(true);
    game().skip();
    expect(game().outcome).toMatchObject({ winner: 1, reason: "conceded" });
  });
});

it("skips to the result of a game that only NPCs still play", async () => {
  const game = sitDown([ADA, NPC, NPC]);
  await game().surrender(CONCEDE);
  game().skipToEnd();
  vi.useRealTimers();
  await vi.waitUntil(() => game().outcome, { timeout: 60_000 });
  expect(game().outcome).toMatchObject({ reason: "played" });
});

describe("a Dual Tesseract match between two people", () => {
  async function afterFirstGame(quitter: number) {
    changeSettings({ speed: "instant" });
    const matches = createLocalGames({ rules: dualRules, presenter: dualPresenter, slot: null });
    matches.getState().start({ config: createDualConfig({ firstMover: quitter }), players: [ADA, BO] });
    const match = matches.getState().game!.getState;
    for (;;) {
      if (match().handOverTo !== null) match().setViewer(match().handOverTo);
      if (match().view.stage === "play") break;
      await match().submit(dualRules.fallback(match().view));
    }
    await match().surrender(forfeitGame(match().view));
    return match;
  }

  it.each([0, 1])("hands over before any deck is shown, when seat %i has ended a game", async (quitter) => {
    const match = await afterFirstGame(quitter);
    expect(match()).toMatchObject({
      view: { stage: "sideboard", viewer: null, deck: [] },
      prompt: null,
      handOverTo: 0,
    });
  });

  it("keeps each seat's swaps and clock", async () => {
    const match = await afterFirstGame(0);
    const open = (seat: number) => {
      match().setViewer(seat);
      return openDeckDraft("match", match().view);
    };
    for (const seat of [1, 0]) keepDeckDraft({ ...open(seat), secondsLeft: 40 + seat });
    expect([open(0).secondsLeft, open(1).secondsLeft]).toEqual([40, 41]);
  });

  it("opens the draft that version 1 stored", async () => {
    const match = await afterFirstGame(0);
    match().setViewer(1);
    const data = { owner: "match/1/2.sideboard", cards: ["AS"], lastLegal: ["2S"], secondsLeft: 7 };
    localStorage.setItem("tesseract-arena:dual-draft", JSON.stringify({ version: 1, data }));
    expect(openDeckDraft("match", match().view)).toEqual(data);
  });
});
