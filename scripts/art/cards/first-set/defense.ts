import { fieldHit, fireball, hullHit } from "@/components/space/effects/blasts";
import { FLAME, inflow, knots, ring, SPARK } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, between, offset, TURN, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { facet, hexagon, interior, round } from "../../dressing";
import { cell, tile } from "../../props/devices";
import { passage, plating } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";

export const DEFENSE_ART = {
  "shield-plating": {
    zone: "haven",
    sky: { seed: 7 },
    pose(set) {
      const ship = set.craft("fighter", [0.52, 0.43, 18.5], [26, -38, 0]);
      const struck = ship.bubble.surfaceTowards(set.at(0.2, 0.35, 12));
      ship.bubble.shine(set.color, 1.3);
      ship.bubble.ripple(set.color, struck, 0.35);
      fieldHit(set.pen, set.burst(struck, 1.6, 0.25, SPARK), vec(-0.7, 0.4, 0));
    },
  },
  "hull-reinforcement": {
    cloth: { pattern: "haze", tones: ["#010a08", "#0c5030", "#70e8a0"], at: [0.7, 0.1, 0.5] },
    pose(set) {
      const hull = set.craft(plating("#606874", "#c89418", "#38ff80"), [0.5, 0.62, 15], [38, 28, 0]);
      hull.scorch = 0.4;
      const patch = tile("#dce4e0", "#38ff80");
      for (const [x, height, z] of [
        [-2.9, 0.4, 0],
        [0, 0.4, 1.7],
        [0, 0.4, -1.7],
        [2.9, 3.8, 0],
      ] as const) {
        const plate = set.mount(patch, hull, [x, height, z], 1, [-90, 0, 30]);
        if (height < 1) continue;
        for (const corner of hexagon(plate.position, plate.forward, 1.8))
          set.pen.streak(offset(corner, plate.forward, -height), corner, 0.1, set.color, 2.4);
      }
      for (const x of [-1.6, 1.6])
        fieldHit(set.pen, set.burst(hull.pointAt(vec(x, 0.8, 1 - x * 0.4)), 1, 0.3), vec(0, 0.8, 0));
    },
  },
  "shield-cell": {
    zone: "haven",
    sky: { seed: 11, planet: [1, 1.5, 28] },
    pose(set) {
      const canister = set.craft(cell("#1c62b0", "#38c8ff"), [0.5, 0.43, 12], [48, 128, 0]);
      inflow(set.pen, set.burst(canister.position, 5.5, 0.3), 40, 0.7);
      ring(set.pen, canister.position, canister.forward, 2.7, { radius: 0.16, color: set.color, power: 2 });
      set.pen.shine(canister.position.clone().add(vec(0, 0, 2)), 2, set.color, 4);
    },
  },
  "reactive-armour": {
    zone: "ember",
    sky: { seed: 18 },
    pose(set) {
      const plate = tile("#8c929e", "#ff9a28");
      const middle = set.craft(plate, [0.56, 0.52, 14], [14, -38, 8]);
      for (const side of range(6)) {
        const neighbour = set.craft(plate, [0.56, 0.52, 14], [14, -38, 8]);
        const out = vec(Math.cos((side / 6) * TURN), Math.sin((side / 6) * TURN), -0.14);
        neighbour.position.copy(middle.pointAt(out.multiplyScalar(3.5)));
      }
      hullHit(set.pen, set.burst(ahead(middle, 1.6), 1.9, 0.2), middle.forward);
      set.fire("bolt", ahead(middle, 1), set.at(0, 0.2, 10), 0.75, 0.5);
    },
  },
  "point-defense": {
    zone: "haven",
    sky: { seed: 29, planet: [0.1, 1.5, 28] },
    pose(set) {
      const ship = set.craft("cruiser", [0.3, 0.7, 15], [24, 128, -6]);
      const kills = [set.at(0.42, 0.2, 20), set.at(0.82, 0.52, 22)];
      set.craft("missile", [0.8, 0.2, 30], [30, -52, 20]).thrust = 2;
      kills.forEach((kill, gun) => {
        hullHit(set.pen, set.burst(kill, 2.3, 0.2 + gun * 0.1), vec());
        for (const round of range(5)) set.fire("tracer", ship.muzzle(gun * 2), kill, 0.1 + round * 0.19, 0.7);
      });
    },
  },
  "damage-control": {
    cloth: { pattern: "haze", tones: ["#040608", "#203038", "#c08050"], at: [0.7, 0.45, 0.3] },
    light: { key: ["#d0fff0", 2.2] },
    background: (set) => interior(set, passage("#303840", "#283038", "#ff4020"), [0.62, 0.4], 4, -10),
    pose(set) {
      const blaze = set.at(0.76, 0.56, 14);
      for (const tongue of range(4))
        fireball(
          set.pen,
          set.burst(
            blaze.clone().add(vec(tongue * 0.4, tongue * 1.2, 0)),
            2.6 - tongue * 0.4,
            0.2 + tongue * 0.05,
            FLAME,
          ),
          8,
        );
      const drone = set.aim("repair-drone", set.at(0.29, 0.33, 13), vec(0.9, -0.36, 0.1), 0.85);
      const foam = glowColor("#d8fff0");
      for (const jet of range(3))
        set.pen.vapour(
          knots(16, (way) => ({
            at: between(ahead(drone, 2.4), blaze.clone().add(vec(-0.6, jet * 0.8 - 1, 1)), way),
            radius: 0.2 + way * 1.3,
            color: foam,
            power: 1 - way ** 4,
          })),
          jet * 0.3,
        );
      set.pen.shine(blaze, 3, FLAME, 2);
    },
  },
  "aegis-field": {
    cloth: { pattern: "sun", tones: ["#040414", "#883010", "#ffc860"], at: [1.12, -0.12, 0.55] },
    light: {
      key: ["#ffd8a0", 2.8, [0.7, 0.7, 0.2]],
      rim: ["#70d8ff", 2, [-0.8, -0.2, 0]],
      fill: ["#3060a0", 0.4],
    },
    pose(set) {
      const ship = set.craft("cruiser", [0.3, 0.56, 23], [24, 128, -10]);
      const towardsSun = vec(0.72, 0.6, -0.35).normalize();
      for (const [lap, cells] of [1, 6, 12, 18].entries())
        for (const cell of range(cells)) {
          const out = offset(
            towardsSun,
            around(towardsSun, (cell / cells) * TURN),
            Math.tan(lap * 0.3),
          ).normalize();
          facet(set, hexagon(offset(ship.position, out, 8), out, 1.3), 0.9 - lap * 0.15);
        }
      for (const [across, down] of [
        [0.5, 0.24],
        [0.64, 0.34],
        [0.7, 0.5],
      ] as const) {
        const struck = set.at(across, down, 22);
        round(set, offset(struck, towardsSun, 9), struck, 0.3, SPARK);
        fieldHit(set.pen, set.burst(struck, 1.4, 0.3, SPARK), towardsSun);
      }
    },
  },
} satisfies Record<string, Still>;
