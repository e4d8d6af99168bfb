import { CONCEDE, type Seat } from "@/lib/engine/core/contract";
import { without } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { ABILITY_NUMBERS, type AbilityId, type AbilityNumbers } from "@/lib/engine/resonance/abilities";
import { abilityOptions } from "@/lib/engine/resonance/ability-options";
import { CARD_IDS, sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { DEFAULT_OPTIONS } from "@/lib/engine/resonance/config";
import type { Faction } from "@/lib/engine/resonance/factions";
import { draftAction, fallback, promptId } from "@/lib/engine/resonance/prompt";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { openingGame, openingSeat } from "@/lib/engine/resonance/setup";
import { pileOf } from "@/lib/engine/resonance/table";
import type {
  Format,
  ResonanceAction,
  ResonanceDraft,
  ResonanceEvent,
  ResonanceState,
  TableOptions,
} from "@/lib/engine/resonance/types";

/** Rule tests use these, so that tuning the game's own numbers changes none of them. */
export const NUMBERS: AbilityNumbers = {
  ...ABILITY_NUMBERS,
  foresight: { cost: 0, cooldown: 1, cards: 3 },
  rewind: { cost: 0, cooldown: 2, maxValue: 16 },
  "time-lock": { cost: 0, cooldown: 3 },
  inspire: { cost: 0, cooldown: 1, value: 17 },
  drain: { cost: 1, cooldown: 2, maxPoints: 20 },
  "emotional-surge": { cost: 0, cooldown: 4, multiplier: 2 },
  flare: { cost: 1, cooldown: 2, multiplier: 3 },
  overcharge: { cost: 0, cooldown: 2, maxValue: 9, multiplier: 3, maxPoints: 50 },
  supernova: { cost: 0, cooldown: 4, multiplier: 3 },
  fortify: { cost: 0, cooldown: 1, points: 10 },
  growth: { cost: 2, cooldown: 6, cards: 3 },
  unshakeable: { cost: 0, cooldown: 3 },
};

/** "5S 6S" as a list. */
export const cards = (text = ""): CardId[] => text.split(" ").filter(Boolean) as CardId[];

interface Side {
  faction?: Faction;
  hand?: string;
  /** Top card first. By default, every card not in the hand or the discard pile. */
  deck?: string;
  discard?: string;
  score?: number;
}

interface Board {
  you?: Side;
  foe?: Side;
  /** The third and fourth seats. */
  others?: Side[];
  /** In Shared Deck the common deck and discard pile are those of `you`. */
  format?: Format;
  options?: Partial<TableOptions>;
}

interface Using {
  use?: AbilityId;
  pay?: string;
  target?: Seat;
}

function draftOf(formation: string, { use, pay, target }: Using): ResonanceDraft {
  return {
    cards: cards(formation),
    ability: use ? { id: use, pay: cards(pay), target: target ?? null } : null,
  };
}

/** A game in the Main phase of its first turn, which is yours. Each move is made by the active seat. */
class Game {
  /** Those of the last action. */
  events: ResonanceEvent[] = [];

  constructor(public state: ResonanceState) {}

  seat(seat: Seat) {
    return { ...this.state.seats[seat]!, ...pileOf(this.state, seat) };
  }
  get you() {
    return this.seat(0);
  }
  get foe() {
    return this.seat(1);
  }
  view(viewer: Seat | null = this.state.active) {
    return rules.view(this.state, viewer);
  }
  get prompt() {
    return rules.prompt(this.view());
  }
  option(id: AbilityId, seat = this.state.active) {
    return abilityOptions(this.view(seat), seat).find((option) => option.id === id)!;
  }

  act(action: ResonanceAction, seat = this.state.active) {
    ({ state: this.state, events: this.events } = unwrap(rules.apply(this.state, seat, action)));
    return this;
  }
  play(formation: string, using: Using = {}) {
    return this.act(draftAction(this.view(), draftOf(formation, using)));
  }
  use(use: AbilityId, using: Using = {}) {
    return this.play("", { ...using, use });
  }
  choose(picked: string) {
    return this.act({ type: "choose", prompt: promptId(this.state), cards: cards(picked) });
  }
  concede(seat: Seat) {
    return this.act(CONCEDE, seat);
  }
  /** Ends this many turns with the least that the rules allow: the lowest card alone. */
  idle(turns = 1) {
    const until = this.state.turn + turns;
    while (this.state.turn < until && !this.state.outcome) this.act(fallback(this.view()));
    return this;
  }

  preview(formation: string, using: Using = {}) {
    return rules.preview(this.view(), draftOf(formation, using));
  }
  /** Why this play would be refused. */
  whyNot(formation: string, using: Using = {}) {
    return this.refusal(draftAction(this.view(), draftOf(formation, using)))?.message;
  }
  refusal(action: ResonanceAction, seat = this.state.active) {
    const result = rules.apply(this.state, seat, action);
    return result.ok ? null : result.refusal;
  }
}

export function stage({ you = {}, foe = {}, others = [], format = "constructed", options }: Board = {}) {
  const sides = [you, foe, ...others];
  const hands = sides.map((side, seat) => sortCards(cards(side.hand ?? `${seat + 2}C ${seat + 6}C`)));
  const piles = (format === "shared" ? [you] : sides).map((side, index) => {
    const discard = cards(side.discard);
    const placed = [...(format === "shared" ? hands.flat() : hands[index]!), ...discard];
    const deck = side.deck === undefined ? without(CARD_IDS, placed) : cards(side.deck);
    return { list: sortCards([...placed, ...deck]), deck, discard, recycled: [], rng: createRng("stage") };
  });
  return new Game({
    ...openingGame({ format, options: { ...DEFAULT_OPTIONS, ...options }, abilities: NUMBERS }, 1, 0),
    turn: 1,
    phase: "main",
    choice: "main",
    piles,
    seats: sides.map((side, seat) => ({
      ...openingSeat(side.faction ?? "diamonds"),
      score: side.score ?? 0,
      hand: hands[seat]!,
      knownTo: [...sides, null].map(() => []),
      foreseen: 0,
    })),
  });
}
