import type { Viewer } from "@/lib/engine/core/contract";
import { containsAll, without } from "@/lib/engine/core/list";
import type { Refusal } from "@/lib/engine/core/result";
import { sumBy } from "../core/list";
import { cardOf, isCardId, type CardId } from "./cards";
import { hasBend, ofSeat } from "./ship-state";
import type { Tuning } from "./tuning";
import type { CombatAction, CombatDraft, CombatPrompt, CombatView, PublicDuel, ShipState } from "./types";
import { baseOf } from "./variants";

export function costOf(cards: readonly CardId[], tuning: Tuning): number {
  let cost = 0;
  for (const card of cards) cost += tuning.cards[card].cost;
  return cost;
}

/** What a ship pays for a whole queue. */
export function queueCost(ship: ShipState, cards: readonly CardId[], tuning: Tuning): number {
  if (!hasBend(ship, tuning, "third-free")) return costOf(cards, tuning);
  // The cheapest go free, so that neither reordering nor taking a card back can make a queue too costly.
  const costs = cards.map((card) => tuning.cards[card].cost).filter((cost) => cost > 0);
  return sumBy(costs.sort((a, b) => a - b).slice(Math.floor(costs.length / 3)), (cost) => cost);
}

function promptId({ turn, tuning: { fight } }: PublicDuel): string {
  return fight === undefined ? `turn-${turn}` : `fight-${fight}/turn-${turn}`;
}

export function promptOf(view: CombatView): CombatPrompt | null {
  if (turnRefusal(view)) return null;
  return { id: promptId(view), kind: "turn", energy: ofSeat(view.ships, view.active).energy };
}

/** The action that submits a draft for the turn now in play. */
export function turnAction(table: PublicDuel, { play, jettison }: CombatDraft): CombatAction {
  return { type: "turn", prompt: promptId(table), play, jettison };
}

function seatRefusal(table: PublicDuel, viewer: Viewer): Refusal | null {
  if (table.outcome) return { code: "game-over", message: "The duel is over." };
  if (viewer !== 0 && viewer !== 1) return { code: "no-seat", message: "Only the two pilots can act." };
  return null;
}

/** Why the viewer may not play any card now. */
export function turnRefusal(view: CombatView): Refusal | null {
  if (!view.outcome && view.viewer === view.active) return null;
  return seatRefusal(view, view.viewer) ?? { code: "not-your-turn", message: "It is not your turn." };
}

export function draftRefusal(view: CombatView, { play, jettison }: CombatDraft): Refusal | null {
  const ship = ofSeat(view.ships, view.active);
  const named = [...without(play, ship.ready), ...jettison];
  if (!containsAll(view.hand, named)) {
    const [missing = ""] = without(named, view.hand);
    const name = isCardId(baseOf(missing)) ? cardOf(missing as CardId).name : `"${missing}"`;
    const held = view.hand.some((card) => card === missing);
    const message = held ? `You do not hold another ${name}.` : `${name} is not in your hand.`;
    return { code: "not-in-hand", message };
  }
  const cost = queueCost(ship, play, view.tuning);
  const { energy } = ship;
  if (cost <= energy) return null;
  return { code: "too-costly", message: `The queue costs ${cost} energy, and you have ${energy}.` };
}

export function actionRefusal(view: CombatView, action: CombatAction): Refusal | null {
  if (action.type === "concede") return seatRefusal(view, view.viewer);
  const refusal = turnRefusal(view);
  if (refusal) return refusal;
  if (action.prompt !== promptId(view)) {
    return { code: "stale-prompt", message: "That move was meant for another turn." };
  }
  return draftRefusal(view, action);
}
