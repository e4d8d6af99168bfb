import { nozzle } from "../kit/fittings";
import type { Blueprint } from "../kit/model";

export const missile: Blueprint = {
  scheme: { base: "#dcdcd8", accent: "#c42a1c", glow: "#ff8a30", glass: "#5a0a08" },
  build(kit, { base, basePlate, accent, dark, darkVent, machinery, metal, glass, light }) {
    kit.tube(
      [0, 0],
      [
        [4.7, 0.05, glass],
        [4.5, 0.24, glass],
        [4.15, 0.38, metal],
        [4, 0.43, accent],
        [3.1, 0.62, accent],
        [2.3, 0.68, dark],
        [2.26, 0.58, light],
        [2.14, 0.58, dark],
        [2.1, 0.66, basePlate],
        [-0.3, 0.66, dark],
        [-0.35, 0.54, machinery],
        [-1.3, 0.54, dark],
        [-1.35, 0.7, base],
        [-2.5, 0.72, darkVent],
        [-3.3, 0.64],
      ],
      12,
    );
    nozzle(kit, [0, 0, -3.3], 0.6);
    kit.radial(4, 1 / 8, () => {
      kit.wing(
        [
          [0.62, 0, -1, 2.2, 0.16],
          [1.6, 0, -2.3, 1.25, 0.1],
          [2.05, 0, -2.9, 0.8, 0.06],
        ],
        { main: [base, accent], edge: metal },
      );
      kit.wing(
        [
          [0.6, 0, 2, 1, 0.1],
          [1.3, 0, 1.3, 0.38, 0.04],
        ],
        { main: dark, edge: metal },
      );
    });
    kit.lamp([0, 0, 4.72], 0.55, "#ff3018");
  },
  livery: () => [
    { color: "#e9a81a", x: [0, 0.85], z: [0.55, -0.1] },
    { color: "#17181a", x: [0, 0.85], z: [0.52, 0.4], sweep: -0.2 },
    { color: "#17181a", x: [0, 0.85], z: [0.28, 0.16], sweep: -0.2 },
  ],
};

export const torpedo: Blueprint = {
  scheme: { base: "#39445c", accent: "#c9d4e0", glow: "#38f0d0", glass: "#20e0c0" },
  build(kit, { basePlate, accent, accentPlate, dark, machinery, metal, glass, light }) {
    kit.tube(
      [0, 0],
      [
        [4.2, 0.1, glass],
        [3.8, 0.6, glass],
        [3.2, 0.85, accent],
        [2.4, 1, light],
        [2.25, 0.9, basePlate],
        [0.6, 1, light],
        [0.45, 0.9, accentPlate],
        [-0.8, 0.95, light],
        [-0.95, 0.8, machinery],
        [-2.8, 0.55],
      ],
      10,
    );
    kit.tube(
      [0, 0],
      [
        [-2, 1.5, light],
        [-2, 1.62, accent],
        [-3, 1.55, dark],
        [-3, 1.45, metal],
        [-2, 1.5],
      ],
      12,
      [null, null],
    );
    kit.radial(3, 1 / 4, () =>
      kit.wing(
        [
          [0.6, 0, -0.8, 2, 0.16],
          [1.52, 0, -2.1, 0.8, 0.1],
        ],
        { main: accent, edge: metal },
      ),
    );
    nozzle(kit, [0, 0, -2.8], 0.55);
  },
};

export const shell: Blueprint = {
  scheme: { base: "#b8863c", accent: "#3a3c44", glow: "#ff6a1c", glass: "#ff6a1c" },
  build(kit, { base, baseVent, accent, accentPlate, dark, metal, light }) {
    kit.tube(
      [0, 0],
      [
        [3.6, 0.06, light],
        [3, 0.45, metal],
        [2.7, 0.6, accent],
        [1.6, 1.05, light],
        [1.5, 1, accentPlate],
        [0.2, 1.2, light],
        [0.08, 1.1, base],
        [-0.3, 1.26, baseVent],
        [-2, 1.22, dark],
        [-2.1, 1.05, metal],
        [-2.3, 1.3, base],
        [-2.6, 1.3],
      ],
      14,
      [dark, light],
    );
  },
};

/** A drill of four blades round a spike. */
export const breaker: Blueprint = {
  scheme: { base: "#8c94a2", accent: "#e0a020", glow: "#ffb040", glass: "#ffb040" },
  build(kit, { base, basePlate, accent, accentPlate, dark, machinery, metal, light }) {
    kit.tube(
      [0, 0],
      [
        [5, 0.02, light],
        [4.2, 0.2, metal],
        [1.6, 0.7, dark],
        [1.5, 0.55, machinery],
        [0, 0.55, dark],
        [-0.1, 0.95, accentPlate],
        [-1.4, 0.95, basePlate],
        [-2.6, 0.75],
      ],
      8,
    );
    kit.radial(4, 1 / 8, () =>
      kit.wing(
        [
          [0.2, 0, 4, 3.4, 0.26],
          [1.1, 0.15, 1.6, 2, 0.2],
          [1.8, 0.45, -0.4, 1.3, 0.06],
        ],
        { main: [base, accent], edge: metal, flap: dark },
      ),
    );
    nozzle(kit, [0, 0, -2.6], 0.7);
  },
};
