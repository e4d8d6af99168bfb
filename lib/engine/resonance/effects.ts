import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { abilityOf, numbersOf, spendsHand } from "./abilities";
import { boostPoints } from "./boosts";
import { cardOf, cardsOfSuit, cardValue, sortCards, type CardId } from "./cards";
import { FACTION_POINTS } from "./factions";
import { scoreCards } from "./scoring";
import { opponentsOf, unlockedCards } from "./table";
import { scoreInTrial } from "./trial/moves";
import type { AbilityUse, ScoreCause } from "./types";
import { discardCards, lookAtDeck, takeFromHand, type Work } from "./zones";

/** @deprecated Import these from `./zones`. */
export { lockCard, orderDeck, rewindCards } from "./zones";

/** Pays for an ability and does what it does at once. A boost acts when the formation is scored. */
export function activateAbility(work: Work, { id, pay, target }: AbilityUse): void {
  const { state, events } = work;
  const { active: seat } = state;
  const ability = abilityOf(id);
  const numbers = numbersOf(id, state.abilities);
  const user = at(state.seats, seat);
  const readyIn = state.round + numbers.cooldown + 1;
  user.readyIn = { ...user.readyIn, [id]: readyIn };
  state.used = { id, target };
  events.push({ type: "ability-used", seat, ability: id, target, readyIn });

  const cards = spendsHand(id) ? unlockedCards(user.hand, user.locked) : pay;
  discardCards(work, seat, cards, spendsHand(id) ? id : "cost");
  const spent = sumBy(cards, cardValue);
  if (target !== null) {
    const victim = at(state.seats, target);
    if (ability.target?.loss) {
      const loss = Math.min(ability.target.loss(numbers, spent, victim), victim.score);
      changeScore(work, target, -loss, id);
      if (ability.target.steals) changeScore(work, seat, loss, id);
    }
    Object.assign(victim, ability.marks?.target);
  }
  if (ability.gain && state.trial) scoreInTrial(work, state.trial, ability.gain(numbers, spent));
  else if (ability.gain) changeScore(work, seat, ability.gain(numbers, spent), id);
  Object.assign(user, ability.marks?.user);
  ability.effect?.(numbers, work, id);
  if (ability.timing === "alone") openChoice(work);
}

/** Asks the choice that follows this turn's ability, if it has one with anything to choose. */
export function openChoice(work: Work): boolean {
  const { used, abilities } = work.state;
  if (!used) return false;
  const { choice } = abilityOf(used.id);
  if (!choice?.open(numbersOf(used.id, abilities), work, used.id)) return false;
  work.state.choice = choice.kind;
  return true;
}

function changeScore({ state, events }: Work, seat: Seat, change: number, cause: ScoreCause): void {
  const holder = at(state.seats, seat);
  holder.score += change;
  events.push({ type: "score-changed", seat, source: state.active, cause, change, score: holder.score });
}

export function layFormation(work: Work, picked: readonly CardId[]): void {
  const { state, events } = work;
  state.formation = sortCards(picked);
  takeFromHand(work, state.active, picked);
  events.push({ type: "formation-played", seat: state.active, cards: state.formation });
}

function scoreFormation({ state, events }: Work): void {
  const { active: seat, formation, used } = state;
  const player = at(state.seats, seat);
  const cards = formation.map(cardOf);
  const parts = scoreCards(cards, player.faction, state.options.scoring);
  const abilityPoints = used ? boostPoints(used.id, cards, parts, state.abilities) : 0;
  const ability = used && abilityPoints > 0 ? used.id : null;
  const change = parts.total + abilityPoints;
  player.score += change;
  player.lastFormation = formation;
  player.drainable = parts.resonance;
  events.push({
    type: "formation-scored",
    seat,
    cards: formation,
    parts,
    ability,
    abilityPoints,
    change,
    score: player.score,
  });
}

/** Scores the cards on the table, then runs the passives that they set off. */
export function resonate(work: Work): void {
  const { state } = work;
  const { active: seat, formation } = state;
  if (state.trial) scoreInTrial(work, state.trial);
  else scoreFormation(work);

  for (const opponent of opponentsOf(state, seat)) {
    const hearts =
      at(state.seats, opponent).faction === "hearts" ? cardsOfSuit(formation, "hearts").length : 0;
    if (hearts > 0) changeScore(work, opponent, hearts * FACTION_POINTS.perOpposingHeart, "empathy");
  }
  if (at(state.seats, seat).faction === "spades" && formation.some((id) => cardOf(id).suit === "spades"))
    lookAtDeck(work, seat, 1, "glimpse");
}

export function releaseLock({ state, events }: Work, seat: Seat): void {
  const holder = at(state.seats, seat);
  if (holder.locked === null) return;
  events.push({ type: "card-unlocked", seat, card: holder.locked });
  holder.locked = null;
}
