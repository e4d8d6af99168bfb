import { shockwave } from "@/components/space/effects/blasts";
import { flare, FLAME, lightning, SPARK } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { anyDirection, around, offset, seededRng, TURN, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { facet, hexagon, interior, round } from "../../dressing";
import { RAKING, SILHOUETTE } from "../../light";
import { closeUp } from "../../props/devices";
import { passage, plating } from "../../props/structure";
import type { Still } from "../../studio";
import { FIELD } from "../../tones";

// Barrier: blue light in six-sided cells.

const ICE = glowColor("#68c8ff");

export const BARRIER_ART = {
  "deflector-wedge": {
    cloth: { pattern: "honeycomb", tones: FIELD, at: [0.6, 0.3, 0.36] },
    pose(set) {
      const ship = set.craft("fighter", [0.36, 0.6, 23], [78, 142, 0]);
      for (const side of [-1, 1]) {
        for (const layer of range(3)) {
          const [tip, depth] = [6.2 + layer * 1.9, 0.7 + layer * 0.45];
          const corners = [
            vec(0, 0, tip + depth),
            vec(0, 0, tip),
            vec(side * 7, 0, tip - 6),
            vec(side * 7, 0, tip - 6 + depth),
          ];
          facet(
            set,
            corners.map((corner) => ship.pointAt(corner)),
            0.7 + layer * 0.4,
            ICE,
          );
        }
        const struck = ship.pointAt(vec(side * 3, 0, 9.2));
        round(set, ship.pointAt(vec(side * 2, 0, 20)), struck, 0.25, FLAME);
        round(set, struck, ship.pointAt(vec(side * 9, 0, 8)), 0.2, FLAME);
        flare(set.pen, struck, 1.7, SPARK, 1.2);
      }
    },
  },
  "shatter-pulse": {
    cloth: { pattern: "streaks", tones: FIELD, at: [0.5, 0.4, 0.3] },
    light: SILHOUETTE,
    pose(set) {
      const ship = set.craft("tank", [0.5, 0.4, 30], [14, 10, -12]);
      const roll = seededRng(8);
      for (const shard of range(44)) {
        const out = around(vec(0, 0, 1), shard * 2.4);
        const centre = offset(set.at(0.5, 0.4, 20 - shard * 0.22), out, 3.6 + shard * 0.035);
        const corners = hexagon(
          centre,
          anyDirection(roll)
            .add(vec(0, 0, 1.1))
            .normalize(),
          0.55 + roll() * 0.45,
        );
        facet(set, corners.slice(0, shard % 3 === 0 ? 4 : 6), 0.5 + roll() * 0.9, ICE);
      }
      shockwave(set.pen, set.burst(ship.position, 10, 0.25, ICE), vec(0, 0, 1));
    },
  },
  "arc-coil": {
    cloth: { pattern: "honeycomb", tones: ["#020414", "#1c2488", "#8898ff"], at: [0.4, 0.26, 0.3] },
    light: RAKING,
    lens: { bloom: 0.5 },
    pose(set) {
      const coil = set.craft(closeUp("coil"), [0.44, 0.47, 12], [2, 20, 8]);
      set.mount(plating("#303858", "#3850a8", "#88a8ff"), coil, [0, -2.7, 0]);
      const crown = coil.muzzle(0);
      for (const [across, down] of [
        [1.02, 0.2],
        [0.92, 0.62],
        [0.78, 0.04],
        [0, 0.12],
        [0.06, 0.56],
      ] as const) {
        const end = set.at(across, down, 11);
        const stroke = { radius: across > 0.9 ? 0.11 : 0.06, color: set.color, power: 2.6 };
        lightning(set.pen, crown, end, stroke, across * 100, 0.15);
        facet(set, hexagon(end, set.pen.facing(end), 0.8), 0.8);
      }
      flare(set.pen, crown, 1.5, set.color, 1.2);
      set.pen.shine(crown.clone().add(vec(0, 0, 2)), 2, set.color, 4);
    },
  },
  "bastion-core": {
    cloth: { pattern: "haze", tones: FIELD, at: [0.5, 0.28, 0.16] },
    light: RAKING,
    lens: { rays: [0.5, 0.3, 0.35] },
    background: (set) => interior(set, passage("#303c58", "#243050", "#4890ff"), [0.5, 0.36], 4),
    pose(set) {
      const keep = set.craft(closeUp("keep"), [0.5, 0.45, 12], [10, 12, 0]);
      flare(set.pen, keep.pointAt(vec(0, 1.8, 0)), 1.6, ICE, 1.2);
      for (const column of range(14))
        for (const row of range(3)) {
          const out = vec(
            Math.sin(((column + row / 2) / 14) * TURN),
            0,
            Math.cos(((column + row / 2) / 14) * TURN),
          );
          // The wall is left open in front, to show the tower.
          if (out.z > 0.95 - row * 0.2) continue;
          const centre = keep.pointAt(offset(vec(0, row * 1.45 - 1.7, 0), out, 3.8));
          facet(
            set,
            hexagon(centre, out.clone().applyQuaternion(keep.quaternion), 0.88),
            out.z > 0 ? 0.7 : 0.15,
            ICE,
          );
        }
    },
  },
} satisfies Record<string, Still>;
