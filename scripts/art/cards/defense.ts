import { fieldHit, hullHit, smoulder } from "@/components/space/effects/blasts";
import { FLAME, inflow, ring, SPARK } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { around, offset, TURN, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { cell, tile } from "../props";
import { ahead } from "../set";
import type { Still } from "../studio";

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
    zone: "belt",
    sky: { seed: 23 },
    pose: (set) => set.cast("mend", set.craft("tank", [0.5, 0.44, 16.5], [30, 36, 4]), 0.62),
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
    zone: "ember",
    sky: { seed: 25, planet: [0.95, 1.35, 24] },
    pose(set) {
      const ship = set.craft("cruiser", [0.47, 0.5, 16], [32, -58, 6]);
      const wound = ship.pointAt(vec(1.2, 1.2, -1));
      ship.scorch = 0.62;
      smoulder(set.pen, set.burst(wound, 1, 0.3, FLAME), vec(0.4, 0.9, 0), 1);
      for (const spot of [
        [0.2, 0.26, 36],
        [0.84, 0.74, 30],
      ] as const) {
        const drone = set.craft("repair-drone", spot, spot[0] < 0.5 ? [30, 70, 0] : [-30, -70, 0]);
        const spray = {
          from: ahead(drone, 4),
          to: offset(wound, around(ship.forward, spot[0] * 9), 1),
          size: 0.8,
          seed: 1,
        };
        WEAPONS.pulse(set.scene, { ...spray, color: set.color, flight: 0.7 });
        fieldHit(set.pen, set.burst(spray.to, 1.1, 0.3), vec(0, 1, 0));
      }
    },
  },
  "aegis-field": {
    zone: "rift",
    sky: { seed: 13, sun: [0.12, 0.14] },
    pose(set) {
      const ship = set.craft("cruiser", [0.47, 0.42, 21.5], [24, 34, 0]);
      set.cast("aegis", ship, 0.6);
    },
  },
} satisfies Record<string, Still>;
