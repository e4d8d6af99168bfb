import { hurry, steer } from "./autopilot";
import { type Contact, type HostileContact, isWithin, listContacts, type Population } from "./contacts";
import {
  atRest,
  type Body,
  type Controls,
  fly,
  glanceOff,
  HANDS_OFF,
  type Pose,
  SHIP_RADIUS,
  STEP_SECONDS,
} from "./flight-model";
import { type HostileId, hostileOf } from "./hostiles";
import { movePatrols, startPatrols } from "./patrols";
import { nearestStation, SECTOR, STATIONS } from "./sector";
import { solidsNear } from "./solids";
import { distance, length, type Vector } from "./vector";

const NOTICE_RANGE = 280;
const ESCAPE_RANGE = 420;
/** How far a hunter will stray from its post. */
const LEASH = 650;
/** No hostile hunts this near a station. */
const SANCTUARY = 310;
/** The least time between a hostile noticing the ship and their duel. */
export const WARNING_SECONDS = 5;
/** Nobody hunts for this long after a duel, a launch or a reload. */
export const CALM_SECONDS = 15;
const CALM_AFTER_ESCAPE_SECONDS = 4;
const RESPAWN_SECONDS = 12;
const FELT_IMPACT = 14;
const BOOSTING_THRUST = 1.3;

export interface World {
  /** Seconds flown. */
  time: number;
  ship: Body;
  patrols: readonly Body[];
  /** The id of the contact that the autopilot is making for. */
  course: string | null;
  /** The autopilot has arrived, and is bringing the ship to rest. */
  stopping: boolean;
  hunt: { hunter: HostileId; since: number } | null;
  calmUntil: number;
  /** The hostile that was last shot down, and when it is back. */
  wreck: { hostile: HostileId; until: number } | null;
}

export type FlightEvent =
  | { type: "noticed" | "escaped" | "caught"; hostile: HostileId }
  | { type: "arrived"; contact: Contact }
  | { type: "bumped"; impact: number };

export interface Conditions extends Population {
  cruisingSpeed: number;
}

export function createWorld(start: Pick<Pose, "position" | "yaw">, calmSeconds = CALM_SECONDS): World {
  const idle = { course: null, stopping: false, hunt: null, wreck: null };
  return { time: 0, ship: atRest(start), patrols: startPatrols(), calmUntil: calmSeconds, ...idle };
}

/** The sector as a win leaves it: the ship where it was, and the loser gone for a while. */
export function afterVictory({ ship }: World, hostile: HostileId): World {
  return { ...createWorld(ship), wreck: { hostile, until: RESPAWN_SECONDS } };
}

export function contactsIn(
  world: World,
  population: Population,
  patrols: readonly Pose[] = world.patrols,
): Contact[] {
  const { wreck, time } = world;
  return listContacts(patrols, population, wreck && time < wreck.until ? wreck.hostile : null);
}

export function isOutOfBounds(position: Vector): boolean {
  return distance(position, SECTOR.centre) > SECTOR.radius;
}

/** One step on. Touching the controls takes the ship back from the autopilot. */
export function advance(
  before: World,
  controls: Controls,
  conditions: Conditions,
): { world: World; events: FlightEvent[] } {
  const events: FlightEvent[] = [];
  const contacts = contactsIn(before, conditions);
  const handsOn = controls.turn !== 0 || controls.climb !== 0 || controls.throttle !== 0;
  const goal = handsOn ? undefined : contacts.find(({ id }) => id === before.course);
  const stopping = before.stopping && !handsOn && !controls.boost && length(before.ship.velocity) > 1;

  const flown = fly(before.ship, helm(before.ship, controls, goal, stopping), conditions.cruisingSpeed);
  const { body: ship, impact } = glanceOff(flown, solidsNear(flown.position, SHIP_RADIUS));
  if (impact > FELT_IMPACT) events.push({ type: "bumped", impact });

  const arrived = goal !== undefined && isWithin(ship.position, goal);
  if (arrived) events.push({ type: "arrived", contact: goal });

  const world: World = {
    ...before,
    time: before.time + STEP_SECONDS,
    ship,
    patrols: movePatrols(before.patrols, ship.position, before.hunt && hostileOf(before.hunt.hunter)),
    course: goal && !arrived ? goal.id : null,
    stopping: arrived || stopping,
  };
  const hunters = contacts.filter(
    (contact): contact is HostileContact => contact.kind === "hostile" && !contact.beaten,
  );
  return { world: { ...world, ...pursue(world, hunters, events) }, events };
}

function helm(ship: Body, controls: Controls, goal: Contact | undefined, stopping: boolean): Controls {
  if (goal) return hurry(ship, goal);
  if (isOutOfBounds(ship.position)) return steer(ship, SECTOR.centre);
  return stopping ? { ...HANDS_OFF, throttle: -1 } : controls;
}

/** One hostile hunts at a time. */
function pursue(world: World, hunters: readonly HostileContact[], events: FlightEvent[]): Partial<World> {
  const { ship, hunt, time } = world;
  const rangeTo = ({ position }: { position: Vector }): number => distance(ship.position, position);
  const sheltered = rangeTo(nearestStation(ship.position)) < SANCTUARY;
  const onLeash = ({ hostile }: HostileContact): boolean => rangeTo(hostile) < LEASH;

  if (!hunt) {
    if (sheltered || time < world.calmUntil) return {};
    const hostile = hunters.find((hunter) => rangeTo(hunter) < NOTICE_RANGE && onLeash(hunter))?.hostile.id;
    if (!hostile) return {};
    events.push({ type: "noticed", hostile });
    return { hunt: { hunter: hostile, since: time } };
  }

  const hunter = hunters.find(({ id }) => id === hunt.hunter);
  if (!hunter || sheltered || rangeTo(hunter) > ESCAPE_RANGE || !onLeash(hunter)) {
    events.push({ type: "escaped", hostile: hunt.hunter });
    return { hunt: null, calmUntil: time + CALM_AFTER_ESCAPE_SECONDS };
  }
  // A pilot who has chosen to run is never caught while still turning or gathering speed.
  const running = ship.thrust > BOOSTING_THRUST || STATIONS.some(({ id }) => id === world.course);
  if (running || time - hunt.since < WARNING_SECONDS || !isWithin(ship.position, hunter)) return {};
  events.push({ type: "caught", hostile: hunt.hunter });
  return { hunt: null, course: null };
}
