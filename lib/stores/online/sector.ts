import { create, createStore } from "zustand";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { shipIdSchema, type ShipId } from "@/lib/engine/combat/ships";
import type { Arena, Visitor } from "@/lib/flight/contacts";
import { atRest, type Pose } from "@/lib/flight/flight-model";
import { Track } from "@/lib/flight/track";
import { direction, moved, type Vector } from "@/lib/flight/vector";
import { TIMES } from "@/lib/protocol/online/limits";
import {
  sectorNoticeSchema,
  type DuelZone,
  type Pose as Report,
  type SectorNotice,
  type SectorRequest,
} from "@/lib/protocol/online/sector-room";
import { useAccount } from "./account";
import { MeetingRoom } from "./meeting-room";

/** A duellist's distance from the middle of the zone. */
const FACE_OFF_METRES = 22;

/** Outlives the room, so that a pilot who comes back from a duel rejoins the same instance. */
let instance: string | undefined;

function vectorOf([x, y, z]: Report["position"]): Vector {
  return { x, y, z };
}

/** The other pilots in the sector, in the shape that flight draws them. */
export class SectorRoom extends MeetingRoom<SectorRequest, SectorNotice> {
  readonly state = createStore<{ zones: DuelZone[]; pickedZone: string | null }>(() => ({
    zones: [],
    pickedZone: null,
  }));
  private readonly ships = new Map<string, { ship: ShipId; track: Track }>();
  private own: Report | null = null;
  private sent: Report | null = null;
  private readonly timer = setInterval(() => this.send(), TIMES.poseTick);

  constructor() {
    super({ destination: () => ({ room: "sector", instance }), schema: sectorNoticeSchema });
  }

  /** May be called every frame. */
  place(ship: ShipId, { position: { x, y, z }, yaw, pitch, bank, thrust }: Pose): void {
    this.own = { ship, position: [x, y, z], yaw, pitch, bank, thrust, time: performance.now() };
  }

  visitors(): Visitor[] {
    const now = performance.now();
    const flying = this.people.getState().pilots.flatMap(({ id, name }) => {
      const seen = this.ships.get(id);
      const pose = seen?.track.poseAt(now);
      return seen && pose ? { id, name, ship: seen.ship, pose } : [];
    });
    const duelling = this.state.getState().zones.flatMap((zone) => this.duellists(zone));
    const ownId = useAccount.getState().account?.id;
    return [...new Map([...duelling, ...flying].map((visitor) => [visitor.id, visitor])).values()].filter(
      ({ id }) => id !== ownId,
    );
  }

  arenas(): Arena[] {
    return this.state.getState().zones.map(({ game, pilots, centre, radius }) => ({
      id: game,
      name: pilots.map(({ name }) => name).join(" vs "),
      position: vectorOf(centre),
      radius,
    }));
  }

  /** Opens a pilot's card, or the duel that the id names or takes part in. */
  onMenu(id: string): void {
    const pilot = this.people.getState().pilots.find((present) => present.id === id);
    const zone = this.state
      .getState()
      .zones.find(({ game, pilots }) => game === id || pilots.some((duellist) => duellist.id === id));
    if (pilot) this.pick(pilot);
    else this.pickZone(zone?.game ?? null);
  }

  pickZone(pickedZone: string | null): void {
    this.state.setState({ pickedZone });
  }

  override close(): void {
    super.close();
    clearInterval(this.timer);
  }

  protected onNotice(notice: SectorNotice): void {
    if (notice.type === "sector") {
      const { pilots, zones } = notice;
      instance = notice.instance;
      const known = new Set([...pilots, ...zones.flatMap((zone) => zone.pilots)].map(({ id }) => id));
      for (const id of this.ships.keys()) if (!known.has(id)) this.ships.delete(id);
      this.people.setState({ pilots });
      this.state.setState({ zones });
    }
    if (notice.type === "poses")
      for (const [id, report] of Object.entries(notice.poses)) this.follow(id, report);
    if (notice.type === "challenge" || notice.type === "challenge-ended") this.onChallengeNotice(notice);
  }

  protected override connectionChanged(isOpen: boolean): void {
    super.connectionChanged(isOpen);
    this.sent = null;
    if (isOpen) return;
    this.people.setState({ pilots: [] });
    this.state.setState({ zones: [] });
  }

  private send(): void {
    if (this.own && this.own !== this.sent) this.link.post({ type: "move", pose: this.own });
    this.sent = this.own;
  }

  private follow(id: string, { ship, position, time, ...attitude }: Report): void {
    const track = this.ships.get(id)?.track ?? new Track();
    track.report({ ...attitude, position: vectorOf(position) }, time, performance.now());
    this.ships.set(id, { ship: shipIdSchema.safeParse(ship).data ?? STARTER_DECK.ship, track });
  }

  /** They have left the sector's room for their table, and are shown nose to nose in their zone. */
  private duellists({ pilots, centre }: DuelZone): Visitor[] {
    return pilots.map(({ id, name }, seat) => {
      const yaw = Math.PI / 2 + seat * Math.PI;
      const position = moved(vectorOf(centre), direction(yaw), -FACE_OFF_METRES);
      return {
        id,
        name,
        ship: this.ships.get(id)?.ship ?? STARTER_DECK.ship,
        pose: atRest({ position, yaw }),
      };
    });
  }
}

/** The room stays while the HUD that shows it comes and goes. */
export const useSector = create<{ room: SectorRoom | null }>(() => ({ room: null }));
