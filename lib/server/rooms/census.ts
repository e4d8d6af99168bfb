import { matchMaker, type Presence } from "@colyseus/core";
import type { Lobby } from "@/lib/protocol/online/lobby-room";

const MAX_PILOTS = 100;
const MAX_GAMES = 30;
/** A pilot in several rooms is shown as doing the last of these. */
const ACTIVITIES = ["lobby", "flying", "watching", "playing"];
const TOPIC = "census";
export const CENSUS_MS = 1000;
/** A process that has not reported for this long is left out. */
const STALE_MS = 4 * CENSUS_MS;

/** A room's Colyseus metadata. */
export interface Attendance {
  pilots: Lobby["pilots"];
  /** Set if the room has a game that anyone may watch. */
  game: Lobby["games"][number] | null;
}

type Count = Pick<Lobby, "pilots" | "games">;

function byActivity(a: { doing: string }, b: { doing: string }): number {
  return ACTIVITIES.indexOf(a.doing) - ACTIVITIES.indexOf(b.doing);
}

function bestToWatch(games: Lobby["games"]): Lobby["games"] {
  return games.sort((a, b) => b.spectators - a.spectators || b.createdAt - a.createdAt).slice(0, MAX_GAMES);
}

async function countHere(): Promise<Count> {
  const reports = (await matchMaker.query()).flatMap((room): Attendance | [] => room.metadata ?? []);
  return {
    pilots: reports.flatMap((report) => report.pilots),
    games: bestToWatch(reports.flatMap((report) => report.game ?? [])),
  };
}

/** Who is online and what can be watched, over all processes. */
export class Census {
  private readonly elsewhere = new Map<string, Count & { heardAt: number }>();
  private timer: NodeJS.Timeout | undefined;

  /** Trades counts with the other processes, until `close`. */
  async share(presence: Presence): Promise<void> {
    await presence.subscribe(TOPIC, ({ from, ...count }: Count & { from: string }) => {
      if (from !== matchMaker.processId) this.elsewhere.set(from, { ...count, heardAt: performance.now() });
    });
    this.timer = setInterval(async () => {
      presence.publish(TOPIC, { from: matchMaker.processId, ...(await countHere()) });
    }, CENSUS_MS);
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** Who is online and what is being played, truncated for the lobby. */
  async take(): Promise<Pick<Lobby, "online" | "pilots" | "games">> {
    const { pilots, games } = await this.count();
    // Those who can be challenged come first.
    pilots.sort((a, b) => byActivity(a, b) || (a.name < b.name ? -1 : 1));
    return { online: pilots.length, pilots: pilots.slice(0, MAX_PILOTS), games };
  }

  /** Counts each pilot once, however many rooms they are in. */
  async count(): Promise<Count> {
    for (const [id, { heardAt }] of this.elsewhere) {
      if (performance.now() - heardAt > STALE_MS) this.elsewhere.delete(id);
    }
    const counts = [await countHere(), ...this.elsewhere.values()];
    const pilots = new Map<string, Lobby["pilots"][number]>();
    // The lobby's copy of a pilot comes first and is kept: a game room doesn't hear of a new name or rank.
    for (const pilot of counts.flatMap((count) => count.pilots).sort(byActivity)) {
      pilots.set(pilot.id, { ...(pilots.get(pilot.id) ?? pilot), doing: pilot.doing });
    }
    return { pilots: [...pilots.values()], games: bestToWatch(counts.flatMap((count) => count.games)) };
  }
}
