import { at, range, sumBy } from "@/lib/engine/core/list";
import { abilityOf, FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { boostPoints, cardBoost } from "@/lib/engine/resonance/boosts";
import { CARDS, type Card } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { scoreCards, type Score, type Scoring } from "@/lib/engine/resonance/scoring";
import type { AbilitiesInPlay, AbilityId, ResonanceView } from "@/lib/engine/resonance/types";
import { placeOf, PLAYABLE_SETS, SET_SIZES, type Mask } from "./formations";

export const MOST_ABILITIES = Math.max(...FACTION_IDS.map((faction) => FACTION_ABILITIES[faction].length));

const SLOT_BITS = 14;
const HASH_FACTOR = 0x9e3779b1;
const SETS = SET_SIZES.length;

/** The total value of the played cards that an ability returns to hand; 0 for most. */
export function valueTakenBack(id: AbilityId, inPlay: AbilitiesInPlay): number {
  const numbers = inPlay[id];
  return (numbers && abilityOf(id).npc?.valueTakenBack?.(numbers)) ?? 0;
}

// A search scores thousands of hands for one answer, so every table shares this memory.
const keys = new Int32Array(SETS);
const columns = range(1 + 2 * MOST_ABILITIES).map(() => new Int32Array(SETS));

/** What a faction's formations score in one game, alone and with each of its abilities. */
export class FormationTable {
  /** After `fill`, these are by the mask of a set small enough to play. */
  readonly points = at(columns, 0);
  /** Lists by ability are in the order of `FACTION_ABILITIES`, with null for one that does no such thing. */
  readonly boosts: (Int32Array | null)[];
  /** The most cards that come back. */
  readonly takenBack: (Int32Array | null)[];
  /** By card index: the most that abilities add for the card, and how easily they take it back, from 0 to 1. */
  readonly cardBoosts = new Float64Array(CARDS.length);
  readonly returnable = new Float64Array(CARDS.length);
  /** How each column after the points is worked out. */
  private readonly extras: ((cards: Card[], score: Score) => number)[] = [];
  /** A deck deals the same formations again and again, so the rules are asked about each only once. */
  private readonly memory: Int32Array;

  constructor(
    private readonly faction: Faction,
    private readonly scoring: Scoring,
    inPlay: AbilitiesInPlay,
  ) {
    const ids = FACTION_ABILITIES[faction];
    const column = (extra: (cards: Card[], score: Score) => number): Int32Array =>
      at(columns, this.extras.push(extra));
    this.boosts = ids.map((id) =>
      abilityOf(id).boost ? column((cards, score) => boostPoints(id, cards, score, inPlay)) : null,
    );
    this.takenBack = ids.map((id) => {
      const budget = valueTakenBack(id, inPlay);
      return budget > 0 ? column((cards) => mostTakenBack(cards, budget)) : null;
    });
    for (const card of CARDS) {
      const budget = Math.max(...ids.map((id) => valueTakenBack(id, inPlay)));
      this.cardBoosts[card.index] = sumBy(ids, (id) => cardBoost(id, card, inPlay));
      this.returnable[card.index] = card.value <= budget ? budget / (budget + 2 * card.value) : 0;
    }
    this.memory = new Int32Array((2 + this.extras.length) << SLOT_BITS);
  }

  /** Scores a hand, in place of the last one that any table scored. */
  fill(hand: readonly Card[]): void {
    const { memory, points } = this;
    const [masks, keyOf, columnOf] = [PLAYABLE_SETS, keys, columns];
    const extras = this.extras.length;
    const sets = 1 << hand.length;
    for (let index = 0, mask = 1; mask < sets; mask = masks[++index] ?? sets) {
      const place = 31 - Math.clz32(mask);
      // Five digits in base 53 fit in 31 bits.
      const key = (keyOf[mask] = (keyOf[mask ^ (1 << place)] ?? 0) * 53 + (hand[place] as Card).index + 1);
      const entry = (Math.imul(key, HASH_FACTOR) >>> (32 - SLOT_BITS)) * (2 + extras);
      if (memory[entry] !== key) this.remember(entry, key, hand, mask);
      points[mask] = memory[entry + 1] ?? 0;
      for (let extra = 1; extra <= extras; extra++)
        (columnOf[extra] as Int32Array)[mask] = memory[entry + 1 + extra] ?? 0;
    }
  }

  private remember(entry: number, key: number, hand: readonly Card[], mask: Mask): void {
    const cards: Card[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) cards.push(hand[placeOf(rest & -rest)] as Card);
    const score = scoreCards(cards, this.faction, this.scoring);
    let place = entry;
    this.memory[place++] = key;
    this.memory[place++] = score.total;
    for (const extra of this.extras) this.memory[place++] = extra(cards, score);
  }
}

function mostTakenBack(cards: readonly Card[], budget: number): number {
  let count = 0;
  cards.forEach(({ value }, place) => {
    // It comes back if the budget covers it and every lower card.
    let total = value;
    for (let other = 0; other < cards.length; other++) {
      const { value: rival } = cards[other] as Card;
      if (rival < value || (rival === value && other < place)) total += rival;
    }
    if (total <= budget) count++;
  });
  return count;
}

const tables = new WeakMap<AbilitiesInPlay, Record<string, Record<string, FormationTable>>>();

export function formationTable(
  { abilities, options: { scoring } }: ResonanceView,
  faction: Faction,
): FormationTable {
  let known = tables.get(abilities);
  if (!known) tables.set(abilities, (known = {}));
  return ((known[scoring] ??= {})[faction] ??= new FormationTable(faction, scoring, abilities));
}
