import type { Refusal } from "@/lib/engine/core/result";

/** One thing that a run offers between its games: a way on, a reward, a ware or an answer. */
export interface Option<Gain> {
  /** Where the gains do not say enough. */
  label?: string;
  price?: number;
  gains: Gain[];
  /** Choosing it leaves the scene open, as a purchase does. */
  stays?: boolean;
  /** Already bought. */
  taken?: boolean;
}

export function optionRefusal<Gain>(option: Option<Gain> | undefined, credits: number): Refusal | null {
  if (!option) return { code: "no-option", message: "That is not on offer." };
  if (option.taken) return { code: "taken", message: "You have already had that." };
  const { price = 0 } = option;
  return price > credits
    ? { code: "too-costly", message: `Costs ${price} credits, and you have ${credits}.` }
    : null;
}

/** The id of the open scene's prompt. It changes with each choice made, so a repeated one is refused. */
export function scenePromptId({ choices }: { choices: number }): string {
  return `choice-${choices}`;
}

export const RUN_OVER: Refusal = { code: "game-over", message: "The run is over." };
