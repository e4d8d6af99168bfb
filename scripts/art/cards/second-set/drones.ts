import { fieldHit, fireball } from "@/components/space/effects/blasts";
import { flare, FLAME, line, ring, SPARK } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, heading, offset, seededRng, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { interior, round } from "../../dressing";
import { RAKING } from "../../light";
import { closeUp } from "../../props/devices";
import { passage, plating } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { AMBER } from "../../tones";

// Drones: amber daylight, and the cells of a hive.

export const DRONE_ART = {
  "scuttle-order": {
    cloth: { pattern: "cloudscape", tones: AMBER, at: [0.85, 0.2, 0.3], lean: 24 },
    light: { key: ["#fff0e0", 3.4, [0.4, 0.5, 0.75]] },
    background: (set) => set.craft("cruiser", [0.74, 0.6, 26], [30, -60, -10], "rival"),
    pose(set) {
      const drone = set.aim("fighter-drone", set.at(0.42, 0.36, 14), vec(0.72, -0.5, -0.1), 1, -40);
      Object.assign(drone, { thrust: 2.6, scorch: 0.15 });
      for (const puff of range(4))
        fireball(set.pen, set.burst(ahead(drone, -3 - puff), 1.2 + puff * 0.3, 0.2 + puff * 0.08, FLAME), 6);
      const [mark, red] = [set.at(0.74, 0.6, 12), glowColor("#ff2818")];
      for (const span of [0.6, 1.4])
        ring(set.pen, mark, set.pen.facing(mark), span, { radius: 0.1, color: red, power: 2.2 });
      flare(set.pen, ahead(drone, drone.model.box.max.z), 0.9, red, 1.2);
    },
  },
  "wasp-drone": {
    cloth: {
      pattern: "cloudscape",
      tones: ["#041020", "#2868a8", "#ffe8b0"],
      at: [0.2, 0.52, 0.3],
      lean: -14,
    },
    background(set) {
      for (const spot of [
        [0.16, 0.22, 36],
        [0.86, 0.2, 46],
      ] as const)
        set.craft("wasp", spot, [20, 40, 10]);
    },
    pose(set) {
      const wasp = set.craft("wasp", [0.44, 0.41, 10.6], [20, 48, 10]);
      flare(set.pen, wasp.muzzle(0), 0.7, set.color, 1.3);
    },
  },
  "relay-drone": {
    cloth: { pattern: "honeycomb", tones: ["#0c0804", "#5c380c", "#d89838"], at: [0.5, 0.4, 0.36] },
    light: RAKING,
    pose(set) {
      const relay = set.craft("relay", [0.5, 0.4, 14], [12, 30, 0]);
      const focus = ahead(relay, 1.7);
      for (const [across, down, depth] of [
        [0.12, 0.2, 28],
        [0.13, 0.62, 24],
        [0.86, 0.16, 32],
      ] as const) {
        const place = set.at(across, down, depth);
        const helper = set.aim("wasp", place, heading(place, set.at(0.5, 0.38, 20)));
        line(set.pen, helper.muzzle(0), focus, { radius: 0.13, color: set.color, power: 2 });
      }
      round(set, focus, set.at(1, 0.68, 6), 0.4);
      flare(set.pen, focus, 1.3, set.color, 1.2);
    },
  },
  "salvage-bay": {
    cloth: { pattern: "haze", tones: AMBER, at: [0.62, 0.42, 0.36] },
    light: RAKING,
    lens: { rays: [0.62, 0.4, 0.25] },
    background: (set) => interior(set, passage("#484440", "#302818", "#a07030"), [0.62, 0.4], 2),
    pose(set) {
      const crane = set.craft(closeUp("crane"), [0.3, 0.4, 12], [6, 72, 0]);
      set.mount(plating("#282624", "#383020", "#60f0b0"), crane, [0, -2.7, 1], 0.8);
      const wreck = set.mount("fighter-drone", crane, [0, -1.1, 3], 0.72, [24, -40, 24]);
      Object.assign(wreck, { thrust: 0, scorch: 0.75, breakUp: 0.12 });
      const grab = crane.pointAt(vec(0, 0.6, 2.3));
      set.pane(
        [grab, crane.pointAt(vec(0, -3.6, 0)), crane.pointAt(vec(0, -3.6, 5.4))],
        set.color,
        (corner) => (corner === 0 ? 0.9 : 0),
      );
      fieldHit(set.pen, set.burst(ahead(wreck, 1), 0.7, 0.35, SPARK), vec(0.5, -0.5, 0));
    },
  },
  "hive-foundry": {
    cloth: { pattern: "honeycomb", tones: AMBER, at: [0.42, 0.34, 0.3] },
    light: RAKING,
    lens: { rays: [0.42, 0.34, 0.3] },
    background(set) {
      const roll = seededRng(4);
      for (const wasp of range(22)) {
        const out = around(vec(0, 0, 1), wasp * 2.4);
        set.aim(
          "wasp",
          offset(set.at(0.42, 0.36, 40), out, 11 + roll() * 8),
          out.add(vec(0, 0, 0.6)),
          0.5 + roll() * 0.3,
        );
      }
    },
    pose(set) {
      const hive = set.craft(closeUp("hive"), [0.42, 0.36, 12], [22, 26, 0]);
      for (const [across, down, depth] of [
        [0.76, 0.58, 15],
        [0.2, 0.64, 20],
        [0.82, 0.24, 22],
      ] as const) {
        const place = set.at(across, down, depth);
        set.aim("wasp", place, heading(set.at(0.42, 0.36, depth + 5), place), 0.8).thrust = 2;
      }
      set.pen.shine(ahead(hive, 3.5), 2, SPARK, 1.5);
    },
  },
} satisfies Record<string, Still>;
