import type { ArenaLayout } from "@/components/combat/arena/layout";
import { advance } from "@/lib/engine/combat/advance";
import type { CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatEvent, CombatView, Pair, ShipState } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";

const AMPLE_ENERGY = 99;

/** The duel screen's ship areas at 1280×720. */
export const WIDE_LAYOUT: ArenaLayout = {
  aspect: 16 / 9,
  areas: {
    near: { left: 0.07, top: 0.29, width: 0.45, height: 0.41 },
    far: { left: 0.53, top: 0.17, width: 0.36, height: 0.37 },
  },
};

export interface Staging {
  cards: CardId[];
  jettison?: CardId[];
  seat?: Seat;
  /** What differs from two fresh Cruisers. */
  ships?: Pair<Partial<ShipState>>;
  backfires?: boolean;
}

/** An event, with the view just before it and just after. */
export interface Beat {
  event: CombatEvent;
  before: CombatView;
  after: CombatView;
}

/** Plays any cards through the real rules, whatever they cost, and returns the turn as seat 0 sees it. */
export function stagedTurn({
  cards,
  jettison = [],
  seat = 0,
  ships = [{}, {}],
  backfires = false,
}: Staging): Beat[] {
  const deck = { ship: "cruiser", cards: STARTER_DECK.cards } as const;
  const { state } = combatRules.setup(createCombatConfig([deck, deck], { firstMover: seat }), "staged");
  state.tuning = structuredClone(state.tuning);
  for (const card of cards) state.tuning.cards[card].backfireChance = backfires ? 1 : 0;
  state.ships.forEach((ship, index) => Object.assign(ship, structuredClone(ships[index])));
  Object.assign(ofSeat(state.ships, seat), {
    energy: AMPLE_ENERGY,
    handCount: cards.length + jettison.length,
  });
  ofSeat(state.piles, seat).hand = [...cards, ...jettison];

  const prompt = combatRules.prompt(combatRules.view(state, seat))?.id ?? "";
  const { events } = unwrap(combatRules.apply(state, seat, { type: "turn", prompt, play: cards, jettison }));
  const nextTurn = events.findIndex(({ type }) => type === "turn-start");
  let view = combatRules.view(state, 0);
  return events.slice(0, nextTurn < 0 ? undefined : nextTurn).map((event) => {
    const before = view;
    view = advance(before, event);
    return { event, before, after: view };
  });
}
