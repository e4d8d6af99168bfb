import { shockwave } from "@/components/space/effects/blasts";
import { FLAME, flare, lightning } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { cell } from "../props";
import { ahead } from "../set";
import type { Still } from "../studio";

export const TACTICAL_ART = {
  "evasive-maneuver": {
    zone: "belt",
    sky: { seed: 31, rocks: 200 },
    pose(set) {
      const ship = set.craft("fighter", [0.52, 0.43, 14.5], [16, 30, -110]);
      set.cast("roll", ship, 0.42);
      ship.bakeShadow(set.scene.renderer);
      set.rush(ship, 20);
      const graze = { from: set.at(1.1, 0.02, 22), to: set.at(-0.1, 0.5, 17), size: 0.6, seed: 1 };
      WEAPONS.bolt(set.scene, { ...graze, color: FLAME, flight: 0.82 });
    },
  },
  "engine-boost": {
    zone: "haven",
    sky: { seed: 16, planet: [1.1, 1.45, 30] },
    pose: (set) => set.cast("boost", set.craft("racer", [0.58, 0.38, 14], [30, 146, 16]), 0.35),
  },
  "target-lock": {
    zone: "haven",
    sky: { seed: 37 },
    pose(set) {
      const foe = set.craft("stealth", [0.48, 0.43, 17.5], [40, 148, -24], "rival");
      set.cast("lock", set.craft("fighter-drone", [-0.4, 1.4, 9], [0, 140, 0]), 0.55, foe);
    },
  },
  "sensor-sweep": {
    zone: "belt",
    sky: {
      seed: 44,
      rocks: 260,
      lane: [
        [0.1, 0.2],
        [1, 0.3],
      ],
    },
    pose(set) {
      set.cast("sweep", set.craft("stealth", [0.5, 0.44, 18], [36, -28, 0]), 0.45);
      for (const [across, down] of [
        [0.18, 0.36],
        [0.84, 0.42],
        [0.74, 0.78],
      ] as const) {
        flare(set.pen, set.at(across, down, 23), 1.1, set.color, 1.2);
      }
    },
  },
  "emp-burst": {
    zone: "rift",
    sky: { seed: 35 },
    pose(set) {
      const foe = set.craft("tank", [0.6, 0.5, 19], [28, -30, -22], "rival");
      const heart = set.at(0.34, 0.36, 17);
      foe.thrust = 0;
      set.cast("surge", foe, 0.3);
      for (const age of [0.1, 0.22, 0.38])
        shockwave(set.pen, set.burst(heart, 9, age), vec(0.35, -0.3, 0.89));
      flare(set.pen, heart, 3.4, set.color, 1.3);
      set.pen.shine(heart, 5, set.color, 10);
    },
  },
  "capacitor-bank": {
    zone: "rift",
    sky: { seed: 48 },
    pose(set) {
      const capacitor = cell("#d89a18", "#ffc830");
      const row = range(3).map((place) =>
        set.craft(capacitor, [0.24 + place * 0.29, 0.56 - place * 0.04, 14 + place * 2.5], [-72, 0, 0]),
      );
      row.forEach((one, place) => {
        const next = row[place + 1];
        flare(set.pen, ahead(one, 4.1), 1.4, set.color, 1.1);
        for (const seed of next ? range(3) : []) {
          if (next)
            lightning(
              set.pen,
              ahead(one, 4.1),
              ahead(next, 4.1),
              { radius: 0.1, color: set.color, power: 2.4 },
              seed + place * 7,
              0.2,
            );
        }
      });
    },
  },
  "cloaking-field": {
    zone: "haven",
    sky: { seed: 52, planet: [0.75, 1.2, 24] },
    pose: (set) => set.cast("cloak", set.craft("stealth", [0.5, 0.4, 15.5], [40, 30, -10]), 0.33),
  },
  "strike-order": {
    zone: "ember",
    sky: { seed: 39, sun: [0.82, 0.2] },
    pose(set) {
      const wings = [
        set.craft("fighter", [0.42, 0.62, 20], [26, 140, -14]),
        set.craft("fighter-drone", [0.17, 0.36, 24], [18, 128, -14]),
        set.craft("fighter-drone", [0.8, 0.76, 22], [40, 158, -14]),
      ];
      for (const craft of wings) {
        craft.thrust = 1.5;
        set.fire("bolt", ahead(craft, craft.model.box.max.z), set.at(0.8, 0.22, 50), 0.45, 0.8);
      }
    },
  },
} satisfies Record<string, Still>;
