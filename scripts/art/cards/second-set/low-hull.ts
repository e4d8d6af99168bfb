import { fieldHit, fireball, smoulder } from "@/components/space/effects/blasts";
import { flare, FLAME, ring, SPARK, sparks } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, heading, offset, TURN, vec } from "@/components/space/maths";
import { interior, motes, round, scatter } from "../../dressing";
import { SILHOUETTE } from "../../light";
import { SHARD } from "../../props/cargo";
import { closeUp } from "../../props/devices";
import { GAUGE } from "../../props/instruments";
import { passage } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { ALARM } from "../../tones";

// Low hull: the red of alarm lamps, sparks and torn metal.

export const LOW_HULL_ART = {
  "ramming-speed": {
    cloth: { pattern: "streaks", tones: ALARM, at: [0.36, 0.3, 0.55] },
    fov: 70,
    lens: { zoom: [0.5, 0.42] },
    pose(set) {
      const ship = set.craft("tank", [0.42, 0.36, 10.3], [20, 24, -16]);
      Object.assign(ship, { thrust: 2.4, scorch: 0.35 });
      const prow = ahead(ship, ship.model.box.max.z);
      sparks(set.pen, set.burst(prow, 2.6, 0.5, FLAME), 50, ship.forward.multiplyScalar(-0.5));
      flare(set.pen, prow, 0.9, SPARK, 1.2);
      scatter(set, [SHARD], 9, (roll, share) => [
        offset(prow, around(ship.forward, share * TURN), 1.8 + roll()),
        0.08 + roll() * 0.1,
      ]);
      set.pen.shine(offset(prow, ship.forward, 1), 2, FLAME, 5);
    },
  },
  redline: {
    cloth: { pattern: "haze", tones: ALARM, at: [0.9, 0.2, 0.3] },
    light: { key: ["#fff4e0", 1.5, [-0.2, 0.4, 0.9]], fill: ["#fff", -0.03] },
    lens: { bloom: 0.25 },
    background: (set) => interior(set, passage("#40383c", "#5a1414", "#ff2010"), [0.9, 0.25], 3),
    pose(set) {
      const gauge = set.craft(GAUGE, [0.46, 0.44, 16], [-10, 22, 8]);
      const strain = gauge.pointAt(vec(3.9, 0.8, 0.8));
      sparks(set.pen, set.burst(strain, 2.6, 0.45, FLAME), 34, vec(0.6, 0.5, 0));
      flare(set.pen, strain, 1, FLAME, 1.1);
      set.pen.shine(offset(strain, gauge.forward, 1), 1.2, glowColor("#ff2010"), 4);
    },
  },
  "last-stand": {
    cloth: { pattern: "sun", tones: ALARM, at: [0.5, 0.36, 0.33] },
    light: { ...SILHOUETTE, rim: ["#ffb080", 3, [0.5, 0.8, -0.3]] },
    pose(set) {
      const ship = set.craft("cruiser", [0.48, 0.46, 21], [14, 62, -10]);
      Object.assign(ship, { scorch: 0.85, thrust: 0 });
      ship.bubble.shine(glowColor("#80c8ff"), 1.1);
      for (const z of [-2.5, 1.5])
        smoulder(set.pen, set.burst(ship.pointAt(vec(0, 1, z)), 0.7, 0.3, FLAME), vec(-0.4, 0.9, 0), 1);
      for (const across of [-0.05, 0.25, 0.8, 1.08]) {
        const from = set.at(across, Math.abs(across - 0.5) * 0.5 - 0.2, 17);
        const struck = ship.bubble.surfaceTowards(from);
        round(set, from, struck, 0.16, SPARK);
        fieldHit(set.pen, set.burst(struck, 1, 0.3, SPARK), heading(struck, from));
      }
    },
  },
  "deadman-switch": {
    cloth: { pattern: "haze", tones: ALARM, at: [0.4, 0.34, 0.4] },
    light: { key: ["#ffe0d0", 3, [0.6, 0.6, 0.5]], fill: ["#fff", -0.06] },
    lens: { rays: [0.52, 0.24, 0.2] },
    background(set) {
      interior(set, passage("#302c30", "#401010", "#ff2010"), [0.42, 0.36], 2, -16);
      fireball(set.pen, set.burst(set.at(0.18, 0.5, 14), 2.2, 0.25, FLAME), 9);
    },
    pose(set) {
      const plunger = set.craft(closeUp("detonator"), [0.54, 0.45, 11.5], [20, -36, -10]);
      const button = plunger.pointAt(vec(0, 2.4, 0));
      for (const span of [2, 2.7])
        ring(set.pen, button, vec(0, 1, 0).applyQuaternion(plunger.quaternion), span, {
          radius: 0.07,
          color: set.color,
          power: 2,
        });
      motes(set, SPARK, 30, vec(0.2, -0.6, 0));
    },
  },
} satisfies Record<string, Still>;
