import type { ShipId } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import type { Pose } from "./flight-model";
import { type Hostile, type HostileId, HOSTILES, standingOf } from "./hostiles";
import { type Landmark, LANDMARKS, type Station, STATION_RADIUS, STATIONS } from "./sector";
import type { Ball } from "./solids";
import { turnBetween, type Vector, span, yawOf, distance } from "./vector";

/** Another player's ship. */
export interface Visitor {
  id: string;
  name: string;
  ship: ShipId;
  pose: Pose;
}

/** The sphere round a duel between two players. */
export interface Arena extends Ball {
  id: string;
  name: string;
}

/** Anything that can be marked, listed and flown to. A ship within `radius` of it has reached it. */
export type Contact = Ball & { id: string; name: string } & (
    | { kind: "station"; station: Station }
    | { kind: "landmark"; landmark: Landmark }
    | { kind: "hostile"; hostile: Hostile; beaten: boolean; pose: Pose }
    | { kind: "visitor"; visitor: Visitor }
    | { kind: "arena" }
  );

export type HostileContact = Extract<Contact, { kind: "hostile" }>;

const SHIP_REACH = 90;
const SITE_REACH = 100;

const SITES: Contact[] = [
  ...STATIONS.map((station): Contact => {
    const { id, name, position } = station;
    return { kind: "station", id, name, position, radius: STATION_RADIUS + SITE_REACH, station };
  }),
  ...LANDMARKS.map((landmark): Contact => {
    const { id, name, position, radius } = landmark;
    return { kind: "landmark", id, name, position, radius: radius + SITE_REACH * 1.4, landmark };
  }),
];

/** Who is in the sector besides the player. */
export interface Population {
  beaten: readonly string[];
  visitors: readonly Visitor[];
  arenas: readonly Arena[];
}

/** `patrols` has a pose for each of `HOSTILES`; `absent` is the one that has just been shot down. */
export function listContacts(
  patrols: readonly Pose[],
  { beaten, visitors, arenas }: Population,
  absent: HostileId | null,
): Contact[] {
  const hostiles = HOSTILES.flatMap((hostile, index): Contact[] => {
    const { id, name } = hostile;
    const standing = standingOf(hostile, beaten);
    if (standing === "hidden" || id === absent) return [];
    const pose = at(patrols, index);
    const ball = { position: pose.position, radius: SHIP_REACH };
    return [{ kind: "hostile", id, name, ...ball, hostile, beaten: standing === "beaten", pose }];
  });
  const ships = visitors.map((visitor): Contact => {
    const { id, name, pose } = visitor;
    return { kind: "visitor", id, name, position: pose.position, radius: SHIP_REACH, visitor };
  });
  return [...SITES, ...hostiles, ...ships, ...arenas.map((arena): Contact => ({ kind: "arena", ...arena }))];
}

export function isWithin(point: Vector, { position, radius }: Ball): boolean {
  return distance(point, position) < radius;
}

/** Radians to the right of a ship's nose. */
export function bearingFrom({ position, yaw }: Pose, target: Vector): number {
  return turnBetween(yaw, yawOf(span(position, target)));
}

/** "480 m", "1.2 km". */
export function describeDistance(metres: number): string {
  const rounded = Math.round(metres / 10) * 10;
  return rounded < 1000 ? `${rounded} m` : `${(metres / 1000).toFixed(1)} km`;
}
