import { CatmullRomCurve3, type Vector3 } from "three";
import type { Vessel } from "@/components/space/craft/vessel";
import {
  flare,
  FLAME,
  knots,
  lightning,
  neon,
  ring,
  SPARK,
  sparks,
  VOID,
  WHITE,
} from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, between, heading, offset, TURN, vec } from "@/components/space/maths";
import { at, range } from "@/lib/engine/core/list";
import { facet, hexagon, interior } from "../../dressing";
import { husk, jaws, vertebra } from "../../props/creatures";
import { closeUp, tile } from "../../props/devices";
import { passage } from "../../props/structure";
import { ahead, type Spot, type StillSet } from "../../set";
import type { Still } from "../../studio";
import { RIFT } from "../../tones";

// Backfire: things with teeth, in violet whirlpools and acid green.

const ACID = "#a8ff38";

/** A head at the first spot, and a body that tapers through the others. */
function serpent(
  set: StillSet,
  [skin, glow]: readonly [string, string],
  jawCount: number,
  girth: number,
  spots: readonly Spot[],
): Vessel {
  const spine = new CatmullRomCurve3(spots.map((spot) => set.at(...spot)));
  const body = vertebra(skin, glow);
  const length = spine.getLength();
  const girthAt = (way: number): number => girth * (1 - way * 0.6);
  for (let way = (girth * 2.4) / length; way < 1; way += (girthAt(way) * 1.9) / length)
    set.aim(body, spine.getPointAt(way), spine.getTangentAt(way).negate(), girthAt(way));
  return set.aim(jaws(skin, glow, jawCount), spine.getPointAt(0), spine.getTangentAt(0).negate(), girth, 12);
}

