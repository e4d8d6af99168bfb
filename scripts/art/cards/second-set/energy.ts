import { comet, flare, knots, lightning, ring, SPARK, sparks } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, between, offset, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { interior } from "../../dressing";
import { RAKING } from "../../light";
import { cannon, closeUp, SOLAR_BAND } from "../../props/devices";
import { passage } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { CHARGE } from "../../tones";

// Banked energy: white and gold, on deep indigo.

const GOLD = glowColor("#ffcc48");

export const ENERGY_ART = {
  "overload-beam": {
    cloth: { pattern: "streaks", tones: CHARGE, at: [0.4, 0.48, 0.25] },
    light: { key: ["#ffd890", 2.4, [0.7, 0.6, 0.3]] },
    lens: { bloom: 0.5 },
    pose(set) {
      const gun = set.aim(
        cannon("#d8a020", "#ffcc48", 4),
        set.at(0.2, 0.6, 15),
        vec(0.82, 0.5, 0.22),
        0.85,
        30,
      );
      const [mouth, far] = [ahead(gun, 4.4), ahead(gun, 18)];
      for (const [width, power] of [
        [4.6, 1],
        [2, 2.6],
      ] as const)
        set.pen.ribbon(
          knots(20, (way) => ({
            at: between(mouth, far, way),
            radius: width * (0.2 + way ** 0.45),
            color: GOLD,
            power,
          })),
        );
      for (const arc of range(3)) {
        const stroke = { radius: 0.07, color: GOLD, power: 2.4 };
        lightning(
          set.pen,
          ahead(gun, arc - 3),
          offset(ahead(gun, 8 + arc), around(gun.forward, arc * 1.4), 3),
          stroke,
          arc,
          0.14,
        );
        ring(set.pen, ahead(gun, 5 + arc * 2), gun.forward, 1.8 + arc * 0.8, stroke);
      }
      set.pen.shine(mouth, 3, GOLD, 6);
    },
  },
  flywheel: {
    cloth: { pattern: "haze", tones: CHARGE, at: [0.62, 0.36, 0.3] },
    light: RAKING,
    background: (set) => interior(set, passage("#282848", "#202038", "#5048a0"), [0.74, 0.32], 4, 10),
    pose(set) {
      const wheel = set.craft(closeUp("flywheel"), [0.48, 0.42, 12], [12, -32, 20]);
      for (const trail of range(5))
        comet(
          set.pen,
          ahead(wheel, 0.5),
          wheel.forward,
          3.2 + (trail % 3) * 0.3,
          { radius: 0.09, color: GOLD, power: 2.4 },
          [trail / 5, 0.4],
        );
      sparks(set.pen, set.burst(wheel.pointAt(vec(0, -3, 0.5)), 3, 0.5, GOLD), 30, vec(1.6, 0.3, 0));
    },
  },
  "dyson-ring": {
    cloth: { pattern: "sun", tones: ["#05041a", "#84501c", "#ffe070"], at: [0.5, 0.39, 0.16] },
    light: { key: ["#a0b0ff", 1.5], fill: ["#fff", -0.03] },
    lens: { rays: [0.5, 0.39, 0.45], bloom: 0.5 },
    pose(set) {
      const star = set.at(0.5, 0.39, 20);
      set.aim(SOLAR_BAND, star, vec(-0.3, 0.82, 0.5), 1.02);
      set.aim(SOLAR_BAND, star, vec(0.78, 0.2, 0.6), 0.7, 20);
      flare(set.pen, star, 3.4, GOLD, 0.7);
      for (const spot of [
        [0.76, 0.68, 60],
        [0.88, 0.62, 90],
      ] as const)
        set.craft("cruiser", spot, [20, -120, 0]);
      set.pen.shine(star, 7, SPARK, 2.4);
    },
  },
} satisfies Record<string, Still>;
