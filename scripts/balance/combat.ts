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
    run: (pool, scale) => compareSkills(pool, ["normal", "easy"], scaled(1000, scale)),
  },
  {
    id: "combat-hard",
    title: "Card Combat: hard against normal",
    onRequest: true,
    run: (pool, scale) => compareSkills(pool, ["hard", "normal"], scaled(50, scale)),
  },
  {
    id: "combat-field-hard",
    title: "Card Combat: prebuilt decks and ships with hard on both sides",
    onRequest: true,
    run: (pool, scale) => roundRobin(pool, "hard", scaled(10, scale)),
  },
];
