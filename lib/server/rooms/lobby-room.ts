import { sameJson } from "@/lib/engine/core/same-json";
import { canDuel } from "@/lib/progression/ranks";
import {
  lobbyRequestSchema,
  type Lobby,
  type LobbyNotice,
  type LobbyRequest,
} from "@/lib/protocol/online/lobby-room";
import type { CommonRequest } from "@/lib/protocol/online/socket";
import { ladderOf, type Mode } from "@/lib/protocol/online/table";
import { checkRoomForGame, createGame, type NewGame } from "../games/stored";
import { avoidedBy } from "../moderation/blocks";
import { Refused } from "../refused";
import type { Member } from "./arena-room";
import { CENSUS_MS } from "./census";
import { MeetingRoom } from "./meeting-room";

/** The one room, over all processes, that lists who is online and pairs them for ranked games. */
export class LobbyRoom extends MeetingRoom<LobbyRequest, LobbyNotice> {
  protected readonly requestSchema = lobbyRequestSchema;
  /** Longest wait first. */
  private readonly waiting = new Map<Member, Mode>();
  private lobby: Lobby | null = null;
  private censusTimer: NodeJS.Timeout | undefined;

  protected override async open(): Promise<void> {
    await super.open();
    this.censusTimer = setInterval(() => this.later(() => this.refresh()), CENSUS_MS);
  }

  protected override close(): void {
    super.close();
    clearInterval(this.censusTimer);
  }

  protected admit(): void {}

  protected joined(member: Member): void {
    this.pilotsChanged();
    // On a busy server the next census will do; on a quiet one, a newcomer should be in the first list.
    if (this.lobby && this.lobby.online > this.lobby.pilots.length)
      this.tell(member, { type: "lobby", lobby: this.lobby });
    else this.later(() => this.refresh(member));
  }

  protected override left(member: Member): void {
    this.waiting.delete(member);
    super.left(member);
  }

  protected pilotsChanged(): void {
    this.report({ pilots: this.pilots.map((pilot) => ({ ...pilot, doing: "lobby" })), game: null });
  }

  protected async handle(member: Member, request: Exclude<LobbyRequest, CommonRequest>): Promise<void> {
    if (request.type === "queue") await this.enqueue(member, request.mode);
    else if (request.type === "unqueue") this.waiting.delete(member);
    else await this.handleChallenge(member, request);
  }

  protected async startDuel(duel: NewGame): Promise<string> {
    const game = await createGame(this.services.db, duel);
    for (const { id } of duel.pilots) this.unqueue(id);
    return game;
  }

  private async enqueue(member: Member, mode: Mode): Promise<void> {
    await checkRoomForGame(this.services.db, member.pilot);
    const avoided = await avoidedBy(this.services.db, member.pilot.id);
    this.unqueue(member.pilot.id);
    const ladder = ladderOf(mode);
    for (const [rival, wanted] of this.waiting) {
      const isFit = wanted === mode && canDuel(rival.pilot.points[ladder], member.pilot.points[ladder]);
      if (isFit && !avoided.has(rival.pilot.id) && (await this.pair([rival, member], mode))) return;
    }
    this.waiting.set(member, mode);
  }

  /** False if the one who waited has filled up with other games meanwhile. */
  private async pair(members: Member[], mode: Mode): Promise<boolean> {
    const pilots = members.map(({ pilot }) => pilot);
    try {
      const game = await this.startDuel({ setup: { mode, seats: 2, listed: true }, ranked: true, pilots });
      this.withdrawAll(pilots);
      this.tellAll({ type: "matched", game }, members);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  private unqueue(pilotId: string): void {
    for (const member of this.waiting.keys()) if (member.pilot.id === pilotId) this.waiting.delete(member);
  }

  private async refresh(newcomer?: Member): Promise<void> {
    const queued = { combat: 0, constructed: 0, shared: 0, dual: 0 };
    for (const mode of this.waiting.values()) queued[mode]++;
    const lobby = { ...(await this.services.census.take()), queued };
    if (!sameJson(lobby, this.lobby)) this.tellAll({ type: "lobby", lobby });
    else if (newcomer) this.tell(newcomer, { type: "lobby", lobby });
    this.lobby = lobby;
  }
}
