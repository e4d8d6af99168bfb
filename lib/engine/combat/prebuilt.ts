import * as z from "zod/mini";
import cruiserHive from "@/data/combat/decks/cruiser_hive.json" with { type: "json" };
import cruiserRamp from "@/data/combat/decks/cruiser_ramp.json" with { type: "json" };
import fighterBurst from "@/data/combat/decks/fighter_burst.json" with { type: "json" };
import racerBackfire from "@/data/combat/decks/racer_backfire.json" with { type: "json" };
import racerMines from "@/data/combat/decks/racer_mines.json" with { type: "json" };
import racerSwarm from "@/data/combat/decks/racer_swarm.json" with { type: "json" };
import starter from "@/data/combat/decks/starter.json" with { type: "json" };
import stealthBurn from "@/data/combat/decks/stealth_burn.json" with { type: "json" };
import stealthJettison from "@/data/combat/decks/stealth_jettison.json" with { type: "json" };
import stealthPierce from "@/data/combat/decks/stealth_pierce.json" with { type: "json" };
import tankBrink from "@/data/combat/decks/tank_brink.json" with { type: "json" };
import tankBulwark from "@/data/combat/decks/tank_bulwark.json" with { type: "json" };
import searched from "@/data/combat/searched-decks.json" with { type: "json" };
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { combatDeckShape, type CombatDeck } from "./deck";

export interface PrebuiltDeck extends CombatDeck {
  id: string;
  /** How it wants to be played, in a sentence. */
  strategy: string;
}

const prebuiltDecksSchema = z.array(z.object({ id: z.string(), strategy: z.string(), ...combatDeckShape }));

/** The starter deck, one for each ship, then those that came with the second set. */
export const PREBUILT_DECKS: readonly PrebuiltDeck[] = unwrap(
  parse(prebuiltDecksSchema, [
    starter,
    cruiserRamp,
    fighterBurst,
    stealthPierce,
    tankBulwark,
    racerSwarm,
    stealthBurn,
    stealthJettison,
    tankBrink,
    racerBackfire,
    racerMines,
    cruiserHive,
  ]),
);

/** What a new profile owns. */
export const STARTER_DECK: PrebuiltDeck = at(PREBUILT_DECKS, 0);

/** The strongest decks that `npm run balance -- combat-search` has found. */
export const SEARCHED_DECKS: readonly PrebuiltDeck[] = unwrap(parse(prebuiltDecksSchema, searched));
