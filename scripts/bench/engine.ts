import { Bench } from "tinybench";
import type * as DeckSeries from "@/lib/ai/deck-series";
import type * as Simulate from "@/lib/ai/simulate";
import { DECK_GAMES, GAME_NAMES, type DeckGame } from "@/lib/decks/deck";
import type * as Prebuilt from "@/lib/decks/prebuilt";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { MAX_FORMATION, scoreFormation } from "@/lib/engine/resonance/scoring";
import { loadCurrent, loadReleased } from "../lib/release";
import { hostInBoardgame, type Hosted } from "../rival/boardgame";
import { cpuMs } from "../rival/cpu-time";

const RUN_MS = 2000;
const GAMES_PER_CALL = 24;
const HARD_GAMES = 3;
const FORMATIONS_PER_CALL = 1000;

type Engine = typeof DeckSeries & typeof Simulate & typeof Prebuilt;

async function loadEngine(load: typeof loadCurrent): Promise<Engine> {
  return {
    ...(await load<typeof DeckSeries>("lib/ai/deck-series")),
    ...(await load<typeof Simulate>("lib/ai/simulate")),
    ...(await load<typeof Prebuilt>("lib/decks/prebuilt")),
  };
}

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
  { rules, config, npcs, seed }: Simulate.Series<GameTypes>,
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
async function slowestAnswerMs(
  { prebuiltDecks, deckSeries, playMatch }: Engine,
  game: DeckGame,
): Promise<number> {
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

/** Each prebuilt deck meets the next, so that all of a version's content is played. */
async function measureGames(engine: Engine, game: DeckGame): Promise<Record<string, number>> {
  const decks = engine.prebuiltDecks(game).map(({ deck }) => deck);
  const all = await Promise.all(
    decks.map((deck, index) =>
      engine.deckSeries([deck, at(decks, (index + 1) % decks.length)], ["easy", "easy"], "bench"),
    ),
  );
  const hosted = hostInBoardgame(at(all, 0).rules);
  const games = range(GAMES_PER_CALL);
  const rate = (play: (series: Simulate.Series<GameTypes>, number: number) => unknown): number =>
    measure(() => games.forEach((number) => play(at(all, number % all.length), number))) * GAMES_PER_CALL;
  const ours = rate(engine.playMatch);
  const theirs = rate((series, number) => playHosted(series, hosted, number));
  return {
    "easy games/s": Math.round(ours),
    "through boardgame.io": Math.round(theirs),
    ratio: Number((ours / theirs).toFixed(1)),
    "slowest hard answer, ms": Math.round(await slowestAnswerMs(engine, game)),
  };
}

export async function run(): Promise<void> {
  const rng = createRng("bench");
  const formations = range(FORMATIONS_PER_CALL).map((index) =>
    shuffled(rng, CARD_IDS).slice(0, 1 + (index % MAX_FORMATION)),
  );
  const scored =
    measure(() => formations.map((cards) => scoreFormation(cards, "spades"))) * FORMATIONS_PER_CALL;
  console.log(`Formations scored per second: ${Math.round(scored).toLocaleString("en-US")}`);

  const engines = { now: await loadEngine(loadCurrent), released: await loadEngine(loadReleased) };
  const rows: Record<string, Record<string, number>> = {};
  for (const game of DECK_GAMES)
    for (const [version, engine] of Object.entries(engines))
      rows[`${GAME_NAMES[game]}, ${version}`] = await measureGames(engine, game);
  console.table(rows);
}
