import type { Blueprint } from "@/components/space/kit/model";

// Living things that only the card pictures show.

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

/** One ring of a serpent's body: overlapping scales, spines, and light between them. */
export function vertebra(skin: string, glow: string): Blueprint {
  return {
    scheme: { base: skin, accent: "#17101f", glow, glass: glow },
    build(kit, { base, basePlate, accent, light }) {
      kit.tube(
        [0, 0],
        [
          [1.4, 1.7, base],
          [0.6, 2.25, basePlate],
          [-0.7, 2.5, accent],
          [-0.8, 2, light],
          [-1.4, 1.9],
        ],
        12,
      );
      kit.radial(6, 0, () =>
        kit.wing(
          [
            [2.1, 0, 0.9, 1.6, 0.4],
            [3, 0, -0.4, 0.8, 0.2],
            [3.5, 0, -1.9, 0.1, 0.03],
          ],
          { main: [base, accent], edge: accent },
        ),
      );
    },
  };
}

/** A serpent's head: jaws that open like petals round a burning gullet, each lined with teeth. */
export function jaws(skin: string, glow: string, count: number): Blueprint {
  return {
    scheme: { base: skin, accent: "#efe6d2", glow, glass: glow },
    build(kit, { base, basePlate, accent, black, dark, light, throat }) {
      const tooth = (y: number, z: number, length: number, x = 0): void =>
        kit.hull(
          [x, y],
          [
            [z, 0.2, 0.3],
            [z + length * 0.45, 0.13, 0.2, -length * 0.5],
            [z + length * 0.55, 0.01, 0.01, -length],
          ],
          { deck: accent, belly: accent },
        );
      kit.tube(
        [0, 0],
        [
          [0.2, 0.7, throat],
          [0.5, 1.3, black],
          [0.9, 2, base],
          [0.2, 2.5, basePlate],
          [-2, 2.2],
        ],
        12,
        [light, dark],
      );
      kit.radial(12, 0, () => tooth(1.9, 0.8, 0.9));
      kit.radial(count, 0, () => {
        kit.hull(
          [0, 0],
          [
            [6.4, 0.03, 0.03, 3.3],
            [5.2, 0.4, 0.3, 4],
            [3.4, 0.85, 0.5, 3.9],
            [1.4, 1.2, 0.6, 3],
            [-1.2, 1, 0.4, 2.1],
          ],
          {
            deck: [accent, base, basePlate],
            flank: [accent, base],
            belly: [accent, dark, throat, dark],
            profile: [0.3, 0.2],
          },
        );
        kit.mirror(() => {
          tooth(3.8, 4.8, 1.2, 0.3);
          tooth(3.6, 3.5, 1.4, 0.6);
          tooth(3, 2.1, 1.1, 0.8);
          kit.lamp([1, 3.6, 1.8], 0.4);
        });
        kit.wing(
          [
            [0, 3.3, 1.8, 2, 0.4],
            [0, 4.5, -0.4, 0.9, 0.2],
            [0, 4.9, -2.6, 0.1, 0.03],
          ],
          { main: base, edge: dark },
        );
      });
    },
  };
}
