import type { Deck } from "@/lib/decks/deck";
import { testOpponents } from "@/lib/decks/prebuilt";
import type { CombatState } from "@/lib/engine/combat/types";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import type { ResonanceConfig, ResonanceState } from "@/lib/engine/resonance/types";
import { deckSeries } from "./deck-series";
import { playMatch } from "./simulate";

/** One game of a legal deck, with `normal` on both sides. */
export interface Trial {
  deck: Deck;
  /** With `deal`, fixes the opponent, the first move and the shuffles, whatever cards the deck holds. */
  seed: string;
  deal: number;
}

export interface TrialResult {
  /** 1 for a win, a half for a draw. */
  score: number;
  /** How far ahead the deck ended, in points or in hull and shield. It tells decks apart sooner than wins do. */
  lead: number;
}

/** Gives the results in the order of the trials. */
export type PlayTrials = (trials: readonly Trial[]) => Promise<TrialResult[]>;

/** Deals go round the opponents, two to each: one moving first, one second. */
export function opponentIndex(deal: number, opponents: number): number {
  return Math.floor(deal / 2) % opponents;
}

export const playTrials: PlayTrials = (trials) => Promise.all(trials.map(playTrial));

async function playTrial(trial: Trial): Promise<TrialResult> {
  const { deck, seed, deal } = trial;
  const opponents = testOpponents(deck.game);
  const opponent = at(opponents, opponentIndex(deal, opponents.length));
  const series = await deckSeries([deck, opponent.deck], ["normal", "normal"], seed);
  const config = dealtByPlace(series.config(deal % 2), trial);
  let last: GameTypes["state"];
  const { winner } = playMatch({ ...series, config: () => config }, deal, (_, { state }) => (last = state));
  const [own, theirs] = standingsOf(deck, last);
  return { score: winner === null ? 0.5 : Number(winner === 0), lead: own - theirs };
}

/** Resonance sorts a list before it shuffles, so one swap would move most cards. A stacked deck keeps them in place. */
function dealtByPlace(config: GameTypes["config"], { deck, seed, deal }: Trial): GameTypes["config"] {
  if (deck.game !== "resonance") return config;
  const order = shuffled(createRng(`${seed}/${deal}`, "order"), deck.cards);
  return { ...(config as ResonanceConfig), stacked: [order] } satisfies ResonanceConfig;
}

function standingsOf({ game }: Deck, state: GameTypes["state"]): [number, number] {
  const standings =
    game === "combat"
      ? (state as CombatState).ships.map(({ hull, shield }) => (hull > 0 ? hull + shield : 0))
      : (state as ResonanceState).seats.map(({ score }) => score);
  return [at(standings, 0), at(standings, 1)];
}
