import type { Seat } from "@/lib/engine/core/contract";
import { at, without } from "@/lib/engine/core/list";
import { abilityOf } from "./abilities";
import type { CardId } from "./cards";
import { knownAfter, pileIndex, pileOf, unionOf, withCards } from "./table";
import { landed } from "./trial/rotation";
import type { PileView, ResonanceEvent, ResonanceView, SeatView } from "./types";

type EventOf<Type> = Extract<ResonanceEvent, { type: Type }>;

/** The view after one event, as redacted for its viewer. No choice is open while events are playing. */
export function advance(before: ResonanceView, event: ResonanceEvent): ResonanceView {
  const view: ResonanceView = { ...before, choice: null };
  if (view.trial && "trial" in event) view.trial = { ...view.trial, ...event.trial };
  switch (event.type) {
    case "game-started":
      return { ...view, firstMover: event.firstMover, active: event.firstMover };
    case "turn-started": {
      const { seat: active, turn, round } = event;
      return withSeat({ ...view, active, turn, round, phase: "draw", used: null }, active, {
        shielded: false,
      });
    }
    case "phase-changed":
      return { ...view, phase: event.phase };
    case "cards-drawn":
      return afterDraw(view, event);
    case "deck-reshuffled": {
      const { discard, recycled } = pileOf(view, event.seat);
      return withPile(view, event.seat, {
        deckSize: event.count,
        discard: [],
        recycled: unionOf(recycled, discard),
      });
    }
    case "ability-used": {
      const { seat, ability: id, target } = event;
      const readyIn = { ...at(view.seats, seat).readyIn, [id]: event.readyIn };
      const { marks } = abilityOf(id);
      const used = withSeat({ ...view, used: { id, target } }, seat, { readyIn, ...marks?.user });
      return target === null ? used : withSeat(used, target, { ...marks?.target });
    }
    case "cards-discarded": {
      const { seat, cards } = event;
      const emptied = event.cause === "formation" ? { ...view, formation: [] } : outOfHand(view, seat, cards);
      return withPile(emptied, seat, { discard: [...pileOf(view, seat).discard, ...cards] });
    }
    case "formation-played":
      return outOfHand({ ...view, formation: event.cards }, event.seat, event.cards);
    case "formation-scored":
      return withSeat(view, event.seat, {
        score: event.score,
        lastFormation: event.cards,
        drainable: event.parts.resonance,
      });
    case "score-changed":
      return withSeat(view, event.seat, { score: event.score });
    case "deck-seen":
      return event.cards && event.count > view.knownTop.length ? { ...view, knownTop: event.cards } : view;
    case "deck-ordered":
      if (event.cards) return { ...view, knownTop: [...event.cards, ...view.knownTop.slice(event.count)] };
      return sharesDeck(view, event.seat) ? { ...view, knownTop: [] } : view;
    case "hand-seen":
      return event.cards ? withSeat(view, event.target, { known: event.cards }) : view;
    case "card-locked": {
      const { target, card } = event;
      return withSeat(view, target, { locked: card, known: unionOf(at(view.seats, target).known, [card]) });
    }
    case "card-unlocked":
      return withSeat(view, event.seat, { locked: null });
    case "cards-rewound": {
      const { seat, cards } = event;
      return intoHand({ ...view, formation: without(view.formation, cards) }, seat, cards.length, cards);
    }
    case "cards-rotated": {
      const { seat, cards, plane } = event;
      const known = seat === view.viewer ? landed(at(view.seats, seat).known, cards, plane) : [];
      return withSeat({ ...view, deckList: landed(view.deckList, cards, plane) }, seat, { known });
    }
    case "hand-aged":
      return view;
    case "last-round":
    case "tied":
      return { ...view, lastRound: true };
    case "conceded":
      return withSeat(view, event.seat, { conceded: true });
    case "game-ended":
      return {
        ...view,
        outcome: event.outcome,
        lastRound: view.lastRound || (event.outcome.reason === "played" && !view.trial),
      };
  }
}

function afterDraw(view: ResonanceView, { seat, count, cards }: EventOf<"cards-drawn">): ResonanceView {
  const foreseen = sharesDeck(view, seat) ? view.knownTop.slice(0, count) : [];
  const drawn = withPile({ ...view, knownTop: view.knownTop.slice(foreseen.length) }, seat, {
    deckSize: pileOf(view, seat).deckSize - count,
  });
  return intoHand(drawn, seat, count, cards ?? foreseen);
}

function sharesDeck(view: ResonanceView, seat: Seat): boolean {
  return view.viewer !== null && pileIndex(view, view.viewer) === pileIndex(view, seat);
}

function intoHand(view: ResonanceView, seat: Seat, count: number, seen: readonly CardId[]): ResonanceView {
  const { handSize, known } = at(view.seats, seat);
  return withSeat(view, seat, { handSize: handSize + count, known: withCards(known, seen) });
}

function outOfHand(view: ResonanceView, seat: Seat, cards: readonly CardId[]): ResonanceView {
  const { handSize, known, locked } = at(view.seats, seat);
  return withSeat(view, seat, { handSize: handSize - cards.length, known: knownAfter(known, cards, locked) });
}

function withSeat(view: ResonanceView, seat: Seat, change: Partial<SeatView>): ResonanceView {
  return { ...view, seats: view.seats.with(seat, { ...at(view.seats, seat), ...change }) };
}

function withPile(view: ResonanceView, seat: Seat, change: Partial<PileView>): ResonanceView {
  return { ...view, piles: view.piles.with(pileIndex(view, seat), { ...pileOf(view, seat), ...change }) };
}
