import { range } from "@/lib/engine/core/list";
import type { HardwareId } from "@/lib/visuals/ids";
import { ball, block, hoop, spike } from "../kit/fittings";
import type { Kit } from "../kit/kit";
import type { Blueprint } from "../kit/model";

// What is mounted on a ship is seen some 50 pixels across, so each piece is one bold shape in one colour.

/** The foot that a piece stands on, with its top at height `y`. */
function pedestal(kit: Kit, y: number, radius = 1.5): void {
  const { accent, dark, light } = kit.palette;
  kit.upright([0, y, 0], () =>
    kit.tube(
      [0, 0],
      [
        [0, radius * 0.6, accent],
        [-0.35, radius, light],
        [-0.5, radius, dark],
        [-0.9, radius * 0.6],
      ],
      8,
    ),
  );
}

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

/** A Tesla coil. */
const coil: Blueprint = {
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
const driver: Blueprint = {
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
const loop: Blueprint = {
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

/** A red plunger on a striped case of rockets. */
const detonator: Blueprint = {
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

/** One eye in a soft body, and six feelers that grip the hull. */
const symbiote: Blueprint = {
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
const furnace: Blueprint = {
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
const loom: Blueprint = {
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

/** A star inside two bands of collectors. */
const dyson: Blueprint = {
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
