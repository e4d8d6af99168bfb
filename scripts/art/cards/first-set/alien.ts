import { husk } from "../../props/creatures";
import { ahead } from "../../set";
import type { Still } from "../../studio";
import { RIFT } from "../../tones";

export const ALIEN_ART = {
  "spore-pod": {
    cloth: { pattern: "vortex", tones: RIFT, at: [0.3, 0.55, 0.26] },
    pose(set) {
      const pod = set.craft(husk("#5c6a2c", "#a0f030", 7, 2.2), [0.42, 0.5, 14], [-34, 36, 0]);
      for (const seed of [1, 2])
        set.fire("spores", ahead(pod, 2), ahead(pod, 7), 0.9, 0.62 + seed * 0.12, seed);
    },
  },
  "siphon-tendril": {
    zone: "rift",
    sky: { seed: 81 },
    pose(set) {
      const leech = set.craft(husk("#6a2848", "#ff3c88", 5, 1.4), [0.2, 0.72, 19], [32, 126, 0]);
      const prey = set.craft("racer", [0.72, 0.3, 25], [30, -30, -28]);
      prey.scorch = 0.45;
      set.fire("tendrils", ahead(leech, 2), prey.centre(), 1.15, 1.15);
      set.pen.shine(prey.centre(), 4, set.color, 6);
    },
  },
  "void-cannon": {
    cloth: { pattern: "vortex", tones: ["#02080a", "#1c5c48", "#c0ffa0"], at: [0.7, 0.34, 0.3] },
    pose(set) {
      const cannon = set.craft(husk("#453a68", "#9838ff", 3, 1.2), [0.72, 0.33, 16], [24, -54, 20]);
      set.fire("void", ahead(cannon, 2.5), ahead(cannon, 10.5), 1.25, 0.85);
      set.pen.bend(ahead(cannon, 10.5), 0.2);
    },
  },
  "gravity-maw": {
    backlit: false,
    zone: "rift",
    sky: { seed: 88 },
    pose(set) {
      const prey = set.craft("fighter", [0.24, 0.76, 30], [40, 130, 40], "rival");
      Object.assign(prey, { breakUp: 0.35, scorch: 0.4 });
      set.fire("maw", prey.position, set.at(0.54, 0.44, 20), 1.1, 1.3);
    },
  },
} satisfies Record<string, Still>;
