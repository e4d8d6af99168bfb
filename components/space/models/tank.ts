import { range } from "@/lib/engine/core/list";
import type { Palette } from "../kit/finish";
import { gun, mast, nacelle, turret } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

function keel(
  kit: Kit,
  { base, basePlate, accentPlate, dark, darkVent, machinery, windows, light, cabin }: Palette,
): void {
  kit.hull(
    [0, 0],
    [
      [5.2, 0.6, 0.36],
      [4.3, 1.15, 0.95],
      [2.2, 1.15, 1.05],
      [1.7, 0.85, 0.72],
      [0.3, 0.85, 0.72],
      [-0.5, 1.45, 1.2],
      [-3.4, 1.45, 1.2],
      [-4.3, 0.8, 0.7],
    ],
    {
      deck: [accentPlate, basePlate, dark, machinery, basePlate, basePlate, darkVent],
      flank: [dark, dark, dark, windows],
      profile: [0.6, 0.4],
      caps: [light, dark],
    },
  );
  kit.hull(
    [0, 1.4],
    [
      [-0.7, 0.45, 0.1, -0.1],
      [-1.3, 0.75, 0.34],
      [-2.6, 0.75, 0.34],
      [-3.4, 0.4, 0.12, -0.1],
    ],
    {
      deck: [base, accentPlate, base],
      shoulder: base,
      flank: windows,
      profile: [0.7, 0.4],
      caps: [cabin, dark],
    },
  );
  turret(kit, [0, 1.1, 3], 0.55, base);
  mast(kit, [0.35, 1.7, -2.4], 0.9);
  kit.lamp([0.35, 2.6, -2.5], 0.2, "#ff3020");
  kit.lamp([0, 0, 5.35], 0.6);
}

function hammerhead(
  kit: Kit,
  { basePlate, accentPlate, dark, darkVent, machinery, windows, light }: Palette,
): void {
  kit.wing(
    [
      [1, 0, 4.9, 3, 1.45],
      [2.9, 0, 4.4, 2.6, 1.2],
      [3.05, 0, 4.2, 2.3, 0.9],
      [3.7, 0, 4, 2.1, 0.85],
    ],
    { main: [basePlate, dark, machinery], edge: [accentPlate, light, dark], flap: [darkVent, dark] },
  );
  kit.hull(
    [4.1, 0],
    [
      [5.1, 0.12, 0.55, 0, -0.3],
      [4.1, 0.48, 1.3],
      [1.5, 0.52, 1.4],
      [-0.4, 0.14, 0.6, 0, 0.15],
    ],
    {
      deck: [accentPlate, basePlate, accentPlate],
      flank: [accentPlate, basePlate, windows],
      profile: [0.45, 0.5],
    },
  );
  gun(kit, [1.7, -0.1], [6.3, 4.2], 0.16);
  gun(kit, [2.5, -0.1], [5.6, 4], 0.12);
  kit.lamp([4.25, 0, -0.55]);
}

function engines(kit: Kit, { accent, base, dark, machinery }: Palette): void {
  for (const level of [1, -1]) {
    kit.wing(
      [
        [1, 0.4 * level, -1, 2.8, 0.5],
        [1.9, 0.75 * level, -1.5, 2.2, 0.4],
      ],
      { main: machinery, edge: base, flap: dark },
    );
    nacelle(kit, [2.05, 0.82 * level], [-0.8, -4.1], 0.72, accent);
  }
}

/** An armoured hammerhead pushed by four engines. */
export const tank: Blueprint = {
  scheme: { base: "#66806e", accent: "#e0a020", glow: "#5dffa8", glass: "#18a8c8" },
  rivalScheme: { base: "#9c948c", accent: "#cc3c1a", glow: "#ffa03c", glass: "#18a8c8" },
  build(kit, palette) {
    keel(kit, palette);
    kit.mirror(() => {
      hammerhead(kit, palette);
      engines(kit, palette);
    });
  },
  livery: () => [
    ...range(3).map((bar) => ({
      color: "#17181a",
      x: [3.5, 4.8] as const,
      z: [5.2 - bar * 0.4, 5 - bar * 0.4] as const,
      sweep: -0.5,
    })),
    { color: "#e9e4d2", text: "88", at: [2, 3.4], height: 0.85 },
    { color: "#e9e4d2", x: [1.4, 2.9], z: [-1.9, -2.25] },
  ],
};
