import type { CardId } from "@/lib/engine/combat/cards";
import { victor } from "@/lib/engine/combat/duel";
import { deployEffectOf, type CardRules, type Effect } from "@/lib/engine/combat/effects";
import { isPoints } from "@/lib/engine/combat/expedition/refit";
import { forecasts, plainForecast } from "@/lib/engine/combat/forecast";
import { damageDealt } from "@/lib/engine/combat/ship-state";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatView, Pair, ShipState } from "@/lib/engine/combat/types";
import { baseOf, isUpgrade } from "@/lib/engine/combat/variants";
import { maxBy, sumBy, without } from "@/lib/engine/core/list";
import { RUNNER } from "@/lib/engine/run/run";
import type { Appraisal } from "../appraiser";
import { bestQueue, likelyPlays, type Judge } from "../drafts";

/**
 * In points of damage dealt. The forecast plays the hostile's reply, so every effect shows in the ships by
 * itself; these only say what is left to weigh.
 */
const WORTH = {
  win: 25,
  loss: -1000,
  hull: 2,
  shield: 1.2,
  energy: 3.5,
  card: 1.5,
  /** One of anything that is counted rather than measured in points: a dodge, a draw, Armour. */
  count: 3,
  /** The share of what a deployment or a system promises that is expected to come. */
  later: 0.8,
  /** Keeping a card costs a fresh one, which is better than junk and than most cheap leftovers. */
  keptJunk: -3,
  keptCheap: -0.4,
};
/** Below this much hull, each point counts double or more. */
const LOW_HULL = 12;
/** What a point of energy deals, for guessing how long a fight has left. */
const DAMAGE_PER_ENERGY = 7;
const LONGEST_HORIZON = 5;

function pointsOf(effects: readonly Effect[], tuning: Tuning): number {
  return sumBy(effects, (effect) => {
    if (effect.kind === "launch") return 2 * WORTH.count;
    if (!("amount" in effect)) return WORTH.count;
    const amount = effect.amount + (effect.bonus?.amount ?? 0);
    if (effect.kind === "burn") return amount * tuning.burnDamage;
    return amount * (effect.kind === "damage" ? (effect.hits ?? 1) : isPoints(effect) ? 1 : WORTH.count);
  });
}

/** What a lasting card promises in the next `turns`, taking each trigger to fire about once a turn. */
function promiseOf(rules: CardRules, turns: number, tuning: Tuning): number {
  const triggered = sumBy(rules.triggers ?? [], ({ when, spends, effects }) => {
    const isOnce = spends || when === "leaves" || when === "expires";
    return pointsOf(effects, tuning) * (isOnce ? Math.min(1, turns) : turns);
  });
  return triggered + turns * pointsOf(deployEffectOf(rules)?.effects ?? [], tuning);
}

function lastingWorth({ deployments, systems, burn }: ShipState, horizon: number, tuning: Tuning): number {
  let worth = -Math.min(burn, horizon) * tuning.burnDamage;
  for (const { card, turnsLeft } of deployments)
    worth += promiseOf(tuning.cards[card], Math.min(turnsLeft, horizon), tuning);
  for (const { card } of systems) worth += promiseOf(tuning.cards[card], horizon, tuning);
  return WORTH.later * worth;
}

function standing([own, foe]: Pair<ShipState>, { tuning }: CombatView): number {
  const hull = WORTH.hull * (own.hull + LOW_HULL * Math.sqrt(own.hull / LOW_HULL));
  if (foe.hull === 0) return hull + WORTH.shield * own.shield + WORTH.win;

  const left = foe.hull + foe.shield;
  const { energyPerTurn, bends } = tuning.ships[own.ship];
  const horizon = Math.min(left / (DAMAGE_PER_ENERGY * energyPerTurn), LONGEST_HORIZON);
  const kept = bends?.includes("keep-barrier") ? own.barrier : 0;
  return (
    hull +
    WORTH.shield * (own.shield + kept) -
    (left + foe.barrier / 2) +
    WORTH.energy * own.nextEnergy +
    WORTH.card * own.handCount +
    WORTH.count * own.focus +
    own.stable +
    lastingWorth(own, horizon, tuning) -
    WORTH.shield * lastingWorth(foe, horizon, tuning)
  );
}

function keptWorth(card: CardId, { tuning, ships }: CombatView): number {
  const { cost } = tuning.cards[card];
  const isJunk = card !== baseOf(card) && !isUpgrade(card);
  if (isJunk || cost > tuning.ships[ships[RUNNER].ship].energyPerTurn + 1) return WORTH.keptJunk;
  return cost < 3 ? WORTH.keptCheap : 0;
}

/** Rates a turn by where it leaves the fight once the hostile has replied. */
export function tactician(view: CombatView): Judge {
  return {
    view,
    appraise(draft: CombatDraft, kept: readonly CardId[]): Appraisal {
      let value = sumBy(kept, (card) => keptWorth(card, view));
      for (const { chance, duel } of forecasts(view, draft)) {
        const isLost = victor(duel) === 1 - RUNNER;
        // Among lost turns, the one that comes closest.
        value += chance * (isLost ? WORTH.loss - duel.ships[1].hull : standing(duel.ships, view));
      }
      return { draft, value, fillsHand: true };
    },
  };
}

/** The best of the likely plays, each with its weak leftovers jettisoned; then with none or all of them; then reordered. */
export function plannedTurn(view: CombatView): CombatDraft {
  const { hand } = view;
  const judge = tactician(view);
  const rate = (play: CardId[], jettison: CardId[]): Appraisal =>
    judge.appraise({ play, jettison }, without(hand, [...play, ...jettison]));
  const tidy: Judge = {
    view,
    appraise: ({ play }, kept) =>
      rate(
        play,
        kept.filter((card) => keptWorth(card, view) < 0),
      ),
  };
  const best = (appraisals: Appraisal[]): Appraisal => maxBy(appraisals, ({ value }) => value);

  const choice = best(likelyPlays(tidy));
  const { play, jettison } = choice.draft;
  const others = [[], without(hand, play)].filter(({ length }) => length !== jettison.length);
  return bestQueue(judge, best([choice, ...others.map((cards) => rate(play, cards))])).draft;
}

/** Rates a turn by the damage in its forecast, and then by how much it plays. */
export function gunner(view: CombatView): Judge {
  return {
    view,
    appraise(draft) {
      const value = damageDealt(plainForecast(view, draft).events, RUNNER) + draft.play.length / 10;
      return { draft, value, fillsHand: false };
    },
  };
}
