import { at, containsAll, without } from "@/lib/engine/core/list";
import { describeAbility, type AbilityId } from "@/lib/engine/resonance/abilities";
import { cardLabels, sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { twoPlaces } from "@/lib/engine/resonance/explain";
import { coherenceOf, POINTS, scoreFormation } from "@/lib/engine/resonance/scoring";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceDraft, ResonanceView } from "@/lib/engine/resonance/types";
import type { Lesson } from "./lessons";

const STEP_IDS = [
  "goal",
  "mark",
  "link",
  "run",
  "dial",
  "clash",
  "ability",
  "hold",
  "watch",
  "payoff",
] as const;
type StepId = (typeof STEP_IDS)[number];
export const STEP_COUNT = STEP_IDS.length;

const FIRST_TURN = 1;
export const PAYOFF_TURN = 3;

/** The things that the table itself does not remember. */
export interface Progress {
  begun: boolean;
  triedClash: boolean;
  /** Keeps the step about the opponent's turn up until it has been read, however fast that turn was. */
  lingering?: boolean;
}

interface Script {
  title: string;
  text: string;
  /** The cards to press. */
  cards?: readonly CardId[];
  ability?: AbilityId;
  dial?: boolean;
  /** Confirming is what is asked. */
  confirms?: boolean;
}

export interface Step extends Script {
  /** From 1. */
  number: number;
}

/** The step follows from the table and the draft, so putting a card back steps back too. */
export function stepAt(lesson: Lesson, view: ResonanceView, draft: ResonanceDraft, progress: Progress): Step {
  const id = stepIdAt(lesson, view, draft, progress);
  const script = correction(lesson, view, draft) ?? scriptOf(id, lesson, view, draft);
  return { ...script, number: STEP_IDS.indexOf(id) + 1 };
}

function stepIdAt(lesson: Lesson, view: ResonanceView, draft: ResonanceDraft, progress: Progress): StepId {
  const { run, clash, ability } = lesson;
  if (view.turn >= PAYOFF_TURN && !progress.lingering) return "payoff";
  if (view.turn > FIRST_TURN) return "watch";
  if (view.used || view.formation.length > 0) return "hold";
  if (!progress.begun) return "goal";
  if (draft.cards.length === 0) return "mark";
  if (!containsAll(draft.cards, run.slice(0, 2))) return "link";
  if (!containsAll(draft.cards, run)) return "run";
  if (draft.cards.includes(clash)) return "clash";
  if (!progress.triedClash) return "dial";
  return draft.ability?.id === ability ? "hold" : "ability";
}

function payoffOf({ kept, missing }: Lesson): CardId[] {
  return sortCards([...kept, missing]);
}

/** Stands in for the step while the draft holds something that the lesson has no use for. */
function correction(lesson: Lesson, view: ResonanceView, draft: ResonanceDraft): Script | null {
  if (view.turn !== FIRST_TURN || view.choice !== "main") return null;
  const title = "Change your mind";
  if (draft.ability && draft.ability.id !== lesson.ability) {
    const { id, name } = describeAbility(draft.ability.id, view.abilities);
    return { title, text: `Leave ${name} for another turn: press it again to put it down.`, ability: id };
  }
  const strays = without(draft.cards, [...lesson.run, lesson.clash]);
  if (strays.length === 0) return null;
  const text = `You will want ${cardLabels(strays)} later. Press a card on the table to take it back.`;
  return { title, text, cards: strays };
}

function scriptOf(id: StepId, lesson: Lesson, view: ResonanceView, draft: ResonanceDraft): Script {
  const { faction, run, clash, kept, missing, payoff } = lesson;
  const points = (cards: readonly CardId[]): number => scoreFormation(cards, faction).total;
  const coherence = (cards: readonly CardId[]): string => twoPlaces(coherenceOf(cards).coherence);
  const unpicked = (cards: readonly CardId[]): CardId[] => without(cards, draft.cards);
  const ability = describeAbility(lesson.ability, view.abilities);
  const link = run.slice(0, 2);
  const last = cardLabels([at(run, 2)]);

  switch (id) {
    case "goal":
      return {
        title: "Win the race",
        text: `Each turn you lay out a formation of cards and score it. This short game is a race to ${view.options.target} points.`,
      };
    case "mark":
      return {
        title: "Read the arrows",
        text: `The arrow on a card is its phase. Cards whose arrows point the same way resonate. Pick ${cardLabels(run.slice(0, 1))} to see which.`,
        cards: run.slice(0, 1),
      };
    case "link":
      return {
        title: "Make a link",
        text: `A ringed arrow resonates with your pick. A chain marks a neighbour in its suit: a link, worth ${POINTS.clusterPerLink + POINTS.chainPerLink}. Pick ${cardLabels(unpicked(link))}.`,
        cards: unpicked(link),
      };
    case "run":
      return {
        title: "Grow the chain",
        text: `Three in a row pay ${POINTS.unbrokenChain} more. The tag on each card shows what it would add. Pick ${last}.`,
        cards: unpicked(run),
      };
    case "dial":
      return {
        title: "Resonance",
        text: `The dial averages their arrows. This one reaches ${coherence(run)}, which pays ${scoreFormation(run, faction).resonance}. Now try adding ${cardLabels([clash])}.`,
        cards: [clash],
        dial: true,
      };
    case "clash":
      return {
        title: "More can be less",
        text: `${cardLabels([clash])} pulls against them: the arrow shrinks to ${coherence([...run, clash])} and the score falls from ${points(run)} to ${points([...run, clash])}. Press it to take it back.`,
        cards: [clash],
        dial: true,
      };
    case "ability":
      return {
        title: "One ability a turn",
        text: `Press ${ability.name}. ${ability.text}`,
        ability: ability.id,
      };
    case "hold":
      if (view.choice === "rewind")
        return { title: ability.name, text: `${ability.text} Pick them, then confirm.`, confirms: true };
      return {
        title: "Hold cards back",
        text: `You draw only ${TURN_RULES.draw} cards a turn, so keep ${cardLabels(kept)}. They make ${points(kept)} now, and ${points(payoffOf(lesson))} with ${cardLabels([missing])}. Press Play.`,
        confirms: true,
      };
    case "watch":
      return {
        title: "Their turn",
        text: "The easy opponent plays all it can and saves nothing. A click or tap on the table skips ahead.",
      };
    case "payoff": {
      const cards = unpicked(payoffOf(lesson));
      const text =
        cards.length > 0
          ? `Here is ${cardLabels([missing])}, and the cards you kept make ${payoff}. Pick ${cardLabels(payoffOf(lesson))}.`
          : "Add more if a tag tempts you, or keep the rest for later. Press Play.";
      return { title: "The wait pays", text, cards, confirms: cards.length === 0 || view.choice !== "main" };
    }
  }
}
