import { cardOf } from "@/lib/engine/combat/cards";
import { isDecided, openDuel } from "@/lib/engine/combat/duel";
import { EMPTY_DRAFT } from "@/lib/engine/combat/preview";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import { finishTurn, startTurn } from "@/lib/engine/combat/turn";
import type { PublicDuel, ShipEvent, ShipState } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { sumBy } from "@/lib/engine/core/list";

/** Hull and shield lost, with the names of what took them. */
export interface Harm {
  amount: number;
  sources: string[];
}

/** What a scoreboard would show for a ship. */
export function health({ hull, shield }: Pick<ShipState, "hull" | "shield">): number {
  return hull + shield;
}

/** What these events take from a ship, leaving out what its own cards cost it. */
export function harmTo(events: readonly ShipEvent[], seat: Seat): Harm {
  const blows = events.flatMap((event) => {
    if (event.target !== seat) return [];
    if (event.type === "burn") return { amount: health(event.damage), source: "Burn" };
    if (event.type === "reflect") return { amount: health(event.damage), source: "Reflect" };
    return event.type === "attack"
      ? { amount: health(event.damage), source: cardOf(event.cause.card).name }
      : [];
  });
  const landed = blows.filter(({ amount }) => amount > 0);
  return {
    amount: sumBy(landed, ({ amount }) => amount),
    sources: [...new Set(landed.map(({ source }) => source))],
  };
}

/** What happens over the next `turns` turns, from one that `first` is about to begin, if no card is played. */
export function idleTurns(table: PublicDuel, first: Seat, turns: number): ShipEvent[] {
  const events: ShipEvent[] = [];
  let { ships } = table;
  for (let turn = 0, seat = first; turn < turns; turn++, seat = otherSeat(seat)) {
    const duel = openDuel({ ...table, ships }, null, () => false);
    if (isDecided(duel)) break;
    startTurn(duel, seat, table.turn + turn);
    finishTurn(duel, seat, EMPTY_DRAFT);
    events.push(...duel.events);
    ships = duel.ships;
  }
  return events;
}
