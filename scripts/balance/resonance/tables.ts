import { describeRate, winRate } from "@/lib/ai/interval";
import { at, range, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { ABILITY_NAMES, FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { Pool } from "../runner";
import { playAll, type GameReport, type Pairing } from "./games";

export interface Field {
  id: string;
  format: Pairing["format"];
  /** One for each faction. */
  entrants: Pairing["seats"];
  options?: Pairing["options"];
}

export function rateOf<Item>(items: readonly Item[], won: (item: Item) => boolean): string {
  return describeRate(winRate(items.filter(won).length, items.length));
}

export function firstMoverRate(reports: readonly GameReport[]): string {
  return rateOf(reports, ({ outcome }) => outcome.winner === outcome.firstMover);
}

/** Plays every two entrants against each other, and prints the win rates and the use of abilities. */
export async function roundRobin(
  pool: Pool,
  { id, format, entrants, options }: Field,
  skill: Skill,
  games: number,
): Promise<void> {
  const pairings = entrants.flatMap((first, index) =>
    entrants.slice(index + 1).map((second): Pairing => ({
      format,
      seats: [first, second],
      skills: [skill, skill],
      options,
      seed: `table/${id}/${first.faction}-${second.faction}`,
    })),
  );
  const reports = await playAll(pool, pairings, games);
  const sides = pairings.flatMap(({ seats }, index) =>
    at(reports, index).flatMap((report) =>
      range(2).map((seat) => ({
        ...at(report.seats, seat),
        faction: at(seats, seat).faction,
        foe: at(seats, 1 - seat).faction,
        won: report.outcome.winner === seat,
      })),
    ),
  );
  const factions = entrants.map(({ faction }) => faction);
  const sidesOf = (faction: Faction): typeof sides => sides.filter((side) => side.faction === faction);

  const rates = factions.map((faction) => {
    const own = sidesOf(faction);
    const against = factions.map((foe) => [
      foe,
      foe === faction
        ? ""
        : rateOf(
            own.filter((side) => side.foe === foe),
            (side) => side.won,
          ),
    ]);
    return [faction, { overall: rateOf(own, (side) => side.won), ...Object.fromEntries(against) }];
  });
  console.table(Object.fromEntries(rates));

  for (const faction of factions) {
    const own = sidesOf(faction);
    const turns = sumBy(own, (side) => side.turns);
    const uses = FACTION_ABILITIES[faction].map((ability) => {
      const count = sumBy(own, (side) => side.uses.filter((used) => used === ability).length);
      return `${ABILITY_NAMES[ability]} ${((100 * count) / turns).toFixed(1)}%`;
    });
    const share =
      sumBy(own, (side) => side.abilityPoints) /
      sumBy(own, (side) => side.abilityPoints + side.formationPoints);
    console.log(
      `${faction}: turns with ${uses.join(", ")}; points from abilities ${(100 * share).toFixed(0)}%`,
    );
  }
  const all = reports.flat();
  const turns = sumBy(all, ({ outcome }) => outcome.turns) / all.length;
  console.log(
    `${at(reports, 0).length} per pairing, ${turns.toFixed(1)} turns on average; first mover ${firstMoverRate(all)}`,
  );
}
