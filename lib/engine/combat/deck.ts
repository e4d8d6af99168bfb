import * as z from "zod/mini";
import { sumBy, tally } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { cardIdSchema, cardOf, isCardId, type Card, type CardId } from "./cards";
import { allEffectsOf, HIGHEST_COST, type Effect } from "./effects";
import { shipIdSchema, shipOf, type ShipId } from "./ships";

export const DECK_SIZE = 20;

export interface CombatDeck {
  name: string;
  ship: ShipId;
  cards: CardId[];
}

/** The shape of a deck, legal or not. */
export const combatDeckShape = { name: z.string(), ship: shipIdSchema, cards: z.array(cardIdSchema) };

export function maxCopies(id: CardId): number {
  return cardOf(id).rarity === "legendary" ? 1 : 2;
}

/** Every reason why a deck may not be played, in plain words; none if it is legal. */
export function deckProblems(deck: { cards: readonly string[] }): string[] {
  const unknown = new Set(deck.cards.filter((id) => !isCardId(id)));
  return [
    ...[...unknown].map((id) => `"${id}" is not a card. Cards are written like plasma-bolt.`),
    ...sizeProblems(deck.cards.length),
    ...copyProblems(deck.cards.filter(isCardId)),
  ];
}

function sizeProblems(size: number): string[] {
  if (size === DECK_SIZE) return [];
  const remedy = size < DECK_SIZE ? `add ${DECK_SIZE - size}` : `remove ${size - DECK_SIZE}`;
  return [`The deck has ${counted(size, "card")} and needs exactly ${DECK_SIZE}: ${remedy}.`];
}

function copyProblems(cards: readonly CardId[]): string[] {
  return [...tally(cards)]
    .filter(([id, copies]) => copies > maxCopies(id))
    .map(([id, copies]) => {
      const { name, rarity } = cardOf(id);
      const limit = rarity === "legendary" ? "the limit for a Legendary" : "the limit";
      return `The deck has ${copies} copies of ${name}, and ${limit} is ${maxCopies(id)}.`;
    });
}

type Loadout = { ship: ShipId; cards: readonly CardId[] };

/** The cards that this ship can never pay for with this deck's help. Legal, but worth a warning. */
export function unpayableCards(deck: Loadout): CardId[] {
  const most = peakEnergy(deck);
  return [...new Set(deck.cards)].filter((id) => cardOf(id).cost > most);
}

/** A ceiling on the energy of any one turn, reached by spending each turn on more for the next. A deck that banks energy can pay for anything. */
export function peakEnergy(deck: Loadout): number {
  const { energyPerTurn } = shipOf(deck.ship);
  const cards = deck.cards.map(cardOf);
  let peak = energyPerTurn;
  for (;;) {
    const affordable = cards.filter((card) => card.cost <= peak);
    const lasting = affordable.flatMap((card) => allEffectsOf(card).slice(card.effects.length));
    if (lasting.some(({ kind }) => kind === "bank")) return Math.max(peak, HIGHEST_COST);
    const standing = energyFrom(lasting);
    const boosters = affordable.filter((card) => energyFrom(card.effects) > 0);
    const next = energyPerTurn + standing + bestBoost(boosters, peak);
    if (next <= peak) return peak;
    peak = next;
  }
}

function energyFrom(effects: readonly Effect[]): number {
  return sumBy(effects, (effect) =>
    effect.kind === "gain" && effect.status === "nextEnergy" ? effect.amount : 0,
  );
}

/** The most next-turn energy that `budget` buys from these cards. */
function bestBoost(cards: readonly Card[], budget: number): number {
  let best = new Array<number>(budget + 1).fill(0);
  for (const { cost, effects } of cards) {
    best = best.map((boost, spent, before) =>
      Math.max(boost, (before[spent - cost] ?? -Infinity) + energyFrom(effects)),
    );
  }
  return Math.max(...best);
}
