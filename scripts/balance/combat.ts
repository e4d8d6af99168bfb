import { tryCards } from "./combat/cards";
import { searchDecks } from "./combat/deck-search";
import { scaled } from "./combat/duels";
import { compareSkills, roundRobin } from "./combat/field";
import type { Section } from "./runner";

export const sections: Section[] = [
  {
    id: "combat-field",
    title: "Card Combat: prebuilt decks and ships",
    run: (pool, scale) => roundRobin(pool, "normal", scaled(2000, scale)),
  },
  {
    id: "combat-normal",
    title: "Card Combat: normal against easy",
    run: (pool, scale) => compareSkills(pool, ["normal", "easy"], scaled(500, scale)),
  },
  {
    id: "combat-cards",
    title: "Card Combat: what each card does for a deck",
    onRequest: true,
    run: (pool, scale) => tryCards(pool, scaled(1200, scale)),
  },
  {
    id: "combat-search",
    title: "Card Combat: the best deck found for each ship",
    onRequest: true,
    run: (pool, scale) => searchDecks(pool, scaled(16_000, scale)),
  },
  {
    id: "combat-hard",
    title: "Card Combat: hard against normal",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["hard", "normal"], scaled(20, scale)),
  },
  {
    id: "combat-field-hard",
    title: "Card Combat: prebuilt decks and ships with hard on both sides",
    onRequest: true,
    run: (pool, scale) => roundRobin(pool, "hard", scaled(10, scale)),
  },
];
