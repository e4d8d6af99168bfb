import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, without } from "@/lib/engine/core/list";
import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import { abilityOf, numbersOf, type AbilityId } from "@/lib/engine/resonance/abilities";
import { targetsOf } from "@/lib/engine/resonance/ability-options";
import type { CardId } from "@/lib/engine/resonance/cards";
import { check } from "@/lib/engine/resonance/check";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { PLANES, rotationRefusal } from "@/lib/engine/resonance/trial/rotation";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import type {
  ResonanceAction,
  ResonanceDraft,
  ResonancePrompt,
  ResonanceView,
  TrialView,
} from "@/lib/engine/resonance/types";
import { bestLanding, isTrial } from "./landings";

/** With a plane, the cards are picked for a quarter turn and not for a formation. */
export interface TableDraft extends ResonanceDraft {
  plane?: Plane;
}

/** A prompt, with what the player has picked so far. Outside the Main phase only `draft.cards` is used. */
export interface Choosing {
  view: ResonanceView;
  prompt: ResonancePrompt;
  draft: TableDraft;
}

export const EMPTY_DRAFT: TableDraft = { cards: [], ability: null };

/** Whether the armed ability leaves room for a formation in the same confirm. */
export function takesFormation({ ability }: ResonanceDraft): boolean {
  return !ability || abilityOf(ability.id).timing === "with-formation";
}

/** Cards still to be picked as the armed ability's cost. */
export function costDue(view: ResonanceView, { ability }: ResonanceDraft): number {
  return ability ? numbersOf(ability.id, view.abilities).cost - ability.pay.length : 0;
}

/** Foresight's cards as they would go back, top card first. */
export function orderOf({ prompt, draft }: Omit<Choosing, "view">): CardId[] {
  return [...draft.cards, ...without(prompt.from, draft.cards)];
}

export function actionOf({ view, prompt, draft }: Choosing): ResonanceAction {
  if (draft.plane) return { type: "rotate", prompt: prompt.id, cards: draft.cards, plane: draft.plane };
  if (prompt.kind === "main") return draftAction(view, draft);
  const cards = prompt.kind === "order" ? orderOf({ prompt, draft }) : draft.cards;
  return { type: "choose", prompt: prompt.id, cards };
}

export function draftOf(action: ResonanceAction): TableDraft {
  return {
    cards: "cards" in action ? action.cards : [],
    ability: "ability" in action ? action.ability : null,
    ...(action.type === "rotate" && { plane: action.plane }),
  };
}

export function refusalOf(choosing: Choosing): Refusal | null {
  return check(choosing.view, actionOf(choosing));
}

/** A picked card pays any cost that is due, and otherwise joins the answer. */
export function pickCard(choosing: Choosing, card: CardId): Result<TableDraft> {
  const { view, prompt, draft } = choosing;
  if (draft.plane && isTrial(view)) {
    const cards = [...draft.cards, card];
    const refusal = rotationRefusal(view.trial, prompt.from, cards);
    return refusal ? { ok: false, refusal } : accept(turning(view, cards));
  }
  if (prompt.kind === "order")
    return accept({ ...draft, cards: [card, ...without(orderOf(choosing), [card])] });
  if (prompt.kind === "main") return pickFromHand(choosing, card);

  const cards = prompt.max === 1 && prompt.min === 1 ? [card] : [...draft.cards, card];
  const refusal = check(view, { type: "choose", prompt: prompt.id, cards });
  if (refusal?.code === "not-offered") return refuse(refusal.code, prompt.text);
  const unfinished = cards.length < prompt.min;
  return refusal && !unfinished ? { ok: false, refusal } : accept({ ...draft, cards });
}

function pickFromHand({ view, prompt, draft }: Choosing, card: CardId): Result<ResonanceDraft> {
  const { ability } = draft;
  const spent = [...draft.cards, ...(ability?.pay ?? [])];
  const withCard = { ...draft, cards: [...draft.cards, card] };
  if (!without(prompt.from, spent).includes(card)) {
    const copies = [...spent.filter((id) => id === card), card];
    const refusal = check(view, draftAction(view, { cards: copies, ability: null }));
    if (refusal) return { ok: false, refusal };
  }
  if (ability && costDue(view, draft) > 0)
    return accept({ ...draft, ability: { ...ability, pay: [...ability.pay, card] } });
  // Reaching for a formation puts down an ability that cannot go with one.
  if (!takesFormation(draft)) return accept({ cards: [card], ability: null });
  if (withCard.cards.length > prompt.max)
    return refuse("formation-full", `A formation holds at most ${counted(prompt.max, "card")}.`);
  return accept(withCard);
}

export function putBack(draft: TableDraft, card: CardId, from: "cards" | "pay"): TableDraft {
  const { cards, ability } = draft;
  if (from === "cards") return { ...draft, cards: without(cards, [card]) };
  return { cards, ability: ability && { ...ability, pay: without(ability.pay, [card]) } };
}

/** Arms an ability, aimed at the leading opponent that it can reach, or puts down the one that is armed. */
export function toggleAbility({ view, draft }: Omit<Choosing, "prompt">, id: AbilityId): ResonanceDraft {
  if (draft.ability?.id === id) return { ...draft, ability: null };
  const targets = targetsOf(view, view.active, id);
  const target = targets.length > 0 ? maxBy(targets, (seat) => at(view.seats, seat).score) : null;
  const armed = { cards: draft.plane ? [] : draft.cards, ability: { id, pay: [], target } };
  return takesFormation(armed) ? armed : { ...armed, cards: [] };
}

export function aimAt(draft: ResonanceDraft, target: Seat): ResonanceDraft {
  return { ...draft, ability: draft.ability && { ...draft.ability, target } };
}

/** Aimed where the hand would score most. */
function turning(view: TrialView, cards: CardId[]): TableDraft {
  return { cards, ability: null, plane: bestLanding(view, cards)?.plane ?? at(PLANES, 0) };
}

/** Starts a quarter turn, with the picked cards if they can all be turned, or puts down the one that is begun. */
export function toggleTurning({ view, prompt, draft }: Choosing & { view: TrialView }): TableDraft {
  if (draft.plane) return EMPTY_DRAFT;
  return turning(view, rotationRefusal(view.trial, prompt.from, draft.cards) ? [] : draft.cards);
}
