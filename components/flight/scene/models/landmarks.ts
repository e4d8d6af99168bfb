import type { Blueprint } from "@/components/space/kit/model";
import { hoop, spoke } from "./parts";

/** In model units; a landmark is scaled so that this is its radius. */
export const LANDMARK_UNITS = 6;

export const gate: Blueprint = {
  scheme: { base: "#a4acbc", accent: "#d0a030", glow: "#58d8ff", glass: "#58d8ff" },
  build(kit, { base, basePlate, accent, dark, machinery, light, metal }) {
    hoop(
      kit,
      { radius: LANDMARK_UNITS, width: 0.6, height: 0.5, sides: 24 },
      { face: basePlate, wall: machinery, stripe: light, trim: dark },
    );
    kit.radial(6, 1 / 4, () => {
      const sections = [
        [2.2, 0.08, 0.08, 0, -0.9],
        [0.8, 0.8, 0.42],
        [-0.8, 0.8, 0.42],
        [-2.2, 0.08, 0.08, 0, -0.9],
      ] as const;
      kit.hull([6.15, 0], sections, {
        deck: [accent, base, accent],
        belly: [accent, base, accent],
        flank: metal,
      });
      kit.wing(
        [
          [6.8, 0, 0.6, 1.2, 0.3],
          [7.8, 0, 0.1, 0.2, 0.06],
        ],
        { main: base, edge: accent },
      );
      for (const z of [2.3, -2.3]) kit.lamp([5.25, 0, z], 0.5);
    });
  },
};

/** Ribs round an empty middle, where the star is drawn. */
export const forge: Blueprint = {
  scheme: { base: "#5c5650", accent: "#c89028", glow: "#ffa030", glass: "#ffa030" },
  build(kit, { base, basePlate, accent, dark, machinery, light }) {
    kit.upright([0, 0, 0], () => {
      hoop(
        kit,
        { radius: 5.7, width: 0.55, height: 0.24, sides: 24 },
        { face: machinery, wall: base, stripe: light, trim: accent },
      );
      for (const end of [1, -1]) {
        kit.tube(
          [0, 0],
          [
            [end * 3.3, 0.15, light],
            [end * 3.9, 0.6, machinery],
            [end * 4.7, 1.6, basePlate],
            [end * 5.3, 1.4, dark],
            [end * 7.6, 0.08],
          ],
        );
        kit.radial(6, 0, () => {
          const rib = (x: number, z: number) => [x, 0, z * end + 0.4, 0.8, 0.34] as const;
          kit.wing([rib(1.3, 5), rib(3.3, 4.2), rib(4.9, 2.4), rib(5.7, 0.3)], {
            main: base,
            edge: accent,
            flap: accent,
          });
        });
      }
      kit.radial(6, 1 / 12, () => {
        spoke(kit, [4, 7.4], 0, 0.22, dark);
        kit.lamp([7.5, 0, 0], 0.4);
      });
    });
  },
};
