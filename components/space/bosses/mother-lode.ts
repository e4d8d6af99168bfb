import { range } from "@/lib/engine/core/list";
import { sparks } from "../effects/strokes";
import { ball, block, hoop, nozzle, spike, turret } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { lerp, type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { boulder, drum, dyed, ORIGIN, strut, truss, UNTURNED } from "./parts";

const CORE: Triple = [0, 0, -1.6];
const DRILL_TIP = 7.2;
const DRILL_THRUST = 0.7;

/** Eight rocks round a molten core, which part to show it. */
function lode(kit: Kit, { base, accent, accentPlate, heat, windows }: BossPalette, open: number): void {
  const stone = { ...dyed(base, "#6a6054"), gloss: 0.05 };
  ball(kit, CORE, 2.3, [heat, heat, heat, heat, heat, heat], 12);
  for (const rock of range(8)) {
    const [x, y, z] = [rock & 1 ? 1 : -1, rock & 2 ? 1 : -1, rock & 4 ? 1 : -1];
    const reach = 1.35 + open * 0.85;
    kit.turned([x * reach, y * reach, CORE[2] + z * reach * 1.1], [open * z * y * 0.02, 0, 0], () => {
      boulder(kit, [1.6, 1.55, 1.85], rock * 1.7, (grain) => (Math.abs(grain) < 0.045 ? heat : stone));
      if (y < 0) return;
      block(kit, [0, 1.35, 0], [0.75, 0.3, 0.85], z > 0 ? accentPlate : windows);
      if (z > 0) return turret(kit, [0, 1.7, 0], 0.55, accent);
      const height = x > 0 ? 2.9 : 3.6;
      truss(kit, [0, 1.5, 0], [0, height, 0], 0.3, accent);
      block(kit, [0, height, 0], [0.45, 0.16, 0.45], accent);
      kit.lamp([0, height + 0.3, 0], 0.35, "#ff3020");
    });
  }
  kit.radial(3, 0, () => nozzle(kit, [0, 1, -5], 0.8));
}

function drill(
  kit: Kit,
  { accentPlate, machinery, metal, dark, heat, barrel }: BossPalette,
  open: number,
): void {
  const steel = dyed(metal, "#aab0ba");
  const collar = [
    [3.1, 1.7, accentPlate],
    [2.2, 2, machinery],
    [1.4, 1.7, dark],
    [0, 1.2],
  ] as const;
  kit.tube([0, 0], collar, 10);
  kit.turned([0, 0, open * DRILL_THRUST], UNTURNED, () => {
    drum(kit, [3.4, 2.6], 1.45, heat, 10);
    for (const stage of range(4)) {
      const [z, radius] = [3.35 + stage * 0.8, lerp(1.75, 0.3, stage / 4)];
      const cone = [
        [z + 0.8, radius - 0.5, heat],
        [z + 0.68, radius - 0.35, steel],
        [z, radius],
      ] as const;
      kit.tube([0, 0], cone, 10);
      kit.radial(9 - stage, stage * 0.04, () =>
        kit.turned([0, radius - 0.15, z + 0.1], [-0.07, 0.08, 0], () =>
          spike(kit, [0, 0], [0.8, 0], 0.24, barrel, steel),
        ),
      );
    }
    spike(kit, [0, 0], [DRILL_TIP, 6.3], 0.36, steel, heat);
  });
}

function bucketWheel(kit: Kit, { accent, accentPlate, dark, metal, light }: BossPalette, open: number): void {
  kit.turned([3, -0.7, -2], [0.03 - open * 0.04, 0.075 + open * 0.05, 0], () => {
    truss(kit, ORIGIN, [0, 0, 3.2], 0.36, accent);
    kit.turned([0.65, 0, 3.2], [0, 0.21, 0], () => {
      hoop(kit, [0.25, -0.25], [1.3, 1.7], [accent, dark, metal], 12);
      drum(kit, [0.4, -0.6], 0.45, dark);
      drum(kit, [0.45, 0.4], 0.25, light);
      kit.radial(10, open * 0.05, () => {
        strut(kit, [0, 0.4, 0], [0, 1.35, 0], 0.08, metal);
        kit.turned([0, 1.9, 0], [0, 0, 0.07], () =>
          block(kit, ORIGIN, [0.32, 0.24, 0.36], accentPlate, metal),
        );
      });
    });
  });
}

/** An asteroid that mines, with a drill and two bucket wheels. It splits open on a core of molten gold. */
export const motherLode: BossDesign = {
  build(kit, palette, open) {
    lode(kit, palette, open);
    drill(kit, palette, open);
    kit.mirror(() => bucketWheel(kit, palette, open));
  },
  idle(pen, craft, { time, open }) {
    const { unit, glow: color } = craft;
    const tip = craft.pointAt(vec(0, 0, DRILL_TIP + open * DRILL_THRUST));
    sparks(
      pen,
      { at: tip, radius: unit * 2, color, age: (time * 1.4) % 1, seed: Math.floor(time * 1.4) },
      14,
    );
    pen.orb(craft.pointAt(vec(...CORE)), unit * 7.5, color, open * 0.7);
  },
};
