import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { victor } from "@/lib/engine/combat/duel";
import { allEffectsOf, deployEffectOf, type CardRules, type Effect } from "@/lib/engine/combat/effects";
import { plainForecast } from "@/lib/engine/combat/forecast";
import { turnAction } from "@/lib/engine/combat/legality";
import { ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatAction, CombatView } from "@/lib/engine/combat/types";
import { maxBy, without } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";

const LOW_HULL = 0.3;

/** A card that kills, else a Defense card when the hull is low, else any card, until none is affordable. */
export function easyNpc(view: CombatView, rng: Rng): CombatAction {
  const { tuning } = view;
  const own = ofSeat(view.ships, view.active);
  const { hull, handSize } = tuning.ships[own.ship];

  const play: CardId[] = [];
  let energy = own.energy;
  let options = affordable(view.hand, energy, tuning);
  while (options.length > 0) {
    const defenses = own.hull < hull * LOW_HULL ? options.filter(isDefense) : [];
    const card = killer(view, play, options) ?? pick(rng, defenses.length > 0 ? defenses : options);
    play.push(card);
    energy -= tuning.cards[card].cost;
    options = energy > 0 ? affordable(without(options, [card]), energy, tuning) : [];
  }
  const stuck = play.length === 0 && view.hand.length === handSize;
  const jettison = stuck ? [maxBy(view.hand, (card) => tuning.cards[card].cost)] : [];
  return turnAction(view, { play, jettison });
}

function affordable(cards: readonly CardId[], energy: number, tuning: Tuning): CardId[] {
  return cards.filter((card) => tuning.cards[card].cost <= energy);
}

function isDefense(card: CardId): boolean {
  return cardOf(card).category === "defense";
}

/** The hardest-hitting card that ends the duel when it follows `queued`. */
function killer(view: CombatView, queued: readonly CardId[], options: readonly CardId[]): CardId | null {
  const { hull } = ofSeat(view.ships, otherSeat(view.active));
  let best: CardId | null = null;
  let bestDamage = 0;
  for (const card of options) {
    const damage = printedDamage(view.tuning.cards[card].effects);
    if (damage <= bestDamage) continue;
    const play = [...queued, card];
    if (damageCeiling(view, play) < hull) continue;
    if (victor(plainForecast(view, { play, jettison: [] })) !== view.active) continue;
    best = card;
    bestDamage = damage;
  }
  return best;
}

function printedDamage(effects: readonly Effect[]): number {
  let damage = 0;
  for (const effect of effects) if (effect.kind === "damage") damage += effect.amount * (effect.hits ?? 1);
  return damage;
}

/** Whether a card can deal, or add to, more damage than it prints. */
function isOpenEnded(card: CardRules): boolean {
  return (
    card.triggers !== undefined ||
    allEffectsOf(card).some(
      (effect) =>
        effect.kind === "launch" ||
        (effect.kind === "damage" && effect.bonus !== undefined) ||
        (effect.kind === "gain" && effect.status === "focus"),
    )
  );
}

/** Never less than what the play would deal. Far cheaper than a forecast, and it rules most of those out. */
function damageCeiling({ ships, active, tuning }: CombatView, play: readonly CardId[]): number {
  const { ship, focus, systems, deployments } = ofSeat(ships, active);
  if (focus > 0 || systems.length > 0 || tuning.ships[ship].traits) return Infinity;
  let volley = 0;
  for (const { card } of deployments) {
    if (isOpenEnded(tuning.cards[card])) return Infinity;
    volley += printedDamage(deployEffectOf(tuning.cards[card])?.effects ?? []);
  }
  let damage = 0;
  for (const card of play) {
    if (isOpenEnded(tuning.cards[card])) return Infinity;
    const { effects } = tuning.cards[card];
    damage += printedDamage(effects);
    for (const effect of effects) {
      if (effect.kind === "deploy") volley += printedDamage(effect.effects);
      else if (effect.kind === "command") damage += volley;
    }
  }
  return damage + volley;
}
