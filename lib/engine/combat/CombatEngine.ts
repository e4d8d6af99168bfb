import * as z from "zod/mini";
import type { Outcome, Rules, Seat, Step, Viewer } from "@/lib/engine/core/contract";
import { accept, type Result } from "@/lib/engine/core/result";
import { copyRng, createRng, random, randomBelow, shuffled } from "@/lib/engine/core/rng";
import { cardIdSchema } from "./cards";
import { combatConfigSchema } from "./config";
import { DECK_SIZE } from "./deck";
import { emit, isDecided, openDuel, victor, type Duel } from "./duel";
import { actionRefusal, promptOf, turnAction } from "./legality";
import { EMPTY_DRAFT, preview } from "./preview";
import { sample } from "./sample";
import { bothSeats, freshShip, ofSeat, otherSeat } from "./ship-state";
import { extraShieldAgainst } from "./tuning";
import { finishTurn, startTurn } from "./turn";
import type {
  CombatAction,
  CombatConfig,
  CombatEvent,
  CombatState,
  CombatTypes,
  CombatView,
  Piles,
} from "./types";

const cardsSchema = z.array(cardIdSchema).check(z.maxLength(DECK_SIZE));

const actionSchema: z.ZodMiniType<CombatAction> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("turn"),
    prompt: z.string().check(z.maxLength(40)),
    play: cardsSchema,
    jettison: cardsSchema,
  }),
  z.object({ type: z.literal("concede") }),
]);

function setup(config: CombatConfig, seed: string): Step<CombatTypes> {
  const { decks, tuning } = config;
  // The coin has its own stream: who starts is public, and must say nothing about later backfires.
  const firstMover = config.firstMover ?? randomBelow(createRng(seed, "coin"), 2);
  const ships = bothSeats((seat) => freshShip(ofSeat(decks, seat).ship, tuning));
  const piles = bothSeats((seat): Piles => {
    const decklist = ofSeat(decks, seat).cards;
    const rng = createRng(seed, `deck-${seat}`);
    const order = config.stacked ? decklist : shuffled(rng, decklist);
    const { handCount } = ofSeat(ships, seat);
    return { decklist, hand: order.slice(0, handCount), deck: order.slice(handCount), rng };
  });
  const luck = createRng(seed, "luck");
  const { state, duel } = forkDuel({
    tuning,
    turn: 1,
    active: firstMover,
    firstMover,
    ships,
    outcome: null,
    piles,
    luck,
  });

  const target = otherSeat(firstMover);
  const shield = extraShieldAgainst(ofSeat(decks, firstMover).ship, tuning);
  const after = { shield: ofSeat(ships, target).shield + shield };
  emit(duel, { type: "coin-flip", seat: firstMover, target, shield, after });
  startTurn(duel, firstMover, 1);
  return { state, events: duel.events };
}

/** A copy of the state, and the duel through which to change it. */
export function forkDuel(before: CombatState): { state: CombatState; duel: Duel } {
  const { tuning, turn, active, firstMover, outcome } = before;
  const luck = copyRng(before.luck);
  const piles = bothSeats((seat): Piles => {
    const { decklist, hand, deck, rng } = ofSeat(before.piles, seat);
    return { decklist, hand, deck, rng: copyRng(rng) };
  });
  const duel = openDuel(before, { piles, luck }, (chance) => random(luck) < chance);
  return { state: { tuning, turn, active, firstMover, ships: duel.ships, outcome, piles, luck }, duel };
}

function apply(before: CombatState, seat: Seat, action: CombatAction): Result<Step<CombatTypes>> {
  const refusal = actionRefusal(view(before, seat), action);
  if (refusal) return { ok: false, refusal };
  if (action.type === "concede") return accept(endDuel(before, [], otherSeat(seat), "conceded"));

  const { state, duel } = forkDuel(before);
  finishTurn(duel, seat, action);
  const goesOn = !isDecided(duel) && state.turn < state.tuning.turnLimit;
  if (goesOn) {
    state.turn++;
    state.active = otherSeat(seat);
    startTurn(duel, state.active, state.turn);
  }
  const { events } = duel;
  return accept(
    goesOn && !isDecided(duel) ? { state, events } : endDuel(state, events, victor(duel), "played"),
  );
}

export function endDuel(
  state: CombatState,
  events: readonly CombatEvent[],
  winner: Seat | null,
  reason: Outcome["reason"],
): Step<CombatTypes> {
  const outcome = { winner, reason, turns: state.turn, firstMover: state.firstMover };
  return { state: { ...state, outcome }, events: [...events, { type: "game-over", outcome }] };
}

function view(state: CombatState, viewer: Viewer): CombatView {
  const { tuning, turn, active, firstMover, ships, outcome } = state;
  const own = viewer === null ? undefined : state.piles[viewer];
  const hand = own?.hand ?? [];
  return { viewer, tuning, turn, active, firstMover, ships, outcome, hand, decklist: own?.decklist ?? [] };
}

function redact(event: CombatEvent, viewer: Viewer): CombatEvent {
  if (event.type === "game-over" || event.target === viewer) return event;
  const { hand, decklist, ...open } = event;
  return open.type === "draw" ? { ...open, cards: null } : open;
}

export const combatRules: Rules<CombatTypes> = {
  id: "combat",
  version: 1,
  upgrades: {},
  configSchema: combatConfigSchema,
  actionSchema,
  seatCount: () => 2,
  setup,
  apply,
  waitingOn: (state) => (state.outcome ? [] : [state.active]),
  view,
  redact,
  outcome: (state) => state.outcome,
  prompt: promptOf,
  check: actionRefusal,
  preview,
  fallback: (seen) => turnAction(seen, EMPTY_DRAFT),
  sample,
};
