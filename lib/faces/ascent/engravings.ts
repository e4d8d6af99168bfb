import { range } from "@/lib/engine/core/list";
import { polar, stroke, TURN } from "../svg";
import {
  ball,
  dashed,
  flat,
  gem,
  glint,
  glow,
  lit,
  moved,
  ridgedStar,
  rod,
  solid,
  turned,
  type Drawing,
} from "./brush";
import {
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IVORY,
  JADE,
  PEARL,
  ROSE,
  RUBY,
  SAPPHIRE,
  SILVER,
  SPECTRUM,
  VIOLET,
  type Material,
} from "./materials";
import { box, cog, oval, polygon, star } from "./outlines";

/** Marks are seen at a few millimetres, so each has its own outline and colour as well as its own sign. */
function badge(outline: string, material: Material, ...sign: Drawing[]): Drawing {
  return [
    stroke(outline, "#05060f", 8),
    solid(outline, material),
    moved(0, 0, 0.82, flat(outline, material.ink, 0.86), stroke(outline, material.light, 1.2, 0.6)),
    glow(0, 0, 36, material.main, 0.5),
    sign,
  ];
}

function regular(sides: number, radius: number, turn = 0): string {
  return polygon(range(sides).map((side) => polar(radius, ((side + turn) * TURN) / sides)));
}

export const ENGRAVING_MARKS: Record<string, Drawing> = {
  dense: badge(
    box(-42, -42, 84, 84, 10),
    SAPPHIRE,
    rod(oval(0, -18, 8), SILVER, 5),
    solid(
      "M-17-11H17L27 26H-27Z",
      SILVER,
      "flat",
      flat("M9-11H17L27 26H15Z", SILVER.shade, 0.7),
      gem(-1, 8, 9, SAPPHIRE, 4),
    ),
  ),
  bright: badge(
    star(12, 46, 39),
    RUBY,
    ridgedStar(8, 34, 16, FIRE),
    ball(0, 0, 14, GOLD),
    glow(0, 0, 20, "#fff", 0.9),
  ),
  prismatic: badge(
    "M0-45L45 0L0 45L-45 0Z",
    PEARL,
    SPECTRUM.map((colour, i) => turned(i * 60, flat("M0 0L0-29L25.1-14.5Z", lit(colour)))),
    stroke(regular(6, 29), "#fff", 2.4),
    glint(0, 0, 18),
  ),
  patient: badge(
    box(-36, -45, 72, 90, 30),
    COPPER,
    solid(
      "M-17-24H17Q17-8 4 0Q17 8 17 24H-17Q-17 8-4 0Q-17-8-17-24Z",
      IVORY,
      "flat",
      flat("M-12-13H12L0 0ZM-17 24L0 9L17 24Z", FIRE.main),
    ),
    rod("M-18-25H18M-18 25H18", GOLD, 5),
  ),
  gilded: badge(
    oval(0, 0, 44),
    GOLD,
    solid(oval(0, 0, 31), GOLD, "ball", dashed(oval(0, 0, 27), GOLD.shade, 2.4, "2.4 3")),
    solid(box(-10, -10, 20, 20, 2), GOLD, "hollow"),
    glint(-20, -22, 15),
  ),
  watchful: badge(
    "M-46 0Q-28-38 0-38T46 0Q28 38 0 38T-46 0Z",
    VIOLET,
    solid("M-33 0Q0-38 33 0Q0 38-33 0Z", PEARL),
    ball(0, 0, 16, VIOLET),
    flat(oval(0, 0, 7.5), VIOLET.ink),
    flat(oval(-5, -6, 3.4), "#fff"),
  ),
  anchored: badge(
    "M0-45L40-35V4Q38 32 0 46Q-38 32-40 4V-35Z",
    ICE,
    rod("M0-16V27M-13-8H13M-22 8Q-18 26 0 27Q18 26 22 8" + oval(0, -23, 6), PEARL, 6),
  ),
  returning: badge(
    regular(8, 48, 0.5),
    JADE,
    rod("M-14-14H6A18 18 0 0 1 6 22H-14", JADE, 10),
    solid("M-31-14L-9-31V3Z", JADE),
  ),
  pivot: badge(
    cog(8, 46, 39),
    ROSE,
    [0, 180].map((angle) =>
      turned(angle, rod("M-23 4A23 23 0 0 1 6-22", PEARL, 6.5), solid("M5-33L23-17L1-11Z", PEARL)),
    ),
    ball(0, 0, 9, ROSE),
  ),
};

export const PLAIN_ENGRAVING = badge(oval(0, 0, 44), SILVER, ridgedStar(4, 30, 11, SILVER));
