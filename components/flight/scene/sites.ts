import type { Vector3 } from "three";
import { smoulder } from "@/components/space/effects/blasts";
import type { Pen } from "@/components/space/effects/pen";
import { FLAME, flare, inflow, lightning, line, ring, SPARK } from "@/components/space/effects/strokes";
import { type Blueprint, buildModel, type Model } from "@/components/space/kit/model";
import { glowColor } from "@/components/space/materials";
import { around, seededRng, offset, TURN, vec } from "@/components/space/maths";
import { modelOf, paintedModel } from "@/components/space/models/catalogue";
import { at, range } from "@/lib/engine/core/list";
import { type Landmark, type LandmarkId, type Station, STATION_RADIUS } from "@/lib/flight/sector";
import type { Ball } from "@/lib/flight/solids";
import { direction, moved, type Vector } from "@/lib/flight/vector";
import type { CraftPool } from "./craft-pool";
import { forge, gate, LANDMARK_UNITS } from "./models/landmarks";
import { STATION_BLUEPRINTS } from "./models/stations";

/** Beyond this a structure is only its beacon. */
const HULL_RANGE = 1700;
const STATION_UNITS = 7;
const UP = vec(0, 1, 0);
const LEVEL = { pitch: 0, bank: 0 };
const VIOLET = glowColor("#a468ff");
const MINT = glowColor("#4cffd0");
const DERELICT = { base: "#8a8478", accent: "#7a3420", glow: "#ff6a1c", glass: "#201810" };

const built = new Map<Blueprint, Model>();

function modelFor(blueprint: Blueprint): Model {
  const model = built.get(blueprint) ?? buildModel(blueprint);
  built.set(blueprint, model);
  return model;
}

/** Whether to draw a structure. From too far away, draws its beacon instead. */
function inView(pool: CraftPool, position: Vector, radius: number, beacon: string): boolean {
  if (!pool.sees(position, radius * 2)) return false;
  const range = pool.eye.distanceTo(position);
  if (range > HULL_RANGE) flare(pool.pen, vec().copy(position), range * 0.014, glowColor(beacon), 0.9);
  return range <= HULL_RANGE;
}

export function drawStation(pool: CraftPool, { id, position }: Station): void {
  const blueprint = STATION_BLUEPRINTS[id];
  if (!inView(pool, position, STATION_RADIUS, blueprint.scheme.glow)) return;
  const { time } = pool.pen;
  pool.show(
    id,
    () => modelFor(blueprint),
    { position, yaw: time * 0.035, pitch: 0, bank: 0 },
    STATION_RADIUS / STATION_UNITS,
  );
  if (pool.eye.distanceTo(position) > 700) return;
  for (const shuttle of range(3)) {
    const angle = time * (0.1 + shuttle * 0.02) + shuttle * 2.3;
    const place = moved(
      position,
      direction(angle, 0.28 - shuttle * 0.26),
      STATION_RADIUS * (1.2 + shuttle * 0.1),
    );
    pool.show(
      `${id}/${shuttle}`,
      () => modelOf("fighter-drone"),
      { position: place, yaw: angle + TURN / 4, pitch: 0, bank: 0.3 },
      1.3,
    );
  }
}

/** The wireframe of a hypercube that turns through the fourth dimension. */
function drawTesseract(pen: Pen, centre: Vector3, radius: number): void {
  const turned = (a: number, b: number, angle: number): [number, number] => [
    a * Math.cos(angle) - b * Math.sin(angle),
    a * Math.sin(angle) + b * Math.cos(angle),
  ];
  const corners = range(16).map((corner) => {
    const sign = (bit: number): number => (corner & bit ? 1 : -1);
    const [x, partly] = turned(sign(1), sign(8), pen.time * 0.16);
    const [z, w] = turned(sign(4), partly, pen.time * 0.07);
    const point = vec(x, sign(2), z).multiplyScalar((radius * 1.5) / (3 - w));
    return point.applyAxisAngle(vec(0.5, 0.8, 0.33).normalize(), pen.time * 0.05).add(centre);
  });
  corners.forEach((point, corner) => {
    pen.orb(point, radius * 0.1, MINT, 1.8);
    for (const bit of [1, 2, 4, 8].filter((each) => !(corner & each))) {
      const color = bit === 8 ? MINT : VIOLET;
      line(pen, point, at(corners, corner | bit), { radius: radius * 0.03, color, power: 1.5 }, 6);
    }
  });
  flare(pen, centre, radius * 0.42, VIOLET, 1);
}

