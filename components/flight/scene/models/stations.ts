import type { Palette } from "@/components/space/kit/finish";
import type { Kit } from "@/components/space/kit/kit";
import type { Blueprint } from "@/components/space/kit/model";
import type { StationId } from "@/lib/flight/sector";
import { hoop, spire, spoke } from "./parts";

// Each is built standing up, so Z is its height, and stays within 7.5 units of its middle.

function station(scheme: Blueprint["scheme"], build: Blueprint["build"]): Blueprint {
  return { scheme, build: (kit, palette) => kit.upright([0, 0, 0], () => build(kit, palette)) };
}

function solarWing(kit: Kit, { glass, metal, barrel }: Palette, z: number, reach: number): void {
  spoke(kit, [0.5, reach], z, 0.1, barrel);
  for (let x = 1.9; x < reach; x += 0.82) {
    kit.hull(
      [x, 0],
      [
        [z + 0.1, 0.37, 0.85],
        [z + 0.05, 0.37, 0.85],
      ],
      { deck: metal, profile: [0.95, 0.97], caps: [glass, glass] },
    );
  }
}

/** A wheel of homes round a spindle with a beacon on top. */
const lantern = station(
  { base: "#c2c8d2", accent: "#1c62b0", glow: "#58c8ff", glass: "#2458c8" },
  (kit, palette) => {
    const { base, basePlate, accent, accentPlate, dark, machinery, windows, metal, light, cabin } = palette;
    hoop(
      kit,
      { radius: 6.2, width: 0.62, height: 0.48, sides: 24 },
      { face: basePlate, wall: windows, stripe: cabin, trim: base },
    );
    kit.tube(
      [0, 0],
      [
        [-6.4, 0.08, metal],
        [-4.4, 0.3, dark],
        [-3.6, 0.95, machinery],
        [-2.2, 0.95, base],
        [-1.5, 0.6, dark],
        [-0.9, 0.6, accent],
        [-0.5, 1.75, windows],
        [0.4, 1.75, basePlate],
        [1, 1, windows],
        [2.4, 0.85, accentPlate],
        [2.8, 1.35, cabin],
        [2.98, 1.35, base],
        [3.5, 0.55, light],
        [4.3, 0.42, dark],
        [4.5, 0.6, base],
        [4.9, 0.1],
      ],
      12,
    );
    spire(kit, [0, 0], [4.8, 6.6]);
    kit.lamp([0, 0, 3.9], 2);
    kit.radial(4, 0, () => {
      spoke(kit, [1.6, 5.7], 0, 0.42, machinery);
      kit.hull(
        [6.2, 0],
        [
          [-0.95, 0.5, 0.45],
          [-0.6, 0.9, 0.7],
          [0.6, 0.9, 0.7],
          [0.95, 0.5, 0.45],
        ],
        {
          deck: accent,
          flank: [accent, windows, accent],
          belly: accent,
          profile: [0.7, 0.7],
          caps: [dark, metal],
        },
      );
      kit.lamp([6.2, 0, 1.15], 0.4);
    });
    kit.radial(4, 1 / 8, () => solarWing(kit, palette, -2.9, 5));
  },
);

/** Ore silos clamped round a smelter, under two loading booms. */
const tailings = station(
  { base: "#a89878", accent: "#d88a14", glow: "#ffb040", glass: "#1c7890" },
  (kit, palette) => {
    const { base, basePlate, accent, accentPlate, dark, darkVent, machinery, windows, metal, light, cabin } =
      palette;
    kit.tube(
      [0, 0],
      [
        [-6, 0.3, light],
        [-5.5, 0.6, dark],
        [-4.2, 1.3, machinery],
        [-1, 1.3, darkVent],
        [1.6, 1.3, base],
        [2.2, 2.1, windows],
        [3, 2.1, basePlate],
        [3.5, 1.1, windows],
        [4.5, 0.9, cabin],
        [4.65, 0.9, accent],
        [5, 0.4],
      ],
      8,
    );
    hoop(
      kit,
      { radius: 3.2, width: 1.1, height: 0.16, sides: 12 },
      { face: machinery, wall: dark, stripe: light, trim: accent },
    );
    kit.radial(6, 0, () => {
      kit.tube(
        [3.2, 0],
        [
          [-4, 0.2, dark],
          [-3.2, 0.95, base],
          [-2.2, 0.95, accent],
          [-1.7, 0.95, base],
          [1, 0.95, metal],
          [1.5, 0.5],
        ],
        8,
      );
      kit.lamp([3.2, 0, -4.2], 0.4);
    });
    kit.radial(2, 1 / 12, () => {
      spoke(kit, [2, 7.2], 2.6, 0.4, machinery);
      for (const x of [5.2, 6.5]) {
        kit.hull(
          [x, 0],
          [
            [0.5, 0.5, 0.8],
            [2.1, 0.5, 0.8],
          ],
          { deck: x > 6 ? accentPlate : basePlate, belly: base, profile: [0.85, 0.9] },
        );
      }
      kit.lamp([7.3, 0, 3], 0.45, "#ff3020");
    });
    spire(kit, [0.2, 0], [4.9, 6.8]);
    kit.lamp([0, 0, -6], 1.5);
  },
);

