import { listed } from "@/lib/engine/core/words";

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
