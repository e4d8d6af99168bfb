import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { plainForecast } from "@/lib/engine/combat/forecast";
import { EMPTY_DRAFT } from "@/lib/engine/combat/preview";
import { bothSeats, ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { CombatEvent, CombatState, CombatTypes } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { forkRng, shuffled, type Rng } from "@/lib/engine/core/rng";
import { counted, listed } from "@/lib/engine/core/words";
import { Z_95 } from "../interval";
import type { Matchup, Oddsmaker, Standing, Wager } from "../oddsmaker";
import { playOut } from "../play-out";
import { meanOf } from "../search";
import { bestDraft } from "./drafts";
import { appraiserOf, winChance as learnedChance } from "./evaluate";
import { names } from "./habits";
import { harmTo, health, idleTurns } from "./threats";

type DuelWager = Wager<CombatTypes>;

const PLAYOUTS = { matchup: 220, position: 50, review: 6000 };
/** Turns of both sides that a rollout plays before the NPCs' learned value rates the position. */
const HORIZON = 4;

function playTurns(start: CombatState, turns: number, { player, rng }: DuelWager): CombatState {
  let state = start;
  while (!state.outcome && state.turn < start.turn + turns) {
    const { active } = state;
    state = unwrap(rules.apply(state, active, player(rules.view(state, active), rng))).state;
  }
  return state;
}

/** The learned value flatters the side to move, so each side rates the duel once, a turn apart. */
function rollout(start: CombatState, wager: DuelWager): number {
  const first = playTurns(start, HORIZON - 1, wager);
  const second = playTurns(first, 1, wager);
  return (learnedChance(first, wager.seat) + learnedChance(second, wager.seat)) / 2;
}

/** A deck's form is how far its win rate is above even. */
function matchup(deal: () => CombatState, wager: DuelWager): Matchup {
  const winners = range(PLAYOUTS.matchup).map(() => playOut(rules, deal(), wager.player, wager.rng).winner);
  const { mean, standardError } = meanOf(
    winners.map((winner) => (winner === null ? 0.5 : Number(winner === wager.seat))),
  );
  const form = bothSeats((seat) => (seat === wager.seat ? mean - 0.5 : 0.5 - mean));
  return { chance: mean, margin: Z_95 * standardError, form };
}

function reshuffled(state: CombatState, rng: Rng): CombatState {
  const piles = bothSeats((seat) => {
    const own = ofSeat(state.piles, seat);
    return { ...own, deck: shuffled(rng, own.deck.toSorted()), rng: forkRng(rng) };
  });
  return { ...state, piles, luck: forkRng(rng) };
}

function winChance(state: CombatState, wager: DuelWager): number {
  return meanOf(range(PLAYOUTS.position).map(() => rollout(reshuffled(state, wager.rng), wager))).mean;
}

/** In damage, roughly, and only to choose which reasons to give. */
const WORTH = { card: 5, system: 8, evenToCertain: 60, noticeable: 5 };
/** Turns of both sides over which damage counts as on its way. */
const TURNS_AHEAD = 5;

/** The most that one card of a hand would take from the other ship now, whatever it costs. */
function heaviestBlow(state: CombatState, seat: Seat): { card: string; amount: number } {
  const blow = (play: typeof EMPTY_DRAFT.play): number =>
    harmTo(plainForecast({ ...state, active: seat }, { play, jettison: [] }).events, otherSeat(seat)).amount;
  const blows = ofSeat(state.piles, seat).hand.map((card) => ({
    card: names([card]),
    amount: blow([card]) - blow([]),
  }));
  return maxBy([{ card: "", amount: 0 }, ...blows], ({ amount }) => amount);
}

function canFinish(state: CombatState): boolean {
  return bestDraft(appraiserOf(rules.view(state, state.active))).value === 1;
}

/** At the start of the seat's own turn. */
function standing(state: CombatState, seat: Seat, form: readonly number[]): Standing {
  const passed = plainForecast(state, EMPTY_DRAFT);
  const ahead = [
    ...passed.events,
    ...idleTurns({ ...state, ships: passed.ships }, otherSeat(seat), TURNS_AHEAD),
  ];

  const assetsOf = (side: Seat): Standing["unseen"] => {
    const [own, foe] = [ofSeat(state.ships, side), ofSeat(state.ships, otherSeat(side))];
    const [who, whose, whom, theirs] =
      side === seat ? ["you", "your", "them", "their"] : ["they", "their", "you", "your"];
    const coming = harmTo(ahead, otherSeat(side));
    const blow = heaviestBlow(state, side);
    // The seat to move has had its draw, and the other has not.
    const cards = own.handCount - foe.handCount + (side === seat ? -1 : 1);
    const systems = own.systems
      .map(({ card }) => card)
      .filter((card) => !coming.sources.includes(names([card])));
    return [
      {
        worth: coming.amount,
        text: `${coming.amount} damage was already on its way to ${whom} from ${listed(coming.sources)}`,
      },
      {
        worth: own.handCount > foe.handCount + 1 ? WORTH.card * cards : 0,
        text: `${who} held ${counted(own.handCount, "card")} to ${theirs} ${foe.handCount}`,
      },
      {
        worth: blow.amount >= health(foe) ? blow.amount : blow.amount / 3,
        text: `${who} held ${blow.card}, good for ${blow.amount} damage`,
      },
      {
        worth: WORTH.system * systems.length,
        text: `${who} had ${names(systems)} installed`,
      },
      { worth: own.barrier, text: `${who} had ${own.barrier} Barrier up` },
      {
        worth: WORTH.evenToCertain * at(form, side),
        text: `${whose} deck and ship are favoured in this matchup`,
      },
      { worth: side === seat ? WORTH.noticeable : 0, text: "you were next to fire" },
    ]
      .filter(({ worth }) => worth >= WORTH.noticeable)
      .map(({ worth, text }) => ({ text, worth: side === seat ? worth : -worth }));
  };

  const [own, foe] = [health(ofSeat(state.ships, seat)), health(ofSeat(state.ships, otherSeat(seat)))];
  return {
    scoreboard: `You had ${own} hull and shield to their ${foe}`,
    lead: Math.abs(own - foe) >= WORTH.noticeable ? Math.sign(own - foe) : 0,
    unseen: canFinish(state)
      ? [{ worth: foe, text: "you held the cards to finish it this turn" }]
      : [...assetsOf(seat), ...assetsOf(otherSeat(seat))],
  };
}

function fortune(events: readonly CombatEvent[], seat: Seat): string | null {
  const backfires = events.flatMap((event) =>
    event.type === "backfire"
      ? `${event.seat === seat ? "your" : "their"} ${names([event.cause.card])} backfired`
      : [],
  );
  const draws = [otherSeat(seat), seat].flatMap((side) => {
    const cards = events.flatMap((event) =>
      event.type === "draw" && event.seat === side ? (event.cards ?? []) : [],
    );
    return cards.length > 0 ? `${side === seat ? "you" : "they"} drew ${names(cards)}` : [];
  });
  return (backfires.length > 0 ? backfires : draws).join(", and ") || null;
}

export const combatOddsmaker: Oddsmaker<CombatTypes> = {
  matchup,
  reshuffled,
  winChance,
  rollout,
  rollouts: () => PLAYOUTS.review,
  standing,
  fortune,
};
