import { deepStrictEqual } from "node:assert";
import { expect, it } from "vitest";
import { chooseAtRandom } from "@/lib/ai/resonance/ascent/choices";
import { visibleEvents } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { createRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";
import { verify } from "@/lib/engine/core/verify";
import { advanceAscent } from "@/lib/engine/resonance/ascent/advance";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { openTrial, sellAction } from "@/lib/engine/resonance/ascent/legality";
import { describeAscentEvent } from "@/lib/engine/resonance/ascent/log";
import { ascentRules as rules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentAction, AscentView } from "@/lib/engine/resonance/ascent/types";
import { sortCards } from "@/lib/engine/resonance/cards";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { promptId } from "@/lib/engine/resonance/prompt";
import { handOf } from "@/lib/engine/resonance/table";
import { PLANES } from "@/lib/engine/resonance/trial/rotation";
import { randomAction, randomPlay } from "../random-play";

/** With targets so low, and a purse so full, that random play crosses every cell and buys much. */
const GENTLE = {
  ...CONTENT,
  numbers: {
    ...CONTENT.numbers,
    startingCredits: 60,
    targets: CONTENT.numbers.targets.map((_, trial) => 20 + 5 * trial),
  },
};

function anyAction(view: AscentView, rng: Rng): AscentAction {
  const trial = openTrial(view);
  if (!trial)
    return view.build.relics.length > 4 && random(rng) < 0.2
      ? sellAction(view, pick(rng, view.build.relics).relic.id)
      : chooseAtRandom(view, rng);
  const cards = shuffled(rng, handOf(trial)).slice(0, pick(rng, [1, 2]));
  const rotation = { type: "rotate", prompt: promptId(trial), cards, plane: pick(rng, PLANES) } as const;
  return rules.check(view, rotation) ? randomAction(trial, rng) : rotation;
}

const RUNS = range(20).map((n) => {
  const deal = {
    config: createAscentConfig(FACTION_IDS[n % 4]!, n % 11, n % 5 ? GENTLE : CONTENT),
    seed: `random ${n}`,
  };
  const steps = [...randomPlay(rules, deal, anyAction, 0)];
  return { ...deal, steps, end: steps.at(-1)!.state };
});
const STEPS = RUNS.flatMap(({ steps }) => steps);

it("ends every run, some won and some lost", () => {
  expect(new Set(RUNS.map(({ end }) => end.outcome?.winner))).toEqual(new Set([0, null]));
  expect(new Set(STEPS.map(({ action }) => action.type)).size).toBe(6);
});

it("previews exactly what is scored", () => {
  let fired = 0;
  for (const { before, action, events } of STEPS) {
    if (action.type !== "play") continue;
    const { total, reckoning } = rules.preview(rules.view(before, 0), action)!;
    const scored = events.find((event) => event.type === "formation-scored")!;
    deepStrictEqual([total, reckoning], [scored.change, scored.reckoning]);
    fired += reckoning!.firings.length;
  }
  expect(fired).toBeGreaterThan(500);
});

it("tells the whole story in its events", () => {
  for (const { before, state, events } of STEPS)
    for (const viewer of [0, null]) {
      const told = visibleEvents(rules, events, viewer).reduce(advanceAscent, rules.view(before, viewer));
      // A prompt opens only once the events have been shown.
      const view = rules.view(state, viewer);
      deepStrictEqual(told, { ...view, game: view.game && { ...view.game, choice: null } });
    }
});

it("conserves the cards of a trial, through every quarter turn", () => {
  for (const {
    state: { game, scenes, build },
  } of STEPS) {
    if (!game || scenes.length > 0) continue;
    const { deck, discard, list } = game.piles[0]!;
    deepStrictEqual(
      sortCards([...game.seats[0]!.hand, ...game.formation, ...deck, ...discard]),
      sortCards(list),
    );
    deepStrictEqual(list.length, build.deck.length);
  }
});

it("replays each record to the same end, after a trip through JSON", () => {
  for (const { config, seed, steps, end } of RUNS.slice(0, 6)) {
    const record = createRecord(rules, { id: seed, config, seed, players: [{ name: "You", skill: null }] });
    record.actions = steps.map(({ action }) => ({ seat: 0, action }));
    expect(unwrap(verify(rules, JSON.parse(JSON.stringify(record)))).ending?.outcome).toEqual(end.outcome);
  }
});

it("words every event", () => {
  const lines = STEPS.flatMap(({ events }) => events.map((event) => describeAscentEvent(event, CONTENT, 0)));
  expect(
    [...new Set(lines)].filter(
      (line) => line && (!/^[A-Z].*\.$/.test(line) || /undefined|NaN| {2}|^You \w+s\b(?<!pass)/.test(line)),
    ),
  ).toEqual([]);
});
