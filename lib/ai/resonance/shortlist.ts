import { at } from "@/lib/engine/core/list";
import { sameJson } from "@/lib/engine/core/same-json";

/** Keeps the most valuable few of many options, and builds only those that make the list. */
export class Shortlist<Item> {
  /** What an item must beat to be listed. */
  floor = -Infinity;
  private readonly entries: { value: number; item: Item }[] = [];

  /** `isSame` may be null if no item is offered twice. */
  constructor(
    private readonly limit: number,
    private readonly isSame: ((first: Item, second: Item) => boolean) | null = sameJson,
  ) {}

  admits(value: number): boolean {
    return value > this.floor;
  }

  /** An item equal to one already listed, as with two copies of a card, is listed once. */
  add(value: number, item: Item): void {
    if (!this.admits(value)) return;
    const { entries, limit, isSame } = this;
    const twin = isSame && limit > 1 ? entries.findIndex((entry) => isSame(entry.item, item)) : -1;
    if (twin >= 0 && value <= (entries[twin]?.value ?? value)) return;
    let place = twin >= 0 ? twin : Math.min(entries.length, limit - 1);
    for (; place > 0 && at(entries, place - 1).value < value; place--)
      entries[place] = at(entries, place - 1);
    entries[place] = { value, item };
    this.floor = entries[limit - 1]?.value ?? -Infinity;
  }

  /** Most valuable first. */
  items(): Item[] {
    return this.entries.map((entry) => entry.item);
  }
}
