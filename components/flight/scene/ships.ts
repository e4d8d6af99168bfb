import { flare } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { vec } from "@/components/space/maths";
import { modelOf, paintedModel } from "@/components/space/models/catalogue";
import type { Craft } from "@/components/space/craft/craft";
import type { Model } from "@/components/space/kit/model";
import type { ShipId } from "@/lib/engine/combat/ships";
import type { HostileContact, Visitor } from "@/lib/flight/contacts";
import type { Pose } from "@/lib/flight/flight-model";
import { schemeOf } from "../pictures";
import type { Stage } from "./stage";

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

export function drawOwnShip(stage: Stage, ship: ShipId, pose: Pose): void {
  const craft = stage.cast(ship, () => modelOf(ship), pose, 1);
  throttleUp(craft, pose);
  const { min, max } = craft.model.box;
  const power = Math.max(0, pose.thrust - 0.5) * 0.6 + Math.abs(pose.bank) * pose.thrust * 0.6;
  for (const side of [-1, 1])
    stage.trail(ship, side, vec(side * max.x * 0.95, -0.3, min.z * 0.7), {
      seconds: 0.5,
      radius: 0.2,
      power,
    });
}

function drawGlint({ pen, eye }: Stage, { position }: Pose, glow: string): void {
  pen.orb(vec().copy(position), eye.distanceTo(position) * 0.012, glowColor(glow), 1.6);
}

function drawOther(
  stage: Stage,
  key: string,
  model: () => Model,
  pose: Pose,
  scale: number,
  glow: string,
): Craft | null {
  const range = stage.eye.distanceTo(pose.position);
  if (range > GLINT_RANGE || !stage.sees(pose.position, 60)) return null;
  if (range > HULL_RANGE) {
    drawGlint(stage, pose, glow);
    return null;
  }
  const craft = stage.cast(key, model, pose, scale);
  throttleUp(craft, { ...pose, thrust: Math.max(0.9, pose.thrust) });
  stage.trail(key, 0, vec(0, 0, craft.model.box.min.z), { seconds: 1.8, radius: scale * 0.8, power: 0.8 });
  return craft;
}

export function drawHostile(stage: Stage, { id, hostile, pose }: HostileContact, hunting: boolean): void {
  const scale = hostile.boss ? SCALES.boss : SCALES.raider;
  const craft = drawOther(
    stage,
    id,
    () => paintedModel(hostile.ship, schemeOf(hostile)),
    pose,
    scale,
    hostile.paint.glow,
  );
  if (!craft) return;
  craft.aura.copy(ALARM).multiplyScalar(hunting ? 0.35 : 0);
  if (hunting) flare(stage.pen, craft.muzzle(0), scale * 2.2, ALARM, 0.9);
}

/** Only the nearest get hulls, so that a crowd costs no more draw calls than a dozen. */
export function drawVisitors(stage: Stage, visitors: readonly Visitor[]): void {
  const rangeTo = ({ pose }: Visitor): number => stage.eye.distanceTo(pose.position);
  visitors
    .toSorted((a, b) => rangeTo(a) - rangeTo(b))
    .forEach(({ id, ship, pose }, place) => {
      if (place >= MOST_VISITOR_HULLS) drawGlint(stage, pose, VISITOR_GLOW);
      else drawOther(stage, `visitor/${id}/${ship}`, () => modelOf(ship), pose, SCALES.visitor, VISITOR_GLOW);
    });
}
