import { useState } from "react";

const PAGE_SIZE = 25;

interface Paged<Item> {
  shown: Item[];
  /** How many are not shown yet. */
  rest: number;
  showMore: () => void;
}

/** The start of a long list, which grows a page at a time. */
export function usePaged<Item>(items: readonly Item[]): Paged<Item> {
  const [count, setCount] = useState(PAGE_SIZE);
  const shown = items.slice(0, count);
  return { shown, rest: items.length - shown.length, showMore: () => setCount(count + PAGE_SIZE) };
}
