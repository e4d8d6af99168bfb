import { at } from "@/lib/engine/core/list";
import type { Refusal } from "@/lib/engine/core/result";
import type { CardId } from "../cards";
import { check, NO_SEAT, STALE } from "../check";
import { DECK_LIMITS, deckProblems } from "../deck";
import type { Faction } from "../factions";
import { fallback, promptOf } from "../prompt";
import { MATCH_RULES } from "./config";
import { suggestedDeck } from "./decks";
import { stageId, swapCount } from "./match";
import type { DualAction, DualPrompt, DualView, MatchPrompt } from "./types";

const TEXTS: Record<MatchPrompt["kind"], string> = {
  declare: "Declare your faction. Both are shown at the same time.",
  build: `Build a deck of ${DECK_LIMITS.minCards} to ${DECK_LIMITS.maxCards} cards from your 52, in secret.`,
  sideboard: `Swap up to ${MATCH_RULES.maxSwaps} cards with your sideboard, one for one.`,
};

export function matchPrompt(view: DualView): DualPrompt | null {
  const { stage, viewer, game } = view;
  if (stage === "play") return game && promptOf(game);
  if (stage === "over" || viewer === null || at(view.ready, viewer)) return null;
  return { id: stageId(view), kind: stage, text: TEXTS[stage] };
}

/** The viewer's faction, once declared. */
export function ownFaction(view: DualView): Faction {
  const faction = view.viewer === null ? null : view.factions[view.viewer];
  if (!faction) throw new Error("This seat has declared no faction.");
  return faction;
}

export function checkMatch(view: DualView, action: DualAction): Refusal | null {
  if (view.outcome) return { code: "game-over", message: "The match is over." };
  if (view.viewer === null) return NO_SEAT;
  switch (action.type) {
    case "concede":
      return null;
    case "play":
    case "activate":
    case "choose":
      return view.stage === "play" && view.game ? check(view.game, action) : STALE;
    case "forfeit-game":
      return view.stage === "play" && action.prompt === stageId(view) ? null : STALE;
    default:
      if (action.type !== view.stage || action.prompt !== matchPrompt(view)?.id) return STALE;
      return action.type === "declare" ? null : deckRefusal(view, action.cards);
  }
}

function deckRefusal(view: DualView, cards: readonly CardId[]): Refusal | null {
  if (view.stage === "sideboard") {
    const swaps = swapCount(view.deck, cards);
    if (cards.length !== view.deck.length)
      return {
        code: "uneven-swap",
        message: `Swaps are one for one: the deck must stay at ${view.deck.length} cards.`,
      };
    if (swaps > MATCH_RULES.maxSwaps)
      return {
        code: "too-many-swaps",
        message: `That is ${swaps} swaps, and the most is ${MATCH_RULES.maxSwaps}.`,
      };
  }
  const problems = deckProblems({ faction: ownFaction(view), cards }, "dual");
  return problems.length === 0 ? null : { code: "illegal-deck", message: problems.join(" ") };
}

export function matchFallback(view: DualView): DualAction {
  if (view.stage === "play" && view.game) return fallback(view.game);
  const prompt = stageId(view);
  if (view.stage === "declare") return { type: "declare", prompt, faction: "spades" };
  if (view.stage === "build") return { type: "build", prompt, cards: suggestedDeck(ownFaction(view)) };
  return { type: "sideboard", prompt, cards: view.deck };
}
