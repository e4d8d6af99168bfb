import { tesseract } from "@/components/space/effects/alien";
import {
  explosion,
  fieldHit,
  fireball,
  hullHit,
  shockwave,
  smoulder,
} from "@/components/space/effects/blasts";
import { flare, FLAME, knots, lightning, neon, ring, sparks } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, between, heading, offset, smoothstep, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { round } from "../../dressing";
import { cannon } from "../../props/devices";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { FIELD, FIRE, TRACER } from "../../tones";

export const ATTACK_ART = {
  "plasma-bolt": {
    cloth: { pattern: "streaks", tones: ["#010414", "#0c3480", "#58b8ff"], at: [0.26, 0.24, 0.36] },
    lens: { bloom: 0.5 },
    pose(set) {
      const ship = set.craft("fighter", [0.3, 0.26, 22], [24, 34, -18]);
      const head = set.at(0.64, 0.5, 8);
      set.pen.vapour(
        knots(20, (way) => ({
          at: between(ahead(ship, 5.6), head, way),
          radius: 0.3 + way * 1.2,
          color: set.color,
          power: 0.9,
          heat: way,
        })),
        0,
      );
      fireball(set.pen, set.burst(head, 1.6, 0.13), 12);
      for (const arc of range(5))
        lightning(
          set.pen,
          head,
          offset(head, around(vec(0, 0, 1), arc * 1.3), 1.9),
          { radius: 0.035, color: set.color, power: 2.4 },
          arc,
          0.25,
        );
      flare(set.pen, head, 1.8, set.color, 1);
    },
  },
  "triple-strike": {
    zone: "haven",
    sky: { seed: 8, sun: [-0.6, -0.2], planet: [0.75, 1.25, 38] },
    backlit: false,
    pose(set) {
      const ship = set.craft("fighter", [0.5, 0.62, 19], [88, 180, 0]);
      for (const x of [-4.75, 0, 4.75]) {
        const from = ship.pointAt(vec(x, 0, x === 0 ? 5.2 : 1.3));
        const head = ship.pointAt(vec(x, 0, x === 0 ? 7.9 : 6.4));
        round(set, from, head, 0.95);
        flare(set.pen, head, 1.5, set.color, 1.1);
      }
      set.pen.shine(ship.pointAt(vec(0, 3, 5)), 4, set.color, 2);
    },
  },
  "pulse-laser": {
    cloth: { pattern: "haze", tones: ["#010806", "#06301c", "#209048"], at: [0.7, 0.25, 0.36] },
    light: { rim: ["#48ff70", 1.2], fill: ["#fff", 0] },
    lens: { bloom: 0.5 },
    pose(set) {
      const gun = set.aim(cannon("#1c8040", "#48ff70", 3), set.at(0.8, 0.26, 14), vec(-0.74, -0.36, 0.5), 1);
      flare(set.pen, ahead(gun, 5), 1.5, set.color, 1.2);
      for (const pulse of range(3)) {
        const [tail, head] = [ahead(gun, 5.8 + pulse * 1.7), ahead(gun, 6.6 + pulse * 1.7)];
        neon(
          set.pen,
          [tail, head].map((at) => ({ at, radius: 0.4, color: set.color, power: 2.8 })),
        );
        ring(set.pen, head, gun.forward, 0.7, { radius: 0.05, color: set.color, power: 2 });
      }
      set.pen.shine(ahead(gun, 5).add(vec(0, 1, 1)), 3, set.color, 1.2);
    },
  },
  "rail-slug": {
    zone: "haven",
    sky: {
      seed: 21,
      lane: [
        [0, 0.8],
        [1, 0.2],
      ],
    },
    pose(set) {
      const gun = set.craft(cannon("#2a62b0", "#80c8ff", 2), [0.3, 0.52, 16], [30, 126, 0]);
      set.fire("rail", ahead(gun, 5), ahead(gun, 34), 1.2, 1.5);
    },
  },
  "flak-burst": {
    zone: "belt",
    sky: { seed: 12, planet: [0.9, 1.3, 22] },
    pose(set) {
      const drone = set.craft("fighter-drone", [0.52, 0.48, 12], [30, -50, 35]);
      drone.scorch = 0.5;
      const bursts = [
        [0.2, 0.26, 0.3],
        [0.8, 0.26, 0.16],
        [0.24, 0.74, 0.14],
        [0.82, 0.68, 0.42],
        [0.5, 0.12, 0.55],
      ] as const;
      for (const [across, down, age] of bursts)
        hullHit(set.pen, set.burst(set.at(across, down, 14), 2.1, age), vec());
    },
  },
  "ion-lance": {
    cloth: { pattern: "cloudscape", tones: ["#01060e", "#0c3850", "#3890a8"], at: [1.3, 0.42, 0.3], lean: 8 },
    lens: { bloom: 0.5 },
    pose(set) {
      const foe = set.craft("racer", [0.5, 0.6, 17], [22, -58, 8], "rival");
      const sky = set.at(0.34, -0.1, 16);
      const struck = foe.bubble.surfaceTowards(sky);
      set.fire("ion", sky, struck, 1.2, 1.7);
      for (const fork of range(6))
        lightning(
          set.pen,
          struck,
          foe.bubble.surfaceTowards(set.at(fork / 5, 0.66, 13)),
          { radius: 0.08, color: set.color, power: 2.4 },
          fork,
          0.16,
        );
      foe.bubble.ripple(set.color, struck, 0.35);
      fieldHit(set.pen, set.burst(struck, 2.2, 0.2), vec(0, 0.7, 0));
    },
  },
  "heavy-barrage": {
    cloth: { pattern: "cloudscape", tones: TRACER, at: [0.14, 0.26, 0.3], lean: -12 },
    pose(set) {
      const ship = set.craft("tank", [0.66, 0.38, 18], [20, -44, 6]);
      for (const round of range(30)) {
        const from = ship.muzzle(round);
        const to = ahead(ship, 20)
          .add(from)
          .sub(ship.position)
          .add(vec(0, Math.sin(round * 5) * 1.6, 0));
        set.fire("tracer", from, to, 0.03 + (round / 30) ** 1.3 * 0.7, 0.85);
      }
    },
  },
  "incendiary-shell": {
    cloth: { pattern: "haze", tones: FIRE, at: [0.1, 0.25, 0.36] },
    pose(set) {
      const shell = set.craft("shell", [0.58, 0.47, 11], [26, 52, 10]);
      for (const puff of range(7).toReversed()) {
        fireball(
          set.pen,
          set.burst(ahead(shell, -3.6 - puff * 1.9), 2.6 + puff * 0.5, 0.16 + puff * 0.045),
          9,
        );
      }
      sparks(set.pen, set.burst(ahead(shell, -2), 5, 0.45), 50, shell.forward.negate());
      flare(set.pen, ahead(shell, 3.6), 1.2, set.color, 1.1);
      set.pen.shine(ahead(shell, -3).add(vec(0, 2, 2)), 2.5, FLAME, 9);
    },
  },
  "hull-breaker": {
    zone: "haven",
    sky: { seed: 33 },
    pose(set) {
      const foe = set.craft("cruiser", [0.78, 0.7, 15], [28, 62, -18], "rival");
      const drill = set.craft("breaker", [0.32, 0.36, 12.5], [-8, 98, 20]);
      drill.rotateOnWorldAxis(vec(0, 0, 1), -0.62);
      Object.assign(foe, { scorch: 0.55, breakUp: 0.1 });
      const tip = ahead(drill, 4.6);
      hullHit(set.pen, set.burst(tip, 1.9, 0.2), drill.forward.negate());
      shockwave(set.pen, set.burst(tip, 5, 0.25), drill.forward.add(vec(0, 0, 0.5)).normalize());
    },
  },
  "shield-ram": {
    cloth: { pattern: "honeycomb", tones: FIELD, at: [0.7, 0.48, 0.26] },
    pose(set) {
      const ship = set.craft("tank", [0.32, 0.42, 22], [18, 46, -8]);
      ship.thrust = 2;
      set.fire("ram", ahead(ship, -3), ahead(ship, 8.6), 0.98, 1.5);
      set.rush(ship);
    },
  },
  "guided-missile": {
    zone: "haven",
    sky: { seed: 14, planet: [0.1, 1.75, 34] },
    pose(set) {
      const missile = set.craft("missile", [0.54, 0.47, 12.4], [24, 46, 38]);
      missile.thrust = 2;
      const trail = knots(30, (share) => {
        const [way, hot] = [1 - share, smoothstep(share, 0.7, 1)];
        const at = missile.pointAt(vec(way ** 2.6 * 100, way ** 2.6 * -54, -4.6 - way * 50));
        return {
          at,
          radius: 1.1 + way * 4.5,
          color: glowColor("#d4d8ea").lerp(set.color, hot),
          power: 0.25 + share * 0.6,
          heat: hot,
        };
      });
      set.pen.vapour(trail, 0);
      flare(set.pen, ahead(missile, -5), 3, set.color, 1);
      set.pen.shine(missile.pointAt(vec(-1, 1.5, -5)), 1.2, set.color, 9);
    },
  },
  "phase-torpedo": {
    zone: "rift",
    sky: { seed: 19 },
    pose(set) {
      const torpedo = set.craft("torpedo", [0.48, 0.5, 11.5], [22, -52, 12]);
      torpedo.thrust = 2.2;
      for (const gate of range(5)) {
        const stroke = { radius: 0.24, color: set.color, power: 2.2 - gate * 0.35 };
        ring(set.pen, ahead(torpedo, 1 - gate * 3.2), torpedo.forward, 2.5 + gate * 0.25, stroke);
        ring(set.pen, ahead(torpedo, 1 - gate * 3.2), torpedo.forward, 2.7 + gate * 0.25, {
          ...stroke,
          radius: 0.9,
          power: 0.35,
        });
      }
      set.pen.shine(ahead(torpedo, 1).add(vec(0, -2, 2)), 2, set.color, 3);
    },
  },
  "nova-launcher": {
    zone: "rift",
    sky: { seed: 27 },
    pose(set) {
      const ship = set.craft("cruiser", [0.24, 0.74, 21], [30, 136, -10]);
      const core = set.at(0.6, 0.4, 30);
      explosion(set.pen, set.burst(core, 9, 0.28));
      shockwave(set.pen, set.burst(core, 15, 0.4), vec(0.3, 0.9, 0.32).normalize());
      set.pen.shine(ahead(ship, 7).add(vec(0, 4, 0)), 6, set.color, 20);
    },
  },
  "retribution-beam": {
    cloth: { pattern: "eclipse", tones: ["#0c0004", "#700c18", "#ff7858"], at: [0.66, 0.3, 0.21] },
    light: { key: ["#ffd0c0", 1.6], rim: ["#ff4030", 4] },
    pose(set) {
      const ship = set.craft("cruiser", [0.66, 0.31, 20], [16, -24, -12]);
      ship.scorch = 0.6;
      set.fire("beam", ahead(ship, 5.6), ahead(ship, 16), 1.2, 1);
      smoulder(set.pen, set.burst(ship.pointAt(vec(2.8, 0.6, -2)), 0.9, 0.3, FLAME), vec(0.5, 0.8, 0), 1);
    },
  },
  "tesseract-lance": {
    zone: "rift",
    sky: { seed: 6 },
    pose(set) {
      const heart = set.at(0.5, 0.48, 20);
      const foe = set.craft("fighter", [0.5, 0.5, 34], [28, -40, 24], "rival");
      const [from, to] = [set.at(1.05, 0.02, 24), set.at(0.06, 0.88, 16)];
      tesseract(set.pen, heart, 6.6, 0.25, { radius: 0.2, color: set.color, power: 2.2 });
      set.pen.streak(to, from, 0.8, set.color, 3.4);
      flare(set.pen, heart, 3.2, set.color, 0.9);
      sparks(set.pen, set.burst(heart, 7, 0.4), 50, heading(from, to));
      set.pen.shine(foe.position.clone().add(vec(0, 3, 4)), 6, set.color, 8);
    },
  },
} satisfies Record<string, Still>;
