import { combatNpcs } from "@/lib/ai/combat/npcs";
import { playMatch } from "@/lib/ai/simulate";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import { SHIP_IDS, type ShipId } from "@/lib/engine/combat/ships";
import { at, range, sumBy, tally } from "@/lib/engine/core/list";
import { createRng, pick, random, type Rng } from "@/lib/engine/core/rng";
import type { Pool } from "../runner";
import { describeScores, NORMAL, playMatches, scoreOf, seriesOf, type Loadout } from "./duels";

const BATCH = 250;
/** How far the leanings can move over a whole search. More settles too early on a lucky deck. */
const TOTAL_STEP = 600;
const HEAD_START = 1.5;
/** Fresh duels against each prebuilt deck, since the search's own results flatter what it chose. */
const CHECK_GAMES = 300;

/** One for each copy that a deck may hold. */
export const COPIES: readonly CardId[] = CARD_IDS.flatMap((card) => range(maxCopies(card)).map(() => card));

interface DeckSearch {
  ship: ShipId;
  /** The cards to lean toward at first. */
  start: readonly CardId[];
  games: number;
}

/** The indices of the copies that rank highest. */
function topCopies(scores: readonly number[]): number[] {
  return range(scores.length)
    .sort((a, b) => at(scores, b) - at(scores, a))
    .slice(0, DECK_SIZE);
}

function gumbel(rng: Rng): number {
  return -Math.log(-Math.log(random(rng)));
}

function loadoutOf(ship: ShipId, copies: readonly number[]): Loadout {
  return { ship, cards: copies.toSorted((a, b) => a - b).map((copy) => at(COPIES, copy)) };
}

/**
 * Every duel is played with a new deck, drawn by the current leanings. After each batch the leanings move
 * toward the copies whose decks won more, so the decks narrow down to cards that also work together.
 */
export function searchDeck({ ship, start, games }: DeckSearch): Loadout {
  const seed = `search/${ship}/${start.length}`;
  const rng = createRng(seed);
  const leanings = COPIES.map((card): number => (start.includes(card) ? HEAD_START : 0));
  for (let played = 0; played < games; played += BATCH) {
    const trials = range(BATCH).map((game) => {
      const copies = topCopies(leanings.map((leaning) => leaning + gumbel(rng)));
      const decks = [loadoutOf(ship, copies), pick(rng, PREBUILT_DECKS)] as const;
      const series = seriesOf(decks, [combatNpcs.normal, combatNpcs.normal], seed);
      return { copies, score: scoreOf(playMatch(series, played + game)) };
    });
    const mean = sumBy(trials, ({ score }) => score) / BATCH;
    for (const { copies, score } of trials) {
      for (const copy of copies) leanings[copy] = at(leanings, copy) + (TOTAL_STEP * (score - mean)) / games;
    }
  }
  return loadoutOf(ship, topCopies(leanings));
}

/** Two searches for each ship, each twice `games` duels, and how the decks that they find do against the prebuilt decks. */
export async function searchDecks(pool: Pool, games: number): Promise<void> {
  // From nothing to find other styles, and from the ship's own deck to find a better version of that.
  const searches = SHIP_IDS.flatMap((ship) => {
    const own = PREBUILT_DECKS.findLast((deck) => deck.ship === ship)?.cards ?? [];
    return [[], own].map((start) => ({ ship, start, games }));
  });
  const drafts = await pool.map(import.meta.url, searchDeck, searches);
  // A search ends with a few stray cards, which a second one from its result weeds out.
  const refinements = drafts.map(({ ship, cards }) => ({ ship, start: cards, games }));
  for (const deck of await pool.map(import.meta.url, searchDeck, refinements)) {
    const results = await playMatches(
      pool,
      PREBUILT_DECKS.map((foe) => ({
        decks: [deck, foe],
        skills: NORMAL,
        games: CHECK_GAMES,
        seed: `check/${deck.ship}/${foe.id}`,
      })),
    );
    const list = [...tally(deck.cards)].map(([card, copies]) => `${copies} ${card}`).join(", ");
    console.log(
      `${deck.ship}: ${describeScores(results.flat().map((outcome) => scoreOf(outcome)))}\n  ${list}`,
    );
  }
}
