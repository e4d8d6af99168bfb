// @vitest-environment jsdom
import { beforeEach, describe, expect, it } from "vitest";
import { unwrap } from "@/lib/engine/core/result";
import { createDualConfig, MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { forfeitGame } from "@/lib/engine/resonance/dual/match";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { keepDeckDraft, openDeckDraft, toggleCard, withDeck } from "@/lib/stores/resonance/deck-draft";
import {
  DEFAULT_SETUP,
  defaultSeat,
  playersOf,
  readSetup,
  seatsOf,
  writeSetup,
} from "@/lib/stores/resonance/setup";

beforeEach(() => localStorage.clear());

describe("the set-up", () => {
  const person = (name: string) => ({ ...defaultSeat(0), name });

  it.each([
    [
      [person("Ada"), defaultSeat(1)],
      ["You", "Delta"],
    ],
    [
      [person(" Ada "), person("")],
      ["Ada", "Player 2"],
    ],
    [
      [person("you"), person("Bo")],
      ["Player 1", "Bo"],
    ],
    [
      [person("Sigma"), person("Bo"), defaultSeat(2)],
      ["Sigma (1)", "Bo", "Sigma (3)"],
    ],
  ])("gives every seat a name of its own: %#", (seats, names) => {
    expect(playersOf(seats).map(({ name }) => name)).toEqual(names);
  });

  it("is remembered, with the seats that a match has no room for", () => {
    writeSetup({ ...DEFAULT_SETUP, format: "dual", seats: [0, 1, 2].map(defaultSeat) });
    expect(readSetup().seats).toHaveLength(3);
    expect(seatsOf(readSetup())).toHaveLength(2);
  });

  it("keeps what is sound of a damaged one", () => {
    writeSetup({ ...DEFAULT_SETUP, format: "shared", seats: [] });
    expect(readSetup()).toEqual({ ...DEFAULT_SETUP, format: "shared" });
  });
});

describe("a deck being sideboarded", () => {
  let { state } = dualRules.setup(createDualConfig(), "bench");
  for (const seat of [0, 1, 0, 1])
    state = unwrap(dualRules.apply(state, seat, dualRules.fallback(dualRules.view(state, seat)))).state;
  state = unwrap(dualRules.apply(state, 0, forfeitGame(dualRules.view(state, 0)))).state;
  const view = dualRules.view(state, 0);
  const spare = CARD_IDS.filter((card) => !view.deck.includes(card));

  it("remembers the last legal deck through an illegal one", () => {
    const swapped = view.deck.with(0, spare.at(-1)!);
    const draft = withDeck(withDeck(openDeckDraft("match", view), view, swapped), view, swapped.slice(1));
    expect(draft).toMatchObject({ cards: swapped.slice(1), lastLegal: swapped });
  });

  it("refuses a move past the last swap, in either direction", () => {
    const { maxSwaps } = MATCH_RULES;
    expect(toggleCard(view, view.deck.slice(maxSwaps - 1), view.deck.at(-1)!).ok).toBe(true);
    expect(toggleCard(view, view.deck.slice(maxSwaps), view.deck.at(-1)!).ok).toBe(false);
    expect(toggleCard(view, [...view.deck, ...spare.slice(0, maxSwaps)], spare.at(-1)!).ok).toBe(false);
  });

  it("reopens with its clock, for the same match and seat only", () => {
    keepDeckDraft({ ...openDeckDraft("match", view), secondsLeft: 42 });
    expect(openDeckDraft("match", view).secondsLeft).toBe(42);
    expect(openDeckDraft("other", view).secondsLeft).toBe(MATCH_RULES.sideboardSeconds);
    expect(openDeckDraft("match", dualRules.view(state, 1)).secondsLeft).toBe(MATCH_RULES.sideboardSeconds);
  });
});
