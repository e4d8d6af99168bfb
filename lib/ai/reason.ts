import { listed } from "@/lib/engine/core/words";
import type { Standing } from "./oddsmaker";

/** A phrase that fits "It …", or a falsy value when it does not apply. */
export type Point = string | false;

const POINTS_GIVEN = 2;

/** One sentence from the first few merits that apply, owning up to the first price. */
export function reasonFrom(merits: readonly Point[], prices: readonly Point[]): string {
  const gains = merits.filter((point) => point !== false).slice(0, POINTS_GIVEN);
  const price = prices.find((point) => point !== false);
  const gain = gains.length > 0 ? listed(gains) : "leaves a better hand for the turns to come";
  return price ? `It ${price}, but ${gain}.` : `It ${gain}.`;
}

/** How far from even a win chance must be to contradict the scoreboard, and to surprise when that is level. */
const SURPRISE = { againstLead: 0.05, whenLevel: 0.2 };
/** A reason worth less than this share of the main one would only distract from it. */
const LEAST_SHARE = 0.2;

/**
 * What explains a win chance, `edge` above even, that the scoreboard would not lead one to expect: the largest
 * things unseen that point its way. Null when the two agree.
 */
export function hiddenReasons({ lead, unseen }: Standing, edge: number): string | null {
  const direction = Math.sign(edge);
  if (lead === direction || Math.abs(edge) < (lead === 0 ? SURPRISE.whenLevel : SURPRISE.againstLead))
    return null;
  const reasons = unseen
    .filter(({ worth }) => worth * direction > 0)
    .sort((a, b) => direction * (b.worth - a.worth))
    .filter(({ worth }, _, [first]) => worth / (first?.worth ?? worth) >= LEAST_SHARE)
    .slice(0, POINTS_GIVEN);
  if (reasons.length === 0) return null;
  return `It was ${direction > 0 ? "better" : "worse"} than it looked: ${reasons.map(({ text }) => text).join(", and ")}.`;
}
