import { CARDS, cardOf, type Card, type CardId } from "@/lib/engine/combat/cards";
import { range, sumBy } from "@/lib/engine/core/list";

/** Every cost from 1 to that of the most expensive card. */
export const COSTS = range(Math.max(...CARDS.map(({ cost }) => cost))).map((index) => index + 1);

export function averageCost(cards: readonly CardId[]): number {
  return cards.length === 0 ? 0 : sumBy(cards, (id) => cardOf(id).cost) / cards.length;
}

export function countWith<K extends keyof Card>(cards: readonly CardId[], trait: K, value: Card[K]): number {
  return cards.filter((id) => cardOf(id)[trait] === value).length;
}

export function sortByCost(cards: readonly CardId[]): CardId[] {
  return cards
    .map(cardOf)
    .sort((first, second) => first.cost - second.cost || first.name.localeCompare(second.name, "en"))
    .map(({ id }) => id);
}

/** Whether playing it installs a system. */
export function isSystem(id: CardId): boolean {
  return cardOf(id).effects.some(({ kind }) => kind === "install");
}
