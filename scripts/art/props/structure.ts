import type { Finish } from "@/components/space/kit/finish";
import type { Kit } from "@/components/space/kit/kit";
import type { Blueprint } from "@/components/space/kit/model";
import { at, range } from "@/lib/engine/core/list";

// Parts of a ship that are seen only from inside it or from very near.

/** A closed ring. Its outline starts at the front of the bore and runs outwards, then back. */
export function collar(
  kit: Kit,
  outline: readonly (readonly [z: number, radius: number, band?: Finish])[],
  sides: number,
): void {
  const [z, radius] = at(outline, 0);
  // The kit tells outside from inside by which end comes first, so the two ends must differ.
  kit.tube([0, 0], [...outline, [z - 0.001, radius]], sides, [null, null]);
}

/** One length of an eight-sided passage, 6 units long and 12 across, with a rib at its front. */
export function passage(wall: string, rib: string, glow: string): Blueprint {
  return {
    scheme: { base: wall, accent: rib, glow, glass: glow },
    build(kit, { basePlate, baseVent, accentPlate, dark, machinery, metal, light }) {
      collar(
        kit,
        [
          [3, 5.6, accentPlate],
          [3, 6.5, dark],
          [3, 7],
          [-3, 7],
          [-3, 6.5, basePlate],
          [-0.8, 6.5, machinery],
          [0.6, 6.5, baseVent],
          [2.2, 6.5, dark],
          [2.2, 5.6, metal],
        ],
        8,
      );
      kit.radial(4, 1 / 8, () => {
        kit.hull(
          [0, 5.1],
          [
            [3.1, 1.2, 0.1],
            [2.3, 1.2, 0.1],
          ],
          { deck: light, belly: light, caps: [light, light] },
        );
        for (const x of [-1.7, -1.2])
          kit.tube(
            [x, 5.7],
            [
              [3, 0.17, metal],
              [-3, 0.17],
            ],
            6,
          );
      });
    },
  };
}

/** A stretch of a great ship's skin, 15 units square. Its surface is at y = 0. */
export function plating(paint: string, stripe: string, glow: string): Blueprint {
  return {
    scheme: { base: paint, accent: stripe, glow, glass: glow },
    build(kit, { basePlate, baseVent, accentPlate, machinery, metal, light }) {
      const lanes = [
        [basePlate, baseVent, basePlate],
        [machinery],
        [accentPlate, basePlate, accentPlate],
        [basePlate, machinery, basePlate],
      ];
      kit.mirror(() => {
        lanes.forEach((deck, lane) =>
          kit.hull(
            [0.94 + lane * 1.88, lane === 1 ? -0.7 : -0.5],
            [7.5, 2, -0.5, -7.5].map((z) => [z, 0.94, 0.5] as const),
            { deck, profile: [0.9, 0.7] },
          ),
        );
        kit.tube(
          [2.5, 0],
          [
            [7.5, 0.14, metal],
            [-7.5, 0.14],
          ],
          6,
        );
        for (const lamp of range(6))
          kit.hull(
            [3.4, -0.05],
            [
              [6.8 - lamp * 2.5, 0.08, 0.08],
              [5.8 - lamp * 2.5, 0.08, 0.08],
            ],
            { deck: light },
          );
      });
    },
  };
}
