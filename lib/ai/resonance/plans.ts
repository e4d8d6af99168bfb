import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import {
  abilitiesOf,
  abilityOf,
  numbersOf,
  spendsHand,
  type AbilityId,
} from "@/lib/engine/resonance/abilities";
import {
  abilityRefusal,
  isUsedAlone,
  restingFor,
  situationOf,
  targetsOf,
} from "@/lib/engine/resonance/ability-options";
import { boostPoints } from "@/lib/engine/resonance/boosts";
import { cardValue, type CardId } from "@/lib/engine/resonance/cards";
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
  /** The points that opponents gain for each Heart played. */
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
  /** How many cards it draws, and the total value of the played cards that it returns to hand. */
  drawn: number;
  takenBack: number;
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
  for (const id of abilitiesOf(faction, view.abilities)) {
    if (view.used || restingFor(view, seat, id) > 0 || abilityRefusal(view, seat, id)) continue;
    for (const use of usesOf(turn, id)) {
      if (spendsHand(id)) weighWholeHand(turn, use);
      else weighFormations(turn, use);
    }
  }
  return turn.best.items();
}

function usesOf(turn: Turn, id: AbilityId): Use[] {
  const { view, hand, free, race, spite } = turn;
  const ability = abilityOf(id);
  const numbers = numbersOf(id, view.abilities);
  const targets = targetsOf(view, view.active, id);
  const target = targets.length > 0 ? maxBy(targets, (seat) => at(view.seats, seat).score) : null;
  const later = ability.npc?.worth?.(numbers, situationOf(view));
  if (later !== undefined && later <= 0) return [];
  // What is used alone gains about the same at any moment, so there is no better one to wait for.
  const future =
    later ?? (isUsedAlone(id) ? 0 : -WEIGHTS.restingTurn * Math.min(numbers.cooldown, race.turnsLeft));

  const drawn = ability.npc?.cardsDrawn?.(numbers) ?? 0;
  const takenBack = ability.npc?.valueTakenBack?.(numbers) ?? 0;
  const victim = target === null ? null : at(view.seats, target);
  const payments = numbers.cost === 0 ? [0] : subsetsOf(free).filter((mask) => sizeOf(mask) === numbers.cost);
  return payments.map((pay) => {
    const spent = sumBy(cardsIn(hand, spendsHand(id) ? free : pay), cardValue);
    const loss = victim ? Math.min(ability.target?.loss?.(numbers, spent, victim) ?? 0, victim.score) : 0;
    const points = (ability.gain?.(numbers, spent) ?? 0) + (ability.target?.steals ? loss : 0);
    return { id, pay, target, points, damage: spite * loss, future, drawn, takenBack };
  });
}

function weighFormations(turn: Turn, use: Use | null): void {
  const { view, hand, worth, race, best, heartGift } = turn;
  const pay = use?.pay ?? 0;
  const held = wholeHand(hand) ^ pay;
  const drawn = use?.drawn ? range(hand.length).map((size) => drawWorth(view, size, use.drawn)) : null;
  const isBoosted = use !== null && abilityOf(use.id).boost !== undefined;
  for (const { mask, cards, score } of turn.formations) {
    if (mask & pay) continue;
    const kept = held ^ mask;
    let points = score.total;
    let future = worth[kept] ?? 0;
    if (use) {
      points += use.points + (isBoosted ? boostPoints(use.id, cards, score, view.abilities) : 0);
      if (use.takenBack > 0) future = worthAfterTakingBack(turn, kept, mask, use.takenBack);
      if (drawn) future += at(drawn, sizeOf(kept));
      future += use.future;
    }
    let value = race.value(points, future) + (use?.damage ?? 0);
    if (!best.admits(value)) continue;
    for (const card of cards) if (card.suit === "hearts") value -= heartGift;
    best.add(value, draftOf(hand, use && isUsedAlone(use.id) ? 0 : mask, use));
  }
}

/** The best hand that taking some of the `played` cards back can leave. */
function worthAfterTakingBack(turn: Turn, kept: Mask, played: Mask, budget: number): number {
  let best = turn.worth[kept] ?? 0;
  for (let rest = played; rest !== 0; rest &= rest - 1) {
    const card = rest & -rest;
    const left = budget - (turn.values[placeOf(card)] ?? 0);
    if (left >= 0) best = Math.max(best, worthAfterTakingBack(turn, kept | card, rest ^ card, left));
  }
  return best;
}

function drawWorth(view: ResonanceView, held: number, count: number): number {
  return sumBy(range(count), (drawn) => nextCardWorth(view, held + drawn));
}

function weighWholeHand({ hand, free, worth, race, best }: Turn, use: Use): void {
  const future = at(worth, wholeHand(hand) ^ free) + use.future;
  best.add(race.value(use.points, future) + use.damage, draftOf(hand, 0, use));
}

function draftOf(hand: readonly CardId[], mask: Mask, use: Use | null): ResonanceDraft {
  return {
    cards: cardsIn(hand, mask),
    ability: use && { id: use.id, pay: cardsIn(hand, use.pay), target: use.target },
  };
}
