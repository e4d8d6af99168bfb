import { shockwave } from "@/components/space/effects/blasts";
import { flare, FLAME, lightning } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { between, heading, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { round } from "../../dressing";
import { cell } from "../../props/devices";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { CHARGE } from "../../tones";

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
    cloth: { pattern: "streaks", tones: CHARGE, at: [0.86, 0.16, 0.45] },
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
    cloth: {
      pattern: "cloudscape",
      tones: ["#080620", "#7068c8", "#d8d0ff"],
      at: [0.2, 0.22, 0.3],
      lean: -10,
    },
    light: { key: ["#fff", 1.2], rim: ["#9080ff", 1], fill: ["#fff", -0.06] },
    pose(set) {
      // Each copy is a later moment, and fainter.
      for (const [step, veil] of [0.85, 0.62, 0].entries()) {
        const ship = set.craft(
          "stealth",
          [0.83 - step * 0.25, 0.26 + step * 0.13, 32 - step * 5],
          [62, 128, -10],
        );
        Object.assign(ship, { veil, thrust: veil === 0 ? 1 : 0 });
        ship.aura.copy(set.color).multiplyScalar(veil * 0.7);
      }
    },
  },
  "strike-order": {
    cloth: {
      pattern: "cloudscape",
      tones: ["#10061c", "#a03830", "#ffd060"],
      at: [0.5, 0.27, 0.5],
      lean: -8,
    },
    light: { key: ["#ffc080", 2.2, [0, 0.6, -0.7]], fill: ["#604080", 0.1] },
    lens: { rays: [0.5, 0.27, 0.25] },
    pose(set) {
      const mark = set.at(0.5, 0.24, 90);
      for (const place of [0, -1, 1, -2, 2]) {
        const position = set.at(
          0.5 + place * 0.2,
          0.58 - Math.abs(place) * 0.085 - place * 0.02,
          20 + Math.abs(place) * 6,
        );
        const craft = set.aim(
          place === 0 ? "fighter" : "fighter-drone",
          position,
          heading(position, mark).add(vec(0, 0.3, 0)),
          1,
          -8,
        );
        craft.thrust = 1.2;
        round(set, ahead(craft, 4), between(position, mark, 0.45), 0.35);
      }
    },
  },
} satisfies Record<string, Still>;
