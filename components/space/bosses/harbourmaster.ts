import { range } from "@/lib/engine/core/list";
import { flare } from "../effects/strokes";
import { glowColor } from "../materials";
import { block, gun, mast, nozzle, spike, turret } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { TURN, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { chain, drum, dyed, strut, truss } from "./parts";

const TOWER_Z = -2.4;
const LANTERN_Y = 4.1;
const LANTERN_RISE = 0.9;
const WARNING = "#d8281c";
const ALARM = glowColor("#ff3020");

function quay(
  kit: Kit,
  { base, basePlate, accent, accentPlate, windows, machinery, heat }: BossPalette,
): void {
  kit.upright([0, -1.5, TOWER_Z], () => {
    const tiers = [
      [1.3, 1.3, basePlate],
      [1.1, 2.2, windows],
      [0.55, 2.3, machinery],
      [0.5, 3.1, accentPlate],
      [-0.2, 3.3, heat],
      [-0.35, 3.2, base],
      [-1, 2.6, machinery],
      [-1.6, 1.2, accent],
      [-2.2, 0.3],
    ] as const;
    kit.tube([0, 0], tiers, 12);
  });
  kit.mirror(() => {
    nozzle(kit, [1.2, -1.7, -5.3], 0.65);
    truss(kit, [2.3, -1, -3.9], [2.3, 1.5, -3.9], 0.2, dyed(base, "#e8a820"));
    truss(kit, [1.7, 1.3, -3.6], [4.7, 2.3, -5], 0.16, dyed(base, "#e8a820"));
    strut(kit, [4.6, 2.2, -4.95], [4.6, 0.7, -4.95], 0.035, base);
    block(kit, [4.6, 0.4, -4.95], [0.32, 0.3, 0.6], dyed(basePlate, WARNING));
  });
  gun(kit, [0, -1.3], [2.6, -0.2], 0.3);
}

function lighthouse(kit: Kit, { base, accent, metal, dark, heat, light }: BossPalette, open: number): void {
  kit.upright([0, -0.3, TOWER_Z], () => {
    const stripes = range(6).map(
      (band) => [band * 0.7, 1.25 - band * 0.1, band % 2 ? base : accent] as const,
    );
    kit.tube([0, 0], [...stripes, [3.7, 1.3, metal], [3.85, 1.3]], 10);
    drum(kit, [4.8, 3.8], 0.4, heat);
  });
  kit.upright([0, LANTERN_Y + open * LANTERN_RISE, TOWER_Z], () => {
    drum(kit, [0.5, -0.5], 0.62, light);
    drum(kit, [-0.45, -0.6], 0.9, dark);
    kit.radial(6, 0, () => {
      strut(kit, [0, 0.78, -0.5], [0, 0.78, 0.5], 0.07, dark);
      kit.turned([0, 0.85, -0.5], [0.5 - open * 0.24, 0, 0], () =>
        block(kit, [0, 0, 0.45], [0.36, 0.05, 0.45], base),
      );
    });
    spike(kit, [0, 0], [1.6, 0.5], 1.15, accent, metal);
  });
}

/** One arm of the harbour, with a barrier at its end. */
function breakwater(kit: Kit, palette: BossPalette, open: number): void {
  const { base, basePlate, accent, accentPlate, windows, heat, light } = palette;
  const [links, length] = [4, 1.85];
  kit.turned([2.4, -1.5, -1.6], [0, 0.135 + open * 0.05, 0], () =>
    chain(kit, { links, length, bend: [0, -0.068, 0], radii: [0.95, 0.65] }, (root, tip, link) => {
      const sections = [
        [length + 0.15, tip, tip * 0.75],
        [-0.15, root, root * 0.75],
      ] as const;
      const style = { deck: basePlate, shoulder: accentPlate, flank: windows, profile: [0.7, 0.45] } as const;
      kit.hull([0, 0], sections, style);
      block(kit, [-root, -0.1, 0.9], [0.12, 0.16, 0.7], heat);
      if (link === 1 || link === 2) {
        kit.turned([0, -0.2 + open * 0.75, 0.7], [open * -0.03, 0, 0], () =>
          turret(kit, [0, 0, 0], 0.5, accent),
        );
      }
      if (link < links - 1) return;
      kit.upright([0, -0.7, length], () => {
        drum(kit, [1.5, 0], 0.8, accent);
        drum(kit, [2, 1.5], 0.4, base);
        drum(kit, [2.25, 2], 0.28, light);
      });
      mast(kit, [0, 1.5, length], 0.6);
      kit.lamp([0, 1.5, length], 0.7);
      kit.turned([-0.5, 0.6, length], [0, 0.07, open * -0.19], () => {
        for (const stripe of range(6)) {
          block(
            kit,
            [-0.25 - stripe * 0.5, 0, 0],
            [0.25, 0.17, 0.12],
            stripe % 2 ? dyed(base, WARNING) : base,
          );
        }
      });
    }),
  );
}

/** A lighthouse between two breakwaters. Its barriers lift, its guns come up and its lamp turns red. */
export const harbourmaster: BossDesign = {
  build(kit, palette, open) {
    quay(kit, palette);
    lighthouse(kit, palette, open);
    kit.mirror(() => breakwater(kit, palette, open));
  },
  idle(pen, craft, { time, open }) {
    const lantern = vec(0, LANTERN_Y + open * LANTERN_RISE, TOWER_Z);
    const color = craft.glow.clone().lerp(ALARM, open);
    const lamp = craft.pointAt(lantern);
    flare(pen, lamp.clone().addScaledVector(pen.facing(lamp), craft.unit), craft.unit * 1.6, color, 1.2);
    for (const half of [0, TURN / 2]) {
      const angle = time * 1.1 + 1 + half;
      const beam = vec(Math.cos(angle), -0.06, Math.sin(angle));
      pen.ribbon(
        [0, 0.3, 0.6, 1].map((way) => ({
          at: craft.pointAt(lantern.clone().addScaledVector(beam, way * 7)),
          radius: craft.unit * (0.4 + way * 1.5),
          color,
          power: (1 - way) * 1.3,
        })),
      );
    }
  },
};
