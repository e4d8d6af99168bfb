import * as z from "zod/mini";
import { createCombatConfig } from "@/lib/engine/combat/config";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import type { RankName } from "@/lib/progression/ranks";
import { duellistFor } from "@/lib/rivals/combat/duellists";
import { salvageFields, type Format } from "@/lib/storage/format";
import { readEntry, writeEntry } from "@/lib/storage/local";
import type { NewGame } from "../local-games";

const setupSchema = z.object({ deck: z.string(), foeDeck: z.string(), skill: z.enum(SKILLS) });

/** The choices on the set-up screen. Decks are named by id. */
export type DuelSetup = z.infer<typeof setupSchema>;

const FIRST_SETUP: DuelSetup = { deck: STARTER_DECK.id, foeDeck: "fighter_burst", skill: "easy" };

const ENTRY = "combat-setup";
const setupFormat: Format<DuelSetup> = {
  label: "Your last duel set-up",
  schema: setupSchema,
  upgrades: [],
  salvage: (data) => salvageFields(setupSchema, FIRST_SETUP, data),
};

export function lastSetup(): DuelSetup {
  return readEntry(ENTRY, setupFormat) ?? FIRST_SETUP;
}

export function rememberSetup(setup: DuelSetup): void {
  writeEntry(ENTRY, setupFormat, setup);
}

export const NPC_RANKS: Record<Skill, RankName> = { easy: "Bronze", normal: "Gold", hard: "Diamond" };

/** A duel against an NPC. One fought with a borrowed deck is practice, and pays nothing. */
export function npcDuel(
  mine: { deck: CombatDeck; borrowed: boolean },
  foeDeck: CombatDeck,
  skill: Skill,
): NewGame<CombatTypes> {
  const foe = duellistFor(foeDeck.ship, skill);
  return {
    config: createCombatConfig([mine.deck, foeDeck]),
    players: [
      { name: "You", skill: null },
      { name: foe.name, skill, character: foe.id },
    ],
    stakes: mine.borrowed ? null : { skill },
  };
}
