import { range } from "@/lib/engine/core/list";
import type { HardwareId } from "@/lib/visuals/ids";
import { ball, block, hoop, pedestal, spike } from "../kit/fittings";
import type { Blueprint } from "../kit/model";
import { coil, detonator, driver, dyson, furnace, loom, loop, symbiote } from "./armament";

// What is mounted on a ship is seen some 50 pixels across, so each piece is one bold shape in one colour.

const flywheel: Blueprint = {
  scheme: { base: "#c8ccd4", accent: "#d8a820", glow: "#ffe070", glass: "#ffe070" },
  build(kit, { base, accent, accentPlate, dark, metal, light }) {
    hoop(kit, [0.45, -0.45], [2.1, 2.9], [base, accentPlate, light]);
    ball(kit, [0, 0, 0], 0.85, [light, metal, accent, metal, light], 8);
    kit.radial(3, 1 / 4, () => {
      block(kit, [1.4, 0, 0], [0.8, 0.28, 0.18], metal);
      block(kit, [2.55, 0, 0], [0.55, 0.5, 0.6], dark, accent);
    });
  },
};

/** A funnel that drinks heat, ahead of a stack of glowing fins. */
const radiator: Blueprint = {
  scheme: { base: "#b8683c", accent: "#40444c", glow: "#ff9450", glass: "#ff9450" },
  build(kit, { base, basePlate, accent, dark, metal, light, throat }) {
    kit.tube(
      [0, 0],
      [
        [1.3, 0.4, throat],
        [3, 1.5, light],
        [3, 1.75, basePlate],
        [1.2, 0.7, metal],
        [-2.7, 0.6],
      ],
      10,
      [light, dark],
    );
    for (const fin of range(4)) {
      const [z, reach] = [0.5 - fin * 0.9, 2.2 - fin * 0.3];
      hoop(kit, [z, z - 0.2], [0.6, reach], [fin % 2 === 0 ? base : accent, light, dark], 4);
    }
  },
};

/** A jib with a three-fingered grab. */
const crane: Blueprint = {
  scheme: { base: "#e0b828", accent: "#1c8060", glow: "#60f0b0", glass: "#60f0b0" },
  build(kit, { base, basePlate, accentPlate, black, dark, metal, light }) {
    pedestal(kit, -1.9, 1.7);
    block(kit, [0, -1.3, -0.6], [0.9, 0.6, 1.1], accentPlate, dark);
    kit.turned([0, 0.6, -1.2], [-0.29, 0, 0], () => block(kit, [0, 0, 0], [0.4, 0.4, 1.9], basePlate));
    kit.turned([0, 2.2, 0.2], [0.02, 0, 0], () => {
      const stripes = range(7).map(
        (step) => [2.4 - step * 0.75, 0.45, step % 2 === 0 ? base : black] as const,
      );
      kit.tube([0, 0], stripes, 4);
    });
    kit.upright([0, 1.4, 2.3], () => {
      ball(kit, [0, 0, 0], 0.55, [metal, metal, light, light], 6);
      kit.radial(3, 0, () =>
        kit.hull(
          [0.3, 0],
          [
            [0, 0.16, 0.2],
            [-0.8, 0.18, 0.22, 0, 0.8],
            [-1.9, 0.04, 0.05, 0, 0.2],
          ],
          { deck: [metal, light], belly: [metal, light] },
        ),
      );
    });
    kit.lamp([0, 0.5, 2.3], 0.7);
  },
};

/** A crystal in a battlemented tower. */
const keep: Blueprint = {
  scheme: { base: "#aab4c4", accent: "#2050b8", glow: "#4890ff", glass: "#4890ff" },
  build(kit, { base, basePlate, accent, dark, light, throat }) {
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [0.2, 2.1, accent],
          [-0.3, 2.1, light],
          [-0.45, 1.7, basePlate],
          [-1.9, 1.9, accent],
          [-2.4, 2.3],
        ],
        6,
      );
      kit.radial(6, 1 / 12, () => block(kit, [1.85, 0, 0.45], [0.3, 0.42, 0.55], base, accent));
      kit.tube(
        [0, 0],
        [
          [3.2, 0.02, light],
          [1.6, 1.05, throat],
          [0.2, 0.3],
        ],
        4,
        [light, dark],
      );
    });
    kit.lamp([0, 1.7, 0], 1.3);
  },
};

