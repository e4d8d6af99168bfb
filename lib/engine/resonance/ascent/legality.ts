import type { Refusal } from "@/lib/engine/core/result";
import { optionRefusal, RUN_OVER, scenePromptId } from "@/lib/engine/run/choices";
import { RUNNER } from "@/lib/engine/run/run";
import { CENTER_VALUE, cardValue, engravingOf, type CardId } from "../cards";
import { check, NO_SEAT, STALE } from "../check";
import { promptOf } from "../prompt";
import { rotated } from "../trial/rotation";
import type { Plane } from "../trial/types";
import type { TrialView } from "../types";
import { freeSlots, type RunBuild } from "./trials";
import type {
  AscentAction,
  AscentOption,
  AscentTypes,
  AscentView,
  Gain,
  PublicAscent,
  SellAction,
  TakeAction,
} from "./types";

/** The cards of the deck, each once, that a gain can act on; null for one that acts on none. */
export function cardsFor({ config, build: { deck } }: RunBuild, gain: Gain | undefined): CardId[] | null {
  const cards = [...new Set(deck)];
  if (gain?.kind === "remove") return deck.length > config.content.numbers.smallestDeck ? cards : [];
  if (gain?.kind === "rotate") return cards.filter((card) => cardValue(card) !== CENTER_VALUE);
  return gain?.kind === "engraving" ? cards.filter((card) => engravingOf(card) !== gain.engraving) : null;
}

/** Why an option cannot be taken, with any card; null if it can. */
export function choiceRefusal(run: RunBuild, option: AscentOption | undefined): Refusal | null {
  const refusal = optionRefusal(option, run.build.credits);
  const gain = option?.gains[0];
  if (refusal || !gain) return refusal;
  if (gain.kind === "relic" && run.build.relics.some(({ relic }) => relic.id === gain.relic))
    return { code: "owned", message: "You already hold that relic." };
  if (gain.kind === "relic" && freeSlots(run) === 0)
    return { code: "no-slot", message: "You have no room for another relic. Sell one first." };
  if (cardsFor(run, gain)?.length !== 0) return null;
  const message =
    gain.kind === "remove" ? "Your deck is as small as it can be." : "No card of your deck can take that.";
  return { code: "no-card", message };
}

export function takeAction(run: PublicAscent, option: number, card?: CardId, plane?: Plane): TakeAction {
  return { type: "take", prompt: scenePromptId(run), option, ...(card && { card }), ...(plane && { plane }) };
}

export function sellAction(run: PublicAscent, relic: string): SellAction {
  return { type: "sell", prompt: scenePromptId(run), relic };
}

/** The trial that waits for a move, if one does. */
export function openTrial({ scenes, game, outcome }: AscentView): TrialView | null {
  return scenes.length === 0 && !outcome ? (game as TrialView | null) : null;
}

export function ascentPrompt(view: AscentView): AscentTypes["prompt"] | null {
  if (view.outcome || view.viewer !== RUNNER) return null;
  const [scene] = view.scenes;
  return scene ? { id: scenePromptId(view), kind: scene.kind } : view.game && promptOf(view.game);
}

export function ascentRefusal(view: AscentView, action: AscentAction): Refusal | null {
  if (view.outcome) return RUN_OVER;
  if (view.viewer !== RUNNER) return NO_SEAT;
  if (action.type === "concede") return null;

  const [scene] = view.scenes;
  if (action.type !== "take" && action.type !== "sell")
    return view.game && !scene ? check(view.game, action) : STALE;
  if (!scene || action.prompt !== scenePromptId(view)) return STALE;
  if (action.type === "sell")
    return view.build.relics.some(({ relic }) => relic.id === action.relic)
      ? null
      : { code: "no-relic", message: "You do not hold that relic." };

  const option = scene.options[action.option];
  const refusal = choiceRefusal(view, option);
  const gain = option?.gains[0];
  const cards = cardsFor(view, gain);
  if (refusal || !cards) return refusal;
  const { card, plane } = action;
  if (!card || !cards.includes(card))
    return { code: "no-card", message: "Choose a card of your deck for it." };
  const moves = plane && plane.from !== plane.to && rotated(card, plane) !== card;
  return gain?.kind !== "rotate" || moves
    ? null
    : { code: "off-plane", message: "Choose where the card should land." };
}
