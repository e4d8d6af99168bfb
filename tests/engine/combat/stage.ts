import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import { bothSeats, freshShip, ofSeat } from "@/lib/engine/combat/ship-state";
import { TUNING, type Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatEvent, CombatState, EventOf, ShipState } from "@/lib/engine/combat/types";
import { recordOf } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";

/** Round numbers, so that a change to the real ships leaves these tests alone. */
const TEST_SHIP = { hull: 60, shield: 20, energyPerTurn: 3, handSize: 5 };

/** With no backfire chance of their own, so that a test's one chance holds for all. */
const STEADY_CARDS = recordOf(CARD_IDS, (card) => {
  const { backfireChance, ...rules } = TUNING.cards[card];
  return rules;
});

/** What both decks hold unless a test says otherwise. */
export const FILLER: CardId = "sensor-sweep";

interface Side extends Partial<ShipState> {
  hand?: CardId[];
  /** Top card first. */
  deck?: CardId[];
  /** Deployments, oldest first, with the turns that each has left. */
  out?: [CardId, number][];
  /** Systems, oldest first. */
  installed?: CardId[];
}

export interface Board {
  you?: Side;
  foe?: Side;
  turn?: number;
  /** Nothing backfires unless this says so. */
  tuning?: Partial<Tuning>;
  seed?: string;
}

class StagedDuel {
  /** Those of the last turn. */
  events: CombatEvent[] = [];
  private draft: CombatDraft = { play: [], jettison: [] };

  constructor(public state: CombatState) {}

  get you() {
    return { ...this.state.ships[0], ...this.state.piles[0] };
  }
  get foe() {
    return { ...this.state.ships[1], ...this.state.piles[1] };
  }
  /** What the side to move sees. */
  get view() {
    return rules.view(this.state, this.state.active);
  }
  get preview() {
    return rules.preview(this.view, this.draft);
  }
  get refusal() {
    return rules.check(this.view, turnAction(this.state, this.draft));
  }

  play(...cards: CardId[]) {
    this.draft.play.push(...cards);
    return this;
  }
  jettison(...cards: CardId[]) {
    this.draft.jettison.push(...cards);
    return this;
  }
  /** Ends the turn of whichever side is to move. */
  endTurn() {
    const step = unwrap(rules.apply(this.state, this.state.active, turnAction(this.state, this.draft)));
    this.state = step.state;
    this.events = step.events;
    this.draft = { play: [], jettison: [] };
    return this;
  }
  /** Ends this turn and lets the other side pass. */
  endRound() {
    return this.endTurn().endTurn();
  }
  eventsOf<T extends CombatEvent["type"]>(type: T) {
    return this.events.filter((event): event is EventOf<T> => event.type === type);
  }
}

/** A duel in your Play phase. You have 9 energy; both ships have 60 hull and 20 shield. */
export function stage({ you = {}, foe = {}, turn = 1, tuning: changes, seed = "stage" }: Board): StagedDuel {
  const tuning = {
    ...TUNING,
    cards: STEADY_CARDS,
    backfireChance: 0,
    ships: { ...TUNING.ships, cruiser: TEST_SHIP },
    ...changes,
  };
  const sides = bothSeats((seat) => {
    const {
      hand = [],
      deck = Array<CardId>(10).fill(FILLER),
      out = [],
      installed = [],
      ...values
    } = seat === 0 ? you : foe;
    const ship: ShipState = {
      ...freshShip("cruiser", tuning),
      energy: seat === 0 ? 9 : 0,
      handCount: hand.length,
      deckCount: deck.length,
      deployments: out.map(([card, turnsLeft], id) => ({ id, card, slot: id, turnsLeft })),
      systems: installed.map((card, slot) => ({ id: out.length + slot, card, slot })),
      deployed: out.length + installed.length,
      ...values,
    };
    const decklist = [...hand, ...deck, ...ship.discard];
    return { ship, piles: { decklist, hand, deck, rng: createRng(seed, `deck-${seat}`) } };
  });
  return new StagedDuel({
    tuning,
    turn,
    active: 0,
    firstMover: 0,
    outcome: null,
    ships: bothSeats((seat) => ofSeat(sides, seat).ship),
    piles: bothSeats((seat) => ofSeat(sides, seat).piles),
    luck: createRng(seed, "luck"),
  });
}

/** Plays these cards from a hand that holds nothing else, and ends the turn. */
export function afterPlaying(cards: CardId[], board: Board = {}): StagedDuel {
  return stage({ ...board, you: { hand: cards, ...board.you } })
    .play(...cards)
    .endTurn();
}
