import type { Palette } from "../kit/finish";
import { canopy, gun, nozzle } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

function dart(kit: Kit, { base, basePlate, accent, accentPlate, darkVent, light }: Palette): void {
  kit.hull(
    [0, 0],
    [
      [5.4, 0.04, 0.02],
      [2.6, 0.9, 0.46],
      [0.2, 1.45, 0.72],
      [-1.8, 1.15, 0.56],
      [-4.8, 0.06, 0.04],
    ],
    {
      deck: [accent, base, darkVent, accent],
      shoulder: [base, basePlate, accentPlate, base],
      flank: light,
      profile: [0.25, 0.07],
    },
  );
  canopy(kit, [0, 0.34], [3.3, 0.7], 0.36, 0.48);
  kit.wing(
    [
      [0, 0.55, -0.9, 2.4, 0.12],
      [0, 1.2, -3.1, 0.6, 0.04],
    ],
    { main: base, edge: light },
  );
}

function crescent(kit: Kit, { base, basePlate, accent, accentPlate, metal, light }: Palette): void {
  kit.wing(
    [
      [0.8, 0, 2.4, 4.6, 0.46],
      [2.6, 0.1, 0.3, 3.7, 0.34],
      [2.7, 0.1, 0.25, 3.6, 0.32],
      [4.1, 0.05, 0.1, 2.5, 0.26],
      [5.1, -0.3, 1.5, 2.5, 0.2],
      [5.3, -0.62, 3.2, 2.2, 0.12],
      [5, -0.85, 4.8, 0.7, 0.04],
    ],
    {
      main: [basePlate, light, basePlate, accentPlate, accent],
      edge: [metal, light],
      flap: [base, light, base],
    },
  );
  kit.lamp([5, -0.85, 4.8], 0.34);
  gun(kit, [1.05, -0.15], [3.9, 1.5], 0.06);
}

function engine(kit: Kit, { base, basePlate, accent, dark, darkVent, light }: Palette): void {
  kit.hull(
    [1.6, 0.3],
    [
      [1.1, 0.3, 0.08],
      [0, 0.58, 0.38],
      [-1.4, 0.62, 0.42],
      [-2.9, 0.54, 0.34],
    ],
    {
      deck: [accent, basePlate, darkVent],
      shoulder: base,
      flank: light,
      profile: [0.6, 0.08],
      caps: [light, dark],
    },
  );
  nozzle(kit, [1.6, 0.28, -2.9], 0.46);
  kit.wing(
    [
      [2.05, 0.4, -1.1, 1.9, 0.14],
      [2.6, 1.1, -2.7, 1.1, 0.08],
      [2.95, 1.55, -4.1, 0.3, 0.04],
    ],
    { main: [base, accent], flap: [base, light] },
  );
}

/** A black crescent, edged with light. */
export const stealth: Blueprint = {
  scheme: { base: "#3c4468", accent: "#a9b0cc", glow: "#b45cff", glass: "#c04cff" },
  rivalScheme: { base: "#55505c", accent: "#d8ccd0", glow: "#ff3c6e", glass: "#ff4c50" },
  build(kit, palette) {
    dart(kit, palette);
    kit.mirror(() => {
      crescent(kit, palette);
      engine(kit, palette);
    });
  },
  livery: ({ glow }) => [
    { color: glow, x: [2.85, 4], z: [-0.7, -0.9], sweep: 0.25 },
    { color: glow, x: [2.85, 4], z: [-1.1, -1.2], sweep: 0.25 },
  ],
};
