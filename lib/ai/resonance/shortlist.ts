/** Keeps the most valuable few of many options, and builds only those that make the list. */
export class Shortlist<Item> {
  private readonly entries: { value: number; item: Item; key: string }[] = [];
  private floor = -Infinity;

  constructor(private readonly limit: number) {}

  admits(value: number): boolean {
    return value > this.floor;
  }

  /** An item equal to one already listed, as with two copies of a card, is listed once. */
  add(value: number, item: Item): void {
    if (!this.admits(value)) return;
    const key = this.limit > 1 ? JSON.stringify(item) : "";
    const { entries } = this;
    const twin = entries.findIndex((entry) => entry.key === key);
    if (twin >= 0 && value <= (entries[twin]?.value ?? value)) return;
    if (twin >= 0) entries.splice(twin, 1);
    entries.push({ value, item, key });
    entries.sort((first, second) => second.value - first.value).splice(this.limit);
    this.floor = entries[this.limit - 1]?.value ?? -Infinity;
  }

  /** Most valuable first. */
  items(): Item[] {
    return this.entries.map((entry) => entry.item);
  }
}
