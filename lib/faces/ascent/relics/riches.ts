import { range } from "@/lib/engine/core/list";
import { tesseractPath } from "../../marks";
import { stroke } from "../../svg";
import {
  around,
  ball,
  dashed,
  flat,
  gem,
  glint,
  glow,
  groove,
  ground,
  lit,
  moved,
  rod,
  solid,
  transformed,
  turned,
  type Drawing,
} from "../brush";
import {
  BRASS,
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IVORY,
  JADE,
  JET,
  LEAF,
  ROSE,
  RUBY,
  SAPPHIRE,
  SILVER,
  VIOLET,
  WOOD,
} from "../materials";
import { box, oval, spokes, star, wall } from "../outlines";
import { relic, type RelicArt } from "../tile";
import { ivyLeaf } from "./nature";

function coin(x: number, y: number, radius: number, material = GOLD): Drawing {
  return moved(
    x,
    y,
    radius / 8,
    solid(
      oval(0, 0, 8),
      material,
      "flat",
      groove(oval(0, 0, 5.6), material, 0.6),
      flat(star(4, 4, 1.5), material.shade),
    ),
  );
}

const PROFILE = "M2-17C12-22 19-15 18-7L22 0L18 1.5L19 4L17.5 5.5Q19 11 11 10L11 15L16 20H2Z";

