import type { Blueprint } from "@/components/space/kit/model";

// Models that only the card pictures show.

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

/** Something grown rather than built: ribs that curl round a glowing heart. */
export function husk(skin: string, glow: string, ribs: number, gape: number): Blueprint {
  return {
    scheme: { base: skin, accent: "#1c1622", glow, glass: glow },
    build(kit, { base, basePlate, accent, accentPlate, glass, light, throat }) {
      kit.tube(
        [0, 0],
        [
          [1.9, 0.2, light],
          [1.5, 0.9, glass],
          [0.6, 1.45, throat],
          [-0.5, 1.5, accentPlate],
          [-1.8, 1.3, light],
          [-1.95, 1.1, basePlate],
          [-3.4, 0.6, accent],
          [-5.5, 0.03],
        ],
        10,
      );
      kit.radial(ribs, 0.03, () => {
        kit.hull(
          [0, 0],
          [
            [4.6, 0.02, 0.02, 0, gape],
            [3.3, 0.16, 0.22, 0, 1.2 + gape * 0.6],
            [1.5, 0.3, 0.46, 0, 2.15 + gape * 0.2],
            [-0.4, 0.34, 0.55, 0, 2.1],
            [-2.4, 0.25, 0.36, 0, 1.15],
          ],
          {
            deck: [accent, base, basePlate],
            flank: [light, throat, light, accent],
            belly: base,
            profile: [0.4, 0.14],
          },
        );
        kit.wing(
          [
            [2.1, 0, 0.6, 1.6, 0.22],
            [2.9, 0, -1.2, 0.8, 0.12],
            [3.1, 0, -3.2, 0.1, 0.03],
          ],
          { main: [base, accent], edge: accent },
        );
        kit.lamp([gape, 0, 4.6], 0.35);
      });
      kit.lamp([0, 0, 1.8], 1.8);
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
