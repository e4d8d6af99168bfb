import { ball, block, gun, hoop, mast, turret } from "../kit/fittings";
import type { Blueprint } from "../kit/model";

export const sentry: Blueprint = {
  scheme: { base: "#8a909c", accent: "#c8321e", glow: "#ff5a30", glass: "#ff5a30" },
  build(kit, { base, basePlate, accent, accentPlate, dark, darkVent, machinery, metal, light }) {
    kit.upright([0, -0.6, 0], () => {
      kit.tube(
        [0, 0],
        [
          [0.2, 0.9, metal],
          [-0.2, 1, basePlate],
          [-0.6, 1.7, light],
          [-0.72, 1.7, machinery],
          [-1.5, 0.9, dark],
          [-2.5, 0.2],
        ],
        8,
      );
      kit.radial(3, 1 / 4, () => {
        kit.wing(
          [
            [1.3, 0, -0.4, 1, 0.5],
            [2.5, 0, -0.8, 0.8, 0.36],
            [3, 0, -2, 0.6, 0.1],
          ],
          { main: [base, accent], edge: metal },
        );
        kit.lamp([3, 0, -2.6], 0.35);
      });
    });
    kit.hull(
      [0, 0.4],
      [
        [1.5, 0.4, 0.35],
        [0.8, 0.8, 0.8],
        [-1, 0.8, 0.8],
        [-1.9, 0.55, 0.45],
      ],
      { deck: [accentPlate, basePlate, darkVent], shoulder: basePlate, flank: dark, caps: [light, dark] },
    );
    kit.mirror(() => {
      kit.hull(
        [1.3, 0.45],
        [
          [1.4, 0.34, 0.45],
          [0.9, 0.46, 0.62],
          [-0.9, 0.46, 0.62],
          [-1.4, 0.3, 0.35],
        ],
        { deck: [dark, accentPlate, base], flank: [dark, darkVent, base], profile: [0.7, 0.6] },
      );
      gun(kit, [1.3, 0.68], [4.4, 1], 0.15);
      gun(kit, [1.3, 0.2], [3.7, 1], 0.13);
    });
    mast(kit, [0.3, 1.2, -1], 1.1);
    kit.lamp([0, 0.4, 1.6], 0.7);
  },
};

/** Six foil petals round a glowing hub. */
export const collector: Blueprint = {
  scheme: { base: "#1c3f9c", accent: "#e2b040", glow: "#ffd060", glass: "#ffd060" },
  build(kit, { basePlate, accent, accentPlate, dark, machinery, metal, light }) {
    kit.tube(
      [0, 0],
      [
        [2.6, 0.05, light],
        [2.2, 0.3, metal],
        [2, 0.1, metal],
        [0.8, 0.2, light],
        [0.6, 0.7, accent],
        [0.2, 0.95, machinery],
        [-0.9, 0.95, accentPlate],
        [-1.9, 0.5, dark],
        [-2.6, 0.1],
      ],
      12,
    );
    kit.radial(6, 0, () =>
      kit.upright([0, 0, 0], () => {
        kit.hull(
          [0, 0],
          [
            [0.8, 0.12, 0.08],
            [1.4, 0.6, 0.07, -0.1],
            [3.2, 1.25, 0.07, -0.5],
            [4.4, 0.45, 0.05, -1],
          ],
          { deck: [accent, basePlate], shoulder: accent, belly: [accent, basePlate], profile: [0.88, 0.6] },
        );
        kit.lamp([0, -1, 4.45], 0.25);
      }),
    );
    kit.lamp([0, 0, 2.3], 1.3);
  },
};

/** A fortress: a spire through a ring of gun decks. */
export const citadel: Blueprint = {
  scheme: { base: "#cfd2d8", accent: "#d8a030", glow: "#ffd070", glass: "#ffd070" },
  build(kit, { base, basePlate, accent, accentPlate, dark, machinery, windows, light }) {
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [4.8, 0.03, accent],
          [3.3, 0.35, windows],
          [2.4, 0.5, accent],
          [2.2, 0.95, light],
          [2.08, 0.9, dark],
          [1.9, 0.7, windows],
          [0.9, 0.95, basePlate],
          [0.2, 1.7, light],
          [0.05, 1.7, machinery],
          [-1, 1, windows],
          [-2.2, 0.55, accent],
          [-4, 0.04],
        ],
        12,
      );
      kit.tube(
        [0, 0],
        [
          [0.3, 3.1, basePlate],
          [0.25, 3.8, accent],
          [0.08, 4, light],
          [-0.02, 4, dark],
          [-0.4, 3.7, dark],
          [-0.35, 3.1, windows],
          [0.3, 3.1],
        ],
        24,
        [null, null],
      );
      kit.radial(6, 0, () => {
        kit.wing(
          [
            [1.3, 0, 0.25, 0.8, 0.45],
            [3.2, 0, 0.15, 0.45, 0.35],
          ],
          { main: windows, edge: base, flap: dark },
        );
        kit.hull(
          [4, 0],
          [
            [1.9, 0.04, 0.04, 0, -0.15],
            [0.6, 0.36, 0.3],
            [-0.5, 0.4, 0.34],
            [-1.6, 0.05, 0.05, 0, -0.25],
          ],
          { deck: [accentPlate, windows, base], belly: [accent, windows, base] },
        );
        kit.lamp([3.85, 0, 1.95], 0.3);
      });
    });
    kit.mirror(() => {
      turret(kit, [1.1, 0.4, 3.25], 0.36, base);
      turret(kit, [3.2, 0.4, -1.3], 0.36, base);
    });
    kit.lamp([0, 4.8, 0], 0.7);
  },
};

