import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { isUsedAlone } from "./ability-options";
import { cardValue, type CardId } from "./cards";
import { MAX_FORMATION } from "./scoring";
import { rewindable, TURN_RULES, unlockedCards } from "./table";
import type { PublicGame, ResonanceAction, ResonanceDraft, ResonancePrompt, ResonanceView } from "./types";

const MAIN_TEXT = `Pick 1 to ${MAX_FORMATION} cards for your formation.`;

/** The Main phase can be asked twice in a turn: before and after an ability that is used alone. */
export function promptId(game: PublicGame): string {
  return `${game.gameNumber}.${game.turn}.${game.choice}${game.used ? "+" : ""}`;
}

export function promptOf(view: ResonanceView): ResonancePrompt | null {
  const kind = view.choice;
  if (kind === null || view.viewer !== view.active) return null;
  const { known: hand, locked } = at(view.seats, view.active);
  const ask = (
    text: string,
    from: CardId[],
    min: number,
    max = min,
    maxValue: number | null = null,
  ): ResonancePrompt => ({
    id: promptId(view),
    kind,
    from,
    min,
    max,
    maxValue,
    text,
  });

  switch (kind) {
    case "main": {
      const playable = unlockedCards(hand, locked);
      return ask(MAIN_TEXT, playable, 1, Math.min(MAX_FORMATION, playable.length));
    }
    case "order": {
      const top = view.knownTop.slice(0, view.abilities.foresight.cards);
      return ask("Put these cards back in any order, the next to be drawn first.", top, top.length);
    }
    case "lock":
      return ask(
        "Pick the card to lock for their next turn.",
        at(view.seats, view.used?.target ?? -1).known,
        1,
      );
    case "rewind": {
      const { maxValue } = view.abilities.rewind;
      const from = rewindable(view);
      return ask(`Take back cards whose values total ${maxValue} or less.`, from, 0, from.length, maxValue);
    }
    case "discard": {
      const excess = hand.length - TURN_RULES.handLimit;
      return ask(`Discard ${counted(excess, "card")} to keep ${TURN_RULES.handLimit}.`, hand, excess);
    }
  }
}

/** The action that confirms a draft of the Main phase. */
export function draftAction(view: ResonanceView, { cards, ability }: ResonanceDraft): ResonanceAction {
  const prompt = promptId(view);
  if (ability && isUsedAlone(ability.id)) return { type: "activate", prompt, ability };
  return { type: "play", prompt, cards: ability?.id === "supernova" ? [] : cards, ability };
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
