import { range } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import { berthOf, type Landmark, LANDMARKS, located, SECTOR, STATION_RADIUS, STATIONS } from "./sector";
import { direction, distance, moved, type Vector } from "./vector";

export interface Ball {
  position: Vector;
  radius: number;
}

/** A ball of space with rocks in it. */
export interface Field extends Ball {
  rocks: Ball[];
}

/** Left between any two solids, so that no ship can be wedged. */
const GAP = 22;
const LARGEST_ROCK = 44;
const FIELD_FLATNESS = 0.42;
const HOOP_BEADS = 20;

function solidsOf({ position, radius, shape, facing }: Landmark): Ball[] {
  if (shape !== "hoop") return shape === "ball" ? [{ position, radius }] : [];
  return range(HOOP_BEADS).map((bead) => ({
    position: moved(position, direction(facing + Math.PI / 2, (bead / HOOP_BEADS) * 2 * Math.PI), radius),
    radius: radius * 0.16,
  }));
}

const STRUCTURES: Ball[] = [
  ...STATIONS.map(({ position }) => ({ position, radius: STATION_RADIUS })),
  ...LANDMARKS.flatMap(solidsOf),
];

function scatterFields(): Field[] {
  const berths = STATIONS.map((station) => ({ ...berthOf(station), radius: 70 }));
  const taken: Ball[] = [...STRUCTURES, ...LANDMARKS, ...berths];
  return SECTOR.fields.map(located).map((field, index) => {
    const rng = createRng("rocks", String(index));
    const rocks: Ball[] = [];
    for (let tries = 0; rocks.length < field.rocks && tries < field.rocks * 20; tries++) {
      const way = direction(random(rng) * 2 * Math.PI, Math.asin(random(rng) * 2 - 1));
      const reach = field.radius * Math.cbrt(random(rng));
      const position = moved(field.position, { ...way, y: way.y * FIELD_FLATNESS }, reach);
      const radius = 3.5 + random(rng) ** 5 * (LARGEST_ROCK - 3.5);
      if (taken.some((other) => distance(position, other.position) < radius + other.radius + GAP)) continue;
      rocks.push({ position, radius });
      taken.push({ position, radius });
    }
    return { position: field.position, radius: field.radius + LARGEST_ROCK, rocks };
  });
}

/** The asteroid fields, which are the same for every pilot. */
export const FIELDS: readonly Field[] = scatterFields();

/** All that a ship could hit within `reach` of a point. */
export function solidsNear(point: Vector, reach: number): Ball[] {
  const isNear = ({ position, radius }: Ball): boolean => distance(point, position) < radius + reach;
  return [
    ...STRUCTURES.filter(isNear),
    ...FIELDS.filter(isNear).flatMap(({ rocks }) => rocks.filter(isNear)),
  ];
}
