import { at, maxBy, range } from "@/lib/engine/core/list";
import { TURN } from "@/lib/faces/svg";

/** Moves ascending angles as little as it can until neighbours are `gap` apart, or evenly spaced if that is less. */
export function spreadAngles(angles: readonly number[], gap: number): number[] {
  const count = angles.length;
  if (count < 2) return [...angles];
  const step = Math.min(gap, TURN / count);
  const unrolled = (index: number): number => at(angles, index % count) + Math.floor(index / count) * TURN;
  // Cut the circle at its widest opening, then treat it as a line.
  const start = maxBy(range(count), (index) => unrolled(index + 1) - unrolled(index)) + 1;

  const crowds: { size: number; middle: number }[] = [];
  for (const offset of range(count)) {
    let crowd = { size: 1, middle: unrolled(start + offset) };
    for (let last = crowds.at(-1); last; last = crowds.at(-1)) {
      const size = last.size + crowd.size;
      if (crowd.middle - last.middle >= (size * step) / 2) break;
      crowd = { size, middle: (last.middle * last.size + crowd.middle * crowd.size) / size };
      crowds.pop();
    }
    crowds.push(crowd);
  }
  const spread = crowds.flatMap(({ size, middle }) =>
    range(size).map((place) => middle + (place - (size - 1) / 2) * step),
  );
  return range(count).map((index) => at(spread, (index - start + count) % count) % TURN);
}
