import { deployEffectOf, type CardRules, type Effect } from "@/lib/engine/combat/effects";
import { MOST_FIRINGS } from "@/lib/engine/combat/resolve";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatView } from "@/lib/engine/combat/types";
import { sumBy } from "@/lib/engine/core/list";

/** What a forecast costs before any card, in effects. */
const EMPTY_TURN = 5;

function stepsOf(effects: readonly Effect[], command: number): number {
  return sumBy(effects, (effect) => {
    if (effect.kind === "command") return 1 + command;
    return effect.kind === "damage" ? (effect.hits ?? 1) : 1;
  });
}

function deployedSteps(card: CardRules): number {
  return stepsOf(deployEffectOf(card)?.effects ?? [], 0);
}

/** What the triggers of these cards may add to a turn. They can set each other off, so it grows as the square. */
function triggeredSteps(cards: readonly CardRules[]): number {
  const triggers = cards.flatMap((card) => card.triggers ?? []);
  if (triggers.length === 0) return 0;
  const firings = Math.min(triggers.length ** 2, MOST_FIRINGS);
  return (firings * sumBy(triggers, ({ effects }) => stepsOf(effects, 0))) / triggers.length;
}

/** About how many effects `rankedPlays` resolves, found without resolving any. It errs high. */
export function weighingWork({ hand, ships, active, tuning }: CombatView): number {
  const { energy, deployments } = ofSeat(ships, active);
  const cards = hand.map((id) => tuning.cards[id]).filter(({ cost }) => cost <= energy);
  const deployed =
    sumBy(deployments, ({ card }) => deployedSteps(tuning.cards[card])) + sumBy(cards, deployedSteps);

  const lasting = ships.flatMap((ship) => [...ship.systems, ...ship.deployments]);
  const triggered = triggeredSteps([...cards, ...lasting.map(({ card }) => tuning.cards[card])]);

  // One for each affordable set of cards. A card that may backfire doubles the forecasts of a set.
  const forecasts = [{ count: 1, spent: 0, steps: EMPTY_TURN + deployed + triggered }];
  for (const { cost, effects, backfire } of cards) {
    const added = 1 + stepsOf(effects, deployed);
    for (const { count, spent, steps } of forecasts.filter((forecast) => forecast.spent + cost <= energy)) {
      forecasts.push({ count: backfire ? 2 * count : count, spent: spent + cost, steps: steps + added });
    }
  }
  return sumBy(forecasts, ({ count, steps }) => count * steps);
}
