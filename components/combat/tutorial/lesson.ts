import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { percent } from "@/lib/engine/combat/glossary";
import { TUNING } from "@/lib/engine/combat/tuning";
import type { CombatDraft } from "@/lib/engine/combat/types";
import { at, without } from "@/lib/engine/core/list";
import type { Guide, Sight } from "../hud/duel-context";

/** What a step can ask for that leaves no trace in the plan: a look at something, or a try of the weaker order. */
export type Deed = Sight | "their-turn" | "weaker-order";
export const DEEDS: readonly Deed[] = ["card", "status", "their-turn", "weaker-order"];

export interface Step extends Guide {
  title: string;
  text: string;
  /** The step lasts until this is done, or until Next is pressed. */
  awaits?: Deed;
}

interface ScriptedStep extends Omit<Step, "holdsTurn"> {
  turn: number;
  /** What the player must do. A step that asks for nothing lasts until its turn ends. */
  isDone?: (draft: CombatDraft, owed: readonly Deed[]) => boolean;
}

const queued =
  (card: CardId) =>
  ({ play }: CombatDraft): boolean =>
    play.includes(card);

/** The only cards that may be chosen on the guided turns. */
export const SCRIPT: Record<number, CombatDraft> = {
  1: { play: ["plasma-bolt", "shield-plating", "engine-boost"], jettison: [] },
  3: { play: ["nova-launcher", "triple-strike"], jettison: ["tesseract-lance"] },
};

const OPENING: Step = {
  title: "Break their hull",
  text: "Damage wears down a ship's shield, then its hull. Bring their hull to 0 and you win.",
  spots: ["bars"],
  holdsTurn: true,
};

const STEPS: readonly ScriptedStep[] = [
  {
    turn: 1,
    title: "Read a card",
    text: "Hold a finger on a card in your hand, or point at it, to read all of it. Try Nova Launcher.",
    spots: ["nova-launcher"],
    awaits: "card",
  },
  {
    turn: 1,
    title: "Queue a card",
    text: `You have ${TUNING.ships.cruiser.energyPerTurn} energy a turn, and each card shows its cost. Choose Plasma Bolt, or drag it up.`,
    spots: ["plasma-bolt", "energy"],
    isDone: queued("plasma-bolt"),
  },
  {
    turn: 1,
    title: "Cover yourself",
    text: "The forecast shows exactly what your queue will do. Now add Shield Plating: its Barrier soaks up their next shot.",
    spots: ["shield-plating", "forecast"],
    isDone: queued("shield-plating"),
  },
  {
    turn: 1,
    title: "Plan ahead",
    text: `Nova Launcher is grey because it costs ${cardOf("nova-launcher").cost}. Unused energy is lost, so queue Engine Boost to have more next turn.`,
    spots: ["engine-boost"],
    isDone: queued("engine-boost"),
  },
  {
    turn: 1,
    title: "Read an icon",
    text: "The dashed icons by your panel are what your queue will give you. Tap one, or point at it.",
    spots: ["statuses"],
    awaits: "status",
  },
  {
    turn: 1,
    title: "Fire",
    text: "Nothing happens until you end your turn. Then your cards resolve from left to right.",
    spots: ["end-turn"],
  },
  {
    turn: 2,
    title: "Their turn",
    text: "The target fires back. Your Barrier takes the hit, and your shield and hull stay whole.",
    spots: ["bars"],
    awaits: "their-turn",
  },
  {
    turn: 3,
    title: "Spend the boost",
    text: "You have extra energy this turn. Queue Triple Strike, then Nova Launcher.",
    spots: ["triple-strike", "nova-launcher", "energy"],
    isDone: (draft) => queued("triple-strike")(draft) && queued("nova-launcher")(draft),
  },
  {
    turn: 3,
    title: "Order matters",
    text: "Triple Strike hits harder after another card. Swap the two with the arrows between them until the forecast is highest.",
    spots: ["swap", "forecast"],
    isDone: ({ play }, owed) => play[0] === "nova-launcher" && !owed.includes("weaker-order"),
  },
  {
    turn: 3,
    title: "Make room",
    text: "A full hand draws nothing, so throw away what you cannot afford soon. Press Jettison, then choose Tesseract Lance.",
    spots: ["jettison", "tesseract-lance"],
    isDone: ({ jettison }) => jettison.includes("tesseract-lance"),
  },
  {
    turn: 3,
    title: "Let them have it",
    text: "End your turn. A click or tap on the field skips any animation.",
    spots: ["end-turn"],
  },
  {
    turn: 5,
    title: "Finish it",
    text: `Alien cards like Void Cannon backfire ${percent(TUNING.backfireChance)} of the time. Guided Missile never misses. Compare their forecasts, or ask for a Hint.`,
    spots: ["void-cannon", "guided-missile"],
  },
];

const FREE_PLAY: Step = {
  title: "Finish it",
  text: "They are still flying. Keep attacking, and ask for a Hint if you are unsure.",
  spots: [],
  holdsTurn: false,
};

export const STEP_COUNT = STEPS.length + 1;

/** What the plan itself shows to have been done. */
export function deedsIn(turn: number, { play }: CombatDraft): Deed[] {
  if (turn !== 3 || play.length === 0) return [];
  return play[0] === "triple-strike" && play[1] === "nova-launcher"
    ? ["their-turn", "weaker-order"]
    : ["their-turn"];
}

/**
 * The step follows from the duel, the plan and the deeds still `owed`, so taking a card back steps back too.
 * `number` is from 1.
 */
export function lessonAt(
  turn: number,
  draft: CombatDraft,
  begun: boolean,
  owed: readonly Deed[] = [],
): Step & { number: number } {
  const untouched = draft.play.length + draft.jettison.length === 0;
  if (!begun && turn === 1 && untouched) return { ...OPENING, number: 1 };

  const due = STEPS.findIndex((step) =>
    step.awaits
      ? step.turn <= turn && owed.includes(step.awaits)
      : step.turn === turn && !step.isDone?.(draft, owed),
  );
  const index = due >= 0 ? due : STEPS.findLastIndex((step) => step.turn <= turn);
  const { isDone, awaits, ...step } = at(STEPS, index);
  const number = index + 2;
  if (due < 0)
    return number === STEP_COUNT
      ? { ...FREE_PLAY, number }
      : { ...step, spots: [], holdsTurn: false, number };

  const stray = strayCard(draft, SCRIPT[turn]);
  if (!stray) return { ...step, awaits, holdsTurn: isDone !== undefined || awaits !== undefined, number };
  const text = `This turn needs other cards. Choose ${cardOf(stray).name} again to take it back.`;
  return { title: "Change your mind", text, spots: [stray], holdsTurn: true, number };
}

/** Shown while the player's own cards resolve, under the number of the step that ended the turn. */
export function lessonWhileResolving(turn: number): Step & { number: number } {
  return {
    title: "Watch",
    text: "Your cards resolve one at a time, in the order of the queue.",
    spots: [],
    holdsTurn: false,
    number: STEPS.findLastIndex((step) => step.turn <= turn) + 2,
  };
}

function strayCard(draft: CombatDraft, script: CombatDraft | undefined): CardId | undefined {
  return script && (without(draft.play, script.play)[0] ?? without(draft.jettison, script.jettison)[0]);
}
