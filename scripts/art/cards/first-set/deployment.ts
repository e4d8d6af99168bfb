import { fieldHit } from "@/components/space/effects/blasts";
import { flare, inflow, line, ring } from "@/components/space/effects/strokes";
import { offset, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { AMBER } from "../../tones";

export const DEPLOYMENT_ART = {
  "deploy-fighter-drone": {
    cloth: { pattern: "cloudscape", tones: AMBER, at: [0.16, 0.3, 0.3], lean: -16 },
    pose(set) {
      set.craft("cruiser", [0.76, 0.22, 40], [12, -60, 0]);
      const drone = set.craft("fighter-drone", [0.46, 0.47, 9.5], [26, -36, 18]);
      drone.thrust = 1.8;
      set.rush(drone);
    },
  },
  "sentry-turret": {
    zone: "belt",
    sky: { seed: 61, rocks: 160 },
    pose(set) {
      const turret = set.craft("sentry", [0.36, 0.43, 11.5], [14, 44, -4]);
      set.pen.shine(turret.muzzle(0), 2, set.color, 6);
      for (const gun of range(4)) {
        flare(set.pen, turret.muzzle(gun), 0.9, set.color, 1);
        set.fire(
          "tracer",
          turret.muzzle(gun),
          offset(turret.muzzle(gun), turret.forward, 10),
          gun % 3 === 0 ? 0.08 : 0.3,
          1.1,
        );
      }
    },
  },
  "repair-drone": {
    zone: "haven",
    sky: { seed: 64 },
    pose(set) {
      set.craft("tank", [0.9, 0.92, 14], [30, -64, -14]).scorch = 0.4;
      const drone = set.craft("repair-drone", [0.36, 0.38, 11], [30, 46, 0]);
      const weld = ahead(drone, 5.4);
      for (const { at } of drone.model.lamps)
        line(set.pen, drone.pointAt(at), weld, { radius: 0.1, color: set.color, power: 2.2 });
      fieldHit(set.pen, set.burst(weld, 1.1, 0.3), vec(0, 0.6, 0));
    },
  },
  "solar-collector": {
    zone: "belt",
    sky: { seed: 67, sun: [0.14, 0.16] },
    pose(set) {
      const collector = set.craft("collector", [0.56, 0.46, 13.5], [-22, -32, 10]);
      inflow(set.pen, set.burst(ahead(collector, 2.3), 4, 0.2), 26, 0.7);
      set.pen.streak(ahead(collector, 2.3), set.at(0.14, 0.16, 14), 0.6, set.color, 1.2);
    },
  },
  "carrier-wing": {
    zone: "haven",
    sky: { seed: 71, planet: [0.3, 1.7, 34] },
    pose(set) {
      set.craft("carrier", [0.6, 0.38, 14], [24, -38, 0]);
      for (const spot of [
        [0.17, 0.6, 30],
        [0.42, 0.76, 25],
        [0.78, 0.72, 32],
      ] as const) {
        set.craft("fighter-drone", spot, [26, -40, 14]).thrust = 2;
      }
    },
  },
  "star-citadel": {
    zone: "ember",
    sky: { seed: 74, sun: [0.16, 0.2], planet: [0.8, 1.6, 30] },
    pose(set) {
      const citadel = set.craft("citadel", [0.5, 0.47, 14], [20, 24, -8]);
      const axis = vec(0, 1, 0).applyQuaternion(citadel.quaternion);
      ring(set.pen, citadel.position, axis, 5.1, { radius: 0.12, color: set.color, power: 1.8 });
      set.craft("cruiser", [0.16, 0.8, 70], [20, 50, 0]);
      set.craft("fighter", [0.85, 0.22, 80], [20, -50, 0]);
    },
  },
} satisfies Record<string, Still>;
