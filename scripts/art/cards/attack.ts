import { tesseract } from "@/components/space/effects/alien";
import {
  explosion,
  fieldHit,
  fireball,
  hullHit,
  shockwave,
  smoulder,
} from "@/components/space/effects/blasts";
import { flare, FLAME, knots, line, ring, sparks } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { heading, smoothstep, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { cannon } from "../props";
import { ahead } from "../set";
import type { Still } from "../studio";

export const ATTACK_ART = {
  "plasma-bolt": {
    zone: "haven",
    sky: { seed: 3, planet: [0.05, 1.5, 26] },
    pose(set) {
      const ship = set.craft("fighter", [0.36, 0.31, 17], [22, 40, -16]);
      set.fire("bolt", ahead(ship, 5.6), set.at(0.86, 0.56, 7.5), 0.85, 1.1);
      set.pen.shine(ahead(ship, 8), 5, set.color, 7);
    },
  },
  "triple-strike": {
    zone: "rift",
    sky: { seed: 8 },
    pose(set) {
      const ship = set.craft("fighter", [0.62, 0.32, 15.5], [20, -32, 14], "rival");
      for (const x of [-4.75, 0, 4.75]) {
        const from = ship.pointAt(vec(x, -0.4, x === 0 ? 5.6 : 1.3));
        set.fire("bolt", from, ship.pointAt(vec(x * 0.55, -0.4, 15)), 0.4, 0.55, x);
      }
    },
  },
  "pulse-laser": {
    zone: "belt",
    sky: { seed: 5, rocks: 90 },
    pose(set) {
      const ship = set.craft("racer", [0.38, 0.5, 15], [36, 134, -24]);
      for (const gun of [0, 1]) {
        flare(set.pen, ship.muzzle(gun), 1.4, set.color, 1.2);
        for (const dash of range(4)) {
          const [start, end] = [0, 3.6].map((length) =>
            ship.muzzle(gun).addScaledVector(ship.forward, dash * 6.5 + length),
          );
          if (start && end) line(set.pen, start, end, { radius: 0.42, color: set.color, power: 2.4 });
        }
      }
      set.pen.shine(ship.muzzle(0), 3, set.color, 6);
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
    zone: "rift",
    sky: { seed: 2 },
    pose(set) {
      const foe = set.craft("racer", [0.66, 0.4, 21], [24, -48, 8], "rival");
      const struck = foe.bubble.surfaceTowards(set.at(0.3, 0.55, 12));
      set.fire("ion", set.at(-0.05, 0.92, 9), struck, 1.2, 1.1);
      foe.bubble.ripple(set.color, struck, 0.3);
      fieldHit(set.pen, set.burst(struck, 2.2, 0.2), vec(-0.5, 0, 0));
      set.cast("surge", foe, 0.3);
    },
  },
  "heavy-barrage": {
    zone: "ember",
    sky: { seed: 9 },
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
    zone: "ember",
    sky: { seed: 14, planet: [0.2, 1.55, 28] },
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
    zone: "ember",
    sky: { seed: 4 },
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
    zone: "haven",
    sky: { seed: 41, planet: [0.95, 1.3, 22] },
    pose(set) {
      const ship = set.craft("cruiser", [0.66, 0.38, 19], [22, -46, -6]);
      ship.scorch = 0.6;
      set.fire("beam", ahead(ship, 4.2), ahead(ship, 19), 1.2, 1.15);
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