/** A horned ball, painted to be seen. */
export const mine: Blueprint = {
  scheme: { base: "#d83018", accent: "#f0ece0", glow: "#ff4828", glass: "#ff4828" },
  build(kit, { base, basePlate, accent, dark, metal, light }) {
    const horn = (): void => {
      kit.tube(
        [0, 0],
        [
          [3.1, 0.12, light],
          [2.8, 0.2, metal],
          [2.15, 0.17, dark],
          [2.1, 0.42, dark],
          [1.7, 0.5],
        ],
        6,
        [light, null],
      );
      kit.lamp([0, 0, 3.05], 0.3);
    };
    kit.upright([0, 0, 0], () => {
      ball(kit, [0, 0, 0], 1.9, [dark, basePlate, base, accent, base, basePlate, dark], 12);
      hoop(kit, [0.07, -0.07], [1.8, 2], [dark, light, dark], 12);
      for (const pitch of [0, 0.5]) kit.turned([0, 0, 0], [pitch, 0, 0], horn);
      kit.radial(5, 0, () => kit.turned([0, 0, 0], [0.17, 0, 0], horn));
      kit.radial(5, 0.1, () => kit.turned([0, 0, 0], [0.33, 0, 0], horn));
    });
  },
};

/** A lighthouse on a striped float, with a barrier arm to each side. */
export const buoy: Blueprint = {
  scheme: { base: "#e8e4d8", accent: "#e87810", glow: "#ffa820", glass: "#ffa820" },
  build(kit, { base, accent, accentPlate, black, dark, machinery, metal, light }) {
    kit.upright([0, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [3.7, 0.04, accent],
          [3, 0.85, dark],
          [2.9, 0.6, light],
          [2.1, 0.6, dark],
          [2, 0.95, dark],
          [1.8, 0.5, accent],
          [1.1, 0.62, base],
          [0.4, 0.75, accent],
          [-0.3, 0.9, base],
          [-0.6, 1.9, accentPlate],
          [-1.3, 1.9, machinery],
          [-2, 0.7, metal],
          [-3.2, 0.1],
        ],
        10,
      );
    });
    kit.mirror(() => {
      kit.turned([0, 0.3, 0], [0, 0.25, 0], () => {
        const stripes = [0.7, 1.2, 1.7, 2.2, 2.7, 3.2].map(
          (out, stripe) => [out, 0.22, stripe % 2 === 0 ? accent : black] as const,
        );
        kit.tube([0, 0], stripes, 4, [null, light]);
      });
      kit.lamp([3.3, 0.3, 0], 0.45, "#ff3020");
    });
    kit.muzzles.push(...kit.copiesOf([0, 2.5, 0]));
    kit.lamp([0, 2.5, 0], 1.3);
  },
};

/** One squat barrel, raised on a braced bed. */
export const mortar: Blueprint = {
  scheme: { base: "#77805c", accent: "#d89028", glow: "#ffa048", glass: "#ffa048" },
  build(kit, { base, basePlate, accent, accentPlate, dark, darkVent, machinery, metal, light, throat }) {
    kit.upright([0, -1.5, 0], () => {
      kit.tube(
        [0, 0],
        [
          [0.3, 1.7, basePlate],
          [0, 2.4, accent],
          [-0.3, 2.4, machinery],
          [-1, 1.2],
        ],
        8,
      );
      kit.radial(4, 1 / 8, () =>
        kit.wing(
          [
            [2, 0, 0.1, 0.8, 0.8],
            [3.3, 0, -0.3, 0.8, 0.5],
          ],
          { main: base, edge: accent },
        ),
      );
    });
    kit.mirror(() => block(kit, [1.5, -0.5, -0.2], [0.3, 0.9, 0.9], accentPlate, dark));
    kit.turned([0, -0.2, -0.3], [-0.115, 0, 0], () => {
      kit.tube(
        [0, 0],
        [
          [2.2, 0.85, throat],
          [3.7, 0.95, metal],
          [3.7, 1.3, accent],
          [3.1, 1.3, dark],
          [3, 1.05, light],
          [2.8, 1.05, basePlate],
          [1.9, 1.1, light],
          [1.7, 1.1, basePlate],
          [0.8, 1.15, light],
          [0.6, 1.3, darkVent],
          [-0.7, 1.3, dark],
          [-1.3, 0.7],
        ],
        10,
        [light, dark],
      );
      kit.muzzles.push(...kit.copiesOf([0, 0, 3.8]));
    });
  },
};
