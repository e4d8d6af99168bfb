import { fireball } from "@/components/space/effects/blasts";
import { flare, FLAME, line, ring, SPARK, sparks, WHITE } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, between, heading, offset, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { facet, hexagon, reticle, round, scatter } from "../../dressing";
import { RAKING } from "../../light";
import { SHARD } from "../../props/cargo";
import { closeUp, dart } from "../../props/devices";
import { plating } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { TRACER } from "../../tones";

// Many hits: one shape repeated, in magenta.

const PINK = glowColor("#ff60c0");

export const MANY_HITS_ART = {
  "needle-volley": {
    cloth: { pattern: "streaks", tones: TRACER, at: [0.08, 0.1, 0.42] },
    pose(set) {
      const needle = dart("#e8ecf4", "#d8dce8", "#ff60c0");
      const source = set.at(0.02, 0.04, 50);
      for (const shot of range(17)) {
        const place = offset(
          set.at(0.56, 0.44, 11 + (shot % 5) * 2.2),
          around(vec(0, 0, 1), shot * 2.4),
          Math.sqrt(shot) * 1.25,
        );
        const flying = set.aim(
          needle,
          place,
          heading(source, place).multiply(vec(1, 1, 0.35)),
          shot === 0 ? 0.62 : 0.36,
          shot * 20,
        );
        set.pen.streak(ahead(flying, -4), ahead(flying, -20), 0.14, PINK, 2);
        flare(set.pen, ahead(flying, 6), 0.36, PINK, 1.1);
      }
    },
  },
  crescendo: {
    cloth: { pattern: "haze", tones: ["#080214", "#300840", "#601068"], at: [0.7, 0.32, 0.4] },
    lens: { bloom: 0.4 },
    pose(set) {
      const hull = set.craft(plating("#3c3c50", "#50405c", "#ff60c0"), [0.55, 0.6, 13], [26, 62, -12]);
      set.mount(plating("#3c3c50", "#50405c", "#ff60c0"), hull, [0, 0, -15]);
      for (const beat of range(6)) {
        const size = 0.3 * 1.48 ** beat;
        const struck = set.at(0.04 + size * 0.3 + beat * 0.014, 0.6 - beat * 0.012, 10);
        fireball(set.pen, set.burst(struck.clone().add(vec(0, size * 0.45, 0)), size * 0.95, 0.2, PINK), 9);
        round(set, struck.clone().add(vec(0, 0.8 + size * 2.6, 0)), struck, size * 0.17, PINK);
        ring(set.pen, struck, vec(0, 0.94, 0.34), size * 0.9, { radius: size * 0.06, color: PINK, power: 2 });
        flare(set.pen, struck, size * 0.6, PINK, 1.2);
        sparks(set.pen, set.burst(struck, size * 1.1, 0.4, PINK), 6 + beat * 4, vec(0, 0.9, 0));
        set.pen.shine(struck, 3, PINK, beat);
      }
    },
  },
  "tracer-array": {
    cloth: { pattern: "cloudscape", tones: TRACER, at: [0.2, 0.56, 0.3] },
    light: { key: ["#ffe8e0", 1.7, [0.8, 0.5, 0.1]], fill: ["#fff", -0.06] },
    pose(set) {
      const mark = set.at(0.8, 0.2, 30);
      const lead = set.craft(closeUp("dish"), [0.34, 0.47, 12.5], [2, 46, 0]);
      set.mount(plating("#484050", "#c83828", "#ff6858"), lead, [0, -2.8, -1], 0.45);
      for (const lamp of lead.model.lamps) {
        const from = lead.pointAt(lamp.at);
        for (const dash of range(6))
          round(
            set,
            between(from, mark, (dash / 6) ** 1.6),
            between(from, mark, ((dash + 0.7) / 6) ** 1.6),
            0.1 + dash * 0.02,
          );
      }
      set.craft("stealth", [0.8, 0.2, 70], [50, -50, 20], "rival");
      reticle(set, mark, 3.1, 4, { radius: 0.22, color: WHITE, power: 2 });
    },
  },
  "shrapnel-loom": {
    cloth: { pattern: "haze", tones: TRACER, at: [0.05, 0.4, 0.26] },
    light: RAKING,
    pose(set) {
      const loom = set.craft(closeUp("loom"), [0.47, 0.45, 11], [8, -34, 0]);
      const ice = glowColor("#68c8ff");
      scatter(set, [SHARD], 20, (roll) => {
        const place = set.at(0.02 + roll() * 0.28, 0.1 + roll() * 0.6, 9 + roll() * 3);
        set.pen.streak(place, between(place, loom.position, 0.9), 0.06, SPARK, 2);
        flare(set.pen, place, 0.3, FLAME, 1.1);
        return [place, 0.09 + roll() * 0.13];
      });
      for (const column of range(4))
        for (const row of range(5)) {
          const centre = set.at(
            0.7 + column * 0.1 + (row % 2) * 0.05,
            0.42 + (row - 2) * (0.088 + column * 0.012),
            12,
          );
          facet(set, hexagon(centre, vec(0, 0, 1), 0.5 + column * 0.02), 0.5 + column * 0.25, ice);
          if (column === 0) line(set.pen, loom.muzzle(0), centre, { radius: 0.05, color: ice, power: 2 });
        }
    },
  },
} satisfies Record<string, Still>;
