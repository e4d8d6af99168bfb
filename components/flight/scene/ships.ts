import type { PerspectiveCamera } from "three";
import { schemeOf } from "@/components/combat/arena/scene-props";
import { BOSS_DESIGNS, bossModel } from "@/components/space/bosses/catalogue";
import type { Craft } from "@/components/space/craft/craft";
import { flare, ring } from "@/components/space/effects/strokes";
import type { Model } from "@/components/space/kit/model";
import { glowColor } from "@/components/space/materials";
import { vec } from "@/components/space/maths";
import { modelOf, paintedModel } from "@/components/space/models/catalogue";
import { fovOf } from "@/components/space/sky/backdrop";
import type { ShipId } from "@/lib/engine/combat/ships";
import { range } from "@/lib/engine/core/list";
import type { HostileContact, Visitor } from "@/lib/flight/contacts";
import type { Pose } from "@/lib/flight/flight-model";
import { direction, moved, type Vector } from "@/lib/flight/vector";
import { isBoss } from "@/lib/visuals/bosses";
import type { CraftPool } from "./craft-pool";

/** Beyond this a ship is only a point of light, and beyond the second not even that. */
const HULL_RANGE = 640;
const GLINT_RANGE = 1500;
/** Hostiles are drawn larger than life, so that they can be told apart before they are upon you. */
const SCALES = { visitor: 1, raider: 1.9, boss: 3.2 };
const MOST_VISITOR_HULLS = 12;
const VISITOR_GLOW = "#4ee59a";
const ALARM = glowColor("#ff2838");

function throttleUp(craft: Craft, { thrust }: Pose): void {
  craft.thrust = 0.3 + thrust * 0.8;
}

export function drawOwnShip(pool: CraftPool, ship: ShipId, pose: Pose): void {
  const craft = pool.show(ship, () => modelOf(ship), pose, 1);
  throttleUp(craft, pose);
  const { min, max } = craft.model.box;
  const power = Math.max(0, pose.thrust - 0.5) * 0.6 + Math.abs(pose.bank) * pose.thrust * 0.6;
  for (const side of [-1, 1])
    pool.trail(ship, side, vec(side * max.x * 0.95, -0.3, min.z * 0.7), {
      seconds: 0.5,
      radius: 0.2,
      power,
    });
}

function drawGlint({ pen, eye }: CraftPool, { position }: Pose, glow: string): void {
  pen.orb(vec().copy(position), eye.distanceTo(position) * 0.012, glowColor(glow), 1.6);
}

function drawOther(
  pool: CraftPool,
  key: string,
  model: () => Model,
  pose: Pose,
  scale: number,
  glow: string,
): Craft | null {
  const range = pool.eye.distanceTo(pose.position);
  if (range > GLINT_RANGE || !pool.sees(pose.position, 60)) return null;
  if (range > HULL_RANGE) {
    drawGlint(pool, pose, glow);
    return null;
  }
  const craft = pool.show(key, model, pose, scale);
  throttleUp(craft, { ...pose, thrust: Math.max(0.9, pose.thrust) });
  pool.trail(key, 0, vec(0, 0, craft.model.box.min.z), { seconds: 1.8, radius: scale * 0.8, power: 0.8 });
  return craft;
}

export function drawHostile(pool: CraftPool, { id, hostile, pose }: HostileContact, hunting: boolean): void {
  const scale = hostile.boss ? SCALES.boss : SCALES.raider;
  const boss = isBoss(hostile.id) ? hostile.id : null;
  const craft = drawOther(
    pool,
    id,
    () => (boss ? bossModel(boss, schemeOf(hostile), 1) : paintedModel(hostile.ship, schemeOf(hostile))),
    pose,
    scale,
    hostile.paint.glow,
  );
  if (!craft) return;
  const { pen } = pool;
  if (boss) BOSS_DESIGNS[boss].idle(pen, craft, { time: pen.flashes ? pen.time : 0, open: 0 });
  craft.aura.copy(ALARM).multiplyScalar(hunting ? 0.35 : 0);
  if (hunting) flare(pen, craft.muzzle(0), scale * 2.2, ALARM, 0.9);
}

/** Only the nearest get hulls, so that a crowd costs no more draw calls than a dozen. */
export function drawVisitors(pool: CraftPool, visitors: readonly Visitor[]): void {
  const rangeTo = ({ pose }: Visitor): number => pool.eye.distanceTo(pose.position);
  visitors
    .toSorted((a, b) => rangeTo(a) - rangeTo(b))
    .forEach(({ id, ship, pose }, place) => {
      if (place >= MOST_VISITOR_HULLS) drawGlint(pool, pose, VISITOR_GLOW);
      else drawOther(pool, `visitor/${id}/${ship}`, () => modelOf(ship), pose, SCALES.visitor, VISITOR_GLOW);
    });
}

const SHOWROOM_DISTANCE = 23;
const LOOK_DOWN = 0.42;
/** Radians by which the station stands to the right of the ship, clear of the heading. */
const ASIDE = 0.2;
const PAD_LIGHT = glowColor("#46b8ff");

/** Looks past a ship towards `yaw`, with the ship in the part of the screen that the hangar's panel leaves clear. */
export function frameShowroom(camera: PerspectiveCamera, ship: Vector, yaw: number, aspect: number): void {
  const tall = aspect <= 1;
  camera.position.copy(moved(ship, direction(yaw - ASIDE, -LOOK_DOWN), -SHOWROOM_DISTANCE));
  camera.up.set(0, 1, 0);
  camera.lookAt(vec().copy(ship));
  camera.fov = fovOf(tall ? Math.max(0.85, 0.42 / aspect) : Math.max(0.42, 0.78 / aspect));
  camera.setViewOffset(aspect, 1, tall ? 0 : aspect * 0.22, tall ? 0.26 : -0.1, aspect, 1);
}

export function drawTurntable(pool: CraftPool, ship: ShipId, position: Vector, yaw: number): void {
  const { pen } = pool;
  const turn = pen.time * 0.4;
  const craft = pool.show(
    ship,
    () => modelOf(ship),
    { position, yaw: yaw + 2.5 + turn, pitch: 0, bank: 0 },
    1,
  );
  craft.thrust = 0.35;
  const [floor, up] = [vec(0, -2, 0).add(position), vec(0, 1, 0)];
  ring(pen, floor, up, 7, { radius: 0.09, color: PAD_LIGHT, power: 1.2 });
  for (const arc of range(6)) {
    const start = arc / 6 - turn / (Math.PI * 2);
    ring(pen, floor, up, 7.6, { radius: 0.2, color: PAD_LIGHT, power: 0.9 }, [start, start + 0.09]);
  }
}