const LANDMARK_ART: Record<LandmarkId, (pool: CraftPool, landmark: Landmark, centre: Vector3) => void> = {
  gate(pool, { id, position, facing, radius }, centre) {
    const { pen } = pool;
    const pose = { position, yaw: facing, pitch: 0, bank: pen.time * 0.04 };
    const { glow, forward } = pool.show(id, () => modelFor(gate), pose, radius / LANDMARK_UNITS);
    for (const ripple of range(4)) {
      const way = (pen.time * 0.11 + ripple / 4) % 1;
      const stroke = { radius: radius * 0.06, color: glow, power: Math.sin(way * Math.PI) * 0.75 };
      ring(
        pen,
        offset(centre, forward, way * radius * 0.7),
        forward,
        radius * 0.86 * (1 - way * 0.8),
        stroke,
      );
    }
    inflow(pen, { at: centre, radius: radius * 0.8, color: glow, age: pen.time * 0.15, seed: 3 }, 24, 0.5);
  },

  wreck(pool, { id, position, facing, radius }) {
    const pose = { position, yaw: facing, pitch: 0.22, bank: 0.5 };
    const craft = pool.show(id, () => paintedModel("cruiser", DERELICT), pose, radius / 5.4);
    Object.assign(craft, { scorch: 0.55, breakUp: 0.2 });
    for (const fire of range(3)) {
      const burst = {
        at: craft.anyHullPoint(seededRng(fire + 4)),
        radius: radius * 0.13,
        color: FLAME,
        seed: fire,
      };
      smoulder(pool.pen, { ...burst, age: pool.pen.time * 0.08 }, UP, 1);
    }
  },

  forge(pool, { id, position, radius }, centre) {
    const { pen } = pool;
    pool.show(
      id,
      () => modelFor(forge),
      { position, yaw: pen.time * 0.06, ...LEVEL },
      radius / LANDMARK_UNITS,
    );
    pen.puff({ at: centre, radius: radius * 0.5, color: FLAME, power: 1, heat: 1.3 }, pen.time * 0.002);
    flare(pen, centre, radius * 0.9, SPARK, 1);
    pen.shine(centre, radius * 0.8, FLAME, 9);
    for (const end of [1, -1]) {
      const stroke = { radius: radius * 0.014, color: SPARK, power: 1.6 };
      lightning(
        pen,
        centre,
        offset(centre, UP, end * radius * 0.56),
        stroke,
        Math.floor(pen.time * 7) + end * 99,
      );
    }
  },

  tesseract: ({ pen }, { radius }, centre) => drawTesseract(pen, centre, radius),
};

const BEACONS: Record<LandmarkId, string> = {
  gate: "#58d8ff",
  wreck: "#ff6a1c",
  forge: "#ffb050",
  tesseract: "#a468ff",
};

export function drawLandmark(pool: CraftPool, landmark: Landmark): void {
  const { id, position, radius } = landmark;
  if (inView(pool, position, radius, BEACONS[id])) LANDMARK_ART[id](pool, landmark, vec().copy(position));
}

/** The sphere round a duel between two players, as a cage of light. */
export function drawArena(pool: CraftPool, { position, radius }: Ball): void {
  if (!pool.sees(position, radius)) return;
  const { pen } = pool;
  const centre = vec().copy(position);
  const stroke = { radius: radius * 0.014, color: MINT, power: 0.9 };
  for (const meridian of range(4))
    ring(pen, centre, around(UP, (meridian / 8) * TURN + pen.time * 0.1), radius, stroke);
  for (const height of [-0.5, 0, 0.5])
    ring(pen, offset(centre, UP, height * radius), UP, radius * Math.sqrt(1 - height ** 2), stroke);
}
