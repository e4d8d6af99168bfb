export const LAPSES = ["timed-out", "dropped"] as const;
/** Why a server conceded on a player's behalf. To the rules it is a concession like any other. */
export type Lapse = (typeof LAPSES)[number];

const CAUSES: Record<Lapse, string> = { "timed-out": "on time", dropped: "by staying away" };

/** Marks the events of such a concession, for showing. Records keep them unmarked, as the rules made them. */
export function withLapse<Event>(events: Event[], lapse: Lapse | null): Event[] {
  return lapse ? events.map((event) => ({ ...event, lapse })) : events;
}

/** "Vega forfeits on time". */
export function forfeiting(does: (verb: string) => string, lapse: Lapse): string {
  return `${does("forfeit")} ${CAUSES[lapse]}`;
}
