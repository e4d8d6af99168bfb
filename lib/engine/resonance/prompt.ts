import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { abilityOf, numbersOf, spendsHand } from "./abilities";
import { isUsedAlone } from "./ability-options";
import { cardValue } from "./cards";
import { limitsOf, unlockedCards } from "./table";
import type { PublicGame, ResonanceAction, ResonanceDraft, ResonancePrompt, ResonanceView } from "./types";

/** The Main phase can be asked again in a turn: before and after an ability that is used alone, or a quarter turn. */
export function promptId(game: PublicGame): string {
  return `${game.gameNumber}.${game.turn}.${game.choice}${game.used ? "+" : ""}${game.trial ? `/${game.trial.rotations}` : ""}`;
}

export function promptOf(view: ResonanceView): ResonancePrompt | null {
  const kind = view.choice;
  if (kind === null || view.viewer !== view.active) return null;
  const { known: hand, locked } = at(view.seats, view.active);
  const id = promptId(view);
  const { formation, handLimit } = limitsOf(view);
  if (kind === "main") {
    const from = unlockedCards(hand, locked);
    return {
      id,
      kind,
      from,
      min: 1,
      max: Math.min(formation, from.length),
      maxValue: null,
      text: `Pick 1 to ${formation} cards for your formation.`,
    };
  }
  if (kind === "discard") {
    const excess = hand.length - handLimit;
    const text = `Discard ${counted(excess, "card")} to keep ${handLimit}.`;
    return { id, kind, from: hand, min: excess, max: excess, maxValue: null, text };
  }
  const asked =
    view.used && abilityOf(view.used.id).choice?.prompt(numbersOf(view.used.id, view.abilities), view);
  return asked ? { id, kind, ...asked } : null;
}

/** The action that confirms a draft of the Main phase. */
export function draftAction(view: ResonanceView, { cards, ability }: ResonanceDraft): ResonanceAction {
  const prompt = promptId(view);
  if (ability && isUsedAlone(ability.id)) return { type: "activate", prompt, ability };
  return { type: "play", prompt, cards: spendsHand(ability?.id) ? [] : cards, ability };
}

export function fallback(view: ResonanceView): ResonanceAction {
  const prompt = promptOf(view);
  if (!prompt) throw new Error("This seat has no choice to make.");
  const from =
    prompt.kind === "order" ? prompt.from : prompt.from.toSorted((a, b) => cardValue(a) - cardValue(b));
  const cards = from.slice(0, prompt.min);
  return prompt.kind === "main"
    ? { type: "play", prompt: prompt.id, cards, ability: null }
    : { type: "choose", prompt: prompt.id, cards };
}
