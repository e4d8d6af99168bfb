import { at, range } from "@/lib/engine/core/list";
import { lightning } from "../effects/strokes";
import { ball, block, gun, hoop, mast, nozzle } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { around, seededRng, TURN, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { drum, dyed, ORIGIN, strut, truss } from "./parts";

const REACTOR_Z = -4.7;
const RING_RADIUS = 3.1;
/** Where containers lie round the spine. */
const BERTHS = [
  [-1, 0],
  [1, 0],
  [-0.5, 1],
  [0.5, 1],
  [-0.5, -1],
  [0.5, -1],
  [0, 2],
] as const;
const FREIGHT = ["#a84c2c", "#2c6c80", "#b89838", "#8c9094", "#4c7048", "#7a3c28", "#c0b8a4"];

function cab(
  kit: Kit,
  { base, basePlate, accentPlate, baseVent, windows, light, black, metal }: BossPalette,
): void {
  kit.hull(
    [0, 0],
    [
      [7.3, 0.95, 0.7, -0.35],
      [6.7, 1.3, 1.15],
      [5.2, 1.3, 1.15],
      [4.7, 0.8, 0.7],
    ],
    { deck: basePlate, shoulder: accentPlate, flank: baseVent, profile: [0.7, 0.6], caps: [black, base] },
  );
  block(kit, [0, 1.45, 5.7], [1.6, 0.3, 0.55], windows, base);
  block(kit, [0, 1.48, 6.25], [1.3, 0.08, 0.04], light);
  mast(kit, [0.9, 1.7, 5.6], 1.3);
  // A plough, for whatever lies across its course.
  for (const bar of range(7))
    strut(
      kit,
      [(bar - 3) * 0.27, -0.3, 7.3],
      [(bar - 3) * 0.42, -1.5, 7.85 - Math.abs(bar - 3) * 0.17],
      0.1,
      metal,
    );
  kit.mirror(() => gun(kit, [1.45, -0.5], [7, 5.2], 0.16));
  // Only one headlamp still works.
  kit.lamp([0.65, 0.15, 7.4], 0.8);
}

/** Three bays of containers. Some are long gone, and the rest work loose. */
function freight(kit: Kit, { base, basePlate, metal, heat }: BossPalette, open: number): void {
  const roll = seededRng(4);
  truss(kit, [0, 0, 5], [0, 0, -3], 0.42, metal);
  drum(kit, [5, -3], 0.24, heat);
  for (const bay of range(3)) {
    const z = 3.5 - bay * 2.25;
    hoop(kit, [z - 1.04, z - 1.2], [1.5, 1.85], [base, metal, metal], 4);
    for (const [place, [x, y]] of BERTHS.entries()) {
      const loose = open * roll() ** 2;
      const tumble = (): number => loose * (roll() - 0.5) * 0.3;
      const paint = dyed(basePlate, at(FREIGHT, (place * 3 + bay * 2) % FREIGHT.length));
      if ((place + bay * 3) % 8 === 6) continue;
      const spread = 1.1 + open * 0.25 + loose * 0.8;
      kit.turned([x * spread, y * spread * 0.92, z], [tumble(), tumble(), tumble()], () =>
        block(kit, ORIGIN, [0.48, 0.44, 0.98], paint, { ...paint, detail: undefined }),
      );
    }
  }
}

function reactor(kit: Kit, palette: BossPalette, open: number): void {
  const { base, basePlate, accentPlate, darkVent, machinery, metal, heat, light } = palette;
  ball(kit, [0, 0, REACTOR_Z], 1.55, [heat, heat, heat, heat, heat], 10);
  drum(kit, [-2.4, -3.2], 1.2, machinery);
  drum(kit, [-6, -6.8], 1.6, machinery);
  kit.radial(3, 0, () => nozzle(kit, [0, 0.95, -6.8], 0.7));
  kit.turned([0, 0, REACTOR_Z - 0.9], [open * 0.025, open * -0.02, 0], () => {
    hoop(kit, [0.4, -0.4], [RING_RADIUS, RING_RADIUS + 0.6], [basePlate, accentPlate, heat], 16);
    kit.radial(4, 0.125, () => {
      strut(kit, [0, 1.3, -0.5], [0, RING_RADIUS, 0], 0.2, metal);
      const fin = [
        [0, RING_RADIUS + 0.5, 0.7, 1.9, 0.2],
        [0, RING_RADIUS + 2, 0, 1.7, 0.1],
      ] as const;
      kit.wing(fin, { main: darkVent, edge: base, flap: light });
    });
  });
  kit.radial(6, 0, () =>
    kit.turned([0, 1.55, -6], [open * -0.13, 0, 0], () => {
      const shield = [
        [3, 0.45, 0.1, -0.35],
        [2, 0.8, 0.12, 0.25],
        [0.9, 0.8, 0.12, 0.3],
        [0, 0.6, 0.1],
      ] as const;
      kit.hull([0, 0], shield, { deck: [accentPlate, basePlate], profile: [0.8, 0.4] });
    }),
  );
}

/** A dead freighter, pushed by a reactor in a ring. The shielding peels back and the cargo comes adrift. */
export const longHaul: BossDesign = {
  build(kit, palette, open) {
    cab(kit, palette);
    freight(kit, palette, open);
    reactor(kit, palette, open);
  },
  idle(pen, craft, { time, open }) {
    const { unit, glow: color } = craft;
    const core = craft.pointAt(vec(0, 0, REACTOR_Z));
    const roll = seededRng(Math.floor(time * 4));
    pen.orb(core, unit * (3.5 + open * 2.5), color, 0.5 + open * 0.8);
    for (const arc of range(1 + Math.round(open * 4))) {
      const rim = around(vec(0, 0, 1), roll() * TURN).multiplyScalar(RING_RADIUS);
      const stroke = { radius: unit * 0.08, color, power: 2.2 };
      lightning(pen, core, craft.pointAt(rim.setZ(REACTOR_Z - 0.5)), stroke, roll() * 1e6 + arc, 0.2);
    }
  },
};
