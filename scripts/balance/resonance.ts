import { at, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { DeckFormat, ResonanceDeck } from "@/lib/engine/resonance/deck";
import { DUAL_ABILITY_NUMBERS } from "@/lib/engine/resonance/dual/config";
import { DUAL_BUILDS } from "@/lib/engine/resonance/dual/decks";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS, TUNED_DECKS } from "@/lib/engine/resonance/prebuilt";
import { searchDeck } from "./resonance/deck-search";
import { playAll, type Pairing } from "./resonance/games";
import { firstMoverRate, rateOf, roundRobin, type Field } from "./resonance/tables";
import type { Pool, Section } from "./runner";

const FACTIONS_ONLY = FACTION_IDS.map((faction) => ({ faction }));
const PREBUILT: Field = { id: "prebuilt", format: "constructed", entrants: PREBUILT_DECKS };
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

async function compareSkills(pool: Pool, skills: Skill[], games: number): Promise<void> {
  const reports = (
    await playAll(pool, mirrors(skills.join("-"), skills), games / PREBUILT_DECKS.length)
  ).flat();
  const rate = rateOf(reports, ({ outcome }) => outcome.winner === 0);
  console.log(`${skills.join(" against ")}: ${rate} of ${reports.length} mirror games`);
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
      const pairings = lists.flatMap((cards) =>
        shipped.map((foe): Pairing => ({
          format: "constructed",
          seats: [{ faction, cards }, foe],
          skills: ["normal", "normal"],
          ...(format === "dual" && { abilities: DUAL_ABILITY_NUMBERS }),
          seed: `search/${format}/${runs++}`,
        })),
      );
      const reports = await playAll(pool, pairings, games / shipped.length);
      return lists.map(() => {
        const own = reports.splice(0, shipped.length).flat();
        return sumBy(own, ({ seats }) => at(seats, 0).score - at(seats, 1).score) / own.length;
      });
    };
    const rng = createRng(format, faction);
    const found = await searchDeck({ faction, format, rng, games: 3000 * scale, measure }, incumbent, 3);
    const leads = (await measure([found, incumbent], 1000 * scale)).map((lead) => lead.toFixed(0));
    console.log(
      `${format} ${faction}: ${found.join(" ")}\n  mean lead ${leads[0]}; the shipped deck's ${leads[1]}`,
    );
  }
}

const fieldSection = (field: Field, title: string, games: number): Section => ({
  id: `resonance-${field.id}`,
  title: `Quantum Resonance: ${title}`,
  run: (pool, scale) => roundRobin(pool, field, "normal", games * scale),
});

export const sections: Section[] = [
  {
    id: "resonance-first",
    title: "Quantum Resonance: the first mover's wins in mirror games",
    run: firstMover,
  },
  fieldSection(PREBUILT, "prebuilt decks", 1000),
  fieldSection(TUNED, "tuned decks", 500),
  fieldSection(SHARED, "factions in Shared Deck", 500),
  fieldSection(DUAL, "factions in Dual Tesseract matches", 200),
  {
    id: "resonance-normal",
    title: "Quantum Resonance: the normal NPC",
    run: (pool, scale) => compareSkills(pool, ["normal", "easy"], 1000 * scale),
  },
  {
    id: "resonance-hard",
    title: "Quantum Resonance: the hard NPC",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["hard", "normal"], 64 * scale),
  },
  {
    id: "resonance-prebuilt-hard",
    title: "Quantum Resonance: prebuilt decks with hard on both sides",
    onRequest: true,
    run: (pool, scale) => roundRobin(pool, PREBUILT, "hard", 20 * scale),
  },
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
