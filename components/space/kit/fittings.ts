import { at, range } from "@/lib/engine/core/list";
import { lerp, type Triple } from "../maths";
import type { Finish } from "./finish";
import type { Axis, Kit } from "./kit";

/** From a part's front to its back, along Z. */
type Span = readonly [front: number, back: number];

export function nozzle(kit: Kit, [x, y, z]: Triple, radius: number): void {
  const { dark, metal, light, core, throat } = kit.palette;
  const step = (back: number, width: number, band?: Finish) =>
    [z - radius * back, radius * width, band] as const;
  const bell = [step(-0.3, 0.8, dark), step(0.3, 0.8, metal), step(0.36, 1, metal), step(0.7, 1, dark)];
  const mouth = [step(1.4, 0.84, metal), step(1.4, 0.74, throat), step(1.05, 0.6, light), step(0.95, 0.42)];
  kit.tube([x, y], [...bell, ...mouth], radius > 0.4 ? 12 : 8, [null, core]);
  kit.engines.push(...kit.copiesOf([x, y, z - radius * 1.15]).map((at) => ({ at, radius: radius * 0.72 })));
}

/** An engine pod: recessed intake, armoured cowl, bare machinery, nozzle. */
export function nacelle(kit: Kit, axis: Axis, [front, back]: Span, radius: number, lip: Finish): void {
  const { base, basePlate, dark, machinery, metal, black } = kit.palette;
  const z = (share: number): number => lerp(front, back, share);
  const cowl = [
    [front - radius * 0.6, radius * 0.6, black],
    [front, radius * 0.72, metal],
    [front, radius * 0.84, lip],
    [z(0.14), radius, basePlate],
    [z(0.58), radius, dark],
    [z(0.6), radius * 0.84, machinery],
    [z(0.78), radius * 0.84, dark],
    [z(0.8), radius * 1.04, base],
    [back, radius * 0.96],
  ] as const;
  kit.tube(axis, cowl, 8, [black, dark]);
  kit.tube(axis, [
    [front + radius * 0.35, 0.02, metal],
    [front - radius * 0.6, radius * 0.42],
  ]);
  nozzle(kit, [...axis, back], radius * 0.92);
}

export function canopy(kit: Kit, axis: Axis, [front, back]: Span, halfWidth: number, height: number): void {
  const { glass, dark } = kit.palette;
  const section = (share: number, wide: number, high: number) =>
    [lerp(front, back, share), halfWidth * wide, height * high] as const;
  const sill = [section(-0.06, 0.45, 0.08), section(0.35, 1.2, 0.42), section(1.05, 1.15, 0.6)];
  const screen = [section(0, 0.35, 0.15), section(0.36, 0.92, 0.9)];
  const hood = [section(0.39, 0.95, 0.93), section(0.78, 1, 1), section(1, 0.85, 0.8)];
  kit.hull(axis, sill, { deck: dark, profile: [0.8, 0.35] });
  kit.hull(axis, [...screen, ...hood], { deck: [glass, dark, glass], profile: [0.5, 0.3] });
}

export function gun(kit: Kit, axis: Axis, [front, back]: Span, bore: number): void {
  const { dark, barrel, black } = kit.palette;
  const step = (share: number, width: number, band?: Finish) =>
    [lerp(back, front, share), bore * width, band] as const;
  const breech = [step(0, 1.5, dark), step(0.36, 1.7, barrel), step(0.4, 1, barrel)];
  kit.tube(axis, [...breech, step(0.84, 0.85, dark), step(0.85, 1.4, dark), step(1, 1.3)], 6, [dark, black]);
  kit.muzzles.push(...kit.copiesOf([...axis, front]));
}

/** A twin-barrelled gun house standing on the given point. */
export function turret(kit: Kit, [x, y, z]: Triple, size: number, paint: Finish): void {
  const section = (ahead: number, wide: number, high: number) =>
    [z + size * ahead, size * wide, size * high] as const;
  const house = [
    section(-1, 0.6, 0.24),
    section(-0.6, 0.9, 0.36),
    section(0.4, 0.9, 0.36),
    section(1, 0.62, 0.2),
  ];
  kit.hull([x, y], [section(-0.6, 0.6, 0.25), section(0.6, 0.6, 0.25)], { deck: kit.palette.dark });
  kit.hull([x, y + size * 0.5], house, { deck: paint, profile: [0.68, 0.35] });
  for (const side of [-1, 1]) {
    gun(kit, [x + side * size * 0.33, y + size * 0.52], [z + size * 3.3, z + size * 0.5], size * 0.12);
  }
}

export function mast(kit: Kit, [x, y, z]: Triple, height: number): void {
  const foot = [x, y, z, 0.16, 0.06] as const;
  kit.wing([foot, [x, y + height, z - 0.12, 0.04, 0.025]], { main: kit.palette.barrel });
}

/** A sphere, painted in bands from front to back. */
export function ball(
  kit: Kit,
  [x, y, z]: Triple,
  radius: number,
  bands: readonly Finish[],
  sides = 10,
): void {
  const steps = range(bands.length + 1).map((step) => {
    const angle = lerp(0.04, 0.96, step / bands.length) * Math.PI;
    return [z + Math.cos(angle) * radius, Math.sin(angle) * radius, bands[step]] as const;
  });
  kit.tube([x, y], steps, sides, [at(bands, 0), at(bands, bands.length - 1)]);
}

/** A ring of square section round the long axis. */
export function hoop(
  kit: Kit,
  [front, back]: Span,
  [inner, outer]: readonly [inner: number, outer: number],
  [face, rim, lining]: readonly [face: Finish, rim: Finish, lining: Finish],
  sides = 16,
): void {
  const section = [
    [front, inner, face],
    [front, outer, rim],
    [back, outer, face],
    [back, inner, lining],
    [front - 0.001, inner],
  ] as const;
  kit.tube([0, 0], section, sides, [null, null]);
}

/** A box with cut corners. */
export function block(
  kit: Kit,
  [x, y, z]: Triple,
  [halfWidth, halfHeight, halfLength]: Triple,
  paint: Finish,
  ends: Finish = paint,
): void {
  const sections = [halfLength, -halfLength].map((ahead) => [z + ahead, halfWidth, halfHeight] as const);
  kit.hull([x, y], sections, { deck: paint, belly: paint, profile: [0.85, 0.85], caps: [ends, ends] });
}

/** A cone along the long axis, from its foot to its point. */
export function spike(
  kit: Kit,
  axis: Axis,
  [point, foot]: Span,
  radius: number,
  paint: Finish,
  tip = paint,
): void {
  const steps = [
    [point, 0.02, tip],
    [lerp(point, foot, 0.3), radius * 0.35, paint],
    [foot, radius],
  ] as const;
  kit.tube(axis, steps, 5);
}

/** The foot that a piece stands on, with its top at height `y`. */
export function pedestal(kit: Kit, y: number, radius = 1.5): void {
  const { accent, dark, light } = kit.palette;
  kit.upright([0, y, 0], () =>
    kit.tube(
      [0, 0],
      [
        [0, radius * 0.6, accent],
        [-0.35, radius, light],
        [-0.5, radius, dark],
        [-0.9, radius * 0.6],
      ],
      8,
    ),
  );
}
