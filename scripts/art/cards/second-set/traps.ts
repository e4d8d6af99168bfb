import { fireball } from "@/components/space/effects/blasts";
import { flare, FLAME, inflow, lightning, ring } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { offset, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { reticle } from "../../dressing";
import { RAKING } from "../../light";
import { CHIP } from "../../props/instruments";
import { plating } from "../../props/structure";
import { ahead } from "../../set";
import type { Still } from "../../studio";

// Traps and sabotage: cold, dim places, and one warning colour.

export const TRAP_ART = {
  "logic-bomb": {
    cloth: { pattern: "circuit", tones: ["#010c08", "#0c6c3c", "#80ffa8"], at: [0.5, 0.4, 0.42], lean: 14 },
    lens: { tears: 16 },
    pose(set) {
      const chip = set.craft(CHIP, [0.5, 0.41, 20], [72, 166, 0]);
      const red = glowColor("#ff2a48");
      for (const fork of range(7)) {
        const out = vec(Math.cos(fork * 0.9), 0, Math.sin(fork * 0.9));
        lightning(
          set.pen,
          chip.pointAt(offset(vec(0, 1, 0), out, 3.4)),
          chip.pointAt(offset(vec(), out, 9)),
          { radius: 0.11, color: red, power: 2.4 },
          fork,
          0.14,
        );
      }
      set.pen.shine(chip.pointAt(vec(0, 3, 0)), 3, red, 2);
    },
  },
  "nullifier-wave": {
    cloth: { pattern: "eclipse", tones: ["#020308", "#48586c", "#dcecf8"], at: [0.02, 0.46, 0.62] },
    light: { key: ["#c8dcff", 2.2, [0.85, 0.4, 0.2]], fill: ["#fff", -0.05] },
    pose(set) {
      const heart = set.at(0.02, 0.46, 20);
      for (const span of [4, 7, 9.2])
        ring(set.pen, heart, vec(0, 0, 1), span, { radius: 0.08, color: set.color, power: span / 6 });
      for (const [model, spot, pose] of [
        ["sentry", [0.3, 0.22, 27], [-20, -50, 50]],
        ["wasp", [0.24, 0.58, 21], [50, -60, -140]],
      ] as const)
        Object.assign(set.craft(model, spot, pose), { thrust: 0, breakUp: 0.26 });
      const caught = set.craft("fighter-drone", [0.72, 0.42, 17], [40, -64, -24]);
      for (const arc of range(5))
        lightning(
          set.pen,
          set.at(0.6, 0.2 + arc * 0.11, 12),
          ahead(caught, 1 - arc * 0.5),
          { radius: 0.05, color: set.color, power: 2.4 },
          arc,
          0.2,
        );
    },
  },
  "proximity-mine": {
    cloth: { pattern: "haze", tones: ["#02060e", "#1c4868", "#a8d0e8"], at: [0.46, 0.42, 0.38] },
    light: { ...RAKING, rim: ["#a8d0e8", 3] },
    background(set) {
      for (const spot of [
        [0.1, 0.2, 40],
        [0.12, 0.66, 60],
      ] as const)
        set.craft("mine", spot, [10, 20, spot[2]]);
      set.craft("fighter", [0.86, 0.24, 38], [30, -50, -20], "rival");
    },
    pose(set) {
      const mine = set.craft("mine", [0.46, 0.42, 10.5], [16, 10, 18]);
      reticle(set, mine.position, 3.6, 14, { radius: 0.07, color: set.color, power: 2 });
      flare(set.pen, mine.pointAt(vec(0, 3.05, 0)), 0.9, set.color, 1.3);
    },
  },
  "interdictor-buoy": {
    cloth: { pattern: "haze", tones: ["#02060e", "#183048", "#587898"], at: [0.5, 0.3, 0.5] },
    light: RAKING,
    lens: { bloom: 0.5 },
    background(set) {
      for (const spot of [
        [0.8, 0.46, 30],
        [0.93, 0.44, 52],
      ] as const)
        set.craft("buoy", spot, [6, 20, 6]);
      set.craft("cruiser", [0.14, 0.56, 36], [14, 50, 0], "rival");
    },
    pose(set) {
      const buoy = set.craft("buoy", [0.46, 0.48, 12], [8, -16, 8]);
      const lamp = buoy.muzzle(0);
      for (const [across, down] of [
        [-0.1, 0.36],
        [1.1, 0.14],
      ] as const)
        for (const spread of [0.04, 0.06, 0.08, 0.1, 0.12, 0.14])
          set.pane(
            [lamp, set.at(across, down - spread, 11), set.at(across, down + spread, 11)],
            set.color,
            (corner) => (corner === 0 ? 0.4 : 0.06),
          );
      flare(set.pen, lamp, 1.4, set.color, 1.3);
    },
  },
  "siege-mortar": {
    cloth: { pattern: "eclipse", tones: ["#04060c", "#404c60", "#ffc890"], at: [0.22, 0.26, 0.13] },
    light: { key: ["#ffd8b0", 2.4, [0.6, 0.7, 0.4]] },
    pose(set) {
      const mortar = set.craft("mortar", [0.44, 0.54, 12], [6, 56, 0]);
      set.mount(plating("#4c5058", "#77805c", "#ffa048"), mortar, [0, -2.2, 0], 1.2);
      const mouth = mortar.muzzle(0);
      fireball(set.pen, set.burst(mouth, 1, 0.1, FLAME), 8);
      inflow(set.pen, set.burst(mouth, 3.6, 0.3), 44, 0.8);
      flare(set.pen, mouth, 1.7, set.color, 1.2);
      set.pen.shine(mouth, 2, set.color, 5);
    },
  },
} satisfies Record<string, Still>;
