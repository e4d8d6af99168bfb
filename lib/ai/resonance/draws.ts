import type { Seat } from "@/lib/engine/core/contract";
import { at, recordOf, sumBy } from "@/lib/engine/core/list";
import { cardOf, CARDS, type CardId } from "@/lib/engine/resonance/cards";
import { scoreCards, SCORINGS, type Scoring } from "@/lib/engine/resonance/scoring";
import { opponentsOf, pileOf, TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";

const CARD_COUNT = CARDS.length;

/** What two cards score together beyond their values, at `first.index * 52 + second.index`. */
export const SYNERGIES: Record<Scoring, Float64Array> = recordOf(SCORINGS, (scoring) =>
  Float64Array.from({ length: CARD_COUNT ** 2 }, (_, pair) => {
    const cards = [at(CARDS, Math.floor(pair / CARD_COUNT)), at(CARDS, pair % CARD_COUNT)];
    const { total, base, faction } = scoreCards(cards, "diamonds", scoring);
    return total - base - faction;
  }),
);

export interface DeckProfile {
  /** By card index. */
  copies: Float64Array;
  /** The indexes of the cards that it has. */
  distinct: number[];
  /** By card index: the mean synergy with a card of the deck. */
  affinity: Float64Array;
  /** The mean score of two of its cards, which is near what one card earns in a good formation. */
  meanPair: number;
}

const profiles = recordOf(SCORINGS, () => new WeakMap<readonly CardId[], DeckProfile>());

export function profileOf({ deckList, options: { scoring } }: ResonanceView): DeckProfile {
  let profile = profiles[scoring].get(deckList);
  if (!profile) {
    const cards = deckList.map(cardOf);
    const copies = new Float64Array(CARD_COUNT);
    for (const { index } of cards) copies[index] = at(copies, index) + 1;
    const synergies = SYNERGIES[scoring];
    const affinity = Float64Array.from(
      CARDS,
      (card) => sumBy(cards, ({ index }) => at(synergies, card.index * CARD_COUNT + index)) / cards.length,
    );
    const meanPair = sumBy(cards, ({ index, value }) => 2 * value + at(affinity, index)) / cards.length;
    profile = { copies, distinct: [...new Set(cards.map(({ index }) => index))], affinity, meanPair };
    profiles[scoring].set(deckList, profile);
  }
  return profile;
}

/** The cards that others take from a seat's deck before each of its own draws. */
export function drawnByOthers(view: ResonanceView, seat: Seat): number {
  return view.format === "shared" ? TURN_RULES.draw * opponentsOf(view, seat).length : 0;
}

const LATER_TURNS = 2;

/** Counts cards as a player could: how many copies of each the viewer can expect to draw, by card index. */
export class Draws {
  /** On the next turn. */
  readonly next = new Float64Array(CARD_COUNT);
  /** On the two turns after that. */
  readonly later = new Float64Array(CARD_COUNT);
  private readonly unseen = new Float64Array(CARD_COUNT);
  private readonly spent = new Float64Array(CARD_COUNT);

  count(view: ResonanceView, seat: Seat, { copies, distinct }: DeckProfile): void {
    const { next, later, unseen, spent } = this;
    const isShared = view.format === "shared";
    const { discard, deckSize } = pileOf(view, seat);
    const { knownTop } = view;
    next.fill(0);
    later.fill(0);
    spent.fill(0);
    unseen.set(copies);
    add(spent, discard, 1);
    add(unseen, knownTop, -1);
    if (seat === view.active) add(spent, view.formation, 1);
    for (const holder of isShared ? view.seats : [at(view.seats, seat)]) add(unseen, holder.known, -1);
    let [unseenCount, spentCount] = [0, 0];
    for (const index of distinct) {
      unseenCount += unseen[index] = Math.max(0, (unseen[index] ?? 0) - (spent[index] ?? 0));
      spentCount += spent[index] ?? 0;
    }

    const passed = drawnByOthers(view, seat);
    let depth = 0;
    for (const chances of [next, later]) {
      let [fromDeck, fromDiscard] = [0, 0];
      for (let turn = chances === next ? 1 : LATER_TURNS; turn > 0; turn--) {
        depth += passed;
        for (let drawn = 0; drawn < TURN_RULES.draw; drawn++, depth++) {
          if (depth < knownTop.length) add(chances, [at(knownTop, depth)], 1);
          else if (depth < deckSize) fromDeck++;
          else fromDiscard++;
        }
      }
      const [ofUnseen, ofSpent] = [fromDeck / (unseenCount || 1), fromDiscard / (spentCount || 1)];
      for (const index of distinct) {
        const expected = ofUnseen * (unseen[index] ?? 0) + ofSpent * (spent[index] ?? 0);
        chances[index] = (chances[index] ?? 0) + expected;
      }
    }
  }
}

function add(counts: Float64Array, cards: readonly CardId[], change: number): void {
  for (const id of cards) {
    const { index } = cardOf(id);
    counts[index] = (counts[index] ?? 0) + change;
  }
}
