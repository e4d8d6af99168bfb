import { combatNpcs } from "@/lib/ai/combat/npcs";
import type { Npc } from "@/lib/ai/npc";
import { playMatch } from "@/lib/ai/simulate";
import type { CardId } from "@/lib/engine/combat/cards";
import { PREBUILT_DECKS, type PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import type { CombatTypes, Pair } from "@/lib/engine/combat/types";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import { cpuMs } from "../../rival/cpu-time";
import { loadCurrent, loadReleased } from "../../lib/release";
import type { Pool } from "../runner";
import { describeScores, playMatches, scoreOf, seriesOf, type Match, type Pilot } from "./duels";
import { COPIES, FIRST_SET, randomDeck } from "./random-decks";
import { releasedDecks } from "./released";

const MOST_RANDOM_DECKS = 250;

/** The mirror matches that make one row of the table. */
type Row = [name: string, mirrors: Omit<Match, "pilots">[]];

function mirrorRows(decks: readonly PrebuiltDeck[], copies: readonly CardId[], deals: number): Row[] {
  const randomDecks = Math.min(deals / 2, MOST_RANDOM_DECKS);
  const rng = createRng("skill/random");
  const random = range(randomDecks).map((index) => {
    const deck = randomDeck(rng, copies);
    return {
      decks: [deck, deck] as const,
      games: 2 * Math.round(deals / randomDecks / 2),
      seed: `skill/${index}`,
    };
  });
  return [
    ...decks.map((deck): Row => [deck.id, [{ decks: [deck, deck], games: deals, seed: `skill/${deck.id}` }]]),
    ["random decks", random],
  ];
}

/**
 * Mirror duels with each prebuilt deck and with random ones. Each deal is played twice, with the seats swapped.
 * A released NPC knows only the first set, so it is met with the released decks.
 */
export async function compareSkills(pool: Pool, [ours, theirs]: Pair<Pilot>, deals: number): Promise<void> {
  const rows = theirs.startsWith("released")
    ? mirrorRows(await releasedDecks(), FIRST_SET, deals)
    : mirrorRows(PREBUILT_DECKS, COPIES, deals);
  const matches = rows.flatMap(([name, mirrors]) =>
    mirrors.flatMap((mirror) => [
      { ...mirror, name, seat: 0, pilots: [ours, theirs] as const },
      { ...mirror, name, seat: 1, pilots: [theirs, ours] as const },
    ]),
  );
  const results = await playMatches(pool, matches);
  const scores = matches.flatMap(({ name, seat }, index) =>
    at(results, index).map((outcome) => ({ name, score: scoreOf(outcome, seat) })),
  );
  const line = (some: typeof scores): object => ({
    wins: describeScores(some.map(({ score }) => score)),
    duels: some.length,
  });
  console.table({
    ...Object.fromEntries(rows.map(([row]) => [row, line(scores.filter(({ name }) => name === row))])),
    all: line(scores),
  });
}

/** Gives a way to play `games` duels of each pair of decks with one version's own rules and `normal`. */
async function duelsOf(
  load: typeof loadCurrent,
  decks: readonly PrebuiltDeck[],
): Promise<(games: number) => void> {
  const [engine, ai, config] = await Promise.all([
    load<typeof import("@/lib/engine/combat/CombatEngine")>("lib/engine/combat/CombatEngine"),
    load<typeof import("@/lib/ai/combat/npcs")>("lib/ai/combat/npcs"),
    load<typeof import("@/lib/engine/combat/config")>("lib/engine/combat/config"),
  ]);
  const npcs = [ai.combatNpcs.normal, ai.combatNpcs.normal];
  const allSeries = decks.flatMap((first) =>
    decks.map((second) => ({
      rules: engine.combatRules,
      config: (firstMover: number) => config.createCombatConfig([first, second], { firstMover }),
      npcs,
      seed: "speed",
    })),
  );
  return (games) => allSeries.forEach((series) => range(games).forEach((game) => playMatch(series, game)));
}

/** Duels a second of processor time, now and as released. They take turns, so that both meet the same load. */
export async function compareSpeed(games: number): Promise<void> {
  const decks = await releasedDecks();
  const versions = [await duelsOf(loadCurrent, decks), await duelsOf(loadReleased, decks)];
  for (const play of versions) play(games);
  const rounds = range(5).map(() =>
    versions.map((play) => {
      const began = cpuMs();
      play(games);
      return cpuMs() - began;
    }),
  );
  const rateOf = (version: number): number =>
    (1000 * rounds.length * games * decks.length ** 2) / sumBy(rounds, (round) => at(round, version));
  console.log(
    `normal plays ${rateOf(0).toFixed(0)} duels a second, and played ${rateOf(1).toFixed(0)} as released: ` +
      `${(rateOf(0) / rateOf(1)).toFixed(2)}×`,
  );
}

/** The processor time of each of `hard`'s answers, in mirror duels with every prebuilt deck. */
export function timeHard(games: number): void {
  const times: number[] = [];
  const timed: Npc<CombatTypes> = (view, rng) => {
    const began = cpuMs();
    const action = combatNpcs.hard(view, rng);
    times.push(cpuMs() - began);
    return action;
  };
  for (const deck of PREBUILT_DECKS) {
    for (const game of range(games))
      playMatch(seriesOf([deck, deck], [timed, combatNpcs.normal], "time"), game);
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times.length >> 1, times.length - 1].map((index) => at(times, index).toFixed(0));
  console.log(
    `hard takes ${median} ms in the median and ${slowest} ms at most, over ${times.length} answers`,
  );
}