/** A hopper, circled by three chasing arrows. */
const hopper: Blueprint = {
  scheme: { base: "#d4dcd0", accent: "#3c9820", glow: "#90f060", glass: "#90f060" },
  build(kit, { basePlate, accent, accentPlate, dark, machinery, light, throat }) {
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [0.6, 0.5, throat],
          [2, 1.6, light],
          [2, 1.9, accentPlate],
          [1.4, 1.9, basePlate],
          [-0.3, 0.7, machinery],
          [-1.4, 0.7, accent],
          [-2, 1.2],
        ],
        6,
        [light, dark],
      );
      kit.radial(3, 0, () =>
        kit.turned([2.2, 0, -0.5], [0.25, 0, 0], () =>
          kit.hull(
            [0, 0],
            [
              [1.9, 0.08, 0.03, 0, -0.55],
              [0.6, 0.12, 0.85],
              [0.59, 0.12, 0.36],
              [-1.4, 0.12, 0.36, 0, -0.4],
            ],
            { deck: [light, light, accent], belly: accent },
          ),
        ),
      );
    });
    kit.lamp([0, 1.7, 0], 1);
  },
};

/** A radar dish with a small one at each shoulder. */
const dish: Blueprint = {
  scheme: { base: "#e8e8e4", accent: "#c83828", glow: "#ff6858", glass: "#ff6858" },
  build(kit, { base, accent, barrel, dark, light }) {
    const bowl = (radius: number): void => {
      kit.tube(
        [0, 0],
        [
          [0, 0.1, base],
          [radius * 0.12, radius * 0.55, base],
          [radius * 0.35, radius * 0.92, light],
          [radius * 0.38, radius, accent],
          [radius * 0.05, radius * 0.7, base],
          [-radius * 0.3, radius * 0.2],
        ],
        12,
      );
      spike(kit, [0, 0], [radius, 0], radius * 0.12, barrel, light);
      kit.lamp([0, 0, radius], radius * 0.3);
    };
    pedestal(kit, -2.1, 1.3);
    block(kit, [0, -1, -0.5], [0.3, 1.2, 0.3], dark);
    block(kit, [0, -1.2, -0.3], [2.4, 0.14, 0.14], barrel);
    kit.turned([0, 0.7, 0], [-0.09, 0, 0], () => bowl(2.1));
    kit.mirror(() => kit.turned([2.4, -1.1, 0], [-0.07, 0.05, 0], () => bowl(0.9)));
  },
};

/** Seven cells of comb, lit from within. */
const hive: Blueprint = {
  scheme: { base: "#d89818", accent: "#2c2820", glow: "#ffc020", glass: "#ffc020" },
  build(kit, { base, accent, metal, light, throat }) {
    const cell = (length: number): void =>
      kit.tube(
        [0, 0],
        [
          [length - 0.5, 0.6, throat],
          [length, 0.72, metal],
          [length, 1, base],
          [0.2, 1, accent],
          [-0.3, 1, base],
          [-length, 1, accent],
          [-length, 0.6],
        ],
        6,
        [light, light],
      );
    kit.turned([0, 0, 0], [-0.1, 0, 0], () => {
      cell(1.9);
      kit.radial(6, 1 / 12, () => kit.turned([0, 1.78, 0], [0, 0, 1 / 12], () => cell(1.1)));
      kit.lamp([0, 0, 1.9], 0.9);
    });
  },
};

export const HARDWARE: Record<HardwareId, Blueprint> = {
  flywheel,
  radiator,
  crane,
  coil,
  driver,
  loop,
  keep,
  hopper,
  detonator,
  dish,
  symbiote,
  furnace,
  loom,
  hive,
  dyson,
};
