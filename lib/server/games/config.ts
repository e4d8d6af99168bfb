import * as z from "zod/mini";
import { createCombatConfig } from "@/lib/engine/combat/config";
import * as combat from "@/lib/engine/combat/deck";
import { at } from "@/lib/engine/core/list";
import { cardIdSchema } from "@/lib/engine/resonance/cards";
import { createResonanceConfig, tableOptionsSchema } from "@/lib/engine/resonance/config";
import * as resonance from "@/lib/engine/resonance/deck";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { factionSchema } from "@/lib/engine/resonance/factions";
import type { Loadout, Mode, Setup } from "@/lib/protocol/online/table";
import { parseOrRefuse, Refused } from "../refused";

const combatSchema = z.omit(z.object(combat.combatDeckShape), { name: true });
const sharedSchema = z.object({ faction: factionSchema });
const constructedSchema = z.extend(sharedSchema, { cards: z.array(cardIdSchema) });

function legal<T>(deck: T, problemsOf: (deck: T) => string[]): T {
  const problems = problemsOf(deck);
  if (problems.length > 0) throw new Refused("illegal-deck", problems.join(" "));
  return deck;
}

/** By mode: extracts the parts of a loadout that the mode uses, and throws if they are illegal. */
const LOADOUTS = {
  combat: (loadout: Loadout) => legal(parseOrRefuse(combatSchema, loadout), combat.deckProblems),
  constructed: (loadout: Loadout) => legal(parseOrRefuse(constructedSchema, loadout), resonance.deckProblems),
  shared: (loadout: Loadout) => parseOrRefuse(sharedSchema, loadout),
  dual: () => ({}),
};

export function checkLoadout(mode: Mode, loadout: Loadout): Loadout {
  return LOADOUTS[mode](loadout);
}

export function checkSetup({ mode, seats, options }: Setup): void {
  if (seats > 2 && (mode === "combat" || mode === "dual")) {
    throw new Refused("two-seats", "This game is for exactly two players.");
  }
  if (options) parseOrRefuse(tableOptionsSchema, options);
}

/** Built here from the decks alone, so that no player can stack a deck or retune a card. */
export function createConfig(setup: Setup, loadouts: Loadout[], isTimed: boolean): unknown {
  const { mode } = setup;
  const options = setup.options && parseOrRefuse(tableOptionsSchema, setup.options);
  switch (mode) {
    case "combat":
      return createCombatConfig([LOADOUTS.combat(at(loadouts, 0)), LOADOUTS.combat(at(loadouts, 1))]);
    case "dual":
      return createDualConfig({ options, sideboardSeconds: isTimed ? undefined : null });
    default:
      return createResonanceConfig({ format: mode, options, seats: loadouts.map(LOADOUTS[mode]) });
  }
}
