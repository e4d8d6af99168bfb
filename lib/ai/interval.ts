export interface WinRate {
  rate: number;
  /** The 95% Wilson interval. */
  low: number;
  high: number;
}

export const Z_95 = 1.96;

/** A draw may be passed as half a win. */
export function winRate(wins: number, games: number): WinRate {
  if (games === 0) return { rate: 0, low: 0, high: 1 };
  const rate = wins / games;
  const weight = Z_95 ** 2 / games;
  const centre = (rate + weight / 2) / (1 + weight);
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + weight / 4) / games)) / (1 + weight);
  return { rate, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** "52.1% (49.0–55.2)". */
export function describeRate({ rate, low, high }: WinRate): string {
  const percent = (share: number): string => (share * 100).toFixed(1);
  return `${percent(rate)}% (${percent(low)}–${percent(high)})`;
}
