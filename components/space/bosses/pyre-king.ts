import { range } from "@/lib/engine/core/list";
import { smoulder } from "../effects/blasts";
import { flare } from "../effects/strokes";
import { ball, block, gun, hoop, nozzle, spike } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { lerp, type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { dyed } from "./parts";

const CROWN: Triple = [0, 1.75, 2.7];
const HEART: Triple = [0, -0.5, 2.3];
const FEATHERS = 7;
const CRIMSON = "#8c1c14";

function body(
  kit: Kit,
  { base, basePlate, accent, accentPlate, baseVent, heat, light }: BossPalette,
  open: number,
): void {
  kit.hull(
    [0, -0.5],
    [
      [2.2, 0.8, 0.9],
      [1, 1.5, 1.35],
      [-1, 1.35, 1.1],
      [-3.4, 0.8, 0.6, -0.3],
    ],
    { deck: basePlate, shoulder: [accentPlate, basePlate], flank: baseVent, profile: [0.4, 0.3] },
  );
  ball(kit, HEART, 0.8, [heat, heat, heat, heat]);
  kit.hull(
    [0, 1.1],
    [
      [5.9, 0.04, 0.06, -0.75],
      [5.1, 0.36, 0.34, -0.15],
      [4, 0.62, 0.52],
      [2.7, 0.9, 0.7],
      [1.6, 0.7, 0.7, -0.2],
      [0.2, 0.5, 0.4, -0.6],
    ],
    { deck: [accent, accent, basePlate], belly: base, profile: [0.35, 0.3] },
  );
  kit.turned([0, 0.5, 3.2], [0.02 + open * 0.07, 0, 0], () => spike(kit, [0, 0], [2, 0], 0.45, heat, accent));
  kit.mirror(() => {
    kit.turned([0.68, 1.3, 3.6], [0.03, -0.03, 0], () => block(kit, [0, 0, 0], [0.1, 0.09, 0.4], light));
    kit.lamp([0.85, 1.3, 3.7], 0.45);
    gun(kit, [1.1, -1.6], [4.2, 0], 0.24);
    nozzle(kit, [0.6, -0.9, -3.3], 0.55);
  });
}

function crown(kit: Kit, { accent, heat, light }: BossPalette, open: number): void {
  kit.upright(CROWN, () => {
    hoop(kit, [0.4, 0], [0.7, 0.92], [accent, accent, heat], 14);
    kit.radial(7, 0, () =>
      kit.turned([0, 0.8, 0.3], [-0.03 - open * 0.04, 0, 0], () =>
        spike(kit, [0, 0], [1.5, 0], 0.3, accent, light),
      ),
    );
  });
}

/** A blade along X, gilded in front and burning behind. */
function feather(kit: Kit, { basePlate, accent, heat, base }: BossPalette, length: number): void {
  const stations = [
    [0, 0, 0.2, 0.5, 0.26],
    [length * 0.5, 0, 0.5, 1.15, 0.2],
    [length * 0.8, 0, 0.35, 0.9, 0.12],
    [length, 0, -0.35, 0.08, 0.04],
  ] as const;
  kit.wing(stations, { main: [basePlate, dyed(base, CRIMSON), heat], edge: accent, flap: [base, heat] });
}

function wing(kit: Kit, palette: BossPalette, open: number): void {
  const { accent, accentPlate, basePlate, light } = palette;
  // Stood on edge, so that the fan of feathers faces the enemy.
  kit.turned([1, 0.3, -0.6], [-0.29, 0, 0], () =>
    kit.turned([0, 0, 0], [0, -0.03 - open * 0.04, -0.01], () => {
      const arm = [
        [0, 0.1, 0.9, 2, 0.8],
        [2.3, 0.1, 1.1, 1.3, 0.55],
      ] as const;
      kit.wing(arm, { main: basePlate, edge: accentPlate, flap: accent });
      ball(kit, [2.2, 0.1, 0.5], 0.65, [accent, accent, light, accent, accent]);
      for (const index of range(FEATHERS)) {
        const share = index / (FEATHERS - 1);
        const sweep = lerp(-0.02 - open * 0.07, 0.2 + open * 0.04, share);
        kit.turned([lerp(2.3, 0.7, share), -share * 0.2, 0.5 - share * 0.6], [0.02, sweep, 0], () =>
          feather(kit, palette, lerp(4.7, 3.2, share)),
        );
      }
    }),
  );
}

function tail(kit: Kit, palette: BossPalette, open: number): void {
  kit.turned([0, -0.3, -2.6], [0.03 + open * 0.12, 0, 0], () => {
    for (const index of range(5)) {
      const sweep = 0.25 + (index - 2) * (0.035 + open * 0.03);
      kit.turned([0, 0, 0], [0, sweep, 0], () => feather(kit, palette, 5.2 - Math.abs(index - 2) * 0.5));
    }
  });
}

/** A crowned firebird. It spreads its wings and tail, and every feather catches. */
export const pyreKing: BossDesign = {
  build(kit, palette, open) {
    body(kit, palette, open);
    crown(kit, palette, open);
    tail(kit, palette, open);
    kit.mirror(() => wing(kit, palette, open));
  },
  idle(pen, craft, { time, open }) {
    const { unit, glow: color } = craft;
    const burst = { at: craft.pointAt(vec(0, 0.5, 0).add(vec(...CROWN))), color, seed: 5 };
    smoulder(pen, { ...burst, radius: unit * (0.5 + open * 0.2), age: time * 0.6 }, vec(0, 1, 0), 1.5);
    flare(pen, craft.pointAt(vec(0, 0, 0.9).add(vec(...HEART))), unit * (1 + open), color, 1.1);
    pen.orb(craft.pointAt(vec(0, 1, -2)), unit * 7, color, open * 0.55);
  },
};
