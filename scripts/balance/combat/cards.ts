import { combatNpcs } from "@/lib/ai/combat/npcs";
import { Z_95 } from "@/lib/ai/interval";
import { meanOf } from "@/lib/ai/search";
import { playMatch } from "@/lib/ai/simulate";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE, unpayableCards } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS, type PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import { shipOf } from "@/lib/engine/combat/ships";
import { at, maxBy, range, without } from "@/lib/engine/core/list";
import { createRng, pick, randomBelow, type Rng } from "@/lib/engine/core/rng";
import type { Pool } from "../runner";
import { COPIES } from "./deck-search";
import { describeScores, scoreOf, seriesOf, type Loadout } from "./duels";

/** A prebuilt deck that holds the card, or else one that can pay for it and holds the most of its kind. */
function hostOf(card: CardId): PrebuiltDeck {
  const { category, cost } = cardOf(card);
  return maxBy(PREBUILT_DECKS, ({ ship, cards }) => {
    if (unpayableCards({ ship, cards: [...cards, card] }).length > 0) return -1;
    const copies = cards.filter((other) => other === card).length;
    const kin = cards.filter((other) => cardOf(other).category === category).length;
    return 100 * copies + (cost <= shipOf(ship).energyPerTurn ? DECK_SIZE : 0) + kin;
  });
}

/** The host with and without the card. The two differ in one place, so a seed deals both alike. */
function variants({ ship, cards }: Loadout, card: CardId, rng: Rng): [Loadout, Loadout] {
  const place = cards.indexOf(card);
  if (place < 0)
    return [
      { ship, cards: cards.with(randomBelow(rng, DECK_SIZE), card) },
      { ship, cards },
    ];
  const others = without(COPIES, cards).filter((other) => other !== card);
  return [
    { ship, cards },
    { ship, cards: cards.with(place, pick(rng, others)) },
  ];
}

/** One duel's score, how often the card was played, and how often it was drawn but never played. */
function watchDuel(
  deck: Loadout,
  card: CardId,
  game: number,
): { score: number; played: number; unplayed: number } {
  const foe = at(PREBUILT_DECKS, (game >> 1) % PREBUILT_DECKS.length);
  const series = seriesOf([deck, foe], [combatNpcs.normal, combatNpcs.normal], `card/${card}`);
  const count = (cards: readonly CardId[]): number => cards.filter((other) => other === card).length;
  const seen = { played: 0, unplayed: 0 };
  const outcome = playMatch(series, game, ({ seat, action }, { state }) => {
    if (seat === 0 && action.type === "turn") {
      seen.played += count(action.play);
      seen.unplayed += count(action.jettison);
    }
    if (state.outcome) seen.unplayed += count(state.piles[0].hand);
  });
  return { score: scoreOf(outcome), ...seen };
}

export function tryCard({ card, games }: { card: CardId; games: number }): Record<string, string> {
  const host = hostOf(card);
  const rng = createRng("card", card);
  const pairs = range(games).map((game) => {
    const [holding, lacking] = variants(host, card, rng);
    const duel = watchDuel(holding, card, game);
    return { ...duel, gain: duel.score - watchDuel(lacking, card, game).score };
  });
  const { mean, standardError } = meanOf(pairs.map(({ gain }) => 100 * gain));
  const plays = pairs.flatMap(({ played, unplayed }) =>
    range(played + unplayed).map((index) => Number(index < played)),
  );
  return {
    deck: `${host.cards.includes(card) ? "in" : "added to"} ${host.id}`,
    "deck wins": describeScores(pairs.map(({ score }) => score)),
    "points gained": `${mean.toFixed(1)} ± ${(Z_95 * standardError).toFixed(1)}`,
    "played when drawn": describeScores(plays),
  };
}

/** What one copy of each card does for a prebuilt deck, against the prebuilt field. */
export async function tryCards(pool: Pool, games: number): Promise<void> {
  const rows = await pool.map(
    import.meta.url,
    tryCard,
    CARD_IDS.map((card) => ({ card, games })),
  );
  console.table(Object.fromEntries(CARD_IDS.map((card, index) => [card, rows[index]])));
}
