import { deepStrictEqual } from "node:assert";
import { expect, it } from "vitest";
import { advance } from "@/lib/engine/combat/advance";
import { CARD_IDS, cardOf } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { deckProblems } from "@/lib/engine/combat/deck";
import { describeEvent } from "@/lib/engine/combat/log";
import { bothSeats, ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import { extraShieldAgainst } from "@/lib/engine/combat/tuning";
import type { CombatEvent, CombatState, ShipState } from "@/lib/engine/combat/types";
import { visibleEvents } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { randomTurns } from "./random-play";

const TURNS = randomTurns(160);
const VIEWERS = [0, 1, null];

const has = (events: CombatEvent[], type: CombatEvent["type"]) => events.some((event) => event.type === type);
const forcesDiscard = (events: CombatEvent[]) =>
  events.some((event) => event.type === "discard" && event.reason === "forced");

function expectCardsConserved({ ships, piles }: CombatState) {
  for (const seat of [0, 1]) {
    const { queue, discard, handCount, deckCount } = ofSeat(ships, seat);
    const { hand, deck, decklist } = ofSeat(piles, seat);
    deepStrictEqual([...hand, ...deck, ...queue, ...discard].sort(), decklist.toSorted());
    deepStrictEqual([handCount, deckCount], [hand.length, deck.length]);
  }
}

it("meets every card, and wins, draws, backfires and reshuffles, in random play", () => {
  const events = TURNS.flatMap((turn) => turn.events);
  expect(new Set(TURNS.flatMap(({ draft }) => draft.play))).toEqual(new Set(CARD_IDS));
  const winners = events.flatMap((event) => (event.type === "game-over" ? [event.outcome.winner] : []));
  expect(new Set(winners)).toEqual(new Set([0, 1, null]));
  const fired = events.flatMap((event) => (event.type === "trigger" ? [event.cause.card] : []));
  expect(new Set(fired)).toEqual(new Set(CARD_IDS.filter((card) => cardOf(card).triggers)));
  expect([has(events, "backfire"), has(events, "reshuffle"), forcesDiscard(events)]).not.toContain(false);
});

it("conserves every card", () => {
  for (const { before, state } of TURNS) {
    expectCardsConserved(state);
    for (const seat of [0, 1])
      expect(ofSeat(state.piles, seat).decklist).toBe(ofSeat(before.piles, seat).decklist);
  }
});

it("keeps every value in its range, and one ship flying", () => {
  for (const { ships, tuning, turn, firstMover } of TURNS.map(({ state }) => state)) {
    const mostExtraShield = extraShieldAgainst(ofSeat(ships, firstMover).ship, tuning);
    expect(ships[0].hull + ships[1].hull).toBeGreaterThan(0);
    expect(turn).toBeLessThanOrEqual(tuning.turnLimit);
    for (const {
      ship,
      hull,
      shield,
      barrier,
      evasion,
      energy,
      burn,
      handCount,
      deployments,
      systems,
    } of ships) {
      const most = tuning.ships[ship];
      const headroom = [
        most.hull - hull,
        most.shield + mostExtraShield - shield,
        most.handSize - handCount,
        tuning.maxDeployments - deployments.length,
        tuning.maxSystems - systems.length,
      ];
      expect(Math.min(hull, shield, barrier, evasion, energy, burn, ...headroom)).toBeGreaterThanOrEqual(0);
    }
  }
});

it("tells each viewer the whole story in its events", () => {
  for (const { before, state, events } of TURNS) {
    for (const viewer of VIEWERS) {
      const told = visibleEvents(rules, events, viewer).reduce(advance, rules.view(before, viewer));
      deepStrictEqual(told, rules.view(state, viewer));
    }
  }
});

it("logs whole sentences", () => {
  const lines = TURNS.flatMap(({ events }) =>
    visibleEvents(rules, events, 0).flatMap(
      (event) => describeEvent(event, { viewer: 0, names: ["Ada", "Vega"] }) ?? [],
    ),
  );
  expect(lines.filter((line) => !/^[A-Z].*\.$/.test(line) || /undefined|NaN|\(\)| {2}/.test(line))).toEqual(
    [],
  );
});

it("previews exactly what happens when nothing backfires", () => {
  // A preview counts cards without naming them, so it cannot say which card a random discard takes.
  const countable = ({ discard, recycled, ...ship }: ShipState) => ship;
  for (const { before, draft, events } of TURNS.filter(({ events }) => !has(events, "backfire"))) {
    const view = rules.view(before, before.active);
    const nextTurn = events.findIndex(({ type }) => type === "turn-start");
    const atEnd = (nextTurn < 0 ? events : events.slice(0, nextTurn)).reduce(advance, view);
    deepStrictEqual(rules.preview(view, draft).ships.map(countable), atEnd.ships.map(countable));
  }
});

it("shows a viewer nothing different when the cards hidden from it are changed", () => {
  const rng = createRng("hidden");
  let compared = 0;
  // A random discard shows one hidden card, as it is meant to.
  for (const { before, action, state, events } of TURNS.filter(({ events }) => !forcesDiscard(events))) {
    const mover = before.active;
    const waiter = otherSeat(mover);
    // The mover's deck is new to the waiter; the waiter's whole list is new to the mover and spectators.
    const moverDeck = { ...ofSeat(before.piles, mover), rng: createRng("other") };
    moverDeck.deck = moverDeck.deck.map(() => "star-citadel");
    const waiterPiles = ofSeat(rules.sample(rules.view(before, mover), rng).piles, waiter);
    const cases = [
      { seat: mover, piles: moverDeck, viewers: [waiter, null] },
      { seat: waiter, piles: waiterPiles, viewers: [mover, null] },
    ];
    for (const { seat, piles, viewers } of cases) {
      const changed = { ...before, piles: bothSeats((s) => (s === seat ? piles : ofSeat(before.piles, s))) };
      const step = unwrap(rules.apply(changed, mover, action));
      for (const viewer of viewers) {
        deepStrictEqual(rules.view(step.state, viewer), rules.view(state, viewer));
        deepStrictEqual(visibleEvents(rules, step.events, viewer), visibleEvents(rules, events, viewer));
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(1000);
});

it("samples legal decks that hold every card seen", () => {
  const rng = createRng("sample");
  for (const { before } of TURNS) {
    const guess = rules.sample(rules.view(before, before.active), rng);
    expectCardsConserved(guess);
    expect(guess.piles.flatMap(({ decklist }) => deckProblems({ cards: decklist }))).toEqual([]);
  }
});
