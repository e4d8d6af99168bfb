import type { Triple } from "../maths";
import type { ZoneId } from "../pictures";

/** A region's sky, and the light that it throws on ships. Colours are linear. */
export interface Zone {
  seed: number;
  sunColor: Triple;
  /** The nebula near the sun, further off, and far from it. */
  gas: { warm: Triple; mid: Triple; cool: Triple };
  planet: {
    low: Triple;
    high: Triple;
    cloud: Triple;
    air: Triple;
    /** Light from rifts in the crust. */
    magma: Triple;
    /** From 0 to 1: cloud cover, the stripes of a gas giant, and a ring. */
    overcast: number;
    banding: number;
    ring: number;
  };
  rocks: number;
  light: { key: Triple; rim: Triple; sky: Triple; ground: Triple };
}

export const ZONES: Record<ZoneId, Zone> = {
  haven: {
    seed: 4,
    sunColor: [1, 0.55, 0.2],
    gas: { warm: [0.95, 0.2, 0.05], mid: [0.2, 0.04, 0.24], cool: [0.015, 0.17, 0.36] },
    planet: {
      low: [0.004, 0.05, 0.16],
      high: [0.08, 0.13, 0.06],
      cloud: [0.75, 0.82, 0.92],
      air: [0.1, 0.45, 1],
      magma: [0, 0, 0],
      overcast: 1,
      banding: 0,
      ring: 0,
    },
    rocks: 110,
    light: { key: [3, 2.3, 1.65], rim: [0.25, 1, 1.8], sky: [0.16, 0.18, 0.33], ground: [0.05, 0.12, 0.22] },
  },
  belt: {
    seed: 17,
    sunColor: [1, 0.8, 0.42],
    gas: { warm: [0.7, 0.36, 0.07], mid: [0.04, 0.17, 0.13], cool: [0.01, 0.13, 0.22] },
    planet: {
      low: [0.3, 0.11, 0.04],
      high: [0.85, 0.6, 0.33],
      cloud: [0.9, 0.8, 0.6],
      air: [0.7, 0.45, 0.2],
      magma: [0, 0, 0],
      overcast: 0.1,
      banding: 1,
      ring: 1,
    },
    rocks: 380,
    light: {
      key: [2.9, 2.45, 1.6],
      rim: [0.2, 1.2, 1.3],
      sky: [0.14, 0.21, 0.25],
      ground: [0.14, 0.11, 0.07],
    },
  },
  ember: {
    seed: 31,
    sunColor: [1, 0.34, 0.1],
    gas: { warm: [1.1, 0.2, 0.03], mid: [0.36, 0.025, 0.035], cool: [0.13, 0.02, 0.13] },
    planet: {
      low: [0.018, 0.012, 0.014],
      high: [0.12, 0.06, 0.045],
      cloud: [0.16, 0.1, 0.1],
      air: [0.9, 0.16, 0.04],
      magma: [2.2, 0.36, 0.03],
      overcast: 0.7,
      banding: 0,
      ring: 0,
    },
    rocks: 170,
    light: { key: [3.1, 2.1, 1.5], rim: [1.9, 0.5, 0.3], sky: [0.2, 0.16, 0.27], ground: [0.25, 0.08, 0.05] },
  },
  rift: {
    seed: 52,
    sunColor: [0.45, 0.75, 1],
    gas: { warm: [0.12, 0.3, 0.95], mid: [0.2, 0.025, 0.42], cool: [0.01, 0.24, 0.19] },
    planet: {
      low: [0.03, 0.02, 0.09],
      high: [0.2, 0.2, 0.42],
      cloud: [0.4, 0.36, 0.7],
      air: [0.4, 0.18, 1],
      magma: [0.08, 1.3, 0.85],
      overcast: 0.35,
      banding: 0,
      ring: 0.55,
    },
    rocks: 70,
    light: { key: [2, 2.3, 3], rim: [0.3, 1.6, 1.1], sky: [0.21, 0.15, 0.36], ground: [0.1, 0.07, 0.2] },
  },
};
