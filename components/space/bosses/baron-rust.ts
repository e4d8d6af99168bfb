import { at, range } from "@/lib/engine/core/list";
import { smoulder } from "../effects/blasts";
import { block, gun, nozzle, spike, turret } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import { type Triple, vec } from "../maths";
import type { BossDesign, BossPalette } from "./design";
import { drum, dyed, strut } from "./parts";

const BRASS = "#c89a48";
const VERDIGRIS = "#4c8a78";
const FUNNEL: Triple = [0.8, 3.3, -5.6];

function hull(kit: Kit, { base, basePlate, accent, machinery, metal, windows }: BossPalette): void {
  const brass = dyed(metal, BRASS);
  const patch = dyed(basePlate, VERDIGRIS);
  kit.hull(
    [0, -1.6],
    [
      [5.7, 0.2, 0.35, 1.3],
      [4.4, 1.2, 1.2, 0.55],
      [2.6, 1.9, 1.5],
      [-3, 2, 1.5],
      [-5.4, 1.6, 1.3, 0.5],
    ],
    {
      deck: machinery,
      shoulder: [brass, dyed(basePlate, "#a8582c")],
      flank: [basePlate, patch, basePlate],
      belly: base,
      profile: [0.72, 0.55],
    },
  );
  kit.turned([0, -0.3, 5.2], [-0.07, 0, 0], () => spike(kit, [0, 0], [2.8, 0], 0.3, brass));
  spike(kit, [0, -2.3], [6.4, 3.4], 0.7, accent, brass);
  turret(kit, [0, 0.1, 3.7], 0.5, base);
  // The sterncastle: each storey stands further aft.
  for (const storey of range(3)) {
    const [y, z, half] = [0.5 + storey * 0.85, -4.2 - storey * 0.5, 1.9 - storey * 0.22];
    block(kit, [0, y, z], [half, 0.36, 1.7 - storey * 0.3], windows);
    block(kit, [0, y + 0.42, z], [half + 0.18, 0.09, 1.9 - storey * 0.3], storey === 2 ? basePlate : brass);
  }
  kit.mirror(() => {
    nozzle(kit, [0.85, -1.2, -5.4], 0.75);
    kit.upright(FUNNEL, () => {
      drum(kit, [0, -0.7], 0.28, accent);
      drum(kit, [0.15, 0], 0.38, brass);
    });
    kit.lamp([1.9, 2.2, -6.2], 0.5, "#ffc27a");
  });
}

/** Lids along the flank, which lift off a row of missiles. */
function broadside(kit: Kit, { basePlate, heat, metal, barrel }: BossPalette, open: number): void {
  for (const port of range(4)) {
    const z = 1.9 - port * 1.4;
    block(kit, [2, -1.6, z], [0.14, 0.66, 0.6], heat);
    kit.turned([0.5 + open * 1.1, -1.7, z], [0, 0.25, 0], () => gun(kit, [0, 0], [2.3, 0], 0.22));
    kit.turned([2.2, -0.85, z], [0, 0, 0.02 + open * (0.3 + (port % 2) * 0.05)], () => {
      block(kit, [0, -0.62, 0], [0.07, 0.62, 0.55], port === 2 ? dyed(basePlate, VERDIGRIS) : basePlate);
      drum(kit, [0.6, -0.6], 0.12, dyed(metal, BRASS), 6);
    });
  }
  strut(kit, [1.9, -2.6, 2.8], [2, -2.6, -3.2], 0.14, barrel);
}

/** A mast with two sails of riveted foil, some of whose strips have rusted away. */
function rig(kit: Kit, { base, accent, metal, barrel }: BossPalette, height: number, seed: number): void {
  const cloths = ["#d8bc90", "#c8a070", "#a8502c", "#d8bc90", "#b88858"].map((color) => dyed(base, color));
  strut(kit, [0, 0, 0], [0, height + 0.7, 0], 0.16, accent);
  kit.lamp([0, height + 0.8, 0], 0.35);
  for (const [top, drop, strips] of [
    [height, height * 0.33, 5],
    [height * 0.61, height * 0.42, 7],
  ] as const) {
    const pitch = height * 0.135;
    const half = (strips * pitch) / 2;
    strut(kit, [-half - 0.3, top, 0.2], [half + 0.3, top, 0.2], 0.11, dyed(metal, BRASS));
    kit.mirror(() => strut(kit, [half, top, 0.2], [0, top + 0.7, 0], 0.03, barrel));
    for (const strip of range(strips)) {
      const luck = (strip * 7 + seed + strips) % 5;
      const x = (strip + 0.5) * pitch - half;
      const belly = 0.75 - (x / half) ** 2 * 0.35;
      const bends = [0, 0.3, 0.65, 1].slice(0, luck === 1 ? 3 : 4);
      const sections = bends.map(
        (way) => [-way * drop, pitch * 0.48, 0.025, -Math.sin(way * 2.5) * belly] as const,
      );
      const cloth = at(cloths, luck);
      kit.upright([x, top, 0.2], () => kit.hull([0, 0], sections, { deck: cloth, belly: cloth }));
    }
  }
}

/** A galleon under rotten sails. Its gun ports open and its foremast gives way. */
export const baronRust: BossDesign = {
  build(kit, palette, open) {
    hull(kit, palette);
    kit.mirror(() => broadside(kit, palette, open));
    kit.turned([0, -0.2, -1.4], [-0.012 - open * 0.02, 0, open * -0.02], () => rig(kit, palette, 5.6, 0));
    kit.turned([0, -0.2, 2.3], [open * 0.035, 0, open * 0.1], () => rig(kit, palette, 4.3, 3));
  },
  idle(pen, craft, { time, open }) {
    const wind = vec(0, 1.2, 0).sub(craft.forward).normalize();
    for (const side of [-1, 1]) {
      const top = craft.pointAt(vec(...FUNNEL).multiply(vec(side, 1, 1)));
      const burst = { at: top, radius: craft.unit * 0.6, color: craft.glow, seed: side + 2 };
      smoulder(pen, { ...burst, age: time * 0.3 }, wind, open * 1.2);
    }
  },
};
