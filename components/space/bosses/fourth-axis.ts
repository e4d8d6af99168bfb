import type { Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import { flare, line } from "../effects/strokes";
import { ball, block, hoop, spike } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { between, ORIGIN, strut } from "./parts";

const OUTER = 2.9;
const INNER = 1.45;
/** Turns that bring the long axis to each face of a cube. */
const FACES: readonly Triple[] = [
  [0, 0, 0],
  [0, 0.25, 0],
  [0, 0.5, 0],
  [0, 0.75, 0],
  [0.25, 0, 0],
  [0.75, 0, 0],
];
const TILT: Triple = [-0.015, 0.06, 0.02];
const CORNERS = range(16);

function frame(kit: Kit, { basePlate, accent, accentPlate, heat, light }: BossPalette): void {
  // Four edges run along each of three axes.
  for (const turns of [at(FACES, 0), at(FACES, 1), at(FACES, 4)]) {
    kit.turned(ORIGIN, turns, () =>
      kit.radial(4, 0, () => {
        const edge = [OUTER, 1.5, 1.3, -1.3, -1.5, -OUTER].map((z) => [z, 0.24, 0.24] as const);
        const bands = [accentPlate, light, basePlate, light, accentPlate];
        kit.hull([OUTER, OUTER], edge, { deck: bands, belly: bands, profile: [0.7, 0.7] });
      }),
    );
  }
  kit.radial(4, 0, () => {
    for (const z of [-1, 1]) {
      const corner: Triple = [OUTER, OUTER, z * OUTER];
      strut(kit, [INNER, INNER, z * INNER], corner, 0.13, heat);
      block(kit, corner, [0.42, 0.42, 0.42], basePlate, accent);
      between(kit, ORIGIN, corner, (length) =>
        spike(kit, [0, 0], [length + 1.6, length + 0.4], 0.4, accent, light),
      );
      kit.muzzles.push(...kit.copiesOf(corner));
    }
  });
}

/** One side of the inner cube, with an eye in it. */
function face(kit: Kit, { basePlate, accent, heat, light, core }: BossPalette): void {
  const plate = [
    [0.3, INNER * 0.72, INNER * 0.72],
    [0, INNER, INNER],
    [-0.12, INNER, INNER],
    [-0.9, INNER * 0.35, INNER * 0.35],
  ] as const;
  const bands = [basePlate, accent, heat];
  kit.hull([0, 0], plate, { deck: bands, belly: bands, profile: [0.94, 0.94], caps: [basePlate, heat] });
  kit.turned(ORIGIN, [0, 0, 0.125], () => hoop(kit, [0.45, 0.3], [0.68, 0.98], [accent, accent, heat], 4));
  spike(kit, [0, 0], [0.95, 0.3], 0.42, light, core);
}

/** Where a corner of a tesseract falls in three dimensions, once it has turned by `angle` through the fourth. */
function cornerAt(corner: number, angle: number): Vector3 {
  const sign = (axis: number): number => ((corner >> axis) & 1 ? 1 : -1);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const w = sign(0) * sin + sign(3) * cos;
  return vec(sign(0) * cos - sign(3) * sin, sign(1), sign(2)).multiplyScalar(6.2 / (3.2 - w));
}

/** A tesseract. Its inner cube comes apart, and the six sides pass out through the frame. */
export const fourthAxis: BossDesign = {
  build(kit, palette, open) {
    const { core, light } = palette;
    kit.turned(ORIGIN, TILT, () => {
      frame(kit, palette);
      ball(kit, ORIGIN, 0.8, [light, core, core, light]);
      for (const turns of FACES) {
        kit.turned(ORIGIN, turns, () =>
          kit.turned([0, 0, INNER + open * 3.6], [0, 0, open * 0.125], () => face(kit, palette)),
        );
      }
    });
  },
  idle(pen, craft, { time, open }) {
    const { unit, glow: color } = craft;
    const corners = CORNERS.map((corner) => craft.pointAt(cornerAt(corner, time * 0.35)));
    const stroke = { radius: unit * 0.07, color, power: 0.9 + open * 1.2 };
    for (const corner of CORNERS) {
      for (const other of range(4).map((axis) => corner | (1 << axis))) {
        if (other !== corner) line(pen, at(corners, corner), at(corners, other), stroke);
      }
    }
    pen.orb(craft.position, unit * 6.5, color, 0.55);
    flare(
      pen,
      craft.position.clone().addScaledVector(pen.facing(craft.position), unit),
      unit * 3,
      color,
      open * 1.5,
    );
  },
};
