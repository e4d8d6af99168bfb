import { range } from "@/lib/engine/core/list";
import { polar, polyline, stroke } from "../../svg";
import {
  ball,
  beam,
  dashed,
  flat,
  gem,
  glass,
  glint,
  glow,
  groove,
  ground,
  lit,
  mirrored,
  moved,
  rod,
  shine,
  solid,
  turned,
  type Drawing,
} from "../brush";
import {
  BRASS,
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IRON,
  IVORY,
  JADE,
  JET,
  PEARL,
  ROSE,
  RUBY,
  SILVER,
  VIOLET,
  WOOD,
  type Material,
} from "../materials";
import { box, oval } from "../outlines";
import { relic, type RelicArt } from "../tile";

function note(x: number, y: number, size: number, material: Material): Drawing {
  return moved(
    x,
    y,
    size,
    glow(0, -2, 13, material.main, 0.6),
    solid("M1-12Q3-8 8-6Q10-3 8 0Q7-4 3-5V5A5 4 0 1 1 1 1.8Z", material),
  );
}

/** Waves that spread to both sides of the origin. */
function hum(radii: readonly number[], colour: string): Drawing {
  return mirrored(
    radii.map((r, i) =>
      stroke(
        polyline([polar(r, 1.1)]) + `A${r} ${r} 0 0 1 ${polar(r, 2.04).join(" ")}`,
        colour,
        2.4 - i * 0.5,
        0.9 - i * 0.22,
      ),
    ),
  );
}

