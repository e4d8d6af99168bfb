import { range } from "@/lib/engine/core/list";
import { smoulder } from "../effects/blasts";
import { sparks } from "../effects/strokes";
import { block, gun, nozzle } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { chain, drum, dyed, ORIGIN, strut } from "./parts";

const BILLET: Triple = [0, 0.5, 1.2];
const CHIMNEY: Triple = [1.35, 3, -5.3];

function anvil(kit: Kit, { basePlate, baseVent, accent, accentPlate, metalPlate, heat }: BossPalette): void {
  kit.hull(
    [0, -0.5],
    [
      [7.6, 0.05, 0.05, 0.75],
      [6, 0.6, 0.42, 0.25],
      [3.9, 1.2, 0.72, -0.05],
      [3.8, 1.6, 0.8],
      [-3.4, 1.6, 0.8],
    ],
    {
      deck: [accent, accent, accent, accentPlate],
      flank: [accent, accent, accent, metalPlate],
      profile: [0.85, 0.7],
    },
  );
  // The waist and the foot, lofted downwards.
  kit.upright([0, -1.3, 0], () => {
    const sections = [
      [0, 1.4, 3.2],
      [-0.7, 0.85, 1.7],
      [-1.3, 0.85, 1.7],
      [-1.9, 1.7, 3],
      [-2.4, 1.8, 3.1],
    ] as const;
    const bands = [basePlate, heat, baseVent, metalPlate];
    kit.hull([0, 0], sections, { deck: bands, belly: bands, profile: [0.8, 0.85] });
  });
  block(kit, BILLET, [0.6, 0.2, 1.3], heat);
  kit.mirror(() => gun(kit, [1.2, -3.3], [4.8, 2.6], 0.2));
}

function furnace(
  kit: Kit,
  { base, basePlate, accent, accentPlate, machinery, heat, dark }: BossPalette,
  open: number,
): void {
  block(kit, [0, -0.2, -4.6], [2, 1.6, 1.35], machinery);
  kit.mirror(() => {
    nozzle(kit, [1, -0.6, -5.9], 0.8);
    block(kit, [2.05, -0.2, -4.6], [0.12, 1.15, 1.05], heat);
    for (const slat of range(3)) {
      kit.turned([2.25, 0.95 - slat * 0.8, -4.6], [0, 0, open * 0.26], () =>
        block(kit, [0, -0.33, 0], [0.08, 0.33, 1.15], slat === 1 ? accentPlate : basePlate),
      );
    }
    kit.upright(CHIMNEY, () => {
      const stack = [
        [-0.3, 0.35, heat],
        [0, 0.42, accent],
        [0, 0.6, accent],
        [-0.35, 0.46, base],
        [-1.7, 0.6],
      ] as const;
      kit.tube([0, 0], stack, 8, [heat, dark]);
    });
  });
}

function hammer(
  kit: Kit,
  { basePlate, accent, accentPlate, machinery, barrel, heat, metal }: BossPalette,
  open: number,
): void {
  const brass = dyed(metal, "#b87838");
  kit.turned([0, 1.7, -3.9], [-0.035 - open * 0.085, 0, 0], () => {
    kit.turned(ORIGIN, [0, 0.25, 0], () => {
      drum(kit, [0.8, -0.8], 0.9, brass, 10);
      drum(kit, [0.9, -0.9], 0.45, heat);
    });
    block(kit, [0, 0, 2.2], [0.38, 0.42, 2], machinery);
    kit.mirror(() => strut(kit, [0.55, 0, 0.5], [0.55, 0, 4.2], 0.14, barrel));
    kit.upright([0, 0, 5], () => {
      const head = [
        [1.7, 0.8, 0.8],
        [1.4, 1.1, 1.1],
        [0.7, 1.1, 1.1],
        [0.55, 0.92, 0.92],
        [-0.55, 0.92, 0.92],
        [-0.7, 1.1, 1.1],
        [-1.4, 1.1, 1.1],
        [-1.7, 0.9, 0.9],
      ] as const;
      const bands = [accent, accentPlate, heat, basePlate, brass, accentPlate, heat];
      kit.hull([0, 0], head, { deck: bands, belly: bands, profile: [0.72, 0.72], caps: [accent, heat] });
    });
  });
}

function tongs(kit: Kit, { basePlate, accent, metal, heat }: BossPalette, open: number): void {
  kit.turned([1.4, -1.1, -2], [0.02, 0.17 + open * 0.04, 0], () => {
    block(kit, [0, 0, 1.4], [0.36, 0.4, 1.5], basePlate);
    kit.turned([0, 0, 2.8], [-0.03, -0.17, 0], () => {
      kit.upright(ORIGIN, () => drum(kit, [0.55, -0.55], 0.58, dyed(metal, "#b87838")));
      block(kit, [0, 0, 1], [0.3, 0.32, 1], metal);
      kit.radial(2, 0, () =>
        kit.turned([0, 0.1, 1.9], [-0.11 - open * 0.09, 0, 0], () =>
          chain(
            kit,
            { links: 3, length: 0.85, bend: [0.105, 0, 0], radii: [0.32, 0.1] },
            (root, tip, link) => {
              const paint = link === 2 ? heat : accent;
              kit.hull(
                [0, 0],
                [
                  [0.92, 0.26, tip],
                  [-0.07, 0.26, root],
                ],
                { deck: paint, belly: paint },
              );
            },
          ),
        ),
      );
    });
  });
}

/** An anvil under its own hammer. The hammer rises, the tongs gape and the furnace opens. */
export const forgewright: BossDesign = {
  build(kit, palette, open) {
    anvil(kit, palette);
    furnace(kit, palette, open);
    hammer(kit, palette, open);
    kit.mirror(() => tongs(kit, palette, open));
  },
  idle(pen, craft, { time, open }) {
    const { unit, glow: color } = craft;
    const billet = craft.pointAt(vec(0, 0.3, 0).add(vec(...BILLET)));
    const shower = { at: billet, radius: unit * (2.5 + open * 2), color, seed: Math.floor(time) };
    sparks(pen, { ...shower, age: time % 1 }, 20 + open * 20, vec(0, 0.6, 0));
    pen.orb(billet, unit * (2 + open * 1.5), color, 0.7 + open * 0.6);
    for (const side of [-1, 1]) {
      const top = craft.pointAt(vec(...CHIMNEY).multiply(vec(side, 1, 1)));
      smoulder(
        pen,
        { at: top, radius: unit * 0.6, color, age: time * 0.5, seed: side + 4 },
        vec(0, 1, 0),
        0.6 + open,
      );
    }
  },
};
