import type { GameTypes, Outcome, Rules, Seat, Step } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { createRecord, type GameRecord, type Move, type Player } from "@/lib/engine/core/record";
import { withEnding } from "@/lib/engine/core/replay";
import { createRng } from "@/lib/engine/core/rng";
import type { Npc } from "./npc";
import { playOut } from "./play-out";

/** Games between the same NPCs and decks. Game `n` is always the same game, whoever plays it and when. */
export interface Series<G extends GameTypes> {
  rules: Rules<G>;
  /** The seats take turns to move first. */
  config: (firstMover: Seat) => G["config"];
  npcs: readonly Npc<G>[];
  seed: string;
}

export interface Tally {
  games: number;
  /** By seat. */
  wins: number[];
  draws: number;
  firstMoverWins: number;
  meanTurns: number;
}

function dealOf<G extends GameTypes>(series: Series<G>, game: number): { config: G["config"]; seed: string } {
  return { config: series.config(game % series.npcs.length), seed: `${series.seed}/${game}` };
}

export function playMatch<G extends GameTypes>(
  series: Series<G>,
  game: number,
  onMove?: (move: Move<G>, step: Step<G>) => void,
): Outcome {
  const { config, seed } = dealOf(series, game);
  const { rules, npcs } = series;
  return playOut(rules, rules.setup(config, seed).state, npcs, createRng(seed, "npc"), onMove);
}

export function recordMatch<G extends GameTypes>(
  series: Series<G>,
  game: number,
  players: Player[],
): GameRecord<G> {
  const { rules } = series;
  const { config, seed } = dealOf(series, game);
  const id = `simulated-${createRng(seed, "id")
    .map((word) => (word >>> 0).toString(16))
    .join("")}`;
  const record = createRecord(rules, { id, config, seed, players });
  const steps = [rules.setup(config, seed)];
  playMatch(series, game, (move, step) => {
    record.actions.push(move);
    steps.push(step);
  });
  return withEnding(rules, record, steps);
}

export function tallyOutcomes(outcomes: readonly Outcome[], seats = 2): Tally {
  const wins = new Array<number>(seats).fill(0);
  for (const { winner } of outcomes) if (winner !== null) wins[winner] = at(wins, winner) + 1;
  return {
    games: outcomes.length,
    wins,
    draws: outcomes.filter(({ winner }) => winner === null).length,
    firstMoverWins: outcomes.filter(({ winner, firstMover }) => winner === firstMover).length,
    meanTurns: sumBy(outcomes, ({ turns }) => turns) / Math.max(1, outcomes.length),
  };
}
