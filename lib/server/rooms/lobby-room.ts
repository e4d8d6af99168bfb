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
import { checkMayQueue } from "../games/ranking";
import { checkRoomForGame, createGame, type NewGame } from "../games/stored";
import { avoidedBy } from "../moderation";
import { Refused } from "../refused";
import type { News } from "../services";
import type { Member } from "./arena-room";
import { CENSUS_MS } from "./census";
import { MeetingRoom } from "./meeting-room";

/** Every open lobby fetches the ladder again when told that it has changed, so they are told no more often. */
const LADDER_MS = 10_000;

/** The one room, over all processes, that lists who is online and pairs them for ranked games. */
export class LobbyRoom extends MeetingRoom<LobbyRequest, LobbyNotice> {
  protected readonly requestSchema = lobbyRequestSchema;
  /** Longest wait first. */
  private readonly waiting = new Map<Member, Mode>();
  private lobby: Lobby | null = null;
  /** Those to be told, with the next census, that their own games or points have changed. */
  private readonly outdated = new Set<Member>();
  private ladder = { revision: 0, revisedAt: -Infinity, hasChanged: false };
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
    this.outdated.delete(member);
    super.left(member);
  }

  /** A silent pilot is passed over, so a rival may have come meanwhile. */
  protected override async silenceChanged(member: Member): Promise<void> {
    const mode = this.waiting.get(member);
    if (mode && !member.heartbeat.isSilent) await this.findRival(member, mode);
  }

  protected override hear(news: News): void | Promise<void> {
    if (news.type === "pilot-changed") this.ladder.hasChanged = true;
    const ids =
      news.type === "pilot-changed" ? [news.pilot.id] : news.type === "games-changed" ? news.pilots : [];
    for (const member of this.members) if (ids.includes(member.pilot.id)) this.outdated.add(member);
    return super.hear(news);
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
    await checkMayQueue(this.services.db, member.pilot.id);
    this.unqueue(member.pilot.id);
    if (!(await this.findRival(member, mode))) this.waiting.set(member, mode);
  }

  private async findRival(member: Member, mode: Mode): Promise<boolean> {
    const avoided = await avoidedBy(this.services.db, member.pilot.id);
    const ladder = ladderOf(mode);
    for (const [rival, wanted] of this.waiting) {
      if (rival === member || rival.heartbeat.isSilent) continue;
      const isFit = wanted === mode && canDuel(rival.pilot.points[ladder], member.pilot.points[ladder]);
      if (isFit && !avoided.has(rival.pilot.id) && (await this.pair([rival, member], mode))) return true;
    }
    return false;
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
    const lobby = { ...(await this.services.census.take()), queued, ladderRevision: this.reviseLadder() };
    if (!sameJson(lobby, this.lobby)) this.tellAll({ type: "lobby", lobby });
    else if (newcomer) this.tell(newcomer, { type: "lobby", lobby });
    if (this.outdated.size > 0) this.tellAll({ type: "lobby", lobby, isPersonal: true }, this.outdated);
    this.outdated.clear();
    this.lobby = lobby;
  }

  private reviseLadder(): number {
    const { revision, revisedAt, hasChanged } = this.ladder;
    const now = performance.now();
    if (hasChanged && now - revisedAt > LADDER_MS)
      this.ladder = { revision: revision + 1, revisedAt: now, hasChanged: false };
    return this.ladder.revision;
  }
}
