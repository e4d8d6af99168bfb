import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import { visibleEvents, type Viewer } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { ABILITY_IDS } from "@/lib/engine/resonance/abilities";
import { advance } from "@/lib/engine/resonance/advance";
import { sortCards } from "@/lib/engine/resonance/cards";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { pileIndex } from "@/lib/engine/resonance/table";
import type { ResonanceEvent, ResonanceState, ResonanceTypes } from "@/lib/engine/resonance/types";
import { anyTable, randomAction, randomPlay, type Played } from "./random-play";

const STEPS = fc
  .sample(anyTable, { seed: 1, numRuns: 50 })
  .flatMap((table) => [...randomPlay(rules, table, randomAction)]);

const viewersOf = (state: ResonanceState): Viewer[] => [...range(state.seats.length), null];

function forEachViewer(property: (step: Played<ResonanceTypes>, viewer: Viewer) => void) {
  for (const step of STEPS) for (const viewer of viewersOf(step.state)) property(step, viewer);
}

function expectCardsConserved(state: ResonanceState) {
  state.piles.forEach((pile, index) => {
    const held = state.seats.flatMap((seat, place) =>
      pileIndex(state, place) === index
        ? [...seat.hand, ...(place === state.active ? state.formation : [])]
        : [],
    );
    deepStrictEqual(sortCards([...pile.deck, ...pile.discard, ...held]), pile.list);
  });
}

it("meets every ability and every prompt in random play", () => {
  expect(
    new Set(
      STEPS.flatMap(({ events }) =>
        events.flatMap((event) => (event.type === "ability-used" ? event.ability : [])),
      ),
    ),
  ).toEqual(new Set(ABILITY_IDS));
  expect(new Set(STEPS.map(({ before }) => before.choice))).toEqual(
    new Set(["main", "order", "lock", "rewind", "discard"]),
  );
});

it("conserves every card, and keeps scores from going below 0", () => {
  for (const { before, state } of STEPS) {
    expectCardsConserved(state);
    deepStrictEqual(
      state.piles.map((pile) => pile.list),
      before.piles.map((pile) => pile.list),
    );
    expect(Math.min(...state.seats.map((seat) => seat.score))).toBeGreaterThanOrEqual(0);
  }
});

it("leaves its input unchanged, and gives the same step from a state that went through JSON", () => {
  for (const { before, seat, action, state, events } of STEPS) {
    const copy = JSON.parse(JSON.stringify(before));
    deepStrictEqual(unwrap(rules.apply(copy, seat, action)), { state, events });
    deepStrictEqual(copy, before);
  }
});

it("reaches each viewer's next view by advancing over the events that they see", () => {
  forEachViewer(({ before, state, events }, viewer) => {
    const advanced = visibleEvents(rules, events, viewer).reduce(advance, rules.view(before, viewer));
    deepStrictEqual(advanced, { ...rules.view(state, viewer), choice: null });
  });
});

it("never has a viewer know a card that is not there", () => {
  forEachViewer(({ state }, viewer) => {
    rules.view(state, viewer).seats.forEach(({ known }, seat) => {
      const { hand } = state.seats[seat]!;
      const copies = (cards: string[], id: string) => cards.filter((card) => card === id).length;
      deepStrictEqual(
        known.filter((id) => copies(known, id) > copies(hand, id)),
        [],
      );
    });
  });
});

it("samples whole states that look the same to the viewer", () => {
  const rng = createRng("sample");
  forEachViewer(({ state }, viewer) => {
    const view = rules.view(state, viewer);
    const guess = rules.sample(view, rng);
    deepStrictEqual(rules.view(guess, viewer), view);
    expectCardsConserved(guess);
  });
});

it("shows a viewer the same step whatever the hidden cards are", () => {
  const rng = createRng("hidden");
  // These show new cards to the viewer, by right.
  const reveals = (event: ResonanceEvent) =>
    ["cards-drawn", "deck-seen", "hand-seen"].includes(event.type) &&
    "cards" in event &&
    event.cards !== null;
  let compared = 0;
  forEachViewer(({ before, seat, action, state, events }, viewer) => {
    const seen = visibleEvents(rules, events, viewer);
    const other = rules.apply(rules.sample(rules.view(before, viewer), rng), seat, action);
    const handShown = seen.some(
      (event) =>
        event.type === "cards-discarded" &&
        event.seat !== viewer &&
        ["supernova", "concede"].includes(event.cause),
    );
    if (!other.ok || handShown || seen.some(reveals)) return;
    deepStrictEqual(visibleEvents(rules, other.value.events, viewer), seen);
    deepStrictEqual(rules.view(other.value.state, viewer), rules.view(state, viewer));
    compared++;
  });
  expect(compared).toBeGreaterThan(STEPS.length / 2);
});

it("shows another seat's draws and looks to nobody else", () => {
  forEachViewer(({ events }, viewer) => {
    for (const event of visibleEvents(rules, events, viewer)) {
      const secret = ["cards-drawn", "deck-seen", "deck-ordered", "hand-seen"].includes(event.type);
      if (secret && "cards" in event) deepStrictEqual(event.cards === null, event.seat !== viewer);
    }
  });
});

it("previews exactly what a play then does", () => {
  for (const { before, seat, action, state } of STEPS) {
    if (action.type !== "play") continue;
    const preview = rules.preview(rules.view(before, seat), action);
    const changes = state.seats.map(({ score }, index) => score - before.seats[index]!.score);
    deepStrictEqual(
      [preview.refusal, preview.changes, preview.score.total + preview.abilityPoints, preview.handAfter],
      [null, changes, changes[seat], state.seats[seat]!.hand.length],
    );
  }
});

it("always has a legal fallback, and refuses the action just taken", () => {
  for (const { state, seat, action } of STEPS) {
    expect(rules.apply(state, seat, action).ok).toBe(false);
    for (const next of rules.waitingOn(state))
      unwrap(rules.apply(state, next, rules.fallback(rules.view(state, next))));
  }
});
