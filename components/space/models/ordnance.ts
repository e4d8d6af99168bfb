import { ball, block, hoop, nozzle, spike } from "../kit/fittings";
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

/** A needle with a live coal for a head, and three long flights. */
export const dart: Blueprint = {
  scheme: { base: "#3a3438", accent: "#e05818", glow: "#ff8a3c", glass: "#ff8a3c" },
  build(kit, { base, accent, dark, metal, light, core }) {
    kit.tube(
      [0, 0],
      [
        [4.6, 0.02, core],
        [3.6, 0.22, light],
        [2.6, 0.55, dark],
        [2.4, 0.4, base],
        [1, 0.45, light],
        [0.85, 0.3, metal],
        [-3.2, 0.16],
      ],
      8,
    );
    kit.radial(3, 1 / 4, () =>
      kit.wing(
        [
          [0.15, 0, -0.4, 2.6, 0.1],
          [1.4, 0, -2.6, 1.5, 0.05],
        ],
        { main: accent, edge: light, flap: base },
      ),
    );
    kit.lamp([0, 0, 3.4], 1);
  },
};

/** A stubby missile that is mostly eye. */
export const seeker: Blueprint = {
  scheme: { base: "#34383f", accent: "#e8e0d0", glow: "#ff4a5a", glass: "#ff2038" },
  build(kit, { base, basePlate, accent, dark, darkVent, metal, glass, light }) {
    ball(kit, [0, 0, 2.4], 1.05, [light, glass, glass, dark, dark]);
    kit.tube(
      [0, 0],
      [
        [2.5, 1.2, accent],
        [1.6, 1.15, light],
        [1.5, 1, basePlate],
        [-0.8, 0.8, darkVent],
        [-2.2, 0.7],
      ],
      10,
    );
    nozzle(kit, [0, 0, -2.2], 0.65);
    kit.radial(3, 1 / 4, () =>
      kit.wing(
        [
          [0.7, 0, -0.4, 1.8, 0.16],
          [2, 0, 0.2, 1, 0.1],
          [2.4, 0, 1, 0.5, 0.05],
        ],
        { main: [base, accent], edge: metal },
      ),
    );
    kit.lamp([0, 0, 3.5], 0.9);
  },
};

/** A loose shot of junk: plates, a pipe, a cog, a girder and a chair. */
export const scrap: Blueprint = {
  scheme: { base: "#a8683a", accent: "#4c7890", glow: "#ffb050", glass: "#ffb050" },
  build(kit, { base, basePlate, baseVent, accent, accentPlate, barrel, dark, metal, light }) {
    kit.turned([-2, 1.4, 1], [0.1, 0.15, 0.3], () => block(kit, [0, 0, 0], [1, 0.1, 1.3], basePlate, light));
    kit.turned([1.2, -2.2, -1.5], [0.3, 0.1, 0], () => block(kit, [0, 0, 0], [0.7, 0.6, 0.8], baseVent));
    kit.turned([-1.6, -1.2, -2], [0.2, 0.4, 0.1], () => block(kit, [0, 0, 0], [0.25, 0.3, 2], accentPlate));
    kit.turned([0.2, 2.4, -1.8], [0.05, 0.2, 0], () =>
      hoop(kit, [1.3, -1.3], [0.3, 0.45], [light, metal, dark], 6),
    );
    kit.turned([-0.4, -0.9, 2.2], [0.08, 0.1, 0], () => {
      hoop(kit, [0.2, -0.2], [0.4, 1], [metal, base, light], 8);
      kit.radial(8, 0, () => block(kit, [1.1, 0, 0], [0.25, 0.18, 0.2], barrel));
    });
    kit.turned([2, 0.8, 0.6], [0.1, 0.3, 0.1], () => {
      block(kit, [0, 0, 0], [0.65, 0.1, 0.65], accent);
      block(kit, [0, 0.8, -0.6], [0.65, 0.7, 0.08], accent);
      kit.mirror(() => {
        for (const z of [0.5, -0.5]) block(kit, [0.52, -0.6, z], [0.07, 0.55, 0.07], barrel);
      });
    });
  },
};

/** A ribbed freight container. */
export const crate: Blueprint = {
  scheme: { base: "#d8861c", accent: "#e4e0d4", glow: "#ffc048", glass: "#ffc048" },
  build(kit, { basePlate, accent, dark, metal, light }) {
    block(kit, [0, 0, 0], [1.5, 1.4, 2.4], basePlate, dark);
    for (const z of [2.3, 0, -2.3])
      block(kit, [0, 0, z], [1.68, 1.58, 0.22], z === 0 ? accent : metal, accent);
    for (const z of [2.55, -2.55]) block(kit, [0, 0, z], [0.75, 0.7, 0.06], dark, light);
    kit.mirror(() => {
      block(kit, [1.56, 0, 0], [0.06, 0.12, 2], light);
      spike(kit, [1, 1.1], [-3.1, -2.4], 0.3, metal);
      kit.lamp([1.5, 1.5, 2.4], 0.35);
    });
  },
};
