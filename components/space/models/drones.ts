import { ball, canopy, gun, hoop, mast, nacelle, nozzle, spike } from "../kit/fittings";
import type { Blueprint } from "../kit/model";

export const fighterDrone: Blueprint = {
  scheme: { base: "#d4d8dc", accent: "#e8701c", glow: "#58d8ff", glass: "#28c8ff" },
  build(kit, { base, baseVent, accent, dark, metal, light }) {
    kit.hull(
      [0, 0],
      [
        [3, 0.25, 0.15],
        [1.8, 0.75, 0.5],
        [-0.6, 0.95, 0.65],
        [-1.8, 0.7, 0.55],
      ],
      { deck: [accent, base, baseVent], shoulder: base, flank: dark, caps: [light, dark] },
    );
    canopy(kit, [0, 0.42], [2.1, 0.3], 0.36, 0.42);
    nozzle(kit, [0, 0, -1.8], 0.62);
    kit.lamp([0, 0, 3.05], 0.45);
    kit.mirror(() => {
      kit.wing(
        [
          [0.8, 0, 0.6, 2.2, 0.34],
          [2.2, 0.1, 0.6, 1.6, 0.22],
          [3, -0.5, 2.2, 1.2, 0.08],
        ],
        { main: [base, accent], edge: metal, flap: dark },
      );
      kit.wing(
        [
          [0.55, 0.45, -0.4, 1.3, 0.12],
          [1.2, 1.5, -1.7, 0.5, 0.05],
        ],
        { main: accent, edge: metal },
      );
      gun(kit, [1.5, -0.15], [2.6, 0], 0.11);
    });
  },
  livery: () => [{ color: "#20242c", x: [1.7, 1.95], z: [1, -1.6] }],
};

export const repairDrone: Blueprint = {
  scheme: { base: "#e4e6e0", accent: "#1f9a58", glow: "#5dffa0", glass: "#30e890" },
  build(kit, { base, basePlate, accent, dark, machinery, metal, glass, light }) {
    kit.tube(
      [0, 0],
      [
        [1.75, 0.25, glass],
        [1.55, 0.62, light],
        [1.5, 0.72, dark],
        [1.45, 0.95, base],
        [0.7, 1.5, accent],
        [0.3, 1.55, basePlate],
        [-0.7, 1.5, machinery],
        [-1.5, 0.9],
      ],
      10,
      [light, dark],
    );
    kit.radial(3, -1 / 4, () => {
      kit.hull(
        [1.4, 0],
        [
          [0, 0.26, 0.3],
          [1.2, 0.2, 0.24, 0, 0.95],
          [1.6, 0.3, 0.3, 0, 1],
          [2, 0.2, 0.22, 0, 0.85],
          [3.4, 0.14, 0.16, 0, -0.1],
          [4.1, 0.03, 0.03, 0, -0.6],
        ],
        { deck: [metal, dark, dark, accent, metal], belly: metal },
      );
      kit.lamp([0.8, 0, 4.1], 0.4);
    });
    kit.mirror(() => nacelle(kit, [1.75, -0.2], [-0.1, -1.7], 0.42, accent));
    mast(kit, [0.4, 1.3, -0.6], 1.1);
    kit.lamp([0, 0, 1.85], 0.7);
  },
};