/** Relics that make a sound. */
export const MUSIC: Record<string, RelicArt> = {
  "tuning-fork": relic(
    "night",
    "rings",
    turned(
      22,
      moved(0, -17, 1, glow(0, 0, 30, ICE.main), hum([20, 27, 34], ICE.light)),
      rod("M0 12V34", SILVER, 6),
      solid("M-13-39H-6V0A6 6 0 0 0 6 0V-39H13V1A13 13 0 0 1-13 1Z", SILVER),
      shine("M-10-35V-2M9-35V-14", 1.4),
      solid(box(-5, 14, 10, 5, 2), GOLD, "round"),
      ball(0, 35, 6, GOLD),
    ),
    glint(3, -39, 6),
  ),
  "singing-bowl": relic(
    "sea",
    "arch",
    ground(38, 38),
    solid(
      "M-31 30Q-34 20-18 20H18Q34 20 31 30Q30 38 0 38T-31 30Z",
      RUBY,
      "ball",
      stroke("M-31 29Q0 37 31 29", GOLD.main, 1.2),
    ),
    solid(
      "M-33-4C-36 18-20 28 0 28S36 18 33-4Z",
      GOLD,
      "round",
      groove("M-34 5Q0 20 34 5M-31 14Q0 29 31 14", GOLD),
      dashed("M-33 9.5Q0 24.5 33 9.5", GOLD.ink, 2.6, "2.6 2.6", 0.6),
    ),
    solid(oval(0, -4, 33, 10), GOLD, "hollow"),
    rod(oval(0, -4, 33, 10), GOLD, 1.8),
    [0, 1, 2].map((i) =>
      stroke(oval(0, -15 - i * 8, 18 + i * 7, 4 + i), ICE.pale, 1.7 - i * 0.3, 0.9 - i * 0.25),
    ),
    rod("M14-3L35-33", WOOD, 5),
    rod("M13-2L20-12", RUBY, 7),
    glint(-22, 4, 6),
  ),
  "cracked-bell": relic(
    "ember",
    "rings",
    turned(
      -12,
      rod(oval(0, -32, 6.5), BRASS, 3.6),
      solid(oval(0, 24, 31, 7), BRASS, "hollow"),
      ball(5, 31, 6.5, IRON),
      solid(
        "M0-29C-15-29-19-18-20-4S-26 14-32 21V25Q0 18 32 25V21C26 14 21 10 20-4S15-29 0-29Z",
        BRASS,
        "round",
        groove("M-18-16Q0-20 18-16M-19-12Q0-16 19-12M-28 15Q0 9 28 15", BRASS),
        glow(-14, 10, 12, JADE.main, 0.6),
        glow(6, 8, 17, FIRE.main, 0.7),
        flat("M1 24L7 11L-2 3L6-6L2-21L10-5L4 2L13 10L11 24Z", BRASS.ink),
        stroke("M6 21L10 10.5L1 2.6L8-5.6", FIRE.light, 1),
      ),
    ),
    stroke("M28-22l5-2l-1-5l6-2M31-9l5 1l2-4M-31-11l-5 0l0-5l-5-1", FIRE.light, 1.6),
  ),
  "whispering-shell": relic(
    "night",
    "waves",
    ground(38, 34),
    moved(
      -8,
      -6,
      1.36,
      range(24).map((i) => {
        // A nautilus: each chamber is a little smaller than the last, and laid over it.
        const scale = Math.exp(-i * 0.075);
        return turned(
          112 - i * 26,
          moved(
            0,
            0,
            scale,
            i === 0 ? solid("M0 0Q14-10 17-36Q34-24 0 0Z", ROSE, "hollow") : [],
            solid("M0 0Q-8-18 0-35.3Q10-38 17-34Q4-18 0 0Z", i % 2 === 0 ? IVORY : COPPER),
          ),
        );
      }),
      ball(0, 0, 4.5, PEARL),
    ),
    stroke("M-2 33q-5 0-8-4M-4 39q-9 0-14-7M-14 41q-8-2-12-9", ICE.pale, 1.8, 0.85),
    glint(-14, -18, 6),
  ),
  "crystal-goblet": relic(
    "dusk",
    "rings",
    ground(39, 24),
    moved(0, -20, 1, hum([29, 36], ROSE.light)),
    solid("M-18 37Q-4 33-2.5 26V4H2.5V26Q4 33 18 37Q0 43-18 37Z", ICE, "round"),
    gem(0, 18, 6.5, ICE),
    glass(
      "M-22-34C-25-10-14 4 0 7C14 4 25-10 22-34Z",
      ICE,
      flat("M-24-21H24V8H-24Z", lit(ROSE, "ball")),
      flat(oval(0, -21, 22, 3.6), ROSE.light),
      stroke("M-22-14L-8 4L0-13L8 4L22-14M-16-2L-11-14L0 6L11-14L16-2", "#fff", 0.8, 0.75),
      flat("M-11-14L-5.5-3L-8 4L-14-5Z", "#fff", 0.4),
    ),
    glass(oval(0, -34, 22, 4), ICE),
    stroke(oval(0, -34, 22, 4), GOLD.light, 1.4),
    shine("M-17-27Q-18-18-15-11"),
    glint(20, -35, 8),
  ),
  "conductors-baton": relic(
    "wine",
    "arch",
    [0, 1, 2, 3, 4].map((i) =>
      stroke(`M-50 ${i * 5 - 14}C-20 ${i * 5 - 44} 10 ${i * 5 + 34} 50 ${i * 5}`, GOLD.light, 0.8, 0.6),
    ),
    beam("M31-33C14-44-12-40-24-30", GOLD, 0.8),
    turned(
      43,
      solid("M-3.2 18L-1.3-46H1.3L3.2 18Z", PEARL, "round"),
      solid("M-3.5 17C-12 36-7 46 0 46S12 36 3.5 17Z", WOOD, "ball"),
      solid(box(-5, 14, 10, 6, 2), GOLD, "round"),
    ),
    note(-20, -10, 1.25, GOLD),
    note(22, 22, 1.4, GOLD),
    glint(31, -33, 10, GOLD.light),
  ),
  "music-box": relic(
    "night",
    "stars",
    ground(39, 40),
    solid("M-27 4L-31-28Q-4-38 23-28L19 4Z", WOOD),
    solid("M-23 1L-26-24Q-4-32 18-24L15 1Z", VIOLET, "hollow"),
    solid("M-27 3H19L27 14H-35Z", JET),
    rod("M-22 8H14", GOLD, 7),
    dashed("M-21 7H14", GOLD.ink, 2, "0.9 2.6"),
    moved(
      -4,
      -12,
      1,
      glow(0, 0, 22, GOLD.light),
      rod("M0 0V16", GOLD, 1.6),
      ball(0, 0, 7, GOLD),
      turned(-18, stroke(oval(0, 0, 17, 6), GOLD.pale, 1), ball(-15, 3, 3, ICE), ball(14, -3, 2.4, ROSE)),
    ),
    rod("M27 25H34V16H39", GOLD, 2.4),
    ball(39, 16, 3, IVORY),
    solid(
      box(-35, 13, 62, 22, 2),
      WOOD,
      "flat",
      stroke(box(-31, 17, 54, 14, 2), GOLD.main, 1.1),
      moved(-4, 24, 1, mirrored(stroke("M6 0q5-6 10 0t7-2", GOLD.light, 1.1))),
    ),
    gem(-4, 24, 5, ICE, 4),
    ball(-30, 37, 3, GOLD),
    ball(22, 37, 3, GOLD),
    note(32, -16, 0.95, ICE),
  ),
};
