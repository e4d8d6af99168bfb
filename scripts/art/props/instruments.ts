import type { Finish } from "@/components/space/kit/finish";
import type { Blueprint } from "@/components/space/kit/model";
import { range } from "@/lib/engine/core/list";
import { collar } from "./structure";

// Small things from inside a ship, for close-ups.

const GAUGE_MARKS = 25;
const FIRST_RED_MARK = 17;

/** A dial whose needle has passed the last red mark. It faces +Z. */
export const GAUGE: Blueprint = {
  scheme: { base: "#e6dcc4", accent: "#b07a30", glow: "#ff1808", glass: "#ff1808" },
  build(kit, { base, accent, accentPlate, black, dark, metal, light }) {
    const turnOf = (mark: number): number => 0.56 - (mark / (GAUGE_MARKS - 1)) * 0.56;
    const bar = (from: number, to: number, width: number, paint: Finish, z = 0.1, tip = width): void =>
      kit.hull(
        [0, 0],
        [
          [z + 0.06, (to - from) / 2, width, 0, (to + from) / 2],
          [z, (to - from) / 2, tip, 0, (to + from) / 2],
        ],
        { deck: paint, profile: [1, 1], caps: [paint, paint] },
      );
    kit.tube(
      [0, 0],
      [
        [0, 4.3],
        [-1.5, 4.3],
      ],
      40,
      [base, dark],
    );
    collar(
      kit,
      [
        [0.5, 4.15, accent],
        [0.7, 4.4, accent],
        [0.6, 4.8, dark],
        [0.2, 4.9, accentPlate],
        [0.1, 5.6, dark],
        [-1.5, 5.6],
        [-1.5, 4.15, dark],
      ],
      40,
    );
    kit.radial(10, 0, () =>
      kit.tube(
        [5.25, 0],
        [
          [0.5, 0.2, metal],
          [0, 0.24],
        ],
        6,
        [metal, null],
      ),
    );
    for (const mark of range(GAUGE_MARKS))
      kit.radial(1, turnOf(mark), () => {
        bar(mark % 4 === 0 ? 2.9 : 3.4, 3.9, mark % 4 === 0 ? 0.1 : 0.045, black, 0.12);
        if (mark >= FIRST_RED_MARK) bar(2.5, 3.95, 0.3, light, 0.02);
      });
    kit.radial(1, turnOf(GAUGE_MARKS - 2.5), () =>
      kit.wing(
        [
          [-1.2, 0, 0.55, 0.2, 0.6],
          [3.9, 0, 0.55, 0.2, 0.08],
        ],
        { main: black },
      ),
    );
    kit.tube(
      [0, 0],
      [
        [0.8, 0.3, accent],
        [0.65, 0.62, dark],
        [0, 0.66],
      ],
      16,
      [metal, null],
    );
  },
};

/** A processor that lies flat, with a question on its lid. */
export const CHIP: Blueprint = {
  scheme: { base: "#20242c", accent: "#e0b850", glow: "#ff2a48", glass: "#ff2a48" },
  build(kit, { base, accent, machinery, light }) {
    const slab = (half: number, y: number, thickness: number, deck: Finish): void =>
      kit.hull(
        [0, y],
        [
          [half, half, thickness],
          [-half, half, thickness],
        ],
        { deck, profile: [0.96, 0.5], caps: [deck, deck] },
      );
    slab(3.6, 0, 0.25, machinery);
    slab(2.85, 0.35, 0.12, light);
    slab(2.65, 0.6, 0.2, { ...base, panelled: false });
    for (const pin of range(8)) {
      const along = pin * 0.86 - 3;
      kit.mirror(() =>
        kit.wing(
          [
            [3.5, 0.1, along + 0.2, 0.4, 0.16],
            [4.3, 0.1, along + 0.2, 0.4, 0.16],
            [4.8, -0.5, along + 0.2, 0.4, 0.16],
          ],
          { main: accent },
        ),
      );
      for (const end of [1, -1])
        kit.hull(
          [along, 0.1],
          [
            [3.5 * end, 0.2, 0.08],
            [4.3 * end, 0.2, 0.08],
            [4.8 * end, 0.2, 0.08, -0.6],
          ],
          { deck: accent },
        );
    }
  },
  livery: () => [{ color: "#ffe8e8", text: "?", at: [0, -0.3], height: 5.6 }],
};
