import type { PerspectiveCamera } from "three";
import { ring } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { vec } from "@/components/space/maths";
import { modelOf } from "@/components/space/models/catalogue";
import { fovOf } from "@/components/space/sky/plates";
import type { ShipId } from "@/lib/engine/combat/ships";
import { range } from "@/lib/engine/core/list";
import { direction, moved, type Vector } from "@/lib/flight/vector";
import type { Stage } from "./stage";

const DISTANCE = 23;
const LOOK_DOWN = 0.42;
/** Radians by which the station stands to the right of the ship, clear of the heading. */
const ASIDE = 0.2;
const PAD_LIGHT = glowColor("#46b8ff");

/** Looks past a ship towards `yaw`, with the ship in the part of the screen that the hangar's panel leaves clear. */
export function frameShowroom(camera: PerspectiveCamera, ship: Vector, yaw: number, aspect: number): void {
  const tall = aspect <= 1;
  camera.position.copy(moved(ship, direction(yaw - ASIDE, -LOOK_DOWN), -DISTANCE));
  camera.up.set(0, 1, 0);
  camera.lookAt(vec().copy(ship));
  camera.fov = fovOf(tall ? Math.max(0.85, 0.42 / aspect) : Math.max(0.42, 0.78 / aspect));
  camera.setViewOffset(aspect, 1, tall ? 0 : aspect * 0.22, tall ? 0.26 : -0.1, aspect, 1);
}

export function drawTurntable(stage: Stage, ship: ShipId, position: Vector, yaw: number): void {
  const { pen } = stage;
  const turn = pen.time * 0.4;
  const craft = stage.cast(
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
