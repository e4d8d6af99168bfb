import { PREBUILT_DECKS, SEARCHED_DECKS } from "@/lib/engine/combat/prebuilt";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { TUNING } from "@/lib/engine/combat/tuning";
import { watchCards } from "./combat/cards";
import { searchDecks } from "./combat/deck-search";
import { scaled } from "./combat/duels";
import { mirrors, roundRobin } from "./combat/field";
import { COPIES, FIRST_SET } from "./combat/random-decks";
import { releasedDecks, releasedTuning } from "./combat/released";
import { compareSkills, compareSpeed, timeHard } from "./combat/skills";
import type { Section } from "./runner";

const SEARCH_GAMES = 32_000;

export const sections: Section[] = [
  {
    id: "combat-field",
    title: "Card Combat: prebuilt decks and ships",
    async run(pool, scale) {
      await roundRobin(pool, "normal", scaled(400, scale));
      await mirrors(pool, scaled(1500, scale));
    },
  },
  {
    id: "combat-cards",
    title: "Card Combat: the known decks, and the cards that they play",
    run: (pool, scale) => watchCards(pool, scaled(100, scale)),
  },
  {
    id: "combat-normal",
    title: "Card Combat: normal against easy",
    run: (pool, scale) => compareSkills(pool, ["normal", "easy"], scaled(100, scale)),
  },
  {
    id: "combat-released",
    title: "Card Combat: normal against the released normal",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["normal", "released normal"], scaled(1000, scale)),
  },
  {
    id: "combat-released-hard",
    title: "Card Combat: hard against the released hard",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["hard", "released hard"], scaled(20, scale)),
  },
  {
    id: "combat-hard",
    title: "Card Combat: hard against normal",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["hard", "normal"], scaled(20, scale)),
  },
  {
    id: "combat-speed",
    title: "Card Combat: how fast the NPCs are",
    onRequest: true,
    async run(_pool, scale) {
      await compareSpeed(scaled(20, scale));
      timeHard(scaled(2, scale));
    },
  },
  {
    id: "combat-field-hard",
    title: "Card Combat: prebuilt decks and ships with hard on both sides",
    onRequest: true,
    run: (pool, scale) => roundRobin(pool, "hard", scaled(10, scale)),
  },
  {
    id: "combat-search",
    title: "Card Combat: the best deck found for each ship",
    onRequest: true,
    run(pool, scale) {
      const arena = { tuning: TUNING, copies: COPIES, foes: PREBUILT_DECKS, known: SEARCHED_DECKS };
      return searchDecks(pool, arena, SHIP_IDS, scaled(SEARCH_GAMES, scale));
    },
  },
  {
    id: "combat-search-released",
    title: "Card Combat: the search from nothing, for a Tank under the released numbers",
    onRequest: true,
    async run(pool, scale) {
      const arena = {
        tuning: await releasedTuning(),
        copies: FIRST_SET,
        foes: await releasedDecks(),
        known: [],
      };
      await searchDecks(pool, arena, ["tank"], scaled(SEARCH_GAMES, scale));
    },
  },
];
