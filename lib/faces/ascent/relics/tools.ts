import { range } from "@/lib/engine/core/list";
import { stroke, trim } from "../../svg";
import {
  around,
  ball,
  beam,
  dashed,
  fade,
  flat,
  gem,
  glint,
  glow,
  groove,
  ground,
  lit,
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
  BRASS,
  CLAY,
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IRON,
  IVORY,
  JADE,
  LEAF,
  PEARL,
  RUBY,
  SAND,
  SAPPHIRE,
  SILVER,
  STONE,
  VIOLET,
  WOOD,
  type Material,
} from "../materials";
import { box, drop, oval, spiral, spokes, wall } from "../outlines";
import { relic, type RelicArt } from "../tile";
import { ivyLeaf } from "./nature";

function link(x: number, y: number, angle: number, material: Material): Drawing {
  return moved(x, y, 1, turned(angle, rod(box(-6, -10, 12, 20, 6), material, 3.8)));
}

function key(material: Material, stone: Material): Drawing {
  return [
    solid("M2 22H14V27H9V31H14V37H2Z", material),
    rod("M0-16V38", material, 4.6),
    [oval(-7, -26, 6), oval(7, -26, 6), oval(0, -36, 6)].map((d) => rod(d, material, 3.4)),
    solid(box(-5, -17, 10, 4.5, 2), material, "round"),
    gem(0, -28, 4.4, stone),
  ];
}

/** Each crossing of a plait is one bight, laid over the one before from the other side. */
function plait(): Drawing {
  return range(9).map((i) =>
    transformed(
      `translate(0 ${trim(24 - i * 7.2)}) scale(${i % 2 === 0 ? 1 : -1} 1)`,
      solid("M8-14C18-8 15 2 6 6L-4 10C-7 4-4-1 0-4Z", COPPER, "round", shine("M10-9Q11-2 2 2", 1.6)),
    ),
  );
}

