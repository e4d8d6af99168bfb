import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy, without } from "@/lib/engine/core/list";
import { boostPoints } from "./boosts";
import { cardOf, cardsOfSuit, cardValue, sortCards, type CardId } from "./cards";
import { FACTION_POINTS } from "./factions";
import { scoreCards } from "./scoring";
import { opponentsOf, pileIndex, pileOf, unionOf, unlockedCards, withCards } from "./table";
import type { AbilityUse, ScoreCause } from "./types";
import { discardCards, drawCards, lookAtDeck, takeFromHand, type Work } from "./zones";

/** Pays for an ability and does what it does at once. Boosts and Rewind act when the formation is scored. */
export function activateAbility(work: Work, { id, pay, target }: AbilityUse): void {
  const { state, events } = work;
  const { active: seat, abilities } = state;
  const user = at(state.seats, seat);
  const readyIn = state.round + abilities[id].cooldown + 1;
  user.readyIn = { ...user.readyIn, [id]: readyIn };
  state.used = { id, target };
  events.push({ type: "ability-used", seat, ability: id, target, readyIn });
  discardCards(work, seat, pay, "cost");

  if (id === "foresight") {
    if (lookAtDeck(work, seat, abilities.foresight.cards, id) > 1) state.choice = "order";
  } else if (id === "growth") drawCards(work, seat, abilities.growth.cards, id);
  else if (id === "unshakeable") user.shielded = true;
  else if (id === "supernova") supernova(work);
  else if (target !== null) {
    if (id === "time-lock") lookAtHand(work, target);
    else if (id === "drain") drain(work, target);
    else changeScore(work, target, -abilities.flare.multiplier * sumBy(pay, cardValue), "flare");
  }
}

function lookAtHand({ state, events }: Work, target: Seat): void {
  const holder = at(state.seats, target);
  holder.knownTo = holder.knownTo.with(state.active, holder.hand);
  state.choice = "lock";
  events.push({ type: "hand-seen", seat: state.active, target, cards: holder.hand });
}

function drain(work: Work, target: Seat): void {
  const victim = at(work.state.seats, target);
  const points = Math.min(victim.drainable, work.state.abilities.drain.maxPoints, victim.score);
  victim.drainable = 0;
  changeScore(work, target, -points, "drain");
  changeScore(work, work.state.active, points, "drain");
}

function supernova(work: Work): void {
  const { active: seat, abilities, seats } = work.state;
  const user = at(seats, seat);
  const cards = unlockedCards(user.hand, user.locked);
  discardCards(work, seat, cards, "supernova");
  user.lastFormation = [];
  user.drainable = 0;
  changeScore(work, seat, abilities.supernova.multiplier * sumBy(cards, cardValue), "supernova");
}

function changeScore({ state, events }: Work, seat: Seat, wanted: number, cause: ScoreCause): void {
  const holder = at(state.seats, seat);
  const change = Math.max(wanted, -holder.score);
  holder.score += change;
  events.push({ type: "score-changed", seat, source: state.active, cause, change, score: holder.score });
}

export function layFormation(work: Work, picked: readonly CardId[]): void {
  const { state, events } = work;
  state.formation = sortCards(picked);
  takeFromHand(work, state.active, picked);
  events.push({ type: "formation-played", seat: state.active, cards: state.formation });
}

/** Scores the cards on the table, then runs the passives that they set off. */
export function resonate(work: Work): void {
  const { state, events } = work;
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

  for (const opponent of opponentsOf(state, seat)) {
    const hearts =
      at(state.seats, opponent).faction === "hearts" ? cardsOfSuit(formation, "hearts").length : 0;
    if (hearts > 0) changeScore(work, opponent, hearts * FACTION_POINTS.perOpposingHeart, "empathy");
  }
  if (player.faction === "spades" && cards.some((card) => card.suit === "spades"))
    lookAtDeck(work, seat, 1, "glimpse");
}

export function orderDeck({ state, events }: Work, cards: CardId[]): void {
  const seat = state.active;
  const pile = pileOf(state, seat);
  pile.deck = [...cards, ...pile.deck.slice(cards.length)];
  state.seats.forEach((other, index) => {
    if (index !== seat && pileIndex(state, index) === pileIndex(state, seat)) other.foreseen = 0;
  });
  events.push({ type: "deck-ordered", seat, count: cards.length, cards });
}

export function lockCard({ state, events }: Work, card: CardId): void {
  const target = state.used?.target ?? -1;
  const holder = at(state.seats, target);
  holder.locked = card;
  holder.knownTo = holder.knownTo.map((known) => unionOf(known, [card]));
  events.push({ type: "card-locked", seat: state.active, target, card });
}

export function releaseLock({ state, events }: Work, seat: Seat): void {
  const holder = at(state.seats, seat);
  if (holder.locked === null) return;
  events.push({ type: "card-unlocked", seat, card: holder.locked });
  holder.locked = null;
}

export function rewindCards({ state, events }: Work, cards: CardId[]): void {
  const player = at(state.seats, state.active);
  state.formation = without(state.formation, cards);
  player.hand = withCards(player.hand, cards);
  player.knownTo = player.knownTo.map((known) => withCards(known, cards));
  events.push({ type: "cards-rewound", seat: state.active, cards });
}
