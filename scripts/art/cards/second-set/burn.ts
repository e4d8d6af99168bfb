import type { Vector3 } from "three";
import { fireball } from "@/components/space/effects/blasts";
import { comet, flare, FLAME, knots, SPARK, sparks, WHITE } from "@/components/space/effects/strokes";
import { around, between, offset, TURN, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { motes, reticle } from "../../dressing";
import { SILHOUETTE } from "../../light";
import { closeUp, dart } from "../../props/devices";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { FIRE } from "../../tones";

// Burn: suns and fire, with dark shapes against them.

export const BURN_ART = {
  "ember-dart": {
    cloth: { pattern: "sun", tones: FIRE, at: [0.02, 0.85, 0.55] },
    light: { rim: ["#ff8020", 4, [-0.7, -0.7, 0]] },
    pose(set) {
      const needle = set.aim(
        dart("#485060", "#181418", "#ff7a1c"),
        set.at(0.45, 0.44, 14),
        vec(0.72, 0.42, 0.3),
        1,
        20,
      );
      fireball(set.pen, set.burst(ahead(needle, 4.6), 1.2, 0.2, FLAME), 8);
      flare(set.pen, ahead(needle, 5.4), 1.1, SPARK, 1.2);
      sparks(set.pen, set.burst(ahead(needle, 5), 2.4, 0.5, FLAME), 30, needle.forward.multiplyScalar(-2));
      motes(set, FLAME, 50, needle.forward);
      set.pen.shine(ahead(needle, 4).add(vec(0, 1, 1)), 2, FLAME, 2);
    },
  },
  "heat-seeker": {
    cloth: { pattern: "haze", tones: ["#060606", "#242424", "#484848"], at: [0.64, 0.33, 0.4] },
    light: { key: ["#fff", 3], rim: ["#fff", 1.5], fill: ["#fff", 0] },
    lens: { falseColors: ["#03021c", "#2a0c8c", "#a8149c", "#f0501c", "#ffc818", "#ffffff"] },
    pose(set) {
      const prey = set.craft("fighter", [0.72, 0.32, 30], [48, 140, -20], "rival");
      const heat = ahead(prey, -2.5);
      fireball(set.pen, set.burst(heat, 2.4, 0.2, SPARK), 8);
      reticle(set, prey.position, 6.2, 4, { radius: 0.2, color: WHITE, power: 2 });
      const from = set.at(0.28, 0.55, 15);
      set.aim("missile", from, vec(0.8, 0.5, -0.3), 0.75, 20).thrust = 1.6;
    },
  },
  flashover: {
    cloth: { pattern: "haze", tones: FIRE, at: [0.5, 0.38, 0.5] },
    light: SILHOUETTE,
    lens: { rays: [0.5, 0.4, 0.4], bloom: 0.2 },
    background(set) {
      for (const tongue of range(12)) {
        const place = offset(set.at(0.5, 0.4, 20), around(vec(0, 0, 1), (tongue / 12) * TURN), 6.5);
        fireball(set.pen, set.burst(place, 3.6, 0.22 + (tongue % 3) * 0.07, FLAME), 7);
      }
    },
    pose(set) {
      const victim = set.craft("fighter", [0.5, 0.43, 18], [80, 152, 0], "rival");
      Object.assign(victim, { scorch: 1, breakUp: 0.2 });
      for (const x of [-2.8, 0.4, 3])
        fireball(set.pen, set.burst(victim.pointAt(vec(x, 0.6, -1.6)), 1, 0.22, FLAME), 6);
      sparks(set.pen, set.burst(victim.position, 3, 0.6, FLAME), 12);
      motes(set, SPARK, 60, vec(0.1, 0.7, 0));
    },
  },
  "thermal-siphon": {
    cloth: { pattern: "haze", tones: ["#040c20", "#782010", "#ff8020"], at: [0.9, 0.24, 0.5] },
    light: { key: ["#80b8ff", 1.6], fill: ["#fff", -0.06], rim: ["#ff8020", 4, [0.9, 0.3, 0]] },
    background(set) {
      const victim = set.craft("cruiser", [0.86, 0.24, 30], [24, -50, 20], "rival");
      victim.scorch = 1;
      fireball(set.pen, set.burst(victim.position, 4, 0.25, FLAME), 10);
    },
    pose(set) {
      const siphon = set.craft(closeUp("radiator"), [0.33, 0.48, 11], [-14, 50, 20]);
      const [mouth, blaze] = [ahead(siphon, 2.4), set.at(0.92, 0.2, 12)];
      for (const strand of range(5)) {
        const pointAt = (way: number): Vector3 =>
          offset(
            between(blaze, mouth, way),
            around(siphon.forward, strand * 1.26 + way * 4),
            2.6 * (1 - way) + 0.2,
          );
        set.pen.vapour(
          knots(24, (way) => ({
            at: pointAt(way),
            radius: 0.5 - way * 0.22,
            color: FLAME,
            power: Math.min(1, way * 4),
            heat: 0.4 + way * 0.7,
          })),
          strand * 0.3,
        );
      }
      set.pen.shine(ahead(siphon, 3.5), 2, FLAME, 2);
    },
  },
  "corona-engine": {
    cloth: { pattern: "sun", tones: FIRE, at: [0.5, 0.37, 0.33] },
    light: { key: ["#ffc890", 0.9, [-0.6, 0.4, -0.6]], fill: ["#fff", -0.08] },
    lens: { bloom: 0.15 },
    pose(set) {
      const engine = set.craft(closeUp("furnace"), [0.5, 0.42, 11.5], [10, 14, 0]);
      const heart = engine.muzzle(0);
      fireball(set.pen, set.burst(heart, 1.7, 0.12, FLAME), 12);
      for (const arc of range(4)) {
        const axis = around(vec(0, 0, 1), arc * 0.9 + 0.4)
          .add(vec(0, 0, 0.6))
          .normalize();
        comet(set.pen, heart, axis, 2.7 + arc * 0.35, { radius: 0.1, color: FLAME, power: 2.4 }, [
          arc * 0.31,
          0.6,
        ]);
      }
      set.pen.shine(heart, 2.4, FLAME, 1.2);
    },
  },
} satisfies Record<string, Still>;
