import type { Blueprint } from "@/components/space/kit/model";
import { collar } from "./structure";

// What a ship throws overboard.

export function crate(paint: string): Blueprint {
  return {
    scheme: { base: paint, accent: "#e8e2d0", glow: "#70ffd8", glass: "#70ffd8" },
    build(kit, { basePlate, baseVent, accent, dark, machinery, metal, light }) {
      const bands = [basePlate, accent, basePlate];
      kit.hull(
        [0, 0],
        [
          [3.3, 1.2, 1.2],
          [3, 1.9, 1.9],
          [0.5, 1.9, 1.9],
          [-0.5, 1.9, 1.9],
          [-3, 1.9, 1.9],
        ],
        { deck: [baseVent, ...bands], belly: [baseVent, ...bands], profile: [0.8, 0.8], caps: [dark, dark] },
      );
      for (const z of [2.6, -2.6])
        kit.hull(
          [0, 0],
          [
            [z + 0.35, 2.12, 2.12],
            [z - 0.35, 2.12, 2.12],
          ],
          { deck: machinery, shoulder: metal, flank: machinery, profile: [0.78, 0.78] },
        );
      kit.tube(
        [0, 0],
        [
          [3.55, 0.45, metal],
          [3.5, 0.8, dark],
          [3.3, 0.9],
        ],
        8,
        [light, null],
      );
    },
  };
}

const SCRAP = { base: "#b4562a", accent: "#d8b028", glow: "#ff9030", glass: "#ff9030" };

export const COG: Blueprint = {
  scheme: SCRAP,
  build(kit, { accent, metal }) {
    collar(
      kit,
      [
        [0.5, 1, metal],
        [0.35, 1.6, accent],
        [0.35, 2.7, accent],
        [-0.35, 2.7, accent],
        [-0.35, 1, metal],
      ],
      20,
    );
    kit.radial(10, 0, () =>
      kit.hull(
        [0, 3],
        [
          [0.35, 0.42, 0.5],
          [-0.35, 0.42, 0.5],
        ],
        { deck: accent, belly: accent, caps: [accent, accent] },
      ),
    );
  },
};

export const CHAIR: Blueprint = {
  scheme: { ...SCRAP, base: "#c8302a" },
  build(kit, { base, basePlate, metal }) {
    const cushion = { deck: basePlate, belly: base, profile: [0.85, 0.5], caps: [base, base] } as const;
    kit.hull(
      [0, 0],
      [
        [1.6, 1.5, 0.28],
        [-1.4, 1.5, 0.28],
      ],
      cushion,
    );
    kit.upright([0, 0, -1.4], () =>
      kit.hull(
        [0, 0],
        [
          [3.8, 1.4, 0.22],
          [1.5, 1.5, 0.25],
        ],
        cushion,
      ),
    );
    kit.mirror(() => {
      kit.upright([1.3, 0, -1.4], () =>
        kit.tube(
          [0, 0],
          [
            [1.6, 0.16, metal],
            [-3, 0.14],
          ],
        ),
      );
      kit.upright([1.3, 0, 1.3], () =>
        kit.tube(
          [0, 0],
          [
            [0, 0.16, metal],
            [-3, 0.14],
          ],
        ),
      );
    });
  },
};

const DRUM: Blueprint = {
  scheme: { ...SCRAP, base: "#2a78b8" },
  build(kit, { base, accent, metal }) {
    kit.tube(
      [0, 0],
      [
        [2.2, 1.6, metal],
        [2, 1.5, base],
        [0.8, 1.5, metal],
        [0.7, 1.6, accent],
        [-0.7, 1.6, metal],
        [-0.8, 1.5, base],
        [-2, 1.5, metal],
        [-2.2, 1.6],
      ],
      14,
      [base, base],
    );
  },
};

/** A torn piece of hull. */
export const SHARD: Blueprint = {
  scheme: { ...SCRAP, base: "#9aa0ac" },
  build(kit, { basePlate, machinery, metal }) {
    kit.wing(
      [
        [-2.4, 0.5, 0.2, 0.4, 0.1],
        [-0.8, 0, 1.9, 3, 0.3],
        [0.9, 0.1, 1, 3.2, 0.3],
        [2.4, 0.9, -1, 0.2, 0.1],
      ],
      { main: [basePlate, machinery, basePlate], edge: metal },
    );
  },
};

export const JUNK = [crate("#d8641c"), COG, SHARD, DRUM, SHARD, crate("#3c9a78")];
