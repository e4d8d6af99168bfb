import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy, without } from "@/lib/engine/core/list";
import { forkRng, shuffled, type Rng } from "@/lib/engine/core/rng";
import { CARD_IDS, sortCards, type CardId } from "./cards";
import { DUAL_BUILDS } from "./dual/decks";
import { openChoice } from "./effects";
import type { Faction } from "./factions";
import { PREBUILT_DECKS, TUNED_DECKS } from "./prebuilt";
import { pileIndex, unionOf, withCards } from "./table";
import type { PileState, ResonanceState, ResonanceView, SeatState } from "./types";

const KNOWN_DECKS = [...PREBUILT_DECKS, ...TUNED_DECKS, ...DUAL_BUILDS];

export function sample(view: ResonanceView, rng: Rng): ResonanceState {
  const { viewer, knownTop, deckList, seats: seatViews, piles: pileViews, ...game } = view;
  const seats = seatViews.map(({ handSize, known, ...seat }, index): SeatState => {
    const faceUp = seat.locked ? [seat.locked] : [];
    const knower = index === viewer ? -1 : (viewer ?? seatViews.length);
    return {
      ...seat,
      hand: known,
      knownTo: range(seatViews.length + 1).map((other) => (other === knower ? known : faceUp)),
      foreseen: index === viewer ? knownTop.length : 0,
    };
  });

  const piles = pileViews.map(({ deckSize, discard, recycled }, index): PileState => {
    const users = range(seats.length).filter((seat) => pileIndex(view, seat) === index);
    const unknownIn = (seat: Seat): number => at(seatViews, seat).handSize - at(seatViews, seat).known.length;
    const own = viewer !== null && users.includes(viewer);
    const top = own ? knownTop : [];
    const placed = [...discard, ...top, ...users.flatMap((seat) => at(seatViews, seat).known)];
    if (users.includes(view.active)) placed.push(...view.formation);

    const size = placed.length + deckSize - top.length + sumBy(users, unknownIn);
    let list = deckList;
    if (view.format === "shared") list = [...CARD_IDS];
    else if (!own) list = guessList(unionOf(placed, recycled), size, at(seats, index).faction, rng);

    const unseen = shuffled(rng, without(list, placed));
    for (const user of users) {
      const seat = at(seats, user);
      seat.hand = withCards(seat.hand, unseen.splice(0, unknownIn(user)));
    }
    return { list, deck: [...top, ...unseen], discard, recycled, rng: forkRng(rng) };
  });

  const state = { ...game, seats, piles };
  // A seat in the middle of an ability's choice has seen the cards that it is choosing from.
  if (view.choice !== null && view.choice !== "main" && view.choice !== "discard")
    openChoice({ state, events: [] });
  return state;
}

/** Fills up what has been seen of a deck, first from the known deck that fits it best and then from all 52. */
function guessList(seen: CardId[], size: number, faction: Faction, rng: Rng): CardId[] {
  if (seen.length >= size) return seen;
  const { cards: typical } = maxBy(
    KNOWN_DECKS.filter((deck) => deck.faction === faction),
    ({ cards }) => -without(seen, cards).length - Math.abs(cards.length - size),
  );
  let list = [...seen, ...shuffled(rng, without(typical, seen))];
  if (list.length < size) list = [...list, ...shuffled(rng, without(CARD_IDS, list))];
  return sortCards(list.slice(0, size));
}
