import { expect, it } from "vitest";
import { combatNpcs } from "@/lib/ai/combat/npcs";
import { combatSound } from "@/lib/audio/combat/event-sounds";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { CARD_IDS, CARDS } from "@/lib/engine/combat/cards";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { beatsOf } from "../components/arena/card-beats";

const EVENT_KINDS = 24;

/** Every event of a duel between two random decks, with the first seat's view. */
function randomDuel(seed: string) {
  const rng = createRng(seed, "sound");
  const deck = () => ({ ship: "racer" as const, cards: shuffled(rng, CARD_IDS).slice(0, DECK_SIZE) });
  let step = combatRules.setup(createCombatConfig([deck(), deck()]), seed);
  const view = combatRules.view(step.state, 0);
  const events = [...step.events];
  while (!step.state.outcome) {
    const { state } = step;
    step = unwrap(
      combatRules.apply(state, state.active, combatNpcs.easy(combatRules.view(state, state.active), rng)),
    );
    events.push(...step.events);
  }
  return events.map((event) => ({ event, view }));
}

const HEARD = range(60).flatMap((seed) => randomDuel(`duel-${seed}`));

it("has a sound that Web Audio can play for every kind of event", () => {
  expect(new Set(HEARD.map(({ event }) => event.type)).size).toBe(EVENT_KINDS);
  const faulty = HEARD.filter(({ event, view }) => {
    const voices = (["launch", "impact"] as const).flatMap(
      (moment) => combatSound(event, moment, view) ?? [],
    );
    // An exponential ramp throws on a target of zero.
    const playable = voices.every(
      ({ frequency, glideTo = frequency, duration, gain }) =>
        Math.min(frequency, glideTo, duration, gain) > 0 && gain <= 1,
    );
    return voices.length === 0 || !playable;
  });
  expect(faulty.map(({ event }) => event)).toEqual([]);
});

it("fires a shot on one side and lands it on the other", () => {
  const { event, view } = HEARD.find(({ event }) => event.type === "attack" && event.seat === 0)!;
  expect(combatSound(event, "launch", view)?.[0]?.pan).toBeLessThan(0);
  expect(combatSound(event, "impact", view)?.[0]?.pan).toBeGreaterThan(0);
});

it("gives each card of the second set a sound that no other card makes", () => {
  const soundsOf = (card: (typeof CARD_IDS)[number]) =>
    beatsOf(card).flatMap(({ event, before }) => {
      // What a card starts with, so that its damage alone cannot set it apart.
      const sound = combatSound(event, "launch", before);
      return sound ? [JSON.stringify(sound.map((voice) => ({ ...voice, pan: 0 })))] : [];
    });
  const sounds = new Map(CARD_IDS.map((card) => [card, soundsOf(card)]));
  const borrowers = CARDS.filter(({ set }) => set === 2).filter(({ id }) => {
    const others = new Set([...sounds].flatMap(([other, made]) => (other === id ? [] : made)));
    return sounds.get(id)!.every((sound) => others.has(sound));
  });
  expect(borrowers.map(({ id }) => id)).toEqual([]);
});
