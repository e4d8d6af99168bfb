import type { Palette } from "../kit/finish";
import { mast, nacelle, nozzle, turret } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

function spine(
  kit: Kit,
  { base, basePlate, accent, accentPlate, dark, machinery, windows, light }: Palette,
): void {
  kit.hull(
    [0, 0],
    [
      [3.4, 0.45, 0.35],
      [2.4, 0.9, 0.62],
      [-1, 1.15, 0.75],
      [-2, 1.55, 0.95],
      [-4.6, 1.55, 0.95],
      [-5.2, 1.25, 0.75],
    ],
    {
      deck: machinery,
      shoulder: [basePlate, basePlate, basePlate, accentPlate, basePlate],
      flank: windows,
      profile: [0.55, 0.25],
      caps: [light, dark],
    },
  );
  turret(kit, [0, 0.7, 1.7], 0.48, base);
  turret(kit, [0, 0.95, 0], 0.54, accent);
  nozzle(kit, [0, 0, -5.2], 0.8);
  kit.lamp([0, 0, 3.6], 0.7);
}

function bridge(kit: Kit, { base, basePlate, accent, dark, windows, cabin }: Palette): void {
  kit.hull(
    [0, 1.05],
    [
      [-0.9, 0.35, 0.1, -0.25],
      [-1.8, 0.72, 0.36],
      [-4, 0.72, 0.36],
      [-4.6, 0.5, 0.2, -0.1],
    ],
    { deck: basePlate, flank: windows, profile: [0.7, 0.35] },
  );
  kit.wing(
    [
      [0, 1.3, -2.1, 2.1, 0.66],
      [0, 1.95, -2.8, 1.3, 0.46],
    ],
    { main: windows, edge: base, flap: base },
  );
  kit.hull(
    [0, 2.05],
    [
      [-2.1, 0.4, 0.08],
      [-2.7, 0.95, 0.22],
      [-3.6, 1.05, 0.22],
      [-4.3, 0.5, 0.1],
    ],
    {
      deck: [base, basePlate, base],
      shoulder: [base, accent, base],
      flank: windows,
      profile: [0.7, 0.35],
      caps: [cabin, dark],
    },
  );
  mast(kit, [0.25, 2.25, -3.3], 0.9);
  mast(kit, [-0.2, 2.25, -3.5], 0.55);
  kit.lamp([0.25, 3.15, -3.42], 0.22, "#ff3020");
}

function prong(kit: Kit, { basePlate, accentPlate, windows }: Palette): void {
  kit.hull(
    [1.05, -0.12],
    [
      [6.9, 0.1, 0.14, -0.15, -0.2],
      [5.7, 0.36, 0.44, -0.05, -0.08],
      [3.2, 0.52, 0.62],
      [1.6, 0.55, 0.6, 0, 0.1],
      [0.5, 0.25, 0.3, 0, 0.05],
    ],
    { deck: [accentPlate, accentPlate, basePlate], flank: windows, profile: [0.5, 0.28] },
  );
}

function outrigger(kit: Kit, { base, accent, dark, machinery, metal }: Palette): void {
  kit.wing(
    [
      [1.2, -0.1, -0.9, 3.6, 0.6],
      [2.7, -0.35, -2.1, 2.3, 0.36],
    ],
    { main: machinery, edge: base, flap: dark },
  );
  nacelle(kit, [2.95, -0.35], [-0.7, -4.7], 0.66, dark);
  kit.wing(
    [
      [3.4, -0.45, -2.2, 2.3, 0.22],
      [4.5, -0.95, -3.9, 1.1, 0.08],
    ],
    { main: accent, edge: metal },
  );
  turret(kit, [1.95, 0.12, -2.7], 0.3, base);
  kit.lamp([4.5, -0.95, -4.2], 0.25, "#ff3020");
}

/** A forked prow, a bridge tower and outboard engines. */
export const cruiser: Blueprint = {
  scheme: { base: "#b4bac4", accent: "#1c62b0", glow: "#46b8ff", glass: "#18a8c8" },
  rivalScheme: { base: "#a2a4ac", accent: "#b8241e", glow: "#ff7a2e", glass: "#18a8c8" },
  build(kit, palette) {
    spine(kit, palette);
    bridge(kit, palette);
    kit.mirror(() => {
      prong(kit, palette);
      outrigger(kit, palette);
    });
  },
  livery: ({ accent }) => [
    { color: "#f0b040", x: [0.4, 1.8], z: [4.95, 4.7], sweep: -0.7 },
    { color: accent, x: [2.2, 3.8], z: [-1.9, -2.4] },
    { color: "#f0b040", x: [2.2, 3.7], z: [-4.15, -4.35] },
  ],
};
