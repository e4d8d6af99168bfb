import type { Finish } from "@/components/space/kit/finish";
import type { Axis, Kit } from "@/components/space/kit/kit";

type Span = readonly [from: number, to: number];

interface HoopSize {
  radius: number;
  /** Half its thickness, outwards and along the axis. */
  width: number;
  height: number;
  sides: number;
  z?: number;
}

/** A ring round the long axis, with a lit stripe inside and out. */
export function hoop(
  kit: Kit,
  { radius, width, height, sides, z = 0 }: HoopSize,
  { face, wall, stripe, trim }: Record<"face" | "wall" | "stripe" | "trim", Finish>,
): void {
  const half = [
    [-1, -0.7, face],
    [-1, 0.7, trim],
    [-0.6, 1, wall],
    [0.42, 1, stripe],
    [0.58, 1, trim],
  ] as const;
  const steps = [1, -1].flatMap((side) =>
    half.map(([along, out, band]) => [z + along * side * height, radius + out * side * width, band] as const),
  );
  kit.tube([0, 0], [...steps, ...steps.slice(0, 1)], sides, [null, null]);
}

/** A girder outwards along X. */
export function spoke(kit: Kit, [inner, outer]: Span, z: number, thickness: number, main: Finish): void {
  const section = (x: number) => [x, 0, z + thickness * 0.75, thickness * 1.5, thickness] as const;
  kit.wing([section(inner), section(outer)], { main, edge: kit.palette.metal, flap: kit.palette.dark });
}

/** An aerial with a warning light. */
export function spire(kit: Kit, axis: Axis, [foot, tip]: Span): void {
  kit.tube(
    axis,
    [
      [foot, 0.09, kit.palette.barrel],
      [tip, 0.025],
    ],
    4,
  );
  kit.lamp([...axis, tip], 0.35, "#ff3020");
}
