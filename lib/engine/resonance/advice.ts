import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { ABILITY_NAMES, type AbilityId } from "./abilities";
import { rewindable, opponentsOf } from "./table";
import type { ResonanceDraft, ResonancePreview, ResonanceView } from "./types";

/** How far ahead of its best opponent a seat is, once each seat's score has moved by `changes`. */
export function leadOf(view: ResonanceView, seat: Seat, changes: readonly number[] = []): number {
  const scoreOf = (index: Seat): number => at(view.seats, index).score + (changes[index] ?? 0);
  return scoreOf(seat) - Math.max(...opponentsOf(view, seat).map(scoreOf));
}

const BOOST_NEEDS: Partial<Record<AbilityId, string>> = {
  inspire: "a Heart in the formation",
  fortify: "a Club in the formation",
  overcharge: "a low card that is linked",
  "emotional-surge": "a cluster or a chain",
};

/** Why the draft's ability would be spent for nothing, or null. The rules still allow it. */
export function wasteWarning(
  view: ResonanceView,
  { cards, ability }: ResonanceDraft,
  { abilityPoints }: ResonancePreview,
): string | null {
  if (!ability || cards.length === 0) return null;
  const need = unmetNeed(view, ability.id, cards, abilityPoints);
  return need && `${ABILITY_NAMES[ability.id]} would do nothing: it needs ${need}.`;
}

function unmetNeed(
  view: ResonanceView,
  id: AbilityId,
  formation: ResonanceDraft["cards"],
  abilityPoints: number,
): string | null {
  if (id === "rewind") {
    const isIdle = rewindable({ ...view, formation }).length === 0;
    return isIdle ? `a card of value ${view.abilities.rewind.maxValue} or less` : null;
  }
  if (id === "unshakeable") {
    // Only Flare can lower the score of a Clubs player.
    const factions = opponentsOf(view, view.active).map((seat) => at(view.seats, seat).faction);
    return factions.includes("diamonds") ? null : "an opponent who can lower your score";
  }
  return abilityPoints === 0 ? (BOOST_NEEDS[id] ?? null) : null;
}
