import { range } from "@/lib/engine/core/list";
import { flare, inflow } from "../effects/strokes";
import { ball, spike } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { glowColor } from "../materials";
import { type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { chain, dyed } from "./parts";

const STAR: Triple = [0, 0, 3];
const STARLIGHT = "#ffa848";
const STAR_GLOW = glowColor(STARLIGHT);
const FLESH = "#e0409c";
const BONE = "#e4d4e0";

/** Armoured rings that narrow to a tail, which curls up and over. */
function body(kit: Kit, { basePlate, accent, accentPlate, heat, base }: BossPalette, open: number): void {
  const length = 1.2;
  kit.turned([0, 0, 1.8], [0.02, 0.54, 0], () =>
    chain(kit, { links: 10, length, bend: [-0.016, -0.04, 0], radii: [2.3, 0.2] }, (root, tip, link) => {
      const ring = [
        [length + 0.3, tip * 0.8, dyed(heat, FLESH)],
        [length * 0.8, tip * 0.9, base],
        [length * 0.8, root * 1.04, link % 2 ? basePlate : accentPlate],
        [-0.1, root * 0.9],
      ] as const;
      kit.tube([0, 0], ring, 10);
      kit.radial(5, 0.1, () =>
        kit.turned([0, root * 0.88, 0.4], [-0.08 - open * 0.1, 0, 0], () =>
          spike(kit, [0, 0], [0.7 + root * 0.5, 0], 0.12 + root * 0.14, accent, dyed(base, BONE)),
        ),
      );
    }),
  );
}

function jaw(
  kit: Kit,
  { base, basePlate, accent, accentPlate, heat, light }: BossPalette,
  open: number,
): void {
  const [length, bone] = [1.35, dyed(base, BONE)];
  kit.turned([0, 1.75, 1.5], [-0.085 - open * 0.115, 0, 0], () =>
    chain(kit, { links: 4, length, bend: [0.075, 0, 0], radii: [1.3, 0.15] }, (root, tip, link) => {
      const plate = [
        [length + 0.12, tip, tip * 0.3 + 0.05],
        [-0.1, root, root * 0.36 + 0.05],
      ] as const;
      const shell = {
        deck: link === 3 ? bone : accentPlate,
        shoulder: link === 3 ? bone : basePlate,
        flank: accent,
      };
      kit.hull([0, 0], plate, { ...shell, belly: dyed(heat, FLESH), profile: [0.45, 0.25] });
      if (link < 2) ball(kit, [0, root * 0.36, 0.6], 0.3 - link * 0.08, [light, light, light], 6);
      kit.mirror(() => {
        for (const tooth of range(2)) {
          const x = tooth === 0 ? root : (root + tip) / 2;
          kit.turned([x * 0.85, -0.1, 0.2 + tooth * 0.65], [0.23, 0, 0], () =>
            spike(kit, [0, 0], [0.6 + root * 0.35, 0], 0.17, bone),
          );
        }
      });
      if (link === 3) kit.muzzles.push(...kit.copiesOf([0, 0, length]));
    }),
  );
}

function tendril(kit: Kit, { accent, heat }: BossPalette, open: number): void {
  const length = 0.62;
  kit.turned([0, 2, 1.2], [-0.33, 0, 0], () =>
    chain(
      kit,
      { links: 8, length, bend: [-0.03 + open * 0.006, 0.016, 0], radii: [0.3, 0.03] },
      (root, tip, link) =>
        kit.tube(
          [0, 0],
          [
            [length + 0.05, tip, link > 5 ? dyed(heat, FLESH) : accent],
            [0, root],
          ],
          5,
        ),
    ),
  );
}

/** A leviathan with a star in its throat. Its five jaws open wide and its spines stand up. */
export const starEater: BossDesign = {
  build(kit, palette, open) {
    const star = { ...dyed(palette.light, STARLIGHT), emit: 3.5 };
    body(kit, palette, open);
    ball(kit, STAR, 1.05, [star, star, star, star, star, star], 12);
    kit.radial(5, 0, () => jaw(kit, palette, open));
    kit.radial(5, 0.1, () => tendril(kit, palette, open));
  },
  idle(pen, craft, { time, open }) {
    const { unit } = craft;
    const star = craft.pointAt(vec(...STAR));
    flare(
      pen,
      star.clone().addScaledVector(pen.facing(star), unit * 1.2),
      unit * (2 + open * 1.6),
      STAR_GLOW,
      1.2,
    );
    const mouth = { at: craft.pointAt(vec(0, 0, 4.5)), radius: unit * 4.5, color: craft.glow, seed: 6 };
    inflow(pen, { ...mouth, age: time * 0.35 }, 14 + open * 20, 0.7);
  },
};
