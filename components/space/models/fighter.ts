import type { Palette } from "../kit/finish";
import { canopy, gun, mast, nacelle } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

function fuselage(kit: Kit, { base, basePlate, baseVent, dark, machinery }: Palette): void {
  kit.hull(
    [0, 0],
    [
      [5.6, 0.1, 0.04, -0.22],
      [4.7, 0.36, 0.19, -0.16],
      [2.8, 0.62, 0.38, -0.04],
      [0.8, 0.82, 0.52],
      [-1.2, 1, 0.56],
      [-2.9, 0.8, 0.46],
      [-3.9, 0.3, 0.18],
    ],
    {
      deck: [dark, base, base, machinery],
      shoulder: [dark, basePlate, basePlate, machinery],
      flank: dark,
      profile: [0.5, 0.25],
    },
  );
  kit.hull(
    [0, 0.52],
    [
      [0.85, 0.38, 0.33],
      [0, 0.46, 0.36],
      [-1.3, 0.42, 0.3],
      [-2.3, 0.34, 0.2],
      [-3.3, 0.16, 0.06, -0.1],
    ],
    {
      deck: [basePlate, basePlate, baseVent, base],
      shoulder: [basePlate, basePlate, base],
      flank: base,
      profile: [0.6, 0.35],
    },
  );
  canopy(kit, [0, 0.36], [3.2, 0.8], 0.4, 0.5);
  mast(kit, [0, 0.85, -0.5], 0.6);
}

function engine(kit: Kit, { base, basePlate, baseVent, accent, dark, metal, black }: Palette): void {
  kit.hull(
    [1.08, -0.04],
    [
      [1.9, 0.26, 0.2, -0.1, -0.14],
      [1.3, 0.42, 0.36],
      [0.2, 0.52, 0.44],
      [-0.8, 0.5, 0.44],
    ],
    { deck: [accent, baseVent, base], shoulder: [accent, base], profile: [0.65, 0.35], caps: [black, dark] },
  );
  nacelle(kit, [1.3, 0.14], [0.1, -3.2], 0.64, accent);
  kit.wing(
    [
      [1.42, 0.65, -1.3, 1.8, 0.16],
      [1.75, 1.45, -2.4, 1.15, 0.1],
      [1.9, 1.85, -3, 0.7, 0.06],
    ],
    { main: [basePlate, accent], edge: metal, flap: dark },
  );
  kit.lamp([1.9, 1.85, -3.6], 0.2, "#ff5030");
}

function wing(kit: Kit, { basePlate, accent, dark, machinery, metal, light }: Palette): void {
  kit.wing(
    [
      [1.6, -0.05, 0.9, 3.7, 0.36],
      [2.6, -0.12, -0.5, 2.5, 0.26],
      [2.85, -0.15, -0.65, 2.35, 0.2],
      [4.7, -0.5, -1.9, 1.45, 0.12],
    ],
    { main: [basePlate, machinery, basePlate], edge: [metal, dark, metal], flap: [dark, dark, accent] },
  );
  kit.hull(
    [4.75, -0.5],
    [
      [-0.9, 0.08, 0.08],
      [-1.4, 0.2, 0.19],
      [-3.1, 0.2, 0.19],
      [-3.7, 0.1, 0.09],
    ],
    { deck: [dark, accent, dark], caps: [dark, light] },
  );
  kit.wing(
    [
      [0.5, -0.08, 3.7, 1.2, 0.12],
      [1.45, -0.2, 2.65, 0.45, 0.05],
    ],
    { main: accent, edge: metal },
  );
  gun(kit, [2.72, -0.3], [1.5, -1], 0.085);
  gun(kit, [4.75, -0.5], [1.3, -1.2], 0.065);
  kit.lamp([4.75, -0.5, -3.8]);
}

/** Swept wings, twin tails and four long guns. */
export const fighter: Blueprint = {
  scheme: { base: "#c4c8cc", accent: "#1d5aa0", glow: "#3fb4ff", glass: "#ff8c14" },
  rivalScheme: { base: "#9a9ca6", accent: "#c8281e", glow: "#ff6a3c", glass: "#ffc23c" },
  build(kit, palette) {
    fuselage(kit, palette);
    kit.mirror(() => {
      engine(kit, palette);
      wing(kit, palette);
    });
  },
  livery: ({ accent }) => [
    { color: accent, x: [0, 0.23], z: [5, -3] },
    { color: "#f08a1c", x: [3.95, 4.25], z: [0, -4] },
    { color: "#f08a1c", x: [0.7, 1.35], z: [-2.62, -2.85] },
    { color: "#1b2230", text: "07", at: [3.42, -1.85], height: 0.72 },
  ],
};
