import { at, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import type * as Abilities from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { DeckFormat, ResonanceDeck } from "@/lib/engine/resonance/deck";
import { DUAL_ABILITY_NUMBERS } from "@/lib/engine/resonance/dual/config";
import { DUAL_BUILDS } from "@/lib/engine/resonance/dual/decks";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS, TUNED_DECKS } from "@/lib/engine/resonance/prebuilt";
import { LADDER } from "@/lib/rivals/resonance/ladder";
import { loadReleased } from "../lib/release";
import { searchDeck } from "./resonance/deck-search";
import { playAll, type Pairing } from "./resonance/games";
import { climbRungs, compareRungs } from "./resonance/ladder";
import { compareInMirrors, compareSpeed, trainSpecialists } from "./resonance/npcs";
import { firstMoverRate, roundRobin, type Field } from "./resonance/tables";
import type { Pool, Section } from "./runner";

const FACTIONS_ONLY = FACTION_IDS.map((faction) => ({ faction }));
const PREBUILT: Field = { id: "prebuilt", format: "constructed", entrants: PREBUILT_DECKS };
const SHORT: Field = { ...PREBUILT, id: "short", options: { target: 300 } };
const TUNED: Field = { id: "tuned", format: "constructed", entrants: TUNED_DECKS };
const SHARED: Field = { id: "shared", format: "shared", entrants: FACTIONS_ONLY };
const DUAL: Field = { id: "dual", format: "dual", entrants: FACTIONS_ONLY };

function mirrors(id: string, skills: Skill[], options: Pairing["options"] = {}): Pairing[] {
  return PREBUILT_DECKS.map((deck) => ({
    format: "constructed",
    seats: skills.map(() => deck),
    skills,
    options,
    seed: `${id}/${deck.id}`,
  }));
}

async function firstMover(pool: Pool, scale: number): Promise<void> {
  const normal = (seats: number): Skill[] => new Array<Skill>(seats).fill("normal");
  const tables: [string, Pairing[], number][] = [
    ["two players", mirrors("first", normal(2)), 750],
    ["without equal turns", mirrors("unequal", normal(2), { equalTurns: false }), 100],
    ["to 300", mirrors("short", normal(2), { target: 300 }), 250],
    ["four players", mirrors("four", normal(4)), 100],
  ];
  for (const [name, pairings, games] of tables) {
    const reports = (await playAll(pool, pairings, games * scale)).flat();
    console.log(`${name}: ${firstMoverRate(reports)} of ${reports.length} games`);
  }
}

async function searchDecks(
  pool: Pool,
  format: DeckFormat,
  shipped: readonly ResonanceDeck[],
  scale: number,
): Promise<void> {
  let runs = 0;
  for (const { faction, cards: incumbent } of shipped) {
    const measure = async (lists: CardId[][], games: number): Promise<number[]> => {
      runs++;
      const pairings = lists.flatMap((cards) =>
        shipped.map((foe): Pairing => ({
          format: "constructed",
          seats: [{ faction, cards }, foe],
          skills: ["normal", "normal"],
          ...(format === "dual" && { abilities: DUAL_ABILITY_NUMBERS }),
          seed: `search/${format}/${runs}/${foe.faction}`,
        })),
      );
      const reports = await playAll(pool, pairings, games / shipped.length);
      return lists.map(() => {
        const own = reports.splice(0, shipped.length).flat();
        return sumBy(own, ({ seats }) => at(seats, 0).score - at(seats, 1).score) / own.length;
      });
    };
    const rng = createRng(format, faction);
    const found = await searchDeck({ faction, format, rng, games: 1000 * scale, measure }, incumbent, 1);
    const leads = (await measure([found, incumbent], 200 * scale)).map((lead) => lead.toFixed(0));
    console.log(
      `${format} ${faction}: ${found.join(" ")}\n  mean lead ${leads[0]}; the shipped deck's ${leads[1]}`,
    );
  }
}

/** A field with `normal` on both sides, and on request with `hard`. The games are for each pairing. */
const fieldSections = (field: Field, title: string, games: number, hardGames: number): Section[] => [
  {
    id: `resonance-${field.id}`,
    title: `Quantum Resonance: ${title}`,
    run: (pool, scale) => roundRobin(pool, field, "normal", games * scale),
  },
  {
    id: `resonance-${field.id}-hard`,
    title: `Quantum Resonance: ${title}, with hard on both sides`,
    onRequest: true,
    run: (pool, scale) => roundRobin(pool, field, "hard", hardGames * scale),
  },
];

export const sections: Section[] = [
  {
    id: "resonance-first",
    title: "Quantum Resonance: the first mover's wins in mirror games",
    run: firstMover,
  },
  ...fieldSections(PREBUILT, "prebuilt decks", 500, 20),
  ...fieldSections(SHORT, "prebuilt decks in a race to 300", 500, 20),
  ...fieldSections(TUNED, "tuned decks", 500, 20),
  ...fieldSections(SHARED, "factions in Shared Deck", 500, 20),
  ...fieldSections(DUAL, "factions in Dual Tesseract matches", 200, 10),
  {
    id: "resonance-normal",
    title: "Quantum Resonance: the normal NPC",
    run: (pool, scale) => compareInMirrors(pool, "normal", "easy", 640 * scale),
  },
  {
    id: "resonance-hard",
    title: "Quantum Resonance: the hard NPC",
    onRequest: true,
    run: (pool, scale) => compareInMirrors(pool, "hard", "normal", 64 * scale),
  },
  {
    id: "resonance-ladder",
    title: "Quantum Resonance: the ladder's rivals who do not search",
    async run(pool, scale) {
      const rivals = LADDER.filter(({ skill }) => skill !== "hard");
      await compareRungs(pool, rivals, 1500 * scale);
      await climbRungs(pool, rivals, 200 * scale);
    },
  },
  {
    id: "resonance-ladder-top",
    title: "Quantum Resonance: the ladder's rivals who search",
    onRequest: true,
    async run(pool, scale) {
      await compareRungs(pool, LADDER.slice(-2, -1), 200 * scale);
      await compareRungs(pool, LADDER.slice(-1), 100 * scale);
    },
  },
  {
    id: "resonance-released",
    title: "Quantum Resonance: normal against the released one",
    onRequest: true,
    async run(pool, scale) {
      await compareInMirrors(pool, "normal", "released normal", 2400 * scale);
      const released = await loadReleased<typeof Abilities>("lib/engine/resonance/abilities");
      console.log("With the released ability numbers, which it was not trained for:");
      await compareInMirrors(pool, "normal", "released normal", 800 * scale, released.ABILITY_NUMBERS);
      await compareSpeed(scale);
    },
  },
  {
    id: "resonance-released-hard",
    title: "Quantum Resonance: hard against the released one",
    onRequest: true,
    run: (pool, scale) => compareInMirrors(pool, "hard", "released hard", 64 * scale),
  },
  ...[PREBUILT, TUNED].map((field): Section => ({
    id: `resonance-${field.id}-specialists`,
    title: `Quantum Resonance: a player trained for each ${field.id} deck alone`,
    onRequest: true,
    run: (pool, scale) => trainSpecialists(pool, field, scale),
  })),
  {
    id: "resonance-search",
    title: "Quantum Resonance: the best deck of each faction",
    onRequest: true,
    async run(pool, scale) {
      await searchDecks(pool, "constructed", TUNED_DECKS, scale);
      await searchDecks(pool, "dual", DUAL_BUILDS, scale);
    },
  },
];
