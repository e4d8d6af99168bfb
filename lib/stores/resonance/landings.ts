import { maxBy } from "@/lib/engine/core/list";
import type { CardId } from "@/lib/engine/resonance/cards";
import { handOf } from "@/lib/engine/resonance/table";
import {
  bestFormation,
  rotationOptions,
  type BestFormation,
  type RotationOption,
} from "@/lib/engine/resonance/trial/outlook";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import type { ResonanceView, TrialView } from "@/lib/engine/resonance/types";

export function isTrial(view: ResonanceView): view is TrialView {
  return view.trial !== undefined;
}

/** Each landing takes a search of the hand, and the table asks for them on every hover. */
const searched = new WeakMap<TrialView, Map<string, RotationOption[]>>();

/** Where a quarter turn can take these cards, and what the hand could then score. */
export function landingsOf(view: TrialView, cards: readonly CardId[]): RotationOption[] {
  if (cards.length === 0) return [];
  const known = searched.get(view) ?? new Map<string, RotationOption[]>();
  const landings = known.get(cards.join()) ?? rotationOptions(view, cards);
  searched.set(view, known.set(cards.join(), landings));
  return landings;
}

export function bestLanding(view: TrialView, cards: readonly CardId[]): RotationOption | null {
  const landings = landingsOf(view, cards);
  return landings.length > 0 ? maxBy(landings, ({ best }) => best.total) : null;
}

export function landingIn(
  view: TrialView,
  cards: readonly CardId[],
  { from, to }: Plane,
): RotationOption | null {
  return landingsOf(view, cards).find(({ plane }) => plane.from === from && plane.to === to) ?? null;
}

const unturned = new WeakMap<TrialView, BestFormation>();

/** What the hand can score as it is. */
export function bestAsHeld(view: TrialView): BestFormation {
  const best = unturned.get(view) ?? bestFormation(view, handOf(view));
  unturned.set(view, best);
  return best;
}
