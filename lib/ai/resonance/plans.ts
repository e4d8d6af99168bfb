import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import { FACTION_ABILITIES, type AbilityId } from "@/lib/engine/resonance/abilities";
import { abilityRefusal, isUsedAlone, restingFor, targetsOf } from "@/lib/engine/resonance/ability-options";
import { boostPoints } from "@/lib/engine/resonance/boosts";
import { cardValue, CENTER_VALUE, type CardId } from "@/lib/engine/resonance/cards";
import { FACTION_POINTS } from "@/lib/engine/resonance/factions";
import { opponentsOf } from "@/lib/engine/resonance/table";
import type { ResonanceDraft, ResonanceView } from "@/lib/engine/resonance/types";
import {
  cardsIn,
  formationsOf,
  placeOf,
  sizeOf,
  subsetsOf,
  wholeHand,
  type Formation,
  type Mask,
} from "./formations";
import { raceOf, type Race } from "./race";
import { Shortlist } from "./shortlist";
import { WEIGHTS } from "./weights";
import { handWorth, nextCardWorth, type Worth } from "./worth";

interface Turn {
  view: ResonanceView;
  hand: CardId[];
  values: number[];
  /** The cards that may be played or pay a cost. */
  free: Mask;
  formations: Formation[];
  worth: Worth;
  race: Race;
  /** What a point lost by one opponent is worth: less at a fuller table. */
  spite: number;
  /** What playing a Heart gives away. */
  heartGift: number;
  best: Shortlist<ResonanceDraft>;
}

/** One way to pay for and aim an ability, and what it brings whatever the formation. */
interface Use {
  id: AbilityId;
  pay: Mask;
  target: Seat | null;
  /** Points scored now, and damage done now. */
  points: number;
  damage: number;
  /** What it gains for later turns, less the cost of its cooldown. */
  future: number;
}

/** The most promising ways to play the Main phase, best first. */
export function planTurn(view: ResonanceView, limit: number): ResonanceDraft[] {
  const seat = view.active;
  const { known: hand, locked, faction } = at(view.seats, seat);
  const free = wholeHand(hand) & ~(locked ? 1 << hand.lastIndexOf(locked) : 0);
  const all = formationsOf(hand, faction, view.options.scoring);
  const race = raceOf(view);
  const opponents = opponentsOf(view, seat);
  const spite = 1 / opponents.length;
  const empaths = opponents.filter((other) => at(view.seats, other).faction === "hearts").length;
  const turn: Turn = {
    view,
    hand,
    values: hand.map(cardValue),
    free,
    formations: locked ? all.filter(({ mask }) => (mask & free) === mask) : all,
    worth: handWorth(view, seat, hand, all, race.usable),
    race,
    spite,
    heartGift: empaths * spite * FACTION_POINTS.perOpposingHeart,
    best: new Shortlist(limit),
  };

  weighFormations(turn, null);
  for (const id of FACTION_ABILITIES[faction]) {
    if (view.used || restingFor(view, seat, id) > 0 || abilityRefusal(view, seat, id)) continue;
    for (const use of usesOf(turn, id)) {
      if (id === "supernova") weighSupernova(turn, use);
      else weighFormations(turn, use);
    }
  }
  return turn.best.items();
}

function usesOf(turn: Turn, id: AbilityId): Use[] {
  const { view, hand, free, race, spite } = turn;
  const { cost, cooldown } = view.abilities[id];
  const targets = targetsOf(view, view.active, id);
  const target = targets.length > 0 ? maxBy(targets, (seat) => at(view.seats, seat).score) : null;
  const future =
    laterGain(turn, id) - WEIGHTS.restingTurn * Math.min(cooldown, race.turnsLeft) * (isMinor(id) ? 0 : 1);
  if (id === "unshakeable" && future <= 0) return [];

  const payments = cost === 0 ? [0] : subsetsOf(free).filter((mask) => sizeOf(mask) === cost);
  return payments.map((pay) => {
    const use = { id, pay, target, points: 0, damage: 0, future };
    if (target === null) return use;
    const { score, drainable } = at(view.seats, target);
    if (id === "drain") use.points = Math.min(drainable, view.abilities.drain.maxPoints, score);
    const flared =
      id === "flare" ? view.abilities.flare.multiplier * sumBy(cardsIn(hand, pay), cardValue) : 0;
    use.damage = spite * (use.points + Math.min(flared, score));
    return use;
  });
}

/** These gain about the same whenever they are used, so there is no better moment to wait for. */
function isMinor(id: AbilityId): boolean {
  return isUsedAlone(id) || id === "unshakeable";
}

function laterGain({ view, spite }: Turn, id: AbilityId): number {
  if (id === "foresight") return WEIGHTS.foresight;
  if (id === "time-lock") return WEIGHTS.timeLock * spite;
  if (id !== "unshakeable") return 0;
  const threatened = opponentsOf(view, view.active).some((seat) => {
    const { faction, readyIn } = at(view.seats, seat);
    return faction === "diamonds" && (readyIn.flare ?? 0) <= view.round + 1;
  });
  return threatened ? (view.abilities.flare.multiplier * CENTER_VALUE) / 2 : 0;
}

function weighFormations(turn: Turn, use: Use | null): void {
  const { view, hand, worth, race, best, heartGift } = turn;
  const pay = use?.pay ?? 0;
  const held = wholeHand(hand) ^ pay;
  const drawn = use?.id === "growth" ? range(hand.length).map((size) => growthWorth(view, size)) : null;
  for (const { mask, cards, score } of turn.formations) {
    if (mask & pay) continue;
    const kept = held ^ mask;
    let points = score.total;
    let future = worth[kept] ?? 0;
    if (use) {
      points += use.points + boostPoints(use.id, cards, score, view.abilities);
      if (use.id === "rewind") future = worthAfterRewind(turn, kept, mask, view.abilities.rewind.maxValue);
      else if (drawn) future += at(drawn, sizeOf(kept));
      future += use.future;
    }
    let value = race.value(points, future) + (use?.damage ?? 0);
    if (!best.admits(value)) continue;
    for (const card of cards) if (card.suit === "hearts") value -= heartGift;
    best.add(value, draftOf(hand, use && isUsedAlone(use.id) ? 0 : mask, use));
  }
}

/** The best hand that taking some of the `played` cards back can leave. */
function worthAfterRewind(turn: Turn, kept: Mask, played: Mask, budget: number): number {
  let best = turn.worth[kept] ?? 0;
  for (let rest = played; rest !== 0; rest &= rest - 1) {
    const card = rest & -rest;
    const left = budget - (turn.values[placeOf(card)] ?? 0);
    if (left >= 0) best = Math.max(best, worthAfterRewind(turn, kept | card, rest ^ card, left));
  }
  return best;
}

function growthWorth(view: ResonanceView, held: number): number {
  return sumBy(range(view.abilities.growth.cards), (drawn) => nextCardWorth(view, held + drawn));
}

function weighSupernova({ view, hand, free, worth, race, best }: Turn, use: Use): void {
  const points = view.abilities.supernova.multiplier * sumBy(cardsIn(hand, free), cardValue);
  best.add(race.value(points, at(worth, wholeHand(hand) ^ free) + use.future), draftOf(hand, 0, use));
}

function draftOf(hand: readonly CardId[], mask: Mask, use: Use | null): ResonanceDraft {
  return {
    cards: cardsIn(hand, mask),
    ability: use && { id: use.id, pay: cardsIn(hand, use.pay), target: use.target },
  };
}
