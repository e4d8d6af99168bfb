import { at, maxBy, sumBy } from "@/lib/engine/core/list";
import type { Choice, GameReview, Position } from "./game-review";

export const SPLIT_PARTS = ["matchup", "yours", "theirs", "luck"] as const;
export type SplitPart = (typeof SPLIT_PARTS)[number];

/** A result in whole points of win chance: `start` and the four parts add up to `end` exactly. */
export interface Split {
  start: number;
  end: number;
  parts: Record<SplitPart, number>;
  /** Half the width of each part's 95% interval. */
  margins: Record<SplitPart, number>;
}

/** A chance from 0 to 1 as whole percentage points. */
export function points(chance: number): number {
  // Adding 0 turns −0 into 0.
  return Math.round(chance * 100) + 0;
}

/**
 * Every change in the win chance comes either with a choice or with a draw or roll. The choices are measured, so
 * luck is what is left.
 */
export function splitOf({ terms, evenChance, result, matchup, choices }: GameReview): Split {
  const own = choices.filter(({ seat }) => seat === terms.seat);
  const others = choices.filter(({ seat }) => seat !== terms.seat);
  const total = (list: Choice[]): number => points(sumBy(list, ({ gain }) => gain));
  const spread = (list: { margin: number }[]): number =>
    points(Math.sqrt(sumBy(list, ({ margin }) => margin ** 2)));
  const [start, dealt, end] = [points(evenChance), points(matchup.chance), points(result)];
  const [yours, theirs] = [total(own), total(others)];
  return {
    start,
    end,
    parts: { matchup: dealt - start, yours, theirs, luck: end - dealt - yours - theirs },
    margins: {
      matchup: points(matchup.margin),
      yours: spread(own),
      theirs: spread(others),
      luck: spread([matchup, ...choices]),
    },
  };
}

/** Each part as a cause, when it helped and when it hurt. */
const CAUSES: Record<SplitPart, [helped: string, hurt: string]> = {
  matchup: ["a favourable matchup", "a hard matchup"],
  yours: ["your good choices", "your own choices"],
  theirs: ["their mistakes", "their strong play"],
  luck: ["good luck", "bad luck"],
};

/** In points. A smaller part is left out of the sentence. */
const WORTH_TELLING = 10;

/** The split in one sentence: what decided the game, and the largest thing that pulled the other way. */
export function verdictOf(review: GameReview, isRun = false): string {
  const { start, end, parts, margins } = splitOf(review);
  const surrender = review.choices.at(-1);
  if (surrender?.gaveUp && Math.abs(points(surrender.gain)) >= 2 * WORTH_TELLING) {
    const chance = Math.abs(points(surrender.gain));
    if (end === 0 && surrender.seat === review.terms.seat)
      return `You gave up with a ${chance}% chance of winning.`;
    if (end === 100) return `They gave up while your chance was only ${100 - chance}%.`;
  }

  const direction = end >= start ? 1 : -1;
  const cause = (part: SplitPart): string => at(CAUSES[part], parts[part] >= 0 ? 0 : 1);
  const [main, ...rest] = SPLIT_PARTS.toSorted((a, b) => direction * (parts[b] - parts[a]));
  const told = (part: SplitPart): boolean => Math.abs(parts[part]) >= Math.max(WORTH_TELLING, margins[part]);
  const second = rest.find((part) => told(part) && direction * parts[part] > 0);
  const against = rest.findLast((part) => told(part) && direction * parts[part] < 0);
  const despite = against ? `, despite ${cause(against)}` : "";
  if (!main || review.result === 0.5) return `It was a draw${despite}.`;

  const result = direction > 0 ? "You won" : "You lost";
  if (main === "luck" && !isRun && !second && !against)
    return `${result} an even game: play was level, and the cards fell ${direction > 0 ? "your" : "their"} way.`;
  const partly = second ? ` and partly through ${cause(second)}` : "";
  return `${result} mostly through ${cause(main)}${partly}${despite}.`;
}

/** In points. Smaller swings come and go every turn. */
const LEAST_SWING = 15;

/** The play after which luck did most in the direction that it took overall, if any stands out. */
export function luckiestTurn(review: GameReview): { position: Position; swing: number } | null {
  const { positions, choices, result, length } = review;
  if (!positions) return null;
  const direction = Math.sign(splitOf(review).parts.luck);
  const swings = positions.map((position, place) => {
    const next = positions[place + 1] ?? { index: length, winChance: result };
    const between = choices.filter(({ index }) => index >= position.index && index < next.index);
    return {
      position,
      swing: points(next.winChance - position.winChance - sumBy(between, ({ gain }) => gain)),
    };
  });
  const largest = maxBy(swings, ({ swing }) => direction * swing);
  return direction * largest.swing >= LEAST_SWING ? largest : null;
}
