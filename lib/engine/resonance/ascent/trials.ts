import { at, recordOf, sumBy, without } from "@/lib/engine/core/list";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { byId } from "@/lib/engine/run/content";
import { handicapsAt, RUNNER } from "@/lib/engine/run/run";
import { MAX_FORMATION } from "../scoring";
import { openingGame, openingSeat } from "../setup";
import { withTrait } from "../trial/moves";
import { TRIAL_LIMITS, type Law, type Perk } from "../trial/terms";
import type { Trial } from "../trial/types";
import { startTurn } from "../turn";
import type { AbilitiesInPlay, PublicGame, ResonanceState } from "../types";
import { drawCards, type Work } from "../zones";
import type { CellId } from "./cells";
import { TRIALS_IN_CELL } from "./config";
import type { PublicAscent } from "./types";

/** What a trial is made from. */
export type RunBuild = Pick<PublicAscent, "config" | "build">;

/** The least and the most of each number, whatever is added to it. The table and the search for a best formation rely on these. */
const BOUNDS: Partial<Record<Perk, [least: number, most: number]>> = {
  turns: [1, 12],
  opening: [1, 8],
  draw: [1, 4],
  handLimit: [1, 9],
  formation: [1, MAX_FORMATION],
  rotations: [0, 6],
  rotationCards: [1, MAX_FORMATION],
  rotationDraw: [0, 1],
  rest: [-9, 9],
  target: [10, 1000],
  price: [10, 1000],
  slots: [1, 6],
  wares: [1, 5],
};

export function perkOf(
  { config: { content, tier }, build }: RunBuild,
  perk: Perk,
  law: Law | null = null,
): number {
  const sources = [
    ...handicapsAt(content.tiers, tier),
    ...build.relics.map(({ relic }) => relic),
    ...(law ? [law] : []),
  ];
  const [least, most] = BOUNDS[perk] ?? [0, 99];
  const total = content.numbers.perks[perk] + sumBy(sources, (source) => source.perks?.[perk] ?? 0);
  return Math.max(least, Math.min(total, most));
}

export function lawOf({ config, laws }: Pick<PublicAscent, "config" | "laws">, cell: CellId): Law {
  return byId(config.content.cells[cell].laws, laws[cell]);
}

/** The cell that the player is in. The run must have entered one. */
export function currentCell({ path }: Pick<PublicAscent, "path">): CellId {
  return at(path, path.length - 1);
}

/** The law of a trial in a cell already entered: none in the cell's first. */
export function lawAt(run: PublicAscent, trial: number): Law | null {
  return trial % TRIALS_IN_CELL === 0 ? null : lawOf(run, at(run.path, Math.floor(trial / TRIALS_IN_CELL)));
}

/** Rounded to three figures, to be read at a glance. */
export function targetOf(run: RunBuild, trial: number, law: Law | null): number {
  const exact = (at(run.config.content.numbers.targets, trial) * perkOf(run, "target", law)) / 100;
  let unit = 10;
  while (exact >= 1000 * unit) unit *= 10;
  return Math.max(1, Math.round(exact / unit)) * unit;
}

export function freeSlots(run: RunBuild): number {
  return Math.max(0, perkOf(run, "slots") - run.build.relics.length);
}

/** A trial before its first card is drawn. */
export function openingTrial(run: RunBuild, trial: number, law: Law | null): PublicGame & { trial: Trial } {
  const { config, build } = run;
  const rest = perkOf(run, "rest", law);
  const abilities: AbilitiesInPlay = Object.fromEntries(
    Object.entries(config.content.abilities).map(([id, numbers]) => [
      id,
      { ...numbers, cooldown: Math.max(0, numbers.cooldown + rest) },
    ]),
  );
  const options = { target: targetOf(run, trial, law), equalTurns: true, scoring: "standard" } as const;
  return {
    ...openingGame({ format: "constructed", options, abilities }, trial + 1, RUNNER),
    trial: {
      limits: recordOf(TRIAL_LIMITS, (perk) => perkOf(run, perk, law)),
      law,
      relics: build.relics,
      freeSlots: freeSlots(run),
      engravings: config.content.engravings,
      credits: build.credits,
      deckSize: build.deck.length,
      rotations: 0,
      rotatedThisTurn: false,
      held: [],
      turned: [],
    },
  };
}

/** Deals a trial and begins its first turn. */
export function dealTrial(run: RunBuild, trial: number, law: Law | null, seed: string): Work {
  const game = openingTrial(run, trial, law);
  const { deck: list } = run.build;
  const rng = createRng(seed, `deck/${trial}`);
  const order = shuffled(rng, list);
  const anchored = withTrait(order, game.trial.engravings, "anchored");
  const state: ResonanceState = {
    ...game,
    seats: [{ ...openingSeat(run.config.faction), hand: [], knownTo: [[], []], foreseen: 0 }],
    piles: [{ list, deck: [...anchored, ...without(order, anchored)], discard: [], recycled: [], rng }],
  };
  const work: Work = { state, events: [] };
  drawCards(work, RUNNER, game.trial.limits.opening, "deal");
  startTurn(work, RUNNER, 1);
  return work;
}