/** Relics of luck and money. */
export const RICHES: Record<string, RelicArt> = {
  "lucky-seven": relic(
    "forest",
    "rays",
    glow(0, 0, 42, GOLD.main, 0.6),
    solid("M-27-34H29V-22C12-4 8 14 8 36H-16C-14 14-4-4 8-16H-14V-9H-27Z", GOLD),
    solid(
      "M-23-30H25V-23.5C8-5 4 12 4 32H-11.5C-9 12 2-5 17-20H-18V-13H-23Z",
      RUBY,
      "flat",
      flat("M-30-32H30V-26Q0-22-30-26Z", "#fff", 0.3),
    ),
    moved(
      26,
      20,
      1,
      rod("M0 0Q4 10 0 17", LEAF, 1.6),
      turned(
        20,
        around(4, () => solid("M0 0C-12-8-4-16 0-10C4-16 12-8 0 0Z", LEAF)),
      ),
    ),
    coin(-28, 20, 8),
    glint(-24, -33, 8),
    glint(18, -4, 5),
  ),
  "alms-bowl": relic(
    "night",
    "arch",
    ground(38, 32),
    glow(0, -6, 34, GOLD.main, 0.6),
    solid(box(-14, 30, 28, 8, 2), WOOD, "round"),
    solid(oval(0, 4, 37, 10), WOOD, "hollow"),
    coin(-19, 7, 9, COPPER),
    coin(18, 7, 9, SILVER),
    coin(-6, 3, 9),
    coin(6, 9, 9),
    solid(
      "M-37 4A37 10 0 0 0 37 4C36 24 18 33 0 33S-36 24-37 4Z",
      WOOD,
      "ball",
      groove("M-33 15Q0 29 33 15", WOOD, 0.7),
      stroke("M14 13L10 20L15 24L11 33", GOLD.light, 1.4),
    ),
    rod("M-37 4A37 10 0 0 0 37 4", WOOD, 2),
    stroke("M6-32V-41M12-31V-37M-14-24V-32", GOLD.light, 1, 0.7),
    coin(8, -20, 9),
    coin(-14, -16, 5.5),
    glint(14, -26, 6),
  ),
  "deep-pockets": relic(
    "dawn",
    "lattice",
    solid("M-30-16Q0-34 30-16V0H-30Z", JET, "flat", glow(0, -12, 28, VIOLET.main, 1)),
    glow(0, -20, 30, VIOLET.light, 0.7),
    (
      [
        [-14, -22, -20, ICE],
        [14, -22, 20, JADE],
        [0, -26, 0, ROSE],
      ] as const
    ).map(([x, y, angle, suit]) =>
      moved(x, y, 1, turned(angle, solid(box(-9, -13, 18, 30, 2), IVORY), gem(0, -3, 5.5, suit, 4))),
    ),
    solid(
      "M-31-15Q0-5 31-15L29 23L0 39L-29 23Z",
      SAPPHIRE,
      "flat",
      range(14).map((i) => stroke(`M${i * 8 - 76} 40l56-56`, SAPPHIRE.pale, 0.5, 0.2)),
      dashed("M-26-7Q0 2 26-7L24.5 20L0 33.5L-24.5 20Z", GOLD.light, 1.2, "3 1.8"),
      moved(0, 13, 1, stroke(tesseractPath(13), GOLD.light, 0.7)),
    ),
    ball(-26, -9, 2.8, COPPER),
    ball(26, -9, 2.8, COPPER),
    coin(33, -26, 5),
    glint(-32, -30, 6),
  ),
  "gemini-coin": relic(
    "night",
    "stars",
    solid(oval(3, 2, 36), BRASS, "flat", moved(3, 2, 1, stroke(spokes(72, 30, 37), BRASS.ink, 0.7))),
    moved(
      -1,
      -1,
      1,
      solid(oval(0, 0, 35), GOLD),
      solid(oval(0, 0, 30), GOLD, "hollow", flat(oval(0, 0, 30), GOLD.shade, 0.6)),
      dashed(oval(0, 0, 32.6), GOLD.pale, 1.3, "1.3 2"),
      [GOLD, SILVER].map((metal, i) =>
        transformed(
          `scale(${i * 2.3 - 1.15} 1.15) translate(-1.4 0)`,
          solid(
            PROFILE,
            metal,
            "flat",
            groove("M12-5.5h3.4M17-11Q8-12 7-3Q4-3 5 2M12-16Q6-14 3-8", metal, 0.9),
          ),
        ),
      ),
    ),
    glint(-24, -26, 9),
  ),
  "misers-ledger": relic(
    "ember",
    "lattice",
    ground(38, 40),
    moved(
      -5,
      -1,
      1,
      turned(
        -8,
        solid(box(-24, -30, 52, 66, 3), JADE),
        solid(box(-22, -29, 48, 61, 2), IVORY, "flat", stroke("M24-28V30H-20", IVORY.shade, 0.7)),
        solid(
          box(-27, -35, 50, 63, 3),
          JADE,
          "flat",
          flat(box(-27, -35, 50, 63), JADE.ink, 0.35),
          flat("M-27-35H-18V28H-27Z", lit(WOOD, "round")),
          stroke("M-27-24h9M-27-4h9M-27 16h9" + box(-14, -30, 32, 53), GOLD.main, 1.2),
          flat("M11-35H23V-23ZM11 28H23V16Z", lit(GOLD)),
        ),
        coin(0, -12, 10),
        solid(box(8, 2, 22, 9, 2), WOOD),
        rod("M6 6V3a4 4 0 0 1 8 0V6", SILVER, 1.8),
        solid(box(3, 5, 14, 12, 2), GOLD),
        stroke("M10 9.5v4", GOLD.ink, 2),
      ),
    ),
    [34, 29.5, 25, 20.5].map((y, i) =>
      moved(
        29 + (i % 2),
        0,
        1,
        solid(wall(y, 10, 3.6, 3.4), GOLD, "round"),
        solid(oval(0, y, 10, 3.6), GOLD),
      ),
    ),
    glint(34, 18, 6),
  ),
  "horn-of-plenty": relic(
    "forest",
    "rays",
    ground(37, 40),
    solid(
      "M-10-12C8-8 24-8 26-20C27-28 20-30 16-27C16-40 38-40 39-20C41 8 20 32-10 34Z",
      GOLD,
      "ball",
      groove(
        "M2-10Q16 8 6 32M12-9Q26 4 20 24M21-12Q32-6 32 10M26-19Q34-20 39-12M25-27Q30-32 35-31",
        GOLD,
        1.1,
      ),
    ),
    solid(oval(-12, 11, 16, 23), GOLD, "hollow"),
    rod(oval(-12, 11, 16, 23), GOLD, 3.4),
    ivyLeaf(-28, -3, 0.75, -50),
    ball(-12, 4, 9, FIRE),
    ball(-7, 22, 9, LEAF),
    ball(-25, 19, 10.5, RUBY),
    rod("M-25 11l-1-4", WOOD, 1.4),
    [
      [-36, 30],
      [-29, 31],
      [-22, 32],
      [-33, 36],
      [-26, 37],
    ].map(([x = 0, y = 0]) => ball(x, y, 3.9, VIOLET)),
    coin(-9, 35, 6),
    coin(4, 37, 5),
    glint(18, -6, 6),
  ),
};
