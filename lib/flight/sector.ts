import * as z from "zod/mini";
import data from "@/data/flight/sector.json" with { type: "json" };
import { maxBy } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { direction, distance, moved, type Vector } from "./vector";

export type ZoneId = keyof typeof data.zones;
export type StationId = keyof typeof data.stations;
export type LandmarkId = keyof typeof data.landmarks;

/** From the easiest to the hardest. */
export const ZONE_IDS = Object.keys(data.zones) as ZoneId[];
const STATION_IDS = Object.keys(data.stations) as StationId[];
const LANDMARK_IDS = Object.keys(data.landmarks) as LandmarkId[];

const zoneIdSchema = z.enum(ZONE_IDS);
const stationIdSchema = z.enum(STATION_IDS);
const landmarkIdSchema = z.enum(LANDMARK_IDS);

const point = z.pipe(
  z.tuple([z.number(), z.number(), z.number()]),
  z.transform(([x, y, z]): Vector => ({ x, y, z })),
);
const size = z.number().check(z.gt(0));
/** `at` is measured from the centre of the zone. */
export const placeShape = { zone: zoneIdSchema, at: point };
const site = {
  ...placeShape,
  name: z.string(),
  /** Degrees in the file, radians here. */
  facing: z.pipe(
    z.number(),
    z.transform((degrees) => (degrees * Math.PI) / 180),
  ),
};

const sectorSchema = z.object({
  centre: point,
  radius: size,
  zones: z.record(zoneIdSchema, z.object({ name: z.string(), centre: point })),
  stations: z.record(stationIdSchema, z.object(site)),
  landmarks: z.record(
    landmarkIdSchema,
    z.object({ ...site, radius: size, shape: z.enum(["ball", "hoop", "open"]), story: z.string() }),
  ),
  fields: z.array(z.object({ ...placeShape, radius: size, rocks: z.int().check(z.gt(0)) })),
});

export const SECTOR = unwrap(parse(sectorSchema, data));

export function located<T extends { zone: ZoneId; at: Vector }>(place: T): T & { position: Vector } {
  return { ...place, position: moved(SECTOR.zones[place.zone].centre, place.at) };
}

export const STATIONS = STATION_IDS.map((id) => located({ id, ...SECTOR.stations[id] }));
export const LANDMARKS = LANDMARK_IDS.map((id) => located({ id, ...SECTOR.landmarks[id] }));
export type Station = (typeof STATIONS)[number];
export type Landmark = (typeof LANDMARKS)[number];

/** The landmark that expeditions leave through. */
export const GATE: LandmarkId = "gate";

export const STATION_RADIUS = 78;

export function zoneName(zone: ZoneId): string {
  return SECTOR.zones[zone].name;
}

const BORDER_OVERLAP = 160;

/** The nearest zone. The one that a ship is `already` in reaches a little further, so that a border doesn't flicker. */
export function zoneAt(position: Vector, already?: ZoneId): ZoneId {
  return maxBy(
    ZONE_IDS,
    (zone) => (zone === already ? BORDER_OVERLAP : 0) - distance(position, SECTOR.zones[zone].centre),
  );
}

export function nearestStation(position: Vector): Station {
  return maxBy(STATIONS, (station) => -distance(position, station.position));
}

/** Where a ship leaves from: with the station ahead to port, and its zone beyond. */
export function berthOf({ position, facing }: Station): { position: Vector; yaw: number } {
  const astern = moved(position, direction(facing, -0.09), -265);
  return { position: moved(astern, direction(facing + Math.PI / 2), 135), yaw: facing };
}
