import { deepStrictEqual } from "node:assert";
import { expect, it } from "vitest";
import { cardText } from "@/lib/engine/combat/card-text";
import type { CardId } from "@/lib/engine/combat/cards";
import { advanceRun, isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import { describeRunEvent } from "@/lib/engine/combat/expedition/text";
import { describeEvent } from "@/lib/engine/combat/log";
import type { ShipState } from "@/lib/engine/combat/types";
import { visibleEvents } from "@/lib/engine/core/contract";
import { createRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { randomRuns } from "./random-runs";

const RUNS = randomRuns(16);
const STEPS = RUNS.flatMap(({ steps }) => steps);
const EVENTS = STEPS.flatMap(({ events }) => events);

it("ends every run, some won and some lost, by way of every kind of scene", () => {
  expect(new Set(RUNS.map(({ end }) => end.outcome?.winner))).toEqual(new Set([0, null]));
  expect(new Set(STEPS.map(({ before }) => before.scenes[0]?.kind ?? "fight")).size).toBe(7);
  expect(EVENTS.some(({ type }) => type === "second-phase")).toBe(true);
});

it("tells the whole story in its events", () => {
  for (const { before, state, events } of STEPS) {
    for (const viewer of [0, null]) {
      const told = visibleEvents(rules, events, viewer).reduce(advanceRun, rules.view(before, viewer));
      deepStrictEqual(told, rules.view(state, viewer));
    }
  }
});

it("has the hostile play the turn that it showed, and the preview match it", () => {
  // A preview counts cards without naming them.
  const countable = ({ discard, recycled, ...ship }: ShipState) => ship;
  let replies = 0;
  for (const { before, action, events } of STEPS) {
    if (action.type !== "turn" || events.some(({ type }) => type === "backfire")) continue;
    const view = rules.view(before, 0);
    const { ships, reply } = rules.preview(view, action)!;
    const end = events.findIndex(({ type }) => type === "intent" || type === "game-over");
    const result = events.slice(0, end).reduce(advanceRun, view).duel!;
    deepStrictEqual((reply?.ships ?? ships).map(countable), result.ships.map(countable));
    if (!reply) continue;
    replies++;
    deepStrictEqual(reply.cards, view.duel!.ships[1].ready.slice(0, reply.cards.length));
  }
  expect(replies).toBeGreaterThan(200);
});

it("conserves the cards of a fight, and keeps its junk out of the deck", () => {
  for (const { before, action, state } of STEPS) {
    if (!state.duel || action.type !== "turn") continue;
    const [{ hand, deck, decklist }] = state.duel.piles;
    const [{ queue, discard, ready }] = state.duel.ships;
    const cards = [...hand, ...deck, ...discard, ...queue.filter((card) => !ready.includes(card))];
    deepStrictEqual(cards.sort(), decklist.toSorted());
    deepStrictEqual(state.build.deck, before.build.deck);
  }
});

it("carries the hull over, and refills the shield", () => {
  for (const { before, events } of STEPS) {
    const opening = events.findIndex(({ type }) => type === "fight-opened");
    if (opening < 0) continue;
    const { duel, build } = events.slice(0, opening + 1).reduce(advanceRun, rules.view(before, 0));
    const [own] = duel!.ships;
    expect(own).toMatchObject({ hull: build.hull, shield: duel!.tuning.ships[own.ship].shield });
  }
});

it("replays each record to the same end, after a trip through JSON", () => {
  for (const { config, seed, steps, end } of RUNS.slice(0, 6)) {
    const record = createRecord(rules, { id: seed, config, seed, players: [{ name: "You", skill: null }] });
    record.actions = steps.map(({ action }) => ({ seat: 0, action }));
    const { ending } = unwrap(verify(rules, JSON.parse(JSON.stringify(record))));
    expect(ending?.outcome).toEqual(end.outcome);
  }
});

it("words every event and every card in play", () => {
  const audience = { viewer: 0, names: ["Ada", "Vega"] };
  const lines = new Set(
    STEPS.flatMap(({ before, state, events }) => [
      ...events.map((event) =>
        isDuelEvent(event) ? describeEvent(event, audience) : describeRunEvent(state, event),
      ),
      ...(state.duel && state.fights > before.fights
        ? Object.keys(state.duel.tuning.cards).map((card) => cardText(card as CardId, state.duel!.tuning))
        : []),
    ]),
  );
  expect(
    [...lines].filter((line) => line && (!/^[A-Z].*\.$/.test(line) || /undefined|NaN|\/| {2}/.test(line))),
  ).toEqual([]);
});
