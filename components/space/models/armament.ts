import { range } from "@/lib/engine/core/list";
import { ball, block, hoop, pedestal, spike } from "../kit/fittings";
import type { Blueprint } from "../kit/model";

// The mounted hardware that shoots.

/** A Tesla coil. */
export const coil: Blueprint = {
  scheme: { base: "#c87038", accent: "#3850a8", glow: "#88a8ff", glass: "#88a8ff" },
  build(kit, { base, barrel, dark, light, core }) {
    pedestal(kit, -2, 1.8);
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [1.8, 0.35, light],
          [-2, 0.55],
        ],
        6,
      );
      for (const turn of range(4)) {
        const z = 0.7 - turn * 0.7;
        hoop(kit, [z, z - 0.36], [0.5, 0.85 + turn * 0.16], [base, base, dark], 10);
      }
      hoop(kit, [1.85, 1.3], [1, 1.9], [barrel, light, dark], 12);
      ball(kit, [0, 0, 2.2], 0.7, [core, light, light, barrel], 8);
    });
    kit.muzzles.push(...kit.copiesOf([0, 2.3, 0]));
    kit.lamp([0, 2.3, 0], 1.2);
  },
};

/** Two long rails through three square magnets. */
export const driver: Blueprint = {
  scheme: { base: "#b4bcc8", accent: "#1878a0", glow: "#70e8ff", glass: "#70e8ff" },
  build(kit, { base, basePlate, accent, accentPlate, dark, light }) {
    pedestal(kit, -1.1, 1.3);
    block(kit, [0, 0, -2.2], [1, 0.95, 0.9], accentPlate, dark);
    block(kit, [0, 1.2, -2.2], [0.7, 0.3, 0.6], basePlate);
    kit.mirror(() => {
      block(kit, [0.55, 0, 1.2], [0.16, 0.3, 2.7], base, light);
      block(kit, [0.36, 0, 1.2], [0.04, 0.16, 2.6], light);
    });
    for (const z of [-0.2, 1.2, 2.6]) hoop(kit, [z + 0.25, z - 0.25], [1.1, 1.55], [accent, base, light], 4);
    kit.muzzles.push(...kit.copiesOf([0, 0, 3.9]));
  },
};

/** Two rings, each through the other. */
export const loop: Blueprint = {
  scheme: { base: "#d8d0e4", accent: "#7828a0", glow: "#e860ff", glass: "#e860ff" },
  build(kit, { base, accent, dark, light }) {
    kit.turned([-1.05, 0, 0], [0.08, 0, 0], () =>
      hoop(kit, [0.35, -0.35], [1.35, 1.95], [base, accent, light], 14),
    );
    kit.turned([1.05, 0, 0], [0.33, 0, 0], () =>
      hoop(kit, [0.35, -0.35], [1.35, 1.95], [accent, base, light], 14),
    );
    kit.mirror(() => block(kit, [2.75, 0, 0], [0.45, 0.5, 0.5], dark, light));
    kit.muzzles.push(...kit.copiesOf([0, 0, 0]));
    kit.lamp([0, 0, 0], 1);
  },
};

/** A red plunger on a striped case of rockets. */
export const detonator: Blueprint = {
  scheme: { base: "#e0b020", accent: "#c01820", glow: "#ff2840", glass: "#ff2840" },
  build(kit, { base, accent, barrel, black, dark, light }) {
    for (const slice of range(5))
      block(kit, [0, -1.1, 1.4 - slice * 0.7], [1.8, 1.1, 0.35], slice % 2 === 0 ? base : black, dark);
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [2.5, 0.6, light],
          [2.25, 1.3, accent],
          [1.7, 1.5, dark],
          [1.65, 0.35, barrel],
          [0.3, 0.35, accent],
          [0, 1],
        ],
        10,
        [light, dark],
      );
    });
    for (const x of [-1.1, 0, 1.1]) spike(kit, [x, -1.1], [2.9, 1.7], 0.5, accent, light);
    kit.muzzles.push(...kit.copiesOf([0, -1.1, 2.9]));
    kit.lamp([0, 2.5, 0], 1);
  },
};

