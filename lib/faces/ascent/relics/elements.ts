import { stroke } from "../../svg";
import {
  ball,
  dashed,
  fade,
  flat,
  gem,
  glass,
  glint,
  glow,
  groove,
  ground,
  lying,
  mirrored,
  moved,
  rod,
  shine,
  solid,
  transformed,
  turned,
  type Drawing,
} from "../brush";
import {
  CLAY,
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IRON,
  IVORY,
  JADE,
  JET,
  ROSE,
  RUBY,
  SAND,
  SAPPHIRE,
  SILVER,
  STONE,
  VIOLET,
  WOOD,
  type Material,
} from "../materials";
import { drop, oval } from "../outlines";
import { relic, type RelicArt } from "../tile";
import { ivyLeaf } from "./nature";

function pebble(x: number, y: number, angle: number, material: Material): Drawing {
  return moved(x, y, 1, turned(angle, solid("M-8 0C-8-7 6-8 8-1S-8 10-8 0Z", material, "ball")));
}

const PEBBLES: readonly (readonly [x: number, y: number, material: Material])[] = [
  [-8, -4, SAND],
  [9, -2, ICE],
  [-17, 7, JADE],
  [0, 7, CLAY],
  [17, 9, IVORY],
  [-14, 19, STONE],
  [2, 18, VIOLET],
  [17, 21, CLAY],
  [-15, 30, RUBY],
  [0, 30, SAND],
  [15, 31, SAPPHIRE],
];

