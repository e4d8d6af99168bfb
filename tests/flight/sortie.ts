import { type Controls, CRUISING_SPEED, HANDS_OFF, STEP_SECONDS } from "@/lib/flight/flight-model";
import { HOSTILES } from "@/lib/flight/hostiles";
import { advance, type Conditions, type FlightEvent, type World } from "@/lib/flight/world";

export const NEW_PILOT: Conditions = { beaten: [], visitors: [], arenas: [], cruisingSpeed: CRUISING_SPEED };
/** Every hostile is about, and none hunts. */
export const VETERAN: Conditions = { ...NEW_PILOT, beaten: HOSTILES.map(({ id }) => id) };

interface Orders {
  seconds: number;
  controls?: Partial<Controls>;
  conditions?: Conditions;
  until?: FlightEvent["type"];
}

export function sortie(start: World, { seconds, controls, conditions = NEW_PILOT, until }: Orders) {
  let world = start;
  const events: FlightEvent["type"][] = [];
  for (let step = 0; step < Math.round(seconds / STEP_SECONDS); step++) {
    const next = advance(world, { ...HANDS_OFF, ...controls }, conditions);
    world = next.world;
    events.push(...next.events.map(({ type }) => type));
    if (until && next.events.some(({ type }) => type === until)) break;
  }
  return { world, events };
}
