/** The item at an index that the caller knows to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

export function sumBy<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** The first item with the highest value. The list must not be empty. */
export function maxBy<T>(items: readonly T[], valueOf: (item: T) => number): T {
  let best = at(items, 0);
  let bestValue = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (value > bestValue) {
      best = item;
      bestValue = value;
    }
  }
  return best;
}

/** How often each item occurs, in order of first appearance. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Removes one copy for each entry of `removed`; entries with no copy left are passed over. */
export function without<T>(items: readonly T[], removed: readonly T[]): T[] {
  const rest = items.slice();
  for (const item of removed) {
    const index = rest.indexOf(item);
    if (index < 0) continue;
    // Closing the gap by hand spares the list that `splice` would make and throw away.
    for (let next = index + 1; next < rest.length; next++) rest[next - 1] = rest[next] as T;
    rest.pop();
  }
  return rest;
}

/** Whether `items` holds everything in `wanted`, counting copies. */
export function containsAll<T>(items: readonly T[], wanted: readonly T[]): boolean {
  return without(items, wanted).length === items.length - wanted.length;
}

/** An object with one entry for each key. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
