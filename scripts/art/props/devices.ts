import type { Blueprint } from "@/components/space/kit/model";
import { HARDWARE } from "@/components/space/models/hardware";
import type { HardwareId } from "@/lib/visuals/ids";
import { collar } from "./structure";

// Weapons and machines that only the card pictures show.

/** A power cell: a glowing core in a cage. */
export function cell(accentColor: string, glow: string): Blueprint {
  return {
    scheme: { base: "#c4cad4", accent: accentColor, glow, glass: glow },
    build(kit, { base, basePlate, accent, accentPlate, dark, machinery, metal, light, throat }) {
      for (const end of [1, -1]) {
        kit.tube(
          [0, 0],
          [
            [4.1 * end, 0.45, metal],
            [3.6 * end, 0.5, dark],
            [3.55 * end, 1, machinery],
            [3.1 * end, 1.35, accentPlate],
            [2.5 * end, 1.5, basePlate],
            [1.8 * end, 1.5, dark],
            [1.7 * end, 1],
          ],
          12,
          [light, dark],
        );
      }
      kit.tube(
        [0, 0],
        [
          [1.8, 0.9, throat],
          [1.1, 0.95, light],
          [0.5, 0.95, throat],
          [0.3, 0.95, light],
          [-0.3, 0.95, throat],
          [-0.5, 0.95, light],
          [-1.1, 0.95, throat],
          [-1.8, 0.9],
        ],
        12,
      );
      kit.radial(4, 1 / 8, () =>
        kit.hull(
          [1.45, 0],
          [
            [2.3, 0.1, 0.2],
            [1.4, 0.16, 0.2, 0, 0.2],
            [-1.4, 0.16, 0.2, 0, 0.2],
            [-2.3, 0.1, 0.2],
          ],
          { deck: [accent, base, accent], belly: metal },
        ),
      );
      kit.lamp([0, 0, 0], 2.6);
    },
  };
}

/** A heavy gun: a breech, and rails round an open bore. */
export function cannon(accentColor: string, glow: string, rails: number): Blueprint {
  return {
    scheme: { base: "#9aa2b0", accent: accentColor, glow, glass: glow },
    build(kit, { basePlate, accent, accentPlate, dark, darkVent, machinery, metal, light }) {
      kit.hull(
        [0, 0],
        [
          [0, 0.8, 0.8],
          [-1, 1.5, 1.35],
          [-3.2, 1.6, 1.45],
          [-4, 1.3, 1.2],
          [-7.5, 1.9, 1.7],
        ],
        {
          deck: [accentPlate, darkVent, machinery, basePlate],
          shoulder: [accentPlate, basePlate, dark, basePlate],
          flank: [dark, machinery],
          caps: [light, dark],
        },
      );
      kit.radial(rails, 1 / 4, () =>
        kit.hull(
          [0.75, 0],
          [
            [5.4, 0.06, 0.14, 0, -0.1],
            [4.4, 0.24, 0.36],
            [0.8, 0.3, 0.42],
            [-0.8, 0.34, 0.46, 0, 0.35],
          ],
          { deck: [accent, basePlate], flank: [accent, machinery], belly: metal },
        ),
      );
      for (const z of [3.6, 2.4, 1.2])
        kit.tube(
          [0, 0],
          [
            [z, 0.5, light],
            [z, 1.1, metal],
            [z - 0.05, 1.22, dark],
            [z - 0.3, 1.22, light],
            [z - 0.36, 0.5],
          ],
          12,
          [null, null],
        );
    },
  };
}

/** One six-sided tile of armour. */
export function tile(face: string, glow: string): Blueprint {
  return {
    scheme: { base: face, accent: "#30343c", glow, glass: glow },
    build(kit, { base, basePlate, dark, machinery, metal, light }) {
      kit.tube(
        [0, 0],
        [
          [0.55, 0.45, metal],
          [0.6, 0.6, basePlate],
          [0.42, 1.65, base],
          [0.2, 1.9, light],
          [0.08, 1.9, dark],
          [-0.3, 1.85, machinery],
          [-0.6, 1],
        ],
        6,
        [light, dark],
      );
    },
  };
}

/** A System's model with armour plates and machinery on the faces that the arena, which sees it small, leaves plain. */
export function closeUp(id: HardwareId): Blueprint {
  return {
    scheme: HARDWARE[id].scheme,
    build(kit, palette) {
      const { basePlate, accentPlate, machinery, metalPlate } = palette;
      HARDWARE[id].build(kit, {
        ...palette,
        base: basePlate,
        accent: accentPlate,
        dark: machinery,
        metal: metalPlate,
      });
    },
  };
}

/** One band of the Dyson Ring, fine enough to pass for the size of an orbit. */
export const SOLAR_BAND: Blueprint = {
  scheme: HARDWARE.dyson.scheme,
  build(kit, { basePlate, accentPlate, machinery, windows, metal, light }) {
    collar(
      kit,
      [
        [0.6, 7.2, light],
        [0.6, 7.28, metal],
        [0.6, 7.5, accentPlate],
        [0.25, 7.5, windows],
        [-0.25, 7.5, accentPlate],
        [-0.6, 7.5, metal],
        [-0.6, 7.28, light],
        [-0.6, 7.2, basePlate],
        [-0.15, 7.2, machinery],
        [0.15, 7.2, basePlate],
      ],
      72,
    );
    kit.radial(6, 0, () => {
      kit.hull(
        [7.45, 0],
        [
          [1.1, 0.15, 0.3],
          [0.7, 0.4, 0.6],
          [-0.7, 0.4, 0.6],
          [-1.1, 0.15, 0.3],
        ],
        { deck: accentPlate, flank: machinery, belly: accentPlate },
      );
      kit.lamp([7.45, 0, 1.2], 0.4);
    });
    kit.radial(36, 1 / 72, () =>
      kit.tube(
        [7.4, 0],
        [
          [1.1, 0.02, metal],
          [0, 0.1, metal],
          [-1.1, 0.02],
        ],
        4,
      ),
    );
  },
};

/** A finned needle with a hot point. */
export function dart(body: string, fins: string, glow: string): Blueprint {
  return {
    scheme: { base: body, accent: fins, glow, glass: glow },
    build(kit, { base, basePlate, accent, dark, metal, light }) {
      kit.tube(
        [0, 0],
        [
          [6, 0.01, light],
          [4.2, 0.3, metal],
          [3.4, 0.46, dark],
          [3.3, 0.3, light],
          [2.3, 0.3, dark],
          [2.2, 0.46, basePlate],
          [0.2, 0.36, metal],
          [0, 0.2, base],
          [-4.4, 0.16],
        ],
        8,
      );
      kit.radial(4, 1 / 8, () => {
        kit.wing(
          [
            [0.15, 0, -1.6, 2.6, 0.1],
            [1.3, 0, -3.7, 1.4, 0.04],
          ],
          { main: accent, edge: metal },
        );
        kit.wing(
          [
            [0.36, 0, 3.6, 1.6, 0.1],
            [0.7, 0, 2.2, 0.5, 0.04],
          ],
          { main: metal },
        );
      });
    },
  };
}
