import type { Refusal } from "@/lib/engine/core/result";
import { optionRefusal, RUN_OVER, scenePromptId } from "@/lib/engine/run/choices";
import { RUNNER } from "@/lib/engine/run/run";
import type { CardId } from "../cards";
import { actionRefusal, promptOf } from "../legality";
import type { CombatView } from "../types";
import { canUpgrade } from "./loadout";
import type {
  ChooseAction,
  ExpeditionAction,
  ExpeditionTypes,
  ExpeditionView,
  PublicRun,
  RunOption,
} from "./types";

const CARD_SERVICES = ["upgrade", "remove", "copy"] as const;
export type CardService = (typeof CARD_SERVICES)[number];

/** What an option does to a card of the deck, if it needs one. */
export function serviceOf({ gains }: RunOption): CardService | undefined {
  return CARD_SERVICES.find((service) => gains.some(({ kind }) => kind === service));
}

/** The cards of the deck, each once, that a service can act on. */
export function cardsFor({ config, build: { deck } }: PublicRun, service: CardService): CardId[] {
  if (service === "remove" && deck.length <= config.content.numbers.smallestDeck) return [];
  return [...new Set(deck)].filter((card) => service !== "upgrade" || canUpgrade(config, card));
}

const NO_CARD: Record<CardService, string> = {
  upgrade: "No card is left to upgrade.",
  remove: "Your deck is as small as it can be.",
  copy: "You have no card to copy.",
};

/** Why an option cannot be chosen, with any card; null if it can. */
export function choiceRefusal(run: PublicRun, option: RunOption | undefined): Refusal | null {
  const { credits, hull, maxHull } = run.build;
  const refusal = optionRefusal(option, credits);
  if (refusal || !option) return refusal;
  const service = serviceOf(option);
  if (service && cardsFor(run, service).length === 0) return { code: "no-card", message: NO_CARD[service] };
  for (const gain of option.gains) {
    if (gain.kind === "hull" && hull + gain.amount < 1)
      return { code: "no-hull", message: "Your hull would not take it." };
    if (gain.kind === "hull" && option.stays && hull === maxHull)
      return { code: "no-need", message: "Your hull is whole." };
  }
  return null;
}

export function chooseAction(run: PublicRun, option: number, card?: CardId): ChooseAction {
  return { type: "choose", prompt: scenePromptId(run), option, ...(card && { card }) };
}

/** The fight that waits for a turn, if one does. */
export function activeDuel({ scenes, duel, outcome }: ExpeditionView): CombatView | null {
  return scenes.length === 0 && !outcome ? duel : null;
}

export function runPrompt(view: ExpeditionView): ExpeditionTypes["prompt"] | null {
  if (view.outcome || view.viewer !== RUNNER) return null;
  const [scene] = view.scenes;
  return scene ? { id: scenePromptId(view), kind: scene.kind } : view.duel && promptOf(view.duel);
}

export function runRefusal(view: ExpeditionView, action: ExpeditionAction): Refusal | null {
  if (view.outcome) return RUN_OVER;
  if (view.viewer !== RUNNER) return { code: "no-seat", message: "Only the pilot can act." };
  if (action.type === "concede") return null;

  const [scene] = view.scenes;
  if (action.type === "turn" && !scene && view.duel) return actionRefusal(view.duel, action);
  if (action.type === "turn" || !scene || action.prompt !== scenePromptId(view)) {
    return { code: "stale-prompt", message: "That was meant for another moment." };
  }
  const option = scene.options[action.option];
  const refusal = choiceRefusal(view, option);
  const service = option && serviceOf(option);
  if (refusal || !service || (action.card && cardsFor(view, service).includes(action.card))) return refusal;
  return { code: "no-card", message: `Choose a card of your deck to ${service}.` };
}
