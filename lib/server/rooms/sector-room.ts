import { and, eq, gt } from "drizzle-orm";
import { shipIdSchema } from "@/lib/engine/combat/ships";
import { sumBy } from "@/lib/engine/core/list";
import { LIMITS } from "@/lib/protocol/online/limits";
import {
  sectorRequestSchema,
  type DuelZone,
  type Pose,
  type SectorNotice,
  type SectorRequest,
} from "@/lib/protocol/online/sector-room";
import { CLOSE, type CommonRequest } from "@/lib/protocol/online/socket";
import { games } from "../db/schema";
import { createGame, findGames, takenSeats, UNFINISHED, type NewGame } from "../games/stored";
import { parseOrRefuse } from "../refused";
import type { News } from "../services";
import type { Member } from "./arena-room";
import { MeetingRoom } from "./meeting-room";

/** A zone reaches `margin` beyond both ships, unless they are so far apart that it would swallow the sector. */
const ZONE = { margin: 60, mostRadius: 160 };
/** A friendly duel can be left for a day; its zone should not stand empty that long. */
const ZONE_MS = 60 * 60_000;

function zoneAround(points: Pose["position"][]): Pick<DuelZone, "centre" | "radius"> {
  const mean = (axis: 0 | 1 | 2): number => sumBy(points, (point) => point[axis] / points.length);
  const centre: DuelZone["centre"] = [mean(0), mean(1), mean(2)];
  const [x, y, z] = points[0] ?? centre;
  const reach = Math.hypot(x - centre[0], y - centre[1], z - centre[2]);
  return { centre, radius: Math.min(ZONE.mostRadius, reach + ZONE.margin) };
}

/** One instance of the sector. Poses decide nothing, so they are relayed as their pilots report them. */
export class SectorRoom extends MeetingRoom<SectorRequest, SectorNotice> {
  override maxClients: number = LIMITS.pilotsPerSector;
  protected readonly requestSchema = sectorRequestSchema;
  private readonly poses = new Map<string, Pose>();
  private readonly moved = new Map<string, Pose>();
  private zones: DuelZone[] = [];
  private poseTimer: NodeJS.Timeout | undefined;

  protected override async open(): Promise<void> {
    await this.loadZones();
    await super.open();
    this.poseTimer = setInterval(() => this.sendMoved(), this.services.settings.times.poseTick);
  }

  protected override close(): void {
    super.close();
    clearInterval(this.poseTimer);
  }

  protected admit(): void {}

  protected joined(member: Member): void {
    for (const other of this.members) {
      if (other !== member && other.pilot.id === member.pilot.id) other.client.leave(CLOSE.replaced);
    }
    this.pilotsChanged();
    this.tell(member, { type: "poses", poses: Object.fromEntries(this.poses) });
  }

  protected override left(member: Member): void {
    this.poses.delete(member.pilot.id);
    this.moved.delete(member.pilot.id);
    super.left(member);
  }

  protected pilotsChanged(): void {
    const { pilots, zones } = this;
    this.tellAll({ type: "sector", instance: this.roomId, pilots, zones });
    this.report({ pilots: pilots.map((pilot) => ({ ...pilot, doing: "flying" })), game: null });
  }

  protected handle(member: Member, request: Exclude<SectorRequest, CommonRequest>): void | Promise<void> {
    if (request.type !== "move") return this.handleChallenge(member, request);
    parseOrRefuse(shipIdSchema, request.pose.ship);
    this.poses.set(member.pilot.id, request.pose);
    this.moved.set(member.pilot.id, request.pose);
  }

  protected async startDuel(duel: NewGame): Promise<string> {
    const zone = zoneAround(
      duel.pilots.flatMap(({ id }) => this.poses.get(id) ?? []).map((pose) => pose.position),
    );
    const game = await createGame(this.services.db, { ...duel, sector: this.roomId, zone });
    this.zones = [...this.zones, { ...zone, game, pilots: duel.pilots, ranked: duel.ranked }];
    this.pilotsChanged();
    return game;
  }

  protected override async hear(news: News): Promise<void> {
    if (news.type === "pilot-changed") return super.hear(news);
    const isHere =
      news.type === "zone-opened"
        ? news.sector === this.roomId
        : news.type === "game-ended" && this.zones.some(({ game }) => game === news.game);
    if (!isHere) return;
    await this.loadZones();
    this.pilotsChanged();
  }

  private async loadZones(): Promise<void> {
    const isRecent = gt(games.createdAt, new Date(Date.now() - ZONE_MS));
    const duels = await findGames(this.services.db, and(eq(games.sector, this.roomId), UNFINISHED, isRecent));
    this.zones = duels.flatMap((duel) => {
      const pilots = takenSeats(duel).map((seat) => seat.pilot);
      return duel.zone ? { ...duel.zone, game: duel.id, ranked: duel.ranked, pilots } : [];
    });
  }

  private sendMoved(): void {
    if (this.moved.size === 0) return;
    this.tellAll({ type: "poses", poses: Object.fromEntries(this.moved) });
    this.moved.clear();
  }
}
