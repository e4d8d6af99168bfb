import { at, range, sumBy } from "@/lib/engine/core/list";
import type { Rng } from "@/lib/engine/core/rng";
import { abilityOptions } from "@/lib/engine/resonance/ability-options";
import { cardOf, cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { draftAction, promptId, promptOf } from "@/lib/engine/resonance/prompt";
import { piecesOf, type Piece } from "@/lib/engine/resonance/trial/measures";
import { playOf } from "@/lib/engine/resonance/trial/outlook";
import { readPlay, totalOf } from "@/lib/engine/resonance/trial/reckon";
import {
  changesOf,
  planesFor,
  rotated,
  rotationsLeft,
  whyNoRotation,
} from "@/lib/engine/resonance/trial/rotation";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import type { ResonanceAction, ResonancePrompt, TrialView } from "@/lib/engine/resonance/types";
import { cardsAt, leastUseful, plansOf, sizeOf, surveyOf, takenBack, type Plan, type Survey } from "./plans";

/** What a quarter turn must add to the best formation, while there are turns left to use it in. */
const ROTATION_PRICE = 0.15;
/** How many formations the landed cards are tried in. */
const HOMES = 4;

export interface Style {
  /** How many guesses at the next draw it plans with. */
  samples: number;
  rotates: boolean;
}

export interface Rotation {
  cards: CardId[];
  plane: Plane;
  /** Of the best formation found for the landed cards. */
  score: number;
}

/** Quarter turns of one or two cards, best first. */
export function rotationsOf({ view, hand, formations }: Survey): Rotation[] {
  const { trial } = view;
  if (whyNoRotation(trial)) return [];
  const places = range(hand.length);
  const pairs =
    trial.limits.rotationCards < 2
      ? []
      : places.flatMap((first) => places.slice(first + 1).map((second) => [first, second]));
  const table = { ...view, trial: { ...trial, ...changesOf(trial, [], { from: "spades", to: "hearts" }) } };
  return [...places.map((place) => [place]), ...pairs]
    .flatMap((moved) => {
      const cards = moved.map((place) => at(hand, place).id);
      const planes = planesFor(cards);
      if (planes.length === 0) return [];
      const bits = sumBy(moved, (place) => 1 << place);
      const homes: number[] = [];
      for (const { picks } of formations) {
        if (!(picks & bits) && sizeOf(picks) + moved.length <= trial.limits.formation)
          homes.push(picks | bits);
        if (homes.length === HOMES) break;
      }
      return planes.map((plane) => {
        const landed = hand.map((piece, place): Piece => {
          if (!moved.includes(place)) return piece;
          const id = rotated(piece.id, plane);
          return { ...piece, id, card: cardOf(id), turned: true };
        });
        return {
          cards,
          plane,
          score: Math.max(0, ...homes.map((picks) => totalOf(readPlay(table, playOf(landed, picks))))),
        };
      });
    })
    .sort((a, b) => b.score - a.score);
}

export function rotateAction(view: TrialView, { cards, plane }: Rotation): ResonanceAction {
  return { type: "rotate", prompt: promptId(view), cards, plane };
}

export function playAction(
  { view, hand }: Survey,
  { picks, ability }: Pick<Plan, "picks" | "ability">,
): ResonanceAction {
  return draftAction(view, {
    cards: cardsAt(hand, picks),
    ability: ability && { id: ability, pay: [], target: null },
  });
}

/** A quarter turn is made for the formation about to be played, for one being held while another is in reserve, or when it would otherwise go unused. */
function worthTurning(survey: Survey, plan: Plan): Rotation | null {
  const { view, formations, turnsLeft, needed } = survey;
  const { score } = at(formations, 0);
  const isSpare = rotationsLeft(view.trial) > turnsLeft;
  const isDue = plan.score >= score / 2 || rotationsLeft(view.trial) > 1;
  if (!isDue && !isSpare && score * 2 < needed) return null;
  const [best] = rotationsOf(survey);
  if (!best) return null;
  const pays = isDue && best.score > score * (1 + ROTATION_PRICE);
  return best.score >= needed || pays || (isSpare && best.score > score) ? best : null;
}

function answerChoice(view: TrialView, { kind, from, min, maxValue }: ResonancePrompt): CardId[] {
  if (kind === "rewind") return takenBack(from, cardValue, maxValue ?? 0);
  const survey = surveyOf(view);
  if (kind === "discard") return leastUseful(survey).slice(0, min);
  const homes = survey.formations
    .filter(({ picks }) => sizeOf(picks) < view.trial.limits.formation)
    .slice(0, HOMES);
  const worth = (card: CardId): number => {
    const hand = [...survey.hand, ...piecesOf([card], { held: [], turned: [] })];
    return sumBy(homes, ({ picks }) =>
      totalOf(readPlay(view, playOf(hand, picks | (1 << survey.hand.length)))),
    );
  };
  return from.toSorted((a, b) => worth(b) - worth(a));
}

/** The answer to a trial's open prompt. */
export function plannedMove(view: TrialView, { samples, rotates }: Style, rng: Rng): ResonanceAction {
  const prompt = promptOf(view);
  if (prompt && prompt.kind !== "main")
    return { type: "choose", prompt: prompt.id, cards: answerChoice(view, prompt) };

  const survey = surveyOf(view);
  const plan = at(plansOf(survey, samples, rng), 0);
  if (plan.score >= survey.needed) return playAction(survey, plan);
  const rotation = rotates && worthTurning(survey, plan);
  if (rotation) return rotateAction(view, rotation);

  // A turn that uses no other ability can show or draw cards first, if it has some to spare.
  const spare = survey.hand.length - sizeOf(at(survey.formations, 0).picks);
  const first = abilityOptions(view, 0).find(
    ({ alone, refusal, cost }) => alone && !refusal && cost <= spare,
  );
  if (plan.ability || !first || (survey.turnsLeft === 0 && first.cost === 0)) return playAction(survey, plan);
  return draftAction(view, {
    cards: [],
    ability: { id: first.id, pay: leastUseful(survey).slice(0, first.cost), target: null },
  });
}

/** The formation that scores most at once. */
export function greedyMove(view: TrialView): ResonanceAction {
  const prompt = promptOf(view);
  if (prompt && prompt.kind !== "main")
    return { type: "choose", prompt: prompt.id, cards: answerChoice(view, prompt) };
  const survey = surveyOf(view);
  return playAction(survey, { ...at(survey.formations, 0), ability: null });
}
