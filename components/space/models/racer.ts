import type { Palette } from "../kit/finish";
import { canopy, gun, nacelle, nozzle } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

function gondola(kit: Kit, { base, baseVent, dark }: Palette): void {
  kit.hull(
    [0, 0],
    [
      [3.2, 0.03, 0.03, -0.1],
      [1, 0.3, 0.22],
      [-1.6, 0.55, 0.42],
      [-3.4, 0.55, 0.44],
      [-4.6, 0.34, 0.3],
    ],
    { deck: [base, base, base, baseVent], flank: dark, profile: [0.5, 0.2] },
  );
  canopy(kit, [0, 0.26], [-0.3, -2.9], 0.36, 0.48);
  nozzle(kit, [0, 0, -4.6], 0.36);
}

function pod(kit: Kit, { base, accent, dark, metal, light }: Palette): void {
  nacelle(kit, [1.95, -0.1], [3.9, -0.7], 0.74, accent);
  kit.hull(
    [2.6, -0.1],
    [
      [6.8, 0.02, 0.03, -0.1, -0.4],
      [4.3, 0.16, 0.42, 0, 0.08],
      [2.4, 0.2, 0.46, 0, 0.14],
      [1.2, 0.08, 0.2, 0, 0.1],
    ],
    { deck: base, flank: [base, light, dark], profile: [0.5, 0.16] },
  );
  kit.wing(
    [
      [0.3, -0.05, -0.9, 2.2, 0.22],
      [1.5, -0.1, 1.6, 1.5, 0.18],
    ],
    { main: accent, edge: dark, flap: dark },
  );
  kit.wing(
    [
      [2.6, -0.1, 1.6, 1.8, 0.14],
      [3.7, -0.5, -0.6, 0.6, 0.05],
    ],
    { main: accent, edge: metal },
  );
  gun(kit, [0.85, -0.2], [2.6, 0], 0.06);
}

function spoiler(kit: Kit, { base, accent, dark }: Palette): void {
  kit.wing(
    [
      [0.35, 0.25, -3, 1.2, 0.12],
      [0.9, 1.35, -4.2, 0.8, 0.08],
    ],
    { main: dark },
  );
  kit.wing(
    [
      [0, 1.38, -3.95, 1.15, 0.12],
      [1.9, 1.38, -4.5, 0.85, 0.08],
      [2.15, 1.85, -5, 0.55, 0.04],
    ],
    { main: [base, accent], flap: [dark, accent] },
  );
  kit.lamp([2.15, 1.85, -5.5], 0.25);
}

/** Two huge engines towing a cockpit. */
export const racer: Blueprint = {
  scheme: { base: "#e6a012", accent: "#e9e7e0", glow: "#3ff0e6", glass: "#18a8c8" },
  rivalScheme: { base: "#c4242c", accent: "#e9e7e0", glow: "#ffb03c", glass: "#ffa018" },
  build(kit, palette) {
    gondola(kit, palette);
    kit.mirror(() => {
      pod(kit, palette);
      spoiler(kit, palette);
    });
  },
  livery: () => [
    { color: "#16181d", x: [0.06, 0.2], z: [3, -6] },
    { color: "#16181d", x: [1.78, 2.12], z: [3.3, -1] },
    { color: "#d8301e", x: [2, 3], z: [5.6, 4.9] },
  ],
};
