import { at, containsAll, without } from "@/lib/engine/core/list";
import { numbersOf, spendsHand } from "./abilities";
import { abilityRefusal, isTargeted, isUsedAlone, targetRefusal } from "./ability-options";
import { check } from "./check";
import { draftAction, promptOf } from "./prompt";
import { sample } from "./sample";
import { MAX_FORMATION, scoreFormation } from "./scoring";
import { handOf } from "./table";
import { scorePlay } from "./turn";
import type { AbilityUse, ResonanceDraft, ResonancePreview, ResonanceView } from "./types";
import { beginWork } from "./zones";

/** Points never depend on hidden cards, so the real effects run on any state that agrees with the view. */
export function preview(view: ResonanceView, draft: ResonanceDraft): ResonancePreview {
  const seat = view.viewer ?? view.active;
  const refusal = check(view, draftAction(view, draft));
  const ability = draft.ability && isUsable(view, draft.ability) ? draft.ability : null;
  const cards = spendsHand(ability?.id) || draft.cards.length > MAX_FORMATION ? [] : draft.cards;
  const score = scoreFormation(cards, at(view.seats, seat).faction, view.options.scoring);
  const changes = view.seats.map((_, index) => (index === seat ? score.total : 0));
  let handAfter = without(handOf(view), cards).length;

  const prompt = promptOf(view);
  if (prompt?.kind === "main" && containsAll(prompt.from, cards)) {
    const work = beginWork(sample(view, [1, 2, 3, 4]));
    scorePlay(work, { cards, ability });
    work.state.seats.forEach((after, index) => (changes[index] = after.score - at(view.seats, index).score));
    handAfter = at(work.state.seats, seat).hand.length;
    const scored = work.events.find((event) => event.type === "formation-scored");
    if (scored?.reckoning) {
      const { parts, abilityPoints, reckoning, change } = scored;
      return { refusal, score: parts, abilityPoints, total: change, reckoning, changes, handAfter };
    }
  }
  const total = at(changes, seat);
  return { refusal, score, abilityPoints: total - score.total, total, changes, handAfter };
}

/** Enough of an ability is chosen to show what it would do. */
function isUsable(view: ResonanceView, { id, pay, target }: AbilityUse): boolean {
  if (view.viewer !== view.active || isUsedAlone(id) || abilityRefusal(view, view.active, id)) return false;
  if (pay.length > numbersOf(id, view.abilities).cost) return false;
  return isTargeted(id) ? target !== null && !targetRefusal(view, id, target) : target === null;
}
