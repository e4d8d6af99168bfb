import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { abilityOf } from "@/lib/engine/resonance/abilities";
import { situationOf } from "@/lib/engine/resonance/ability-options";
import { ACE_VALUE, CARDS, CENTER_VALUE, KING_VALUE, type Card } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";
import { opponentsOf, TURN_RULES } from "@/lib/engine/resonance/table";
import type { AbilityId, ResonanceView } from "@/lib/engine/resonance/types";
import { SYNERGIES, type DeckProfile, type Draws } from "./draws";
import type { FormationTable } from "./formation-table";

/**
 * What the NPCs can notice about the end of a turn. Training finds what each is worth. No feature names a card or
 * an ability, and each is scaled to be about 1.
 */
export const FEATURES = {
  /** Summed over the kept cards. `next` and `later` are about the cards to be drawn. */
  card: [
    "value",
    "low",
    "own suit",
    "own suit × value",
    "boost",
    "returnable",
    "synergy with deck",
    "link next",
    "link later",
  ],
  /** Summed over each two of them. */
  pair: [
    "synergy",
    "in phase",
    "twins",
    "link",
    "link in own suit",
    "link extended next",
    "link extended later",
    "gap",
    "gap filled next",
    "gap filled later",
  ],
  size: ["kept", "kept²", "kept × richness", "kept² × richness", "none kept", "full"],
  /** What the best formation among them scores above its cards' usual share, and the best of the others. */
  formation: ["best", "second best"],
  rest: ["rests 1 or more", "rests 2 or more", "rests 3 or more", "turns of rest"],
  /** Of the ability used this turn: all that it does beyond points, kept cards and its rest. */
  use: [
    "used",
    "richness",
    "per opponent",
    "hand size",
    "hand size²",
    "target's hand size",
    "shared deck",
    "threat",
  ],
} as const;

type Group = keyof typeof FEATURES;

export const FEATURE_NAMES = Object.entries(FEATURES).flatMap(([group, names]) =>
  names.map((name) => `${group}: ${name}`),
);

/** Where each group begins in a block of weights. */
export const STARTS = Object.fromEntries(
  Object.keys(FEATURES).map((group) => [
    group,
    FEATURE_NAMES.findIndex((name) => name.startsWith(`${group}:`)),
  ]),
) as Record<Group, number>;

/** Points are counted in tens. */
export const POINT_SCALE = 0.1;
const TYPICAL_PAIR = 25;
const PHASE_MATCH = Float64Array.from(CARDS.flatMap((a) => CARDS.map((b) => Math.cos(a.phase - b.phase))));

/** What a hand is seen against. */
export interface Setting {
  view: ResonanceView;
  seat: Seat;
  faction: Faction;
  formations: FormationTable;
  deck: DeckProfile;
  draws: Draws;
}

function richnessOf({ deck }: Setting): number {
  return (deck.meanPair - TYPICAL_PAIR) * POINT_SCALE;
}

/** The chance of drawing the card just under `low` or just over `high` in their suit. */
function neighbourChance(chances: Float64Array, low: Card, high: Card): number {
  const under = low.value > ACE_VALUE ? (chances[low.index - 1] ?? 0) : 0;
  const over = high.value < KING_VALUE ? (chances[high.index + 1] ?? 0) : 0;
  return Math.min(1, under + over);
}

/** Each of these writes its group's features into `out`, in order, from `start`. */
export function writeCard(
  { faction, deck, draws, formations }: Setting,
  card: Card,
  out: Float64Array,
  start: number,
): void {
  const { value, index } = card;
  const height = (value - CENTER_VALUE) / CENTER_VALUE;
  const isOwn = card.suit === faction ? 1 : 0;
  let place = start;
  out[place++] = height;
  out[place++] = height < 0 ? height * height : 0;
  out[place++] = isOwn;
  out[place++] = isOwn * height;
  out[place++] = (formations.cardBoosts[index] ?? 0) * POINT_SCALE;
  out[place++] = formations.returnable[index] ?? 0;
  out[place++] = (deck.affinity[index] ?? 0) * POINT_SCALE;
  out[place++] = neighbourChance(draws.next, card, card);
  out[place] = neighbourChance(draws.later, card, card);
}

export function writePair(
  { view, faction, draws }: Setting,
  first: Card,
  second: Card,
  out: Float64Array,
  start: number,
): void {
  const low = first.index < second.index ? first : second;
  const high = low === first ? second : first;
  const apart = low.suitIndex === high.suitIndex ? high.value - low.value : -1;
  const pair = low.index * CARDS.length + high.index;
  let place = start;
  out[place++] = (SYNERGIES[view.options.scoring][pair] ?? 0) * POINT_SCALE;
  out[place++] = PHASE_MATCH[pair] ?? 0;
  out[place++] = apart === 0 ? 1 : 0;
  out[place++] = apart === 1 ? 1 : 0;
  out[place++] = apart === 1 && low.suit === faction ? 1 : 0;
  out[place++] = apart === 1 ? neighbourChance(draws.next, low, high) : 0;
  out[place++] = apart === 1 ? neighbourChance(draws.later, low, high) : 0;
  out[place++] = apart === 2 ? 1 : 0;
  out[place++] = apart === 2 ? Math.min(1, draws.next[low.index + 1] ?? 0) : 0;
  out[place] = apart === 2 ? Math.min(1, draws.later[low.index + 1] ?? 0) : 0;
}

export function writeSize(setting: Setting, size: number, out: Float64Array, start: number): void {
  const { handLimit } = TURN_RULES;
  const richness = richnessOf(setting);
  const squared = (size * size) / handLimit;
  let place = start;
  out[place++] = size;
  out[place++] = squared;
  out[place++] = size * richness;
  out[place++] = squared * richness;
  out[place++] = size === 0 ? 1 : 0;
  out[place] = size === handLimit ? 1 : 0;
}

export function writeRest(rest: number, out: Float64Array, start: number): void {
  let place = start;
  out[place++] = rest >= 1 ? 1 : 0;
  out[place++] = rest >= 2 ? 1 : 0;
  out[place++] = rest >= 3 ? 1 : 0;
  out[place] = rest;
}

export function writeUse(
  setting: Setting,
  id: AbilityId,
  target: Seat | null,
  out: Float64Array,
  start: number,
): void {
  const { view, seat } = setting;
  const threats = abilityOf(id).marks?.user ? situationOf(view).threats() : [];
  const spare = (at(view.seats, seat).handSize - TURN_RULES.handLimit) / TURN_RULES.draw;
  let threat = 0;
  for (const { loss, readyIn } of threats) if (readyIn <= view.round + 1) threat = Math.max(threat, loss);
  let place = start;
  out[place++] = 1;
  out[place++] = richnessOf(setting);
  out[place++] = 1 / opponentsOf(view, seat).length;
  out[place++] = spare;
  out[place++] = spare * spare;
  out[place++] = target === null ? 0 : at(view.seats, target).handSize / TURN_RULES.handLimit;
  out[place++] = view.format === "shared" ? 1 : 0;
  out[place] = threat * POINT_SCALE;
}
