import { isDecided, openDuel, type Duel } from "./duel";
import { ofSeat, otherSeat } from "./ship-state";
import { finishTurn, playShownTurn } from "./turn";
import type { CombatDraft, PublicDuel } from "./types";

export interface Forecast {
  chance: number;
  duel: Duel;
}

const neverBackfires = (): boolean => false;

/** How a legal draft turns out if nothing backfires, from public facts alone. */
export function plainForecast(table: PublicDuel, draft: CombatDraft): Duel {
  const duel = openDuel(table, null, neverBackfires);
  finishTurn(duel, table.active, draft);
  return duel;
}

/**
 * Every way in which a legal draft can turn out, from public facts alone: one for each pattern of
 * backfires, with the one where nothing backfires first. A hostile that shows its turn plays that too.
 */
export function forecasts(table: PublicDuel, draft: CombatDraft): Forecast[] {
  const foe = otherSeat(table.active);
  const { scripted } = table.tuning.ships[ofSeat(table.ships, foe).ship];
  const results: Forecast[] = [];
  // A script fixes the first few rolls. Each roll past its end goes well, and leaves a script where it doesn't.
  const scripts: boolean[][] = [[]];
  for (const script of scripts) {
    let rolled = 0;
    let chance = 1;
    const duel = openDuel(table, null, (backfireChance) => {
      if (rolled === script.length) {
        scripts.push([...script, true]);
        script.push(false);
      }
      const backfired = script[rolled++] === true;
      chance *= backfired ? backfireChance : 1 - backfireChance;
      return backfired;
    });
    finishTurn(duel, table.active, draft);
    if (scripted && !isDecided(duel)) playShownTurn(duel, foe);
    results.push({ chance, duel });
  }
  return results;
}
