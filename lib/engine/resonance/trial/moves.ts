import { at, sumBy, without } from "@/lib/engine/core/list";
import { engravingOf, type CardId } from "../cards";
import { pileOf } from "../table";
import type { AbilityId, ResonanceState } from "../types";
import { drawCards, rewindCards, type Work } from "../zones";
import { piecesOf } from "./measures";
import { chargesAfter, readPlay, reckon } from "./reckon";
import { changesOf, landed, rotated } from "./rotation";
import type { Engraving } from "./terms";
import type { Plane, Trial } from "./types";

/** A quarter turn draws no card beyond this. The table and the search for a best formation rely on it. */
const FULLEST_HAND = 12;

export function withTrait(
  cards: readonly CardId[],
  engravings: readonly Engraving[],
  trait: Engraving["trait"],
): CardId[] {
  return cards.filter((card) =>
    engravings.some((one) => one.trait === trait && one.id === engravingOf(card)),
  );
}

/** Makes the change, and returns it for the event that tells of it. */
function change<After extends Partial<Trial>>(state: ResonanceState, trial: Trial, after: After): After {
  state.trial = { ...trial, ...after };
  return after;
}

/** Scores the cards on the table, or with `gain`, an ability that takes the place of a formation. */
export function scoreInTrial({ state, events }: Work, trial: Trial, gain = 0): void {
  const { formation, active: seat } = state;
  const player = at(state.seats, seat);
  const pieces = piecesOf([...formation, ...player.hand], trial);
  const used: AbilityId | null = state.used?.id ?? null;
  const play = {
    played: pieces.slice(0, formation.length),
    kept: pieces.slice(formation.length),
    ability: used,
    gain,
  };
  const reading = readPlay({ ...state, trial }, play);
  const reckoning = reckon(reading, play);
  const earned = sumBy(reckoning.firings, ({ gives, amount }) => (gives === "credits" ? amount : 0));
  player.score += reckoning.total;
  player.lastFormation = formation;
  player.drainable = reading.parts.resonance;
  events.push({
    type: "formation-scored",
    seat,
    cards: formation,
    parts: reading.parts,
    ability: reading.abilityPoints > 0 ? used : null,
    abilityPoints: reading.abilityPoints,
    change: reckoning.total,
    score: player.score,
    reckoning,
    trial: change(state, trial, {
      credits: Math.max(0, trial.credits + earned),
      relics: trial.relics.map((held) => ({ ...held, charges: chargesAfter(held, reading) })),
    }),
  });
}

export function rotate(work: Work, trial: Trial, cards: CardId[], plane: Plane): void {
  const { state, events } = work;
  const { active: seat } = state;
  const [player, pile] = [at(state.seats, seat), pileOf(state, seat)];
  player.hand = landed(player.hand, cards, plane);
  player.knownTo = player.knownTo.map(() => []);
  pile.list = landed(pile.list, cards, plane);
  events.push({
    type: "cards-rotated",
    seat,
    cards,
    plane,
    landed: cards.map((id) => rotated(id, plane)),
    trial: change(state, trial, changesOf(trial, cards, plane)),
  });
  const draws = trial.limits.rotationDraw + withTrait(cards, trial.engravings, "pivot").length;
  drawCards(work, seat, Math.max(0, Math.min(draws, FULLEST_HAND - player.hand.length)), "rotation");
}

/** Whether the turn now scored is the trial's last. */
export function isDecided({ seats, options, turn }: ResonanceState, trial: Trial): boolean {
  return at(seats, 0).score >= options.target || turn >= trial.limits.turns;
}

export function returnEngraved(work: Work, trial: Trial): void {
  const returning = withTrait(work.state.formation, trial.engravings, "returning");
  if (returning.length > 0) rewindCards(work, returning);
}

/** At the end of a turn, every card in hand is a turn older. */
export function ageHand({ state, events }: Work, trial: Trial): void {
  const { hand } = at(state.seats, state.active);
  const stillHeld = (cards: readonly CardId[]): CardId[] => without(cards, without(cards, hand));
  const after = {
    held: [...trial.held.map(stillHeld), hand],
    turned: stillHeld(trial.turned),
    rotatedThisTurn: false,
  };
  events.push({ type: "hand-aged", trial: change(state, trial, after) });
}
