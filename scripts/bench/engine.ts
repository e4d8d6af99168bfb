import { Bench } from "tinybench";
import { deckSeries } from "@/lib/ai/deck-series";
import { playMatch, type Series } from "@/lib/ai/simulate";
import { DECK_GAMES, GAME_NAMES, type DeckGame } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { MAX_FORMATION, scoreFormation } from "@/lib/engine/resonance/scoring";
import { hostInBoardgame, type Hosted } from "../rival/boardgame";
import { cpuMs } from "../rival/cpu-time";

const RUN_MS = 2000;
const GAMES_PER_CALL = 20;
const HARD_GAMES = 3;
const FORMATIONS_PER_CALL = 1000;

/** Calls per second of processor time. */
function measure(task: () => unknown): number {
  const [done] = new Bench({
    now: cpuMs,
    time: RUN_MS,
    warmupTime: RUN_MS,
    iterations: 3,
    warmupIterations: 1,
    throws: true,
  })
    .add("task", task)
    .runSync();
  return done?.result && "period" in done.result ? 1000 / done.result.period : NaN;
}

/** The same game as `playMatch`, with every move passing through boardgame.io's reducer. */
function playHosted(
  { rules, config, npcs, seed }: Series<GameTypes>,
  hosted: Hosted<GameTypes>,
  game: number,
): void {
  const rng = createRng(`${seed}/${game}`, "npc");
  let host = hosted.start(rules.setup(config(game % npcs.length), `${seed}/${game}`).state);
  while (!host.ctx.gameover) {
    const seat = Number(host.ctx.currentPlayer);
    host = hosted.move(host, at(npcs, seat)(rules.view(host.G.state, seat), rng));
  }
}

/** The processor time of `hard`'s slowest answer, in a few mirror games against `normal`. */
async function slowestAnswerMs(game: DeckGame): Promise<number> {
  let slowest = 0;
  for (const { deck } of prebuiltDecks(game).slice(0, HARD_GAMES)) {
    const series = await deckSeries([deck, deck], ["hard", "normal"], "bench");
    let began = cpuMs();
    playMatch(series, 0, ({ seat }) => {
      if (seat === 0) slowest = Math.max(slowest, cpuMs() - began);
      began = cpuMs();
    });
  }
  return slowest;
}

export async function run(): Promise<void> {
  const rng = createRng("bench");
  const formations = range(FORMATIONS_PER_CALL).map((index) =>
    shuffled(rng, CARD_IDS).slice(0, 1 + (index % MAX_FORMATION)),
  );
  const scored =
    measure(() => formations.map((cards) => scoreFormation(cards, "spades"))) * FORMATIONS_PER_CALL;
  console.log(`Formations scored per second: ${Math.round(scored).toLocaleString("en-US")}`);

  const rows: Record<string, Record<string, number>> = {};
  for (const game of DECK_GAMES) {
    const decks = prebuiltDecks(game)
      .slice(0, 2)
      .map(({ deck }) => deck);
    const series = await deckSeries(decks, ["easy", "easy"], "bench");
    const hosted = hostInBoardgame(series.rules);
    const games = range(GAMES_PER_CALL);
    const ours = measure(() => games.forEach((number) => playMatch(series, number))) * GAMES_PER_CALL;
    const theirs =
      measure(() => games.forEach((number) => playHosted(series, hosted, number))) * GAMES_PER_CALL;
    rows[GAME_NAMES[game]] = {
      "easy games/s": Math.round(ours),
      "through boardgame.io": Math.round(theirs),
      ratio: Number((ours / theirs).toFixed(1)),
      "slowest hard answer, ms": Math.round(await slowestAnswerMs(game)),
    };
  }
  console.table(rows);
}
