import { deckSeries } from "@/lib/ai/deck-series";
import { describeRate, winRate } from "@/lib/ai/interval";
import { loadPlayable } from "@/lib/ai/registry";
import { DECK_GAMES, GAME_NAMES, type DeckGame } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { cpuMs } from "../rival/cpu-time";
import { askMcts } from "../rival/mcts";
import type { Section } from "./runner";

const GAMES = 96;

interface Bout {
  /** For `hard`; a draw is a half. */
  score: number;
  hardMs: number;
  rivalMs: number;
}

/** A mirror game. Each deal is played twice, with the seats swapped. */
export async function playBout({ game, number }: { game: DeckGame; number: number }): Promise<Bout> {
  const deal = Math.floor(number / 2);
  const hardSeat = number % 2;
  const decks = prebuiltDecks(game);
  const { deck } = at(decks, deal % decks.length);
  const playable = await loadPlayable(game);
  const { rules, npcs } = playable;
  const { config } = await deckSeries([deck, deck], ["hard", "hard"], "rival");
  const rng = createRng(`rival/${number}`);
  const spent = { hardMs: 0, rivalMs: 0 };

  let { state } = rules.setup(config(0), `rival/${deal}`);
  for (;;) {
    const outcome = rules.outcome(state);
    if (outcome)
      return { ...spent, score: outcome.winner === null ? 0.5 : Number(outcome.winner === hardSeat) };
    const seat = at(rules.waitingOn(state), 0);
    const view = rules.view(state, seat);
    // `hard` also thinks, unheeded, about each of the rival's positions: the rival then gets as long.
    const began = cpuMs();
    const choice = npcs.hard(view, rng);
    const thinkMs = cpuMs() - began;
    let action = choice;
    if (seat === hardSeat) spent.hardMs += thinkMs;
    else {
      // If it has fallen behind on the clock, it may catch up by thinking up to twice as long.
      const owed = Math.min(spent.hardMs - spent.rivalMs, 2 * thinkMs);
      action = await askMcts(playable, view, rng, Math.max(thinkMs, owed));
      spent.rivalMs += cpuMs() - began - thinkMs;
    }
    state = unwrap(rules.apply(state, seat, action)).state;
  }
}

export const sections: Section[] = DECK_GAMES.map((game) => ({
  id: `${game}-rival`,
  title: `${GAME_NAMES[game]}: hard against boardgame.io's MCTSBot`,
  onRequest: true,
  async run(pool, scale) {
    const games = 2 * Math.ceil((GAMES * scale) / 2);
    const bouts = await pool.map(
      import.meta.url,
      playBout,
      range(games).map((number) => ({ game, number })),
    );
    const rate = describeRate(
      winRate(
        sumBy(bouts, ({ score }) => score),
        games,
      ),
    );
    const time = sumBy(bouts, ({ rivalMs }) => rivalMs) / sumBy(bouts, ({ hardMs }) => hardMs);
    console.log(`hard wins ${rate} of ${games} games; MCTSBot had ${time.toFixed(2)}× its processor time`);
  },
}));
