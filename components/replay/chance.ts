/** A chance from 0 to 1 as whole percentage points. */
export function points(chance: number): number {
  return Math.round(chance * 100);
}
