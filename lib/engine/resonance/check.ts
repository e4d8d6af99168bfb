import { at, containsAll, sumBy } from "@/lib/engine/core/list";
import type { Refusal } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import { ABILITY_NAMES, numbersOf, spendsHand } from "./abilities";
import { abilityRefusal, isTargeted, isUsedAlone, targetRefusal } from "./ability-options";
import { cardOf, cardValue, type CardId } from "./cards";
import { promptOf } from "./prompt";
import { handOf, limitsOf } from "./table";
import { rotationRefusal } from "./trial/rotation";
import type { AbilityUse, ResonanceAction, ResonancePrompt, ResonanceView } from "./types";

export const NO_SEAT: Refusal = { code: "no-seat", message: "Only a player at the table can do that." };
export const STALE: Refusal = { code: "stale", message: "That choice is no longer open." };

export function check(view: ResonanceView, action: ResonanceAction): Refusal | null {
  if (view.outcome) return { code: "game-over", message: "The game is over." };
  if (view.viewer === null) return NO_SEAT;
  if (at(view.seats, view.viewer).conceded) return { code: "conceded", message: "You have left this game." };
  if (action.type === "concede") return null;

  const prompt = promptOf(view);
  if (!prompt) return { code: "not-your-turn", message: "It is not your turn." };
  if (action.prompt !== prompt.id) return STALE;
  if ((action.type === "choose") === (prompt.kind === "main"))
    return { code: "wrong-action", message: prompt.text };
  if (action.type === "choose") return choiceRefusal(prompt, action.cards);
  if (action.type === "rotate") return rotationRefusal(view.trial, prompt.from, action.cards, action.plane);

  const { ability } = action;
  const cards = action.type === "play" ? action.cards : [];
  return (
    (ability && usageRefusal(view, ability, action.type === "activate")) ??
    (action.type === "play" ? sizeRefusal(cards, ability, limitsOf(view).formation) : null) ??
    handRefusal(view, prompt, ability ? [...cards, ...ability.pay] : cards)
  );
}

function choiceRefusal(prompt: ResonancePrompt, cards: readonly CardId[]): Refusal | null {
  if (!containsAll(prompt.from, cards))
    return { code: "not-offered", message: "Pick only from the cards shown." };
  if (cards.length < prompt.min || cards.length > prompt.max)
    return { code: "wrong-count", message: `Pick ${counted(prompt.max, "card")}.` };
  const total = sumBy(cards, cardValue);
  if (prompt.maxValue !== null && total > prompt.maxValue)
    return {
      code: "too-valuable",
      message: `Those values total ${total}, and the most is ${prompt.maxValue}.`,
    };
  return null;
}

function usageRefusal(view: ResonanceView, { id, pay, target }: AbilityUse, alone: boolean): Refusal | null {
  const unusable = abilityRefusal(view, view.active, id);
  if (unusable) return unusable;
  const name = ABILITY_NAMES[id];
  if (alone !== isUsedAlone(id)) {
    const when = alone ? "together with your play" : "by itself, before you pick a formation";
    return { code: "wrong-action", message: `${name} is used ${when}.` };
  }
  const { cost } = numbersOf(id, view.abilities);
  if (pay.length !== cost) {
    const message =
      cost === 0
        ? `${name} needs no cards picked to pay for it.`
        : `Pick ${counted(cost, "card")} to pay for ${name}.`;
    return { code: "wrong-cost", message };
  }
  if (!isTargeted(id))
    return target === null ? null : { code: "bad-target", message: `${name} takes no target.` };
  return target === null
    ? { code: "no-target", message: `Pick an opponent for ${name}.` }
    : targetRefusal(view, id, target);
}

function sizeRefusal(cards: readonly CardId[], ability: AbilityUse | null, most: number): Refusal | null {
  if (ability && spendsHand(ability.id))
    return cards.length === 0
      ? null
      : { code: "wrong-count", message: `${ABILITY_NAMES[ability.id]} takes the place of a formation.` };
  if (cards.length === 0)
    return { code: "wrong-count", message: "Pick at least one card: there is no passing." };
  if (cards.length > most)
    return { code: "wrong-count", message: `A formation holds at most ${most} cards.` };
  return null;
}

function handRefusal(view: ResonanceView, prompt: ResonancePrompt, spent: readonly CardId[]): Refusal | null {
  if (containsAll(prompt.from, spent)) return null;
  const { locked } = at(view.seats, view.active);
  return locked && containsAll(handOf(view), spent)
    ? { code: "locked", message: `Time Lock holds the ${cardOf(locked).name} this turn.` }
    : { code: "not-in-hand", message: "Each card must come from your hand, and can be used only once." };
}