/** Relics of stone, ice and air. */
export const ELEMENTS: Record<string, RelicArt> = {
  "pebble-jar": relic(
    "slate",
    "arch",
    ground(39, 34),
    solid("M-16-38H16L14-25H-14Z", SAND, "round", dashed("M-13-34H13M-10-31H13", SAND.shade, 1, "1.4 4")),
    glass(
      "M-16-27V-21Q-27-18-27-6V29Q-27 38-17 38H17Q27 38 27 29V-6Q27-18 16-21V-27Z",
      ICE,
      PEBBLES.map(([x, y, material], i) => pebble(x, y, (i % 4) * 17 - 25, material)),
    ),
    rod("M-17-27H17", ICE, 3),
    rod("M-17-21.5H17M12-21q7 3 6 10", WOOD, 1.6),
    shine("M-22 16V-5Q-22-12-16-15", 2.6),
  ),
  "amber-drop": relic(
    "forest",
    "lattice",
    glow(0, 12, 44, FIRE.main),
    rod("M-48-40Q-10-32 48-42", WOOD, 9),
    solid(
      drop(0, 15, 25),
      FIRE,
      "ball",
      glow(6, 27, 22, GOLD.light, 1),
      moved(
        0,
        14,
        1,
        turned(
          24,
          mirrored(
            flat("M0-3Q12-14 17-7Q13-1 0-1Q13 0 13 6Q6 8 0 0Z", WOOD.shade, 0.55),
            stroke("M0-7l3-6", WOOD.ink, 0.8),
          ),
          stroke("M0-2V15", WOOD.ink, 2.2),
          flat(oval(0, -3, 2.6, 5), WOOD.ink),
        ),
      ),
      stroke(oval(-13, 26, 1.6) + oval(8, -6, 1.2) + oval(15, 28, 1), GOLD.pale, 0.6),
    ),
    shine("M-19 12Q-19 2-11-8", 3),
    shine("M-8-13L-6-16"),
    glint(17, 29, 6, GOLD.light),
  ),
  "ballast-stone": relic(
    "sea",
    "waves",
    solid("M-50 30H50V50H-50Z", WOOD, "flat", groove("M-50 37H50M-50 44H50M-20 30v7M18 37v7", WOOD, 0.7)),
    ground(35, 42),
    solid(
      "M-37 20L-33-2L-20-17L0-23L20-16L32-3L38 19L28 35L-4 38L-28 34Z",
      STONE,
      "ball",
      flat("M-33-2L-20-17L0-23L6-10L-16 0Z", STONE.pale, 0.45),
      flat("M20-16L32-3L38 19L28 35L18 16L20 0Z", STONE.ink, 0.35),
      flat("M-37 20L-18 24L18 16L28 35L-4 38L-28 34Z", STONE.ink, 0.25),
      groove("M-33 4l8 4l-1 7l5 4M30 2l-6 7l2 5", STONE),
      glow(-24, 32, 18, JADE.shade),
      stroke(oval(-1, 13, 9) + "M-15 13H13", IVORY.light, 2.6, 0.9),
    ),
    [
      [22, 28, 3.4],
      [28, 22, 2.6],
      [15, 32, 2.2],
    ].map(([x = 0, y = 0, r = 1]) => [ball(x, y, r, IVORY), flat(oval(x, y, r / 2.6), IVORY.ink)]),
    solid(oval(0, -17, 9, 4), IRON),
    rod(oval(0, -27, 8), COPPER, 4),
    rod("M3-34Q14-40 20-52", SAND, 4.4),
    dashed("M3-34Q14-40 20-52", SAND.ink, 4, "0.7 2.8", 0.55),
  ),
  stalactite: relic(
    "dusk",
    "rays",
    flat("M-46-44L-38 6L-30-30L-22-8L-16-44H14L20-4L27-30L38 10L46-44Z", ICE.ink, 0.7),
    glow(0, 22, 34, ICE.main),
    (
      [
        [-27, -42, 0.66],
        [26, -42, 0.78],
        [-2, -40, 1.1],
      ] as const
    ).map(([x, y, size]) =>
      moved(
        x,
        y,
        size,
        solid(
          "M-18 0C-12 8-14 14-10 19S-9 29-6 34S-4 46-1 54Q1 57 2 53C4 46 3 40 6 35S7 24 10 18S11 6 18 0Z",
          SILVER,
          "round",
          groove("M-8 4Q-7 16-4 22M3 6Q5 16 2 28M-2 30L0 44M9 5L8 13", SILVER, 0.7),
          glow(0, 52, 30, ICE.main, 0.9),
        ),
      ),
    ),
    solid("M-50-50H50V-36L38-32L28-37L14-33L-2-38L-18-33L-30-37L-50-31Z", IRON),
    gem(-17, -35, 4.4, VIOLET, 4),
    gem(14, -34, 3.4, VIOLET, 4),
    lying(
      40,
      0.2,
      flat(oval(0, 0, 40), ICE.shade, 0.7),
      [10, 20, 32].map((r) => stroke(oval(0, 0, r), ICE.light, 2.4)),
    ),
    solid("M-44 50Q-38 36-36 22Q-34 17-32 23Q-30 38-22 50Z", IRON, "round"),
    solid("M24 50Q30 40 32 30Q34 26 35 31Q37 42 43 50Z", IRON, "round"),
    solid(drop(-1, 32, 4), ICE, "ball"),
    glint(-1, 20, 6),
  ),
  "four-winds": relic(
    "slate",
    "hills",
    (
      [
        [-2, -19, GOLD, 1],
        [4, 1, ICE, -1],
        [-8, 20, ROSE, 1],
        [8, 36, JADE, -1],
      ] as const
    ).map(([x, y, wind, heading]) =>
      transformed(
        `translate(${x} ${y}) scale(${heading * 0.95} 0.95)`,
        glow(20, -10, 24, wind.main, 0.5),
        stroke("M-34-8Q-22-12-12-8", wind.pale, 1.4, 0.8),
        solid(
          "M-42 0C-22-8-4 2 18-2C30-4 30-16 22-16C17-16 16-11 20-9C10-6 8-22 22-22C40-22 40 3 19 5C-2 8-20-4-42 0Z",
          wind,
        ),
      ),
    ),
    ivyLeaf(-26, -35, 0.4, 50),
    glint(36, 15, 5),
  ),
  "frozen-comet": relic(
    "night",
    "stars",
    flat("M-33 1L34-48L48-48L48-30L0 33Z", fade(1, 0, [0, ICE.main, 0.7], [1, VIOLET.main, 0.1])),
    moved(
      -14,
      14,
      1,
      turned(
        45,
        (
          [
            [-14, 46, -9],
            [14, 50, 9],
            [-7, 58, -4],
            [7, 42, 4],
            [0, 78, 0],
          ] as const
        ).map(([x, length, lean]) =>
          moved(
            x,
            0,
            1,
            turned(
              lean,
              solid(
                `M-7 0L-5 ${-length * 0.6}L0 ${-length}L5 ${-length * 0.6}L7 0Z`,
                ICE,
                "flat",
                flat(`M0 0V${-length}H9V0Z`, SAPPHIRE.main, 0.55),
              ),
            ),
          ),
        ),
        glow(0, 0, 38, ICE.light),
        solid(
          "M-4-20L13-16L22-2L17 15L1 23L-16 17L-22 0L-16-14Z",
          ICE,
          "ball",
          flat("M-4-20L-7-5L-22 0L-16-14Z", "#fff", 0.7),
          flat("M13-16L9-3L22-2ZM9-3L5 11L17 15L22-2Z", SAPPHIRE.main, 0.5),
          flat("M5 11L1 23L-16 17L-9 9Z", SAPPHIRE.shade, 0.45),
          stroke(
            "M-7-5L9-3L5 11L-9 9ZM-7-5L-4-20M9-3L13-16M5 11L17 15M-9 9L-16 17M-9 9L-22 0",
            "#fff",
            0.8,
            0.8,
          ),
        ),
      ),
    ),
    gem(21, 22, 4, ICE, 4),
    gem(-22, -25, 3.4, ICE, 4),
    gem(34, 8, 2.6, ICE, 4),
    glint(-24, 3, 10),
    glint(28, -30, 6),
  ),
  "black-pearl": relic(
    "wine",
    "rays",
    ground(40, 28),
    glow(0, -8, 48, VIOLET.light, 1),
    solid("M-19 39Q-6 35-5 22H5Q6 35 19 39Z", GOLD, "round"),
    stroke(oval(0, -8, 27.5), ROSE.pale, 2.4, 0.9),
    solid(
      oval(0, -8, 26),
      JET,
      "ball",
      glow(17, 9, 20, JADE.main, 0.65),
      glow(-14, 14, 17, ROSE.main, 0.5),
      glow(23, -20, 14, VIOLET.main),
      flat(oval(-8, -19, 5, 3.6), "#fff", 0.9),
    ),
    mirrored(solid("M2 27C20 26 32 12 27-4C25 8 16 16 2 18Z", GOLD)),
    solid("M0 8Q10 20 0 29Q-10 20 0 8Z", GOLD),
    gem(0, 21, 3, RUBY, 4),
    glint(19, -27, 9),
  ),
};