/** An armoured star, with a tower on each point. */
const cinder = station(
  { base: "#82848c", accent: "#a8281c", glow: "#ff7a3c", glass: "#ff7a3c" },
  (kit, palette) => {
    const { base, basePlate, accent, accentPlate, dark, machinery, windows, metal, light, cabin } = palette;
    kit.tube(
      [0, 0],
      [
        [-5.4, 0.2, dark],
        [-3, 1, light],
        [-2.8, 1.1, machinery],
        [-1.2, 2.6, basePlate],
        [-0.4, 3.5, windows],
        [0.3, 3.5, basePlate],
        [1.3, 2.2, windows],
        [2, 2, accentPlate],
        [2.5, 1, windows],
        [4, 0.75, cabin],
        [4.2, 0.9, base],
        [4.7, 0.4],
      ],
      10,
    );
    kit.radial(5, 0, () => {
      kit.wing(
        [
          [2.8, 0, 0.7, 1.9, 1.3],
          [4.4, 0, 0.45, 1.2, 0.9],
          [5.8, 0, 0.4, 0.9, 0.7],
        ],
        { main: windows, edge: base, flap: dark },
      );
      kit.hull(
        [6.3, 0],
        [
          [-3.2, 0.08, 0.08, 0, -0.7],
          [-1, 0.7, 0.55],
          [0.9, 0.7, 0.55],
          [1.1, 0.55, 0.45],
          [2.9, 0.1, 0.1, 0, -0.5],
        ],
        {
          deck: [accent, basePlate, light, accent],
          belly: [accent, basePlate, light, accent],
          flank: [metal, windows, light, metal],
        },
      );
      kit.lamp([5.8, 0, 3.1], 0.45);
    });
    spire(kit, [0, 0], [4.6, 6.8]);
    kit.lamp([0, 0, -5.4], 1.2);
  },
);

/** A lighthouse, in three thin rings. */
const lastLight = station(
  { base: "#aab0c8", accent: "#4a349c", glow: "#5affd0", glass: "#5a3cd0" },
  (kit, palette) => {
    const { base, basePlate, accent, accentPlate, dark, machinery, windows, light, barrel } = palette;
    kit.tube(
      [0, 0],
      [
        [-7.2, 0.05, base],
        [-4, 0.8, machinery],
        [-2.6, 0.8, accentPlate],
        [-1.8, 1.5, windows],
        [-0.6, 1.5, basePlate],
        [0.6, 0.9, windows],
        [3.6, 0.6, accent],
        [4.1, 1.05, dark],
        [4.2, 0.55, light],
        [5.3, 0.55, dark],
        [5.4, 0.95, base],
        [7.2, 0.04],
      ],
      8,
    );
    for (const [radius, z] of [
      [6.6, -1.2],
      [4.2, 1.2],
      [2.9, -3.4],
    ] as const) {
      hoop(
        kit,
        { radius, width: radius * 0.06, height: 0.26, sides: 24, z },
        { face: base, wall: accent, stripe: light, trim: base },
      );
      kit.radial(3, z / 7, () => {
        spoke(kit, [0.7, radius], z, 0.16, barrel);
        kit.tube(
          [radius, 0],
          [
            [z - 1.1, 0.05, base],
            [z - 0.4, 0.5, windows],
            [z + 0.4, 0.5, base],
            [z + 1.1, 0.05],
          ],
          6,
        );
      });
    }
    kit.lamp([0, 0, 4.75], 2.6);
  },
);

export const STATION_BLUEPRINTS: Record<StationId, Blueprint> = {
  lantern,
  tailings,
  cinder,
  "last-light": lastLight,
};