/** Relics from a workshop, a ship or a road. */
export const TOOLS: Record<string, RelicArt> = {
  "weavers-shuttle": relic(
    "night",
    "lattice",
    range(11).map((i) => stroke(`M${i * 8 - 40}-48V48`, ICE.light, 0.7, 0.4)),
    range(4).map((i) =>
      dashed(`M${-48 + (i % 2) * 8} ${31 + i * 4}H48`, i % 2 === 0 ? ICE.main : VIOLET.light, 3, "12 4", 0.8),
    ),
    turned(
      -38,
      solid(
        "M-50 0Q-28-15 0-15T50 0Q28 15 0 15T-50 0Z",
        WOOD,
        "flat",
        mirrored(flat("M38-10H52V10H38Q41 0 38-10Z", lit(GOLD)), flat("M29 0l3-3l3 3l-3 3Z", IVORY.main)),
      ),
      solid(box(-25, -9, 50, 18, 8), WOOD, "hollow"),
      rod("M-24 0H24", BRASS, 2),
      range(9).map((i) => rod(`M${i * 4 - 17}-5.5l2 11`, ICE, 3)),
    ),
    beam("M4 5C14 24 38 4 34 20S10 26-4 31", ICE, 1),
    glint(36, -29, 7),
  ),
  cornerstone: relic(
    "forest",
    "tesseract",
    ground(35, 42),
    solid(
      "M0-35L34-20V20L0 38L-34 20V-20Z",
      STONE,
      "flat",
      flat("M0-35L34-20L0-4L-34-20Z", lit(IVORY)),
      flat("M0-4L34-20V20L0 38Z", STONE.ink, 0.5),
      stroke("M-34-20L0-4L34-20M0-4V38", STONE.pale, 1.2, 0.8),
      groove("M12-29l-3 6l5 3l-2 4M34 4l-8 7l1 6l-5 4M22-2l-9 4", STONE, 0.8),
      glow(-28, 24, 14, LEAF.shade),
      glow(14, 34, 14, LEAF.shade),
    ),
    transformed(
      "translate(-17 8) skewY(26)",
      glow(0, 0, 19, JADE.main),
      beam("M0-13L11 0L0 13L-11 0ZM0-4L3.5 0L0 4L-3.5 0Z", JADE, 1.1),
    ),
    solid("M0-11L9-8.2V1L0 8L-9 1V-8.2Z", GOLD, "flat", stroke("M-9-8L0-4L9-8M0-4V8", GOLD.pale, 0.9)),
  ),
  "copper-braid": relic(
    "sea",
    "lattice",
    turned(
      43,
      ["M-4 28Q-6 37-12 41", "M0 28V45", "M4 28Q6 37 12 41", "M-4-36L-9-44", "M0-36V-47", "M4-36L9-44"].map(
        (d) => rod(d, COPPER, 3.6),
      ),
      plait(),
      solid(box(-10, 25, 20, 7, 2), JADE, "round"),
      solid(box(-11, -44, 25, 9, 2), JADE, "round"),
    ),
    glint(-3, -13, 6),
    glint(-31, 31, 5, ICE.main),
  ),
  "anchor-chain": relic(
    "sea",
    "waves",
    link(16, -33, 100, BRASS),
    link(34, -15, 165, BRASS),
    rod("M23-32Q30-30 32-22", BRASS, 3.8),
    link(36, 12, 180, BRASS),
    rod("M36-8V5M36 19V32", BRASS, 3.8),
    moved(
      -7,
      2,
      0.94,
      turned(
        12,
        rod(oval(0, -34, 7), SILVER, 4),
        solid(
          "M-4-27H4V26Q17 25 22 13L16 12L29-1L32 17L27 15Q20 34 0 40Q-20 34-27 15L-32 17L-29-1L-16 12L-22 13Q-17 25-4 26Z",
          SILVER,
        ),
        rod("M-17-18H17", WOOD, 6),
        ball(-19, -18, 4, BRASS),
        ball(19, -18, 4, BRASS),
        solid(box(-5, -23, 10, 10, 2), BRASS),
      ),
    ),
    glint(-33, -4, 6),
  ),
  "twin-keys": relic(
    "wine",
    "lattice",
    turned(-36, transformed("scale(-1 1)", key(SILVER, SAPPHIRE))),
    turned(36, key(GOLD, RUBY)),
    glint(0, -2, 6),
  ),
  "brass-hinge": relic(
    "forest",
    "dial",
    ground(40, 36),
    [1, -1].map((side) =>
      transformed(
        `scale(${side} 1) skewY(-12)`,
        solid(
          "M3-25H24Q35-25 33-13Q30-6 39 3Q30 12 33 19Q35 31 24 31H3Z",
          side === 1 ? BRASS : GOLD,
          "flat",
          groove("M11-8Q24-6 17 3Q24 12 11 14", BRASS, 0.8),
        ),
        [
          [23, -16],
          [29, 3],
          [23, 22],
        ].map(([x = 0, y = 0]) => [
          ball(x, y, 3.6, SILVER),
          stroke(`M${x - 2} ${y + 1.5}l4-3`, SILVER.ink, 1),
        ]),
      ),
    ),
    ball(0, -33, 5, GOLD),
    ball(0, 36, 5, GOLD),
    range(5).map((i) => solid(box(-6.5, i * 12 - 28.5, 13, 12, 2), GOLD, "round")),
    glint(-3, -22, 6),
  ),
  whetstone: relic(
    "ember",
    "rays",
    ground(37, 42),
    solid(
      "M-41 18L12 2L41 16V25L-12 41L-41 27Z",
      WOOD,
      "flat",
      groove("M-41 18L-12 32L41 16M-12 32V41", WOOD),
    ),
    solid(
      "M-35 8L12-6L35 5V15L-12 29L-35 18Z",
      JADE,
      "flat",
      flat("M-35 8L12-6L35 5L-12 19Z", lit(STONE)),
      flat("M-12 19L35 5V15L-12 29Z", JADE.ink, 0.4),
      stroke("M-35 8L-12 19L35 5", STONE.pale, 1),
    ),
    moved(
      4,
      -12,
      1,
      turned(
        -32,
        solid(
          "M18-8H-20Q-34-6-42 0Q-26 11 18 7Z",
          SILVER,
          "flat",
          flat("M-42 0Q-24 5 18 2V9H-42Z", "#fff", 0.75),
        ),
        rod("M22-2H38", WOOD, 9),
        rod("M19-11V9", GOLD, 4),
        ball(40, -2, 4.6, GOLD),
      ),
    ),
    glow(-14, 3, 22, FIRE.main),
    beam("M-20-6L-27-17M-25-1L-38-8M-14-11L-15-24", FIRE, 0.9),
    glint(-15, 4, 9, FIRE.light),
    glint(-31, -24, 3.5, FIRE.light),
  ),
  "jacobs-ladder": relic(
    "night",
    "rays",
    flat("M-4-50H22L40 50H-44Z", fade(0, 1, [0, GOLD.pale, 0.7], [1, GOLD.main, 0])),
    glow(8, -36, 30, GOLD.pale, 1),
    [
      [-20, 14, 25],
      [-15, 15, 8],
      [-10, 16, -7],
      [-6, 17, -20],
    ].map(([from, to, y], i) => rod(`M${from} ${y}H${to}`, GOLD, 4.6 - i * 0.5)),
    solid("M-29 40L-2-36H1L-22 40Z", GOLD),
    solid("M10 40L16-36H19L17 40Z", GOLD),
    [
      [-27, 40, 1.1],
      [27, 40, 1],
      [-17, -31, 0.65],
      [31, -27, 0.6],
    ].map(([x = 0, y = 0, size = 1]) =>
      moved(x, y, size, solid("M-18 6A7 7 0 0 1-14-6A10 10 0 0 1 5-9A8 8 0 0 1 15-3A5 5 0 0 1 17 6Z", PEARL)),
    ),
    glint(8, -35, 10),
  ),
  "potters-wheel": relic(
    "sea",
    "arch",
    ground(41, 30),
    solid("M-7 24H7V33L20 37V41H-20V37L-7 33Z", IRON, "round"),
    solid(wall(17, 36, 10, 6), WOOD, "round"),
    solid(oval(0, 17, 36, 10), STONE, "flat", groove(oval(0, 17, 28, 7), STONE, 0.6)),
    solid(
      "M-13-33Q-6-26-10-20C-30-10-24 8-12 17Q0 22 12 17C24 8 30-10 10-20Q6-26 13-33Z",
      CLAY,
      "ball",
      groove("M-18-14Q0-9 18-14M-21 7Q0 13 21 7M-16 13Q0 18 16 13", CLAY, 0.6),
      stroke("M-25-4Q0 3 25-4", IVORY.main, 5.5),
      dashed("M-25-4Q0 3 25-4", SAPPHIRE.shade, 2.6, "3 2.4"),
    ),
    solid(oval(0, -33, 13, 3.6), CLAY, "hollow"),
    rod(oval(0, -33, 13, 3.6), CLAY, 1.6),
    mirrored(stroke("M29-14Q42-8 30-1M35 5Q44 9 41 14", ICE.pale, 1.4, 0.8)),
  ),
  "beggars-staff": relic(
    "dusk",
    "hills",
    glow(-26, -26, 20, IVORY.light),
    flat("M-24-36A10 10 0 1 0-16-22A9 9 0 0 1-24-36Z", IVORY.light),
    rod("M-19 41L-12 20L-9 15L-3-6C0-16-6-22-2-32C3-42 20-40 21-29C21-22 12-21 11-27", WOOD, 6.4),
    groove("M-15 29l1-5M-9 13l1-3M-3-20l-1-5", WOOD),
    [0, 1, 2].map((i) => rod(`M${-9 + i} ${2 - i * 3.6}l8 1.4`, IVORY, 2.8)),
    rod("M0-6Q12-8 18 4", IVORY, 1.2),
    solid(
      "M17 6L10-2L18 0L26-3L22 6C40 14 38 32 20 32S0 15 17 6Z",
      RUBY,
      "ball",
      [
        [12, 18],
        [22, 14],
        [29, 22],
        [19, 26],
      ].map(([x = 0, y = 0]) => flat(oval(x, y, 2), IVORY.light)),
    ),
    rod("M16 6H23", IVORY, 1.8),
    ivyLeaf(-12, -14, 0.4, -60),
  ),
  "shattered-chain": relic(
    "ember",
    "rays",
    glow(0, 0, 32, FIRE.light),
    turned(
      48,
      [0, 180].map((angle) =>
        turned(
          angle,
          moved(0, -50, 1.35, link(0, 0, 0, SILVER)),
          rod("M-9-9V-20A9 9 0 0 1 9-20V-14", SILVER, 5.6),
          rod("M0-25V-41", IRON, 6),
          glow(-9, -7, 7, FIRE.main, 1),
          glow(9, -12, 7, FIRE.main, 1),
          solid("M15-4L22-8L25-2L18 1Z", SILVER),
          solid("M26 7L32 6L30 12Z", SILVER),
          beam("M13 5L20 8M14-12L22-20", FIRE, 0.7),
        ),
      ),
    ),
    glint(0, 0, 13, FIRE.light),
  ),
  "spinning-top": relic(
    "dusk",
    "rings",
    lying(36, 0.22, moved(-8, 0, 1, stroke(spiral(2.5, 3, 32), VIOLET.pale, 2.4, 0.6))),
    turned(
      14,
      solid("M-4 27H4L0 37Z", SILVER),
      solid(
        "M-32-7C-32 10-10 16-3 30H3C10 16 32 10 32-7Z",
        RUBY,
        "round",
        stroke("M-32 0Q0 18 32 0", IVORY.light, 4.5),
        stroke("M-16 16Q0 23 16 16", GOLD.main, 3),
      ),
      solid(
        oval(0, -8, 32, 12),
        GOLD,
        "flat",
        lying(
          -8,
          0.375,
          around(6, (i) =>
            flat("M0 0Q-14-10-10-26A28 28 0 0 1 10-26Q-2-14 0 0Z", i % 2 === 0 ? SAPPHIRE.main : RUBY.main),
          ),
        ),
      ),
      solid("M-3.5-32H3.5V-9Q0-6-3.5-9Z", WOOD, "round"),
      ball(0, -33, 5.5, GOLD),
      mirrored(stroke("M34-17Q45-7 37 4M30 14Q28 19 21 22", "#fff", 1.5, 0.7)),
    ),
  ),
  "wine-cellar": relic(
    "wine",
    "arch",
    moved(
      0,
      -4,
      1,
      stroke("M-39 46V0A39 39 0 0 1 39 0V46", STONE.ink, 10),
      dashed("M-39 46V0A39 39 0 0 1 39 0V46", STONE.shade, 8, "11 1.4"),
    ),
    ground(39, 40),
    moved(
      -8,
      7,
      1,
      solid("M-24 33L-18 20H18L24 33Z", WOOD),
      solid(oval(0, 0, 29), WOOD, "flat", groove(spokes(16, 22, 29), WOOD, 0.7)),
      solid(
        oval(0, 0, 23),
        SAND,
        "flat",
        flat(oval(0, 0, 23), WOOD.main, 0.6),
        groove("M-14-23V23M-5-23V23M5-23V23M14-23V23", WOOD, 0.8),
      ),
      rod(oval(0, 0, 28), IRON, 2.6),
      [
        [-5, -13],
        [0, -14],
        [5, -13],
        [-2.5, -9],
        [2.5, -9],
        [0, -5],
      ].map(([x = 0, y = 0]) => ball(x, y, 2.8, VIOLET)),
      ball(0, 8, 5, GOLD),
      rod("M0 8V15M-5 3H5", GOLD, 3),
      solid(drop(0, 24, 2.6), RUBY, "ball"),
    ),
    solid(
      "M23-16H30V-3Q36 1 36 9V36Q36 39 33 39H20Q17 39 17 36V9Q17 1 23-3Z",
      JADE,
      "round",
      flat("M17 14H36V30H17Z", lit(IVORY, "round")),
      flat(oval(26.5, 22, 3.6), RUBY.shade),
    ),
    solid(box(22, -19, 9, 9, 1.5), RUBY, "round"),
  ),
};
