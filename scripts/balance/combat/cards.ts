import { combatNpcs } from "@/lib/ai/combat/npcs";
import { playMatch } from "@/lib/ai/simulate";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { PREBUILT_DECKS, SEARCHED_DECKS, type PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import { at, range, sumBy } from "@/lib/engine/core/list";
import type { Pool } from "../runner";
import { describeScores, scoreOf, seriesOf } from "./duels";

/** The share of its duels against the prebuilt decks that makes a deck competitive. */
const COMPETITIVE = 0.45;

interface Watched {
  score: number;
  drawn: CardId[];
  played: CardId[];
}

/** `games` duels against each prebuilt deck, with the cards that the deck drew and played in each. */
export function watchDeck({ deck, games }: { deck: PrebuiltDeck; games: number }): Watched[] {
  return PREBUILT_DECKS.flatMap((foe) => {
    const series = seriesOf(
      [deck, foe],
      [combatNpcs.normal, combatNpcs.normal],
      `cards/${deck.id}/${foe.id}`,
    );
    return range(games).map((game) => {
      const [drawn, played] = [new Set<CardId>(), new Set<CardId>()];
      const outcome = playMatch(series, game, ({ seat, action }, { state }) => {
        for (const card of state.piles[0].hand) drawn.add(card);
        if (seat !== 0 || action.type !== "turn") return;
        for (const card of [...action.play, ...action.jettison]) drawn.add(card);
        for (const card of action.play) played.add(card);
      });
      return { score: scoreOf(outcome), drawn: [...drawn], played: [...played] };
    });
  });
}

/** How each known deck does against the prebuilt ones, and how often the competitive decks play each card. */
export async function watchCards(pool: Pool, games: number): Promise<void> {
  const decks = [...PREBUILT_DECKS, ...SEARCHED_DECKS];
  const results = await pool.map(
    import.meta.url,
    watchDeck,
    decks.map((deck) => ({ deck, games })),
  );
  const known = decks.map((deck, index) => ({ deck, duels: at(results, index) }));
  console.table(
    Object.fromEntries(
      known.map(({ deck, duels }) => [deck.id, { wins: describeScores(duels.map(({ score }) => score)) }]),
    ),
  );

  const competitive = known.filter(
    ({ duels }) => sumBy(duels, ({ score }) => score) >= COMPETITIVE * duels.length,
  );
  const rows = CARD_IDS.map((card) => {
    const holders = competitive.filter(({ deck }) => deck.cards.includes(card));
    const plays = holders
      .flatMap(({ duels }) => duels.filter(({ drawn }) => drawn.includes(card)))
      .map(({ played }) => Number(played.includes(card)));
    return [card, { "competitive decks": holders.length, "played when drawn": describeScores(plays) }];
  });
  console.table(Object.fromEntries(rows));
}
