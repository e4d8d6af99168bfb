import { describeRate, winRate } from "@/lib/ai/interval";
import { LEARNED } from "@/lib/ai/resonance/learned";
import type * as Npcs from "@/lib/ai/resonance/npcs";
import type * as Simulate from "@/lib/ai/simulate";
import { at, range } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { ABILITY_NUMBERS } from "@/lib/engine/resonance/abilities";
import type * as Config from "@/lib/engine/resonance/config";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import type * as Rules from "@/lib/engine/resonance/rules";
import type { AbilitiesInPlay, ResonanceConfig } from "@/lib/engine/resonance/types";
import { cpuMs } from "../../rival/cpu-time";
import { learnHands } from "../../train/resonance/learn";
import { loadCurrent, loadReleased } from "../../lib/release";
import type { Pool } from "../runner";
import { playAll, type NamedPlayer, type Pairing, type Player } from "./games";
import { randomDeck } from "./random-decks";
import { rateOf, type Field } from "./tables";

/** A deal is played with each seat moving first, and again with the players swapped. */
const GAMES_A_DECK = 4;
const SPECIALIST_GAMES = 600;

/** Prints the first player's wins in mirrors, for each faction, on prebuilt and on random legal decks. */
export async function compareInMirrors(
  pool: Pool,
  first: Skill,
  second: NamedPlayer,
  games: number,
  abilities: AbilitiesInPlay = ABILITY_NUMBERS,
): Promise<void> {
  const count = Math.max(1, Math.round(games / 2 / FACTION_IDS.length / GAMES_A_DECK));
  const name = `${first} against ${second}`;
  const rows: Record<string, Record<string, string>> = {};
  const everything: boolean[] = [];
  for (const kind of ["prebuilt", "random"]) {
    const pairings = PREBUILT_DECKS.flatMap(({ faction, cards }) =>
      range(count).flatMap((index) => {
        const seed = `${name}/${kind}/${faction}/${index}`;
        const deck = {
          faction,
          cards: kind === "prebuilt" ? cards : randomDeck(createRng(seed, "deck"), faction),
        };
        const orders = [
          [first, second],
          [second, first],
        ];
        return orders.map((skills): Pairing => ({
          format: "constructed",
          seats: [deck, deck],
          abilities,
          skills,
          seed,
        }));
      }),
    );
    const reports = await playAll(pool, pairings, 2);
    const wins = reports.flatMap((own, index) => own.map(({ outcome }) => outcome.winner === index % 2));
    const each = wins.length / FACTION_IDS.length;
    const byFaction = FACTION_IDS.map((faction, index) => [
      faction,
      rateOf(wins.slice(index * each, (index + 1) * each), Boolean),
    ]);
    rows[kind] = { overall: rateOf(wins, Boolean), ...Object.fromEntries(byFaction) };
    everything.push(...wins);
  }
  console.log(`${name}: ${rateOf(everything, Boolean)} of ${everything.length} mirror games`);
  console.table(rows);
}

/** Plays so many games of `normal` with one version's engine and NPC, and gives the processor time. */
async function stopwatch(load: typeof loadCurrent): Promise<(games: number) => number> {
  const { resonanceNpcs } = await load<typeof Npcs>("lib/ai/resonance/npcs");
  const { playMatch } = await load<typeof Simulate>("lib/ai/simulate");
  const { resonanceRules: rules } = await load<typeof Rules>("lib/engine/resonance/rules");
  const { createResonanceConfig } = await load<typeof Config>("lib/engine/resonance/config");
  const npcs = [resonanceNpcs.normal, resonanceNpcs.normal];
  let played = 0;
  return (games) => {
    const began = cpuMs();
    for (const end = played + games; played < end; played++) {
      const seats = [played, played >> 2].map((index) => at(PREBUILT_DECKS, index % PREBUILT_DECKS.length));
      const config = (firstMover: number): ResonanceConfig => createResonanceConfig({ seats, firstMover });
      playMatch({ rules, config, npcs, seed: "speed" }, played);
    }
    return cpuMs() - began;
  };
}

export async function compareSpeed(scale: number): Promise<void> {
  const [games, laps] = [160, Math.ceil(5 * scale)];
  const versions = [await stopwatch(loadCurrent), await stopwatch(loadReleased)];
  // The first lap warms the compiler. The two take turns, so that a busy machine slows both.
  const times = range(laps + 1)
    .map(() => versions.map((play) => play(games)))
    .slice(1);
  const [now, then] = versions.map(
    (_, version) => (1000 * games * laps) / times.reduce((sum, lap) => sum + at(lap, version), 0),
  ) as [number, number];
  console.log(
    `normal plays ${now.toFixed(0)} games a processor second, and the released one ${then.toFixed(0)}: ${(now / then).toFixed(2)}×`,
  );
}

/** Trains a player from nothing for each deck of a field, and sets it and `normal` the same games against the others. */
export async function trainSpecialists(pool: Pool, { id, entrants }: Field, scale: number): Promise<void> {
  const rows: Record<string, Record<string, string>> = {};
  for (const deck of entrants) {
    const { faction } = deck;
    const tables = entrants.filter((foe) => foe !== deck).map((foe) => ({ seats: [deck, foe] }));
    const seed = `specialist/${id}/${faction}`;
    const course = {
      scoring: "standard",
      speciality: { faction, tables },
      games: 1000 * scale,
      seed,
    } as const;
    const specialist = await learnHands(pool, LEARNED, course);
    const winsOf = async (player: Player): Promise<number> => {
      const pairings = tables.map(({ seats }, foe): Pairing => ({
        format: "constructed",
        seats,
        skills: [player, "normal"],
        seed: `${seed}/test/${foe}`,
      }));
      const reports = (await playAll(pool, pairings, SPECIALIST_GAMES / tables.length)).flat();
      return reports.filter(({ outcome }) => outcome.winner === 0).length;
    };
    const [before, after] = [await winsOf("normal"), await winsOf(specialist)];
    rows[faction] = {
      normal: describeRate(winRate(before, SPECIALIST_GAMES)),
      specialist: describeRate(winRate(after, SPECIALIST_GAMES)),
      gain: ((100 * (after - before)) / SPECIALIST_GAMES).toFixed(1),
    };
  }
  console.table(rows);
}