/** One eye in a soft body, and six feelers that grip the hull. */
export const symbiote: Blueprint = {
  scheme: { base: "#6a3088", accent: "#78a828", glow: "#b8ff48", glass: "#b8ff48" },
  build(kit, { base, accent, black, light, throat }) {
    const wet = { panelled: false, gloss: 1 };
    const skin = { ...base, ...wet };
    const frill = { ...accent, ...wet };
    kit.turned([0, 0.5, 0], [-0.14, 0, 0], () => {
      ball(kit, [0, 0, 0], 1.7, [light, light, frill, skin, skin, throat, skin, skin]);
      block(kit, [0, 0, 1.62], [0.16, 0.7, 0.14], black);
    });
    kit.upright([0, 0, 0], () =>
      kit.radial(6, 0, () => {
        kit.hull(
          [1, 0],
          [
            [0.2, 0.5, 0.5],
            [-0.4, 0.6, 0.42, 0.2, 1],
            [-1.1, 0.36, 0.3, 0.6, 1.5],
            [-1.8, 0.26, 0.2, 0.3, 1.4],
            [-2.3, 0.04, 0.04, -0.3, 2.1],
          ],
          { deck: [skin, skin, frill, light], belly: [skin, frill, frill, light] },
        );
        kit.turned([0, 0, 0.4], [0, 0.17, 0.08], () => spike(kit, [0, 0], [2.6, 1.4], 0.3, frill, light));
      }),
    );
    kit.muzzles.push(...kit.copiesOf([0, 1.7, 1.2]));
  },
};

/** A small sun, held in four claws. */
export const furnace: Blueprint = {
  scheme: { base: "#484048", accent: "#b83810", glow: "#ff9020", glass: "#ff9020" },
  build(kit, { basePlate, accent, light }) {
    pedestal(kit, -1.7, 1.7);
    ball(kit, [0, 0.7, 0], 1.35, [light, light, light, light, light, light]);
    kit.upright([0, 0, 0], () =>
      kit.radial(4, 1 / 8, () =>
        kit.hull(
          [0.8, 0],
          [
            [-1.9, 0.4, 0.5],
            [-0.6, 0.32, 0.5, 0, 1.3],
            [1.2, 0.26, 0.38, 0, 1.5],
            [3, 0.03, 0.04, 0, 0.5],
          ],
          { deck: [basePlate, accent, accent], belly: [basePlate, accent, accent] },
        ),
      ),
    );
    kit.muzzles.push(...kit.copiesOf([0, 0.7, 0]));
    kit.lamp([0, 0.7, 0], 2.2);
  },
};

/** A frame strung with threads of light, and its shuttle. */
export const loom: Blueprint = {
  scheme: { base: "#9aa4b0", accent: "#28607c", glow: "#90d0e8", glass: "#90d0e8" },
  build(kit, { base, basePlate, accent, accentPlate, barrel, light }) {
    pedestal(kit, -2.1, 1.2);
    for (const y of [1.9, -1.7]) block(kit, [0, y, 0], [2.4, 0.3, 0.4], accentPlate, accent);
    for (const thread of range(5)) block(kit, [thread * 0.7 - 1.4, 0.1, 0], [0.06, 1.6, 0.06], light);
    kit.mirror(() => {
      block(kit, [2.1, 0.1, 0], [0.28, 1.7, 0.32], basePlate, base);
      kit.upright([2.1, 0, 0], () => spike(kit, [0, 0], [3.2, 2.1], 0.36, barrel, light));
      kit.turned([0, 0.1, 0.2], [0, 0.25, 0], () => spike(kit, [0, 0], [1.7, 0], 0.45, base, light));
    });
    kit.muzzles.push(...kit.copiesOf([0, 0.1, 0.4]));
  },
};

/** A star inside two bands of collectors. */
export const dyson: Blueprint = {
  scheme: { base: "#e4e0d4", accent: "#d8a030", glow: "#fff0a0", glass: "#fff0a0" },
  build(kit, { base, accent, accentPlate, windows, light, throat, core }) {
    ball(kit, [0, 0, 0], 1, [core, core, core, core, core]);
    kit.turned([0, 0, 0], [0.22, 0.04, 0], () => {
      hoop(kit, [0.4, -0.4], [2.95, 3.2], [accent, windows, throat], 18);
      kit.radial(6, 0, () => block(kit, [3.2, 0, 0], [0.22, 0.42, 0.65], accentPlate, light));
    });
    kit.turned([0, 0, 0], [0.36, -0.1, 0], () =>
      hoop(kit, [0.22, -0.22], [2, 2.2], [accent, base, light], 14),
    );
    kit.muzzles.push(...kit.copiesOf([0, 0, 0]));
    kit.lamp([0, 0, 0], 2.2);
  },
};
