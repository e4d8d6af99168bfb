import type { Vector3 } from "three";
import { fireball } from "@/components/space/effects/blasts";
import { flare, FLAME, knots, SPARK, sparks, WHITE } from "@/components/space/effects/strokes";
import { anyDirection, around, between, offset, seededRng, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { interior, motes, round, scatter } from "../../dressing";
import { RAKING } from "../../light";
import { CHAIR, COG, crate, JUNK } from "../../props/cargo";
import { cannon, closeUp } from "../../props/devices";
import { passage } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { DUST } from "../../tones";

// Jettison: orange cargo and junk, tumbling through dusty teal light.

export const JETTISON_ART = {
  "scrap-cannon": {
    cloth: { pattern: "streaks", tones: DUST, at: [0.3, 0.55, 0.34] },
    pose(set) {
      const gun = set.aim(cannon("#c8601c", "#ffa030", 6), set.at(0.1, 0.66, 17), vec(0.75, 0.42, 0.5), 1.15);
      const mouth = ahead(gun, 5.2);
      fireball(set.pen, set.burst(mouth, 1.9, 0.16, FLAME), 9);
      sparks(set.pen, set.burst(mouth, 3.4, 0.45, SPARK), 30, gun.forward.multiplyScalar(1.4));
      set.craft(CHAIR, [0.68, 0.33, 21], [14, -38, 28]);
      set.craft(COG, [0.84, 0.62, 34], [30, -30, 0]);
      scatter(set, JUNK, 14, (roll) => [
        set.at(0.36 + roll() * 0.6, 0.05 + roll() * 0.6, 26),
        0.22 + roll() * 0.25,
      ]);
      set.pen.shine(mouth, 5, SPARK, 5);
    },
  },
  "chaff-cloud": {
    cloth: { pattern: "haze", tones: ["#02090e", "#12505a", "#2c8c88"], at: [0.42, 0.42, 0.42] },
    lens: { bloom: 0.4 },
    pose(set) {
      const ship = set.craft("racer", [0.72, 0.26, 23], [42, 132, -20]);
      const roll = seededRng(5);
      for (const flake of range(320)) {
        const way = roll() ** 0.6;
        const centre = between(ahead(ship, -3), set.at(0.3, 0.52, 11), way).addScaledVector(
          anyDirection(roll),
          0.4 + way * (1.4 + roll() * 3),
        );
        const [long, wide, glint] = [
          anyDirection(roll).multiplyScalar(0.34),
          anyDirection(roll).multiplyScalar(0.13),
          roll() ** 2,
        ];
        const corners = [0, 1, 2, 3].map((corner) =>
          offset(offset(centre, long, corner < 2 ? 1 : -1), wide, corner % 3 === 0 ? 1 : -1),
        );
        set.pane(
          corners,
          flake % 2 === 0 ? SPARK : WHITE,
          (corner) => 0.14 + glint * 0.8 + (corner < 2 ? 0.22 : 0),
        );
        if (flake % 30 === 0) flare(set.pen, centre, 0.5, WHITE, 1);
      }
    },
  },
  "cargo-pod": {
    cloth: { pattern: "cloudscape", tones: DUST, at: [0.6, 0.36, 0.3], lean: -20 },
    light: { key: ["#fff0e0", 3, [-0.5, 0.6, 0.6]] },
    lens: { rays: [0.58, 0.36, 0.3] },
    background: (set) => interior(set, passage("#48525a", "#c89418", "#b0fff0"), [0.56, 0.38], 2, 14),
    pose(set) {
      set.craft(crate("#e8681a"), [0.52, 0.4, 16.5], [24, -42, 16]);
      motes(set, WHITE, 24, vec(0.2, 0.1, -1));
    },
  },
  "mass-driver": {
    cloth: { pattern: "cloudscape", tones: DUST, at: [0.16, 0.26, 0.24], lean: -18 },
    light: { key: ["#fff0e0", 2, [0.2, 0.7, 0.7]], fill: ["#fff", -0.05] },
    pose(set) {
      const driver = set.craft(closeUp("driver"), [0.78, 0.27, 14], [26, -40, 0]);
      const load = set.mount(crate("#f06010"), driver, [0, 0, 6.6], 0.4, [14, -16, 24]);
      for (const rail of range(6)) {
        const out = around(driver.forward, rail * 1.05);
        round(set, offset(ahead(driver, 2), out, 0.4), offset(ahead(driver, 5.6), out, 1.3), 0.07);
      }
      flare(set.pen, driver.muzzle(0), 1.4, set.color, 1.2);
      set.pen.shine(ahead(load, -6), 1.5, set.color, 4);
    },
  },
  reclaimer: {
    cloth: { pattern: "vortex", tones: DUST, at: [0.5, 0.38, 0.2] },
    light: RAKING,
    pose(set) {
      const hopper = set.craft(closeUp("hopper"), [0.5, 0.54, 12.5], [26, 20, 0]);
      const mouth = hopper.pointAt(vec(0, 1.8, 0));
      const spiral = (way: number): Vector3 =>
        mouth
          .clone()
          .add(
            vec(
              Math.cos(way * 10) * (0.4 + way * 4.2),
              0.3 + way * 2.5,
              Math.sin(way * 10) * (0.4 + way * 2.4),
            ),
          );
      scatter(set, JUNK, 15, (_, share) => [spiral(share ** 0.8), 0.14 + share * 0.18]);
      set.pen.ribbon(
        knots(80, (way) => ({ at: spiral(way), radius: 0.16, color: set.color, power: 1.8 * (1 - way) })),
      );
      set.pen.shine(spiral(0.1), 2, set.color, 1.5);
    },
  },
} satisfies Record<string, Still>;
