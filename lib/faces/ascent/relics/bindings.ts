import { range } from "@/lib/engine/core/list";
import { stroke, trim } from "../../svg";
import {
  ball,
  beam,
  dashed,
  flat,
  glint,
  glow,
  lit,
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
  COPPER,
  FIRE,
  GOLD,
  ICE,
  IRON,
  IVORY,
  JADE,
  SILVER,
  VIOLET,
  WOOD,
  type Material,
} from "../materials";
import { box, oval } from "../outlines";
import { relic, type RelicArt } from "../tile";

function link(x: number, y: number, angle: number, material: Material): Drawing {
  return moved(x, y, 1, turned(angle, rod(box(-6, -10, 12, 20, 6), material, 3.8)));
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

/** Relics of thread, wire and chain. */
export const BINDINGS: Record<string, RelicArt> = {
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
};
