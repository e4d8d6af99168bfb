import type { Seat } from "@/lib/engine/core/contract";
import { containsAll, without } from "@/lib/engine/core/list";
import { forkRng, pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";
import { CARD_IDS, type CardId } from "./cards";
import { DECK_SIZE, maxCopies } from "./deck";
import { PREBUILT_DECKS, SEARCHED_DECKS } from "./prebuilt";
import { bothSeats, ofSeat } from "./ship-state";
import type { ShipId } from "./ships";
import type { Tuning } from "./tuning";
import type { CombatState, CombatView, Piles } from "./types";

/** Decks mostly run cards in pairs, so a card seen once probably has a twin. */
const TWIN_CHANCE = 0.7;
/** How often a deck that looks like a prebuilt one so far is taken to be that deck. */
const PREBUILT_CHANCE = 0.75;
/** Any other deck is filled from the few known ones that it resembles, taking each of their cards this often. */
const [KINDRED_DECKS, KINDRED_CHANCE] = [2, 0.5];
/** In shared cards: how far behind the closest deck another may be, and still be taken for the closest. */
const LIKENESS_DOUBT = 2;

const KNOWN_DECKS = [...PREBUILT_DECKS, ...SEARCHED_DECKS];

export function sample(view: CombatView, rng: Rng): CombatState {
  const { tuning, turn, active, firstMover, ships, outcome } = view;
  const piles = bothSeats((seat) => samplePiles(view, seat, rng));
  return { tuning, turn, active, firstMover, ships, outcome, piles, luck: forkRng(rng) };
}

function samplePiles(view: CombatView, seat: Seat, rng: Rng): Piles {
  const { ship, discard, queue, recycled, handCount } = ofSeat(view.ships, seat);
  const faceUp = [...discard, ...queue];
  if (seat === view.viewer) {
    const { decklist, hand } = view;
    // Sorted first, since a stacked deck is listed in the order of its deal.
    const deck = shuffled(rng, without(decklist, [...faceUp, ...hand]).sort());
    return { decklist, hand, deck, rng: forkRng(rng) };
  }
  const decklist = guessDecklist(ship, [...faceUp, ...recycled], view.tuning, rng);
  const hidden = shuffled(rng, without(decklist, faceUp));
  return { decklist, hand: hidden.slice(0, handCount), deck: hidden.slice(handCount), rng: forkRng(rng) };
}

/** A legal deck that holds every card seen so far, and none that is newer than the duel. */
function guessDecklist(ship: ShipId, seen: readonly CardId[], tuning: Tuning, rng: Rng): CardId[] {
  const isInDuel = (card: CardId): boolean => card in tuning.cards;
  const known = PREBUILT_DECKS.filter(
    (deck) => deck.ship === ship && containsAll(deck.cards, seen) && deck.cards.every(isInDuel),
  );
  if (known.length > 0 && random(rng) < PREBUILT_CHANCE) return pick(rng, known).cards;

  const cards = [...seen];
  const addIfLegal = (card: CardId): void => {
    const copies = cards.filter((other) => other === card).length;
    if (cards.length < DECK_SIZE && copies < maxCopies(card) && isInDuel(card)) cards.push(card);
  };
  for (const card of seen) if (random(rng) < TWIN_CHANCE) addIfLegal(card);
  for (const card of likelyCards(ship, seen, rng)) if (random(rng) < KINDRED_CHANCE) addIfLegal(card);
  while (cards.length < DECK_SIZE) addIfLegal(pick(rng, CARD_IDS));
  return cards;
}

/** The unseen cards of the known decks most like what has been seen, likeliest deck first. */
function likelyCards(ship: ShipId, seen: readonly CardId[], rng: Rng): CardId[] {
  return KNOWN_DECKS.map((deck) => {
    const unseen = without(deck.cards, seen);
    const likeness = DECK_SIZE - unseen.length + (deck.ship === ship ? 1 : 0) + LIKENESS_DOUBT * random(rng);
    return { unseen, likeness };
  })
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, KINDRED_DECKS)
    .flatMap(({ unseen }) => shuffled(rng, unseen));
}
