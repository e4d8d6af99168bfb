import type { Deck } from "@/lib/decks/deck";
import { createCombatConfig } from "@/lib/engine/combat/config";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { loadPlayable } from "./registry";
import type { Series } from "./simulate";

function configOf(decks: readonly Deck[], firstMover: Seat): GameTypes["config"] {
  const [first, second] = decks;
  if (first?.game === "combat" && second?.game === "combat") {
    return createCombatConfig([first, second], { firstMover });
  }
  return createResonanceConfig({ seats: decks.filter((deck) => deck.game === "resonance"), firstMover });
}

/** A series under the default table options, between legal decks of one game. */
export async function deckSeries(
  decks: readonly Deck[],
  skills: readonly Skill[],
  seed: string,
): Promise<Series<GameTypes>> {
  const { rules, npcs } = await loadPlayable(at(decks, 0).game);
  const configs = decks.map((_, firstMover) => configOf(decks, firstMover));
  return {
    rules,
    config: (firstMover) => at(configs, firstMover),
    npcs: skills.map((skill) => npcs[skill]),
    seed,
  };
}
