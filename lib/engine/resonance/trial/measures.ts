import { CENTER_VALUE, cardOf, cardValue, engravingOf, type Card, type CardId } from "../cards";
import { pairCount } from "../scoring";
import type { CardFilter, Condition, Count, Measure } from "./terms";
import type { Trial } from "./types";

/** A card in hand, with what has happened to it in this trial. */
export interface Piece {
  id: CardId;
  card: Card;
  engraving: string | null;
  /** The turns that it has been held. */
  age: number;
  turned: boolean;
}

/** Of two copies, the earlier takes the longer history, so a formation should be listed before the cards kept. */
export function piecesOf(ids: readonly CardId[], { held, turned }: Pick<Trial, "held" | "turned">): Piece[] {
  return ids.map((id, place) => {
    const earlier = copiesOf(ids, id, place);
    let age = 0;
    for (const hand of held) if (copiesOf(hand, id) > earlier) age++;
    return { id, card: cardOf(id), engraving: engravingOf(id), age, turned: copiesOf(turned, id) > earlier };
  });
}

function copiesOf(ids: readonly CardId[], id: CardId, end = ids.length): number {
  let copies = 0;
  for (let place = 0; place < end; place++) if (ids[place] === id) copies++;
  return copies;
}

/** A formation at the moment that it is scored. */
export interface Moment {
  trial: Trial;
  /** Without the cards that the law voids. */
  played: readonly Piece[];
  kept: readonly Piece[];
  /** From 0 for none to 3 for Perfect. */
  resonance: number;
  previous: readonly CardId[];
  turn: number;
  usedAbility: boolean;
}

export function matches(filter: CardFilter, piece: Piece, among: readonly Piece[]): boolean {
  const { suit, value } = piece.card;
  const { suits, from = 1, to = 13, odd, held, turned, engraved, linked } = filter;
  return (
    value >= from &&
    value <= to &&
    (!suits || suits.includes(suit)) &&
    (odd === undefined || odd === (value % 2 === 1)) &&
    (held === undefined || held === piece.age > 0) &&
    (turned === undefined || turned === piece.turned) &&
    (engraved === undefined || engraved === (piece.engraving !== null)) &&
    (linked === undefined ||
      linked === among.some(({ card }) => card.suit === suit && Math.abs(card.value - value) === 1))
  );
}

function sumOver(
  pieces: readonly Piece[],
  which: CardFilter | undefined,
  each: (piece: Piece) => number,
): number {
  let total = 0;
  for (const piece of pieces) if (!which || matches(which, piece, pieces)) total += each(piece);
  return total;
}

function pairsWhere(pieces: readonly Piece[], test: (first: Card, second: Card) => boolean): number {
  let pairs = 0;
  for (let second = 1; second < pieces.length; second++)
    for (let first = 0; first < second; first++)
      if (test((pieces[first] as Piece).card, (pieces[second] as Piece).card)) pairs++;
  return pairs;
}

function runLengths(pieces: readonly Piece[]): { links: number; longest: number } {
  const suits = [0, 0, 0, 0];
  for (const { card } of pieces)
    suits[card.suitIndex] = (suits[card.suitIndex] as number) | (1 << card.value);
  let [links, longest] = [0, 0];
  for (const values of suits) {
    for (let joined = values & (values >> 1); joined !== 0; joined &= joined - 1) links++;
    let length = 0;
    for (let rest = values; rest !== 0; rest &= rest >> 1) length++;
    longest = Math.max(longest, length);
  }
  return { links, longest };
}

const one = (): number => 1;

const COUNTS: Record<Exclude<Count, "charges">, (moment: Moment, which?: CardFilter) => number> = {
  cards: ({ played }, which) => sumOver(played, which, one),
  kept: ({ kept }, which) => sumOver(kept, which, one),
  age: ({ played }, which) => sumOver(played, which, ({ age }) => age),
  distance: ({ played }, which) => sumOver(played, which, ({ card }) => Math.abs(card.value - CENTER_VALUE)),
  links: ({ played }) => runLengths(played).links,
  run: ({ played }) => runLengths(played).longest,
  pairs: ({ played }) => pairCount(played.map(({ card }) => card)),
  twins: ({ played }) => pairsWhere(played, (first, second) => first === second),
  mirrors: ({ played }) =>
    pairsWhere(played, (first, second) => first.value + second.value === 2 * CENTER_VALUE),
  suits: ({ played }) =>
    played.filter(({ card }, place) => played.findIndex((other) => other.card.suit === card.suit) === place)
      .length,
  resonance: ({ resonance }) => resonance,
  echoes({ played, previous }) {
    const values = previous.map(cardValue);
    return played.filter(({ card }) => values.includes(card.value)).length;
  },
  turn: ({ turn }) => turn,
  "turns-left": ({ trial, turn }) => trial.limits.turns - turn,
  rotations: ({ trial }) => trial.rotations,
  "rotations-left": ({ trial }) => trial.limits.rotations - trial.rotations,
  ability: ({ usedAbility }) => Number(usedAbility),
  credits: ({ trial }) => trial.credits,
  deck: ({ trial }) => trial.deckSize,
  "free-slots": ({ trial }) => trial.freeSlots,
};

export function measure({ count, which, every }: Measure, moment: Moment, charges: number): number {
  const found = count === "charges" ? charges : COUNTS[count](moment, which);
  return every ? Math.floor(found / every) : found;
}

export function holds(
  conditions: readonly Condition[] | undefined,
  moment: Moment,
  charges: number,
): boolean {
  if (!conditions) return true;
  for (const condition of conditions) {
    const found = measure(condition, moment, charges);
    if (found < (condition.least ?? 0) || found > (condition.most ?? Infinity)) return false;
  }
  return true;
}