/** A flat-top with an open launch bay. */
export const carrier: Blueprint = {
  scheme: { base: "#8e98a8", accent: "#e8701c", glow: "#58d8ff", glass: "#28c8ff" },
  build(kit, { base, basePlate, accent, dark, machinery, windows, light, throat, cabin }) {
    kit.hull(
      [0, 0],
      [
        [4.2, 1.3, 0.55],
        [3.2, 1.6, 0.8],
        [-3, 1.6, 0.8],
        [-4, 1.2, 0.6],
      ],
      {
        deck: base,
        shoulder: [accent, machinery, dark],
        flank: windows,
        profile: [0.8, 0.5],
        caps: [throat, dark],
      },
    );
    kit.hull(
      [1.25, 1.2],
      [
        [-0.6, 0.15, 0.3, -0.2],
        [-1.2, 0.36, 0.6],
        [-2.6, 0.36, 0.6],
        [-3.1, 0.2, 0.3, -0.2],
      ],
      { deck: base, flank: windows, caps: [cabin, dark] },
    );
    mast(kit, [1.25, 1.8, -1.9], 0.9);
    kit.mirror(() => {
      kit.hull(
        [1.95, -0.15],
        [
          [5.2, 0.1, 0.2, 0, -0.3],
          [3.6, 0.42, 0.55],
          [0.2, 0.48, 0.55],
          [-0.6, 0.2, 0.3],
        ],
        { deck: [accent, basePlate], flank: [dark, light, dark], profile: [0.6, 0.12] },
      );
      nacelle(kit, [2.05, -0.15], [-1.2, -3.9], 0.62, accent);
      gun(kit, [0.7, 0], [4.5, 3.6], 0.06);
    });
    kit.lamp([0, 0, 4.4], 1.1);
  },
  livery: () => [
    { color: "#22262e", x: [0, 0.8], z: [4.2, -3.8] },
    { color: "#f4e8c0", x: [0.62, 0.7], z: [4.2, -3.8] },
    ...[3, 1.6, 0.2, -1.2, -2.6].map((z) => ({
      color: "#f0b040",
      x: [0, 0.42] as const,
      z: [z + 0.2, z] as const,
      sweep: -0.4,
    })),
  ],
};

/** Striped and narrow at the waist, with its sting carried forward under the head. */
export const wasp: Blueprint = {
  scheme: { base: "#f0c018", accent: "#cfe4f0", glow: "#ffd820", glass: "#ff5020" },
  build(kit, { base, basePlate, accent, black, dark, metal, light, glass }) {
    kit.tube(
      [0, 0],
      [
        [2.5, 0.25, dark],
        [2.1, 0.62, dark],
        [1.5, 0.5, basePlate],
        [0.9, 0.9, base],
        [0.1, 0.8, black],
        [-0.4, 0.28],
      ],
      8,
    );
    kit.turned([0, -0.3, -1.7], [-0.05, 0, 0], () => {
      ball(kit, [0, 0, 0], 1.2, [black, base, black, base, black, base, black]);
      nozzle(kit, [0, 0, -1.05], 0.42);
    });
    spike(kit, [0, -0.6], [4.4, 0.6], 0.3, metal, light);
    kit.muzzles.push(...kit.copiesOf([0, -0.6, 4.4]));
    kit.mirror(() => {
      ball(kit, [0.42, 0.22, 2.05], 0.38, [glass, glass, glass], 6);
      kit.lamp([0.5, 0.28, 2.25], 0.3, "#ff5020");
      for (const [lift, sweep, span] of [
        [1.7, 0.5, 3.5],
        [0.7, -1.2, 2.7],
      ] as const) {
        kit.wing(
          [
            [0.5, 0.6, 0.9, 0.4, 0.1],
            [span * 0.65, 0.6 + lift * 0.65, 0.9 + sweep * 0.6, 1.25, 0.07],
            [span, 0.6 + lift, 0.3 + sweep, 0.45, 0.04],
          ],
          { main: accent, edge: light, flap: accent },
        );
      }
    });
  },
};

/** A great lens in a ring, held by three vanes. */
export const relay: Blueprint = {
  scheme: { base: "#dfe6ea", accent: "#148c88", glow: "#70ffe8", glass: "#40e8d8" },
  build(kit, { base, basePlate, accent, dark, machinery, metal, light, throat }) {
    hoop(kit, [1.5, 0.8], [1.75, 2.3], [base, accent, light]);
    kit.tube(
      [0, 0],
      [
        [1.55, 0.05, light],
        [1.5, 0.45, throat],
        [1.15, 1.75, throat],
        [0.8, 0.05],
      ],
      16,
    );
    kit.tube(
      [0, 0],
      [
        [-0.3, 0.3, light],
        [-0.6, 0.7, basePlate],
        [-1.7, 0.8, machinery],
        [-2.3, 0.55],
      ],
      8,
    );
    nozzle(kit, [0, 0, -2.3], 0.5);
    kit.radial(3, 1 / 4, () => {
      kit.wing(
        [
          [0.6, 0, -0.8, 1.2, 0.2],
          [2.3, 0, 1.3, 1.3, 0.18],
          [3.4, 0, 0.2, 0.7, 0.06],
        ],
        { main: [base, accent], edge: metal, flap: dark },
      );
      kit.lamp([3.4, 0, 0.1], 0.35);
    });
    kit.lamp([0, 0, 1.7], 1);
  },
};