export const BACKFIRE_ART = {
  "containment-field": {
    cloth: { pattern: "haze", tones: RIFT, at: [0.5, 0.4, 0.3] },
    background: (set) => interior(set, passage("#383448", "#282434", "#a060ff"), [0.5, 0.4], 5),
    pose(set) {
      const captive = set.craft(husk("#4c2870", ACID, 5, 1.6), [0.5, 0.41, 19], [-40, 30, 0]);
      const lid = tile("#c8ccd8", "#70e8ff");
      const [top, foot] = [set.at(0.5, 0.11, 17), set.at(0.5, 0.7, 17)];
      const [above, below] = [hexagon(top, vec(0, 1, 0), 3.7), hexagon(foot, vec(0, 1, 0), 3.7)];
      set.aim(lid, top.clone().add(vec(0, 0.6, 0)), vec(0, -1, 0.001), 2.2, 30);
      set.aim(lid, foot.clone().add(vec(0, -0.9, 0)), vec(0, 1, 0.001), 2.2, 30);
      for (const side of range(6)) {
        const next = (side + 1) % 6;
        facet(
          set,
          [at(below, side), at(below, next), at(above, next), at(above, side)],
          0.25,
          glowColor("#70e8ff"),
        );
        lightning(
          set.pen,
          ahead(captive, 2),
          between(at(above, side), at(below, side), 0.2 + (side % 3) * 0.3),
          { radius: 0.07, color: glowColor(ACID), power: 2 },
          side,
          0.16,
        );
      }
    },
  },
  "rift-spawn": {
    cloth: { pattern: "vortex", tones: RIFT, at: [0.76, 0.2, 0.3] },
    light: { rim: ["#d890ff", 4, [0.7, 0.6, -0.4]] },
    pose(set) {
      const head = serpent(set, ["#40603c", ACID], 3, 0.7, [
        [0.42, 0.43, 14],
        [0.52, 0.45, 17],
        [0.78, 0.54, 22],
        [0.86, 0.36, 28],
        [0.7, 0.26, 36],
        [0.76, 0.2, 50],
      ]);
      set.pen.orb(ahead(head, 0.6), 1.3, glowColor(ACID), 1);
      set.pen.shine(ahead(head, 2.5), 1.6, glowColor(ACID), 3);
    },
  },
  "star-eater": {
    cloth: { pattern: "sun", tones: ["#0a0218", "#8c2478", "#ffd060"], at: [0.27, 0.44, 0.16] },
    light: { key: ["#ffc070", 3.4, [-0.8, -0.2, 0.45]], rim: ["#a860ff", 3.5, [0.5, 0.8, -0.2]] },
    lens: { rays: [0.27, 0.44, 0.35] },
    pose(set) {
      const head = serpent(set, ["#382850", "#ff8030"], 2, 1.15, [
        [0.56, 0.42, 23],
        [0.76, 0.41, 25],
        [0.88, 0.28, 32],
        [0.66, 0.14, 46],
        [0.3, 0.16, 58],
        [0, 0.1, 70],
      ]);
      const star = set.at(0.27, 0.44, 21);
      for (const strand of range(9)) {
        const out = around(head.forward, strand * 0.7);
        set.pen.ribbon(
          knots(16, (way) => ({
            at: offset(between(star, ahead(head, 0.5), way), out, 2.6 * (1 - way) ** 1.6),
            radius: 0.3,
            color: SPARK,
            power: Math.sin(way * 2.6) * 1.3,
          })),
        );
      }
    },
  },
  "feedback-loop": {
    cloth: { pattern: "vortex", tones: RIFT, at: [0.5, 0.4, 0.22] },
    light: { key: ["#e8ffd0", 3, [-0.3, 0.6, 0.7]], fill: ["#fff", 0] },
    lens: { bloom: 0.5 },
    pose(set) {
      const loop = set.craft(closeUp("loop"), [0.5, 0.4, 11.5], [20, 6, 12]);
      const acid = glowColor(ACID);
      // A figure of eight through both rings.
      const pointAt = (way: number): Vector3 =>
        loop.pointAt(
          vec(Math.sin(way * TURN) * 4.1, Math.sin(way * TURN * 2) * 2.5, Math.cos(way * TURN) * 0.8),
        );
      neon(
        set.pen,
        knots(90, (way) => ({
          at: pointAt(way + 0.16),
          radius: 0.1 + way * 0.22,
          color: acid,
          power: 1 + way * 1.6,
        })),
      );
      flare(set.pen, pointAt(0.16), 1.5, acid, 1.3);
      sparks(set.pen, set.burst(pointAt(0.16), 2, 0.4, acid), 20);
    },
  },
  symbiote: {
    cloth: { pattern: "haze", tones: ["#040802", "#3c7010", "#c8f868"], at: [0.5, 0.4, 0.42] },
    light: { key: ["#f0d0ff", 1.5, [-0.8, 0.55, 0.1]], rim: [ACID, 2.5], fill: ["#fff", -0.07] },
    background: (set) => interior(set, passage("#242030", "#281838", "#502880"), [0.5, 0.4], 2, 22),
    pose(set) {
      const lodger = set.craft("symbiote", [0.5, 0.42, 11], [48, 0, 8]);
      const vine = vertebra("#502468", ACID);
      for (const limb of range(6)) {
        const pointAt = (way: number): Vector3 =>
          offset(
            set.at(0.5, 0.42, 13),
            around(vec(0, 0, 1), limb * 1.05 + Math.sin(way * 6 + limb) * 0.22),
            1.4 + way * 6,
          );
        for (const joint of range(18))
          set.aim(
            vine,
            pointAt(joint / 18),
            heading(pointAt(joint / 18 + 0.02), pointAt(joint / 18)),
            0.23 - joint * 0.007,
          );
      }
      // The model's pupil is a plain bar, too coarse from this near.
      const eye = lodger.pointAt(vec(0, 2.1, 1.3));
      const [tall, wide] = [vec(-0.1, 0.85, 0), vec(0.9, 0.1, 0)];
      for (const layer of range(4))
        set.pen.vapour(
          knots(12, (way) => ({
            at: offset(eye, tall, way * 2 - 1),
            radius: 0.08 + Math.sin(way * Math.PI) * 0.42,
            color: VOID,
            power: 1,
          })),
          layer * 0.27,
        );
      ring(set.pen, eye, set.pen.facing(eye), 0.95, { radius: 0.07, color: FLAME, power: 1.8 });
      flare(set.pen, offset(eye, wide.add(tall), 0.35), 0.3, WHITE, 1.2);
    },
  },
} satisfies Record<string, Still>;
