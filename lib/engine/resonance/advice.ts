import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { abilityOf, numbersOf } from "./abilities";
import { situationOf } from "./ability-options";
import { opponentsOf } from "./table";
import type { ResonanceDraft, ResonancePreview, ResonanceView } from "./types";

/** How far ahead of its best opponent a seat is, once each seat's score has moved by `changes`. */
export function leadOf(view: ResonanceView, seat: Seat, changes: readonly number[] = []): number {
  const scoreOf = (index: Seat): number => at(view.seats, index).score + (changes[index] ?? 0);
  return scoreOf(seat) - Math.max(...opponentsOf(view, seat).map(scoreOf));
}

/** Why the draft's ability would be spent for nothing, or null. The rules still allow it. */
export function wasteWarning(
  view: ResonanceView,
  { cards, ability }: ResonanceDraft,
  { abilityPoints }: ResonancePreview,
): string | null {
  if (!ability || cards.length === 0) return null;
  const { name, boost, unmetNeed } = abilityOf(ability.id);
  const need =
    unmetNeed?.(numbersOf(ability.id, view.abilities), cards, situationOf(view)) ??
    (abilityPoints === 0 && boost?.needs);
  return need ? `${name} would do nothing: it needs ${need}.` : null;
}
