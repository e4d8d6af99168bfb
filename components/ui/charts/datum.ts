export interface Datum {
  label: string;
  value: number;
  /** A CSS colour; the accent if left out. */
  colour?: string;
}

/** Each value's share of the largest, as a CSS percentage. */
export function scaleTo(data: readonly Datum[]): (value: number) => string {
  const most = Math.max(1, ...data.map(({ value }) => value));
  return (value) => `${(value / most) * 100}%`;
}
