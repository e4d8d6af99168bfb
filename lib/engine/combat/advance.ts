import { bothSeats, ofSeat } from "./ship-state";
import type { CombatEvent, CombatView } from "./types";

/** The view just after one event, already redacted for its viewer. Playing an event twice does no harm. */
export function advance(view: CombatView, event: CombatEvent): CombatView {
  if (event.type === "game-over") return { ...view, outcome: event.outcome };
  const ships = bothSeats((seat) => {
    const ship = ofSeat(view.ships, seat);
    return seat === event.target ? { ...ship, ...event.after } : ship;
  });
  const next = { ...view, ships, hand: event.hand ?? view.hand, decklist: event.decklist ?? view.decklist };
  return event.type === "turn-start" ? { ...next, turn: event.turn, active: event.seat } : next;
}
