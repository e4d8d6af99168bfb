import { maxBy } from "@/lib/engine/core/list";
import { bearingFrom, type Contact, isWithin } from "./contacts";
import { type Hostile, hostileOf } from "./hostiles";
import { GATE, zoneAt, type ZoneId } from "./sector";
import { distance, length } from "./vector";
import { isOutOfBounds, type World } from "./world";

export interface Sighting {
  contact: Contact;
  metres: number;
  /** Radians to the right of the nose. */
  bearing: number;
}

/** What the instruments show. */
export interface Readout {
  zone: ZoneId;
  speed: number;
  sightings: Sighting[];
  /** Where the autopilot is going. */
  course: Sighting | null;
  /** The nearest thing that can be docked with, fought, hailed or flown through from here. */
  inReach: Contact | null;
  hunter: Hostile | null;
  outOfBounds: boolean;
}

export function readInstruments(
  { ship, course, hunt }: World,
  contacts: readonly Contact[],
  lastZone?: ZoneId,
): Readout {
  const sightings = contacts.map((contact) => ({
    contact,
    metres: distance(ship.position, contact.position),
    bearing: bearingFrom(ship, contact.position),
  }));
  const reachable = sightings.filter(
    ({ contact }) => (contact.kind !== "landmark" || contact.id === GATE) && isWithin(ship.position, contact),
  );
  // Pilots gather round stations, and must not stand in the way of docking.
  const priority = ({ contact, metres }: Sighting): number => (contact.kind === "station" ? 0 : -metres);
  return {
    zone: zoneAt(ship.position, lastZone),
    speed: length(ship.velocity),
    sightings,
    course: sightings.find(({ contact }) => contact.id === course) ?? null,
    inReach: reachable.length > 0 ? maxBy(reachable, priority).contact : null,
    hunter: hunt && hostileOf(hunt.hunter),
    outOfBounds: isOutOfBounds(ship.position),
  };
}

/** The nearest of an objective's hostiles, or the nearest station for one that names none. */
export function nextStop(
  { sightings }: Readout,
  objective: { quarry: readonly Hostile[] } | null,
): Sighting | null {
  if (!objective) return null;
  const { quarry } = objective;
  const stops = sightings.filter(({ contact }) =>
    quarry.length > 0 ? quarry.some(({ id }) => id === contact.id) : contact.kind === "station",
  );
  return stops.length > 0 ? maxBy(stops, ({ metres }) => -metres) : null;
}
