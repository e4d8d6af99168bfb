import { matchMaker } from "@colyseus/core";
import type { Lobby } from "@/lib/protocol/online/lobby-room";

const MOST_PILOTS = 100;
const MOST_GAMES = 30;
/** A pilot in several rooms is shown as doing the last of these. */
const ACTIVITIES = ["lobby", "flying", "watching", "playing"];

/** A room's Colyseus metadata. */
export interface Attendance {
  pilots: Lobby["pilots"];
  /** Set if the room has a game that anyone may watch. */
  game: Lobby["games"][number] | null;
}

function byActivity(a: { doing: string }, b: { doing: string }): number {
  return ACTIVITIES.indexOf(a.doing) - ACTIVITIES.indexOf(b.doing);
}

export async function isAlive(processId: string): Promise<boolean> {
  // Colyseus subscribes each process to this channel, and Redis drops it with the connection.
  return (
    processId === matchMaker.processId || (await matchMaker.presence.channels(`p:${processId}`)).length > 0
  );
}

/** Who is online and what can be watched, over all processes. */
export async function takeCensus(): Promise<Omit<Lobby, "queued">> {
  const rooms = await matchMaker.query({});
  const processes = new Set(rooms.map((room) => room.processId));
  for (const id of processes) if (!(await isAlive(id))) processes.delete(id);
  const reports = rooms.flatMap(
    (room): Attendance | [] => (processes.has(room.processId) && room.metadata) || [],
  );

  const pilots = new Map<string, Lobby["pilots"][number]>();
  // The lobby's copy of a pilot comes first and is kept: a game room doesn't hear of a new name or rank.
  for (const pilot of reports.flatMap((report) => report.pilots).sort(byActivity)) {
    pilots.set(pilot.id, { ...(pilots.get(pilot.id) ?? pilot), doing: pilot.doing });
  }
  return {
    online: pilots.size,
    // Those who can be challenged come first.
    pilots: [...pilots.values()]
      .sort((a, b) => byActivity(a, b) || (a.name < b.name ? -1 : 1))
      .slice(0, MOST_PILOTS),
    games: reports
      .flatMap((report) => report.game ?? [])
      .sort((a, b) => b.spectators - a.spectators || b.createdAt - a.createdAt)
      .slice(0, MOST_GAMES),
  };
}
