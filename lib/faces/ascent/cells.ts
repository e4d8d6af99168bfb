import { placeOf, type CellId } from "@/lib/engine/resonance/ascent/cells";
import { PALETTES, type Palette } from "../suits";
import { stroke } from "../svg";
import { ball, flat, glint, glow, moved, ridgedStar, rod, solid, turned, type Drawing } from "./brush";
import { PEARL, SILVER, type Material } from "./materials";
import { drop, oval } from "./outlines";

const CUBE = "M0-46L40-23V23L0 46L-40 23V-23Z";

function materialOf({ ink, mid, main, light, pale }: Palette): Material {
  return { ink, shade: mid, main, light, pale };
}

/** A cube seen from a corner. The Ace's end of an axis is dark, and the King's end is lit from within. */
function cube(material: Material, isLit: boolean, sign: Drawing): Drawing {
  return [
    stroke(CUBE, material.ink, 7.5),
    flat(CUBE, material.ink),
    flat("M0-46L40-23L0 0L-40-23Z", material.shade, isLit ? 0.9 : 0.42),
    flat("M-40-23L0 0V46L-40 23Z", material.shade, isLit ? 0.6 : 0.22),
    flat("M40-23L0 0V46L40 23Z", material.shade, isLit ? 0.3 : 0.08),
    stroke("M-40-23L0 0L40-23M0 0V46", material.light, 1, 0.35),
    glow(0, 0, 38, material.main, isLit ? 0.6 : 0.2),
    rod(CUBE, material, 4),
    sign,
  ];
}

const SIGNS: Record<CellId, (material: Material) => Drawing> = {
  past: (material) => [
    rod("M-21-9A23 23 0 1 1-19 13", material, 5.5),
    solid("M-30-19L-10-10L-27 3Z", material),
    rod("M0-13V1L10 7", PEARL, 4.4),
  ],
  future: (material) => [
    solid("M-25-19H-13L3 0L-13 19H-25L-9 0Z", material),
    solid("M-4-23H9L29 0L9 23H-4L15 0Z", PEARL),
    glint(27, 0, 8),
  ],
  negative: (material) => [
    solid("M6-27A27 27 0 1 0 24 14A22 22 0 0 1 6-27Z", material),
    rod("M5-5H23", PEARL, 6),
  ],
  positive: (material) => [
    turned(22.5, ridgedStar(8, 33, 19, material)),
    ball(0, 0, 19, material),
    rod("M-11 0H11M0-11V11", PEARL, 6.5),
  ],
  calm: (material) => [
    solid(drop(0, -9, 9), PEARL, "ball"),
    rod("M-27 7q7-6 13.5 0t13.5 0t13.5 0t13.5 0", material, 4.4),
    rod("M-18 20q6 5 12 0t12 0t12 0", material, 4.4),
  ],
  excited: (material) => [
    stroke("M-26-14l7 4M26 14l-7-4M-22 19l6-5M22-19l-6 5", material.pale, 3),
    solid("M10-33L-18 5H-3L-10 33L18-7H3Z", { ...material, main: material.pale, shade: material.main }),
  ],
  abstract: (material) => [
    stroke(oval(0, 1, 12.5), material.light, 2.4),
    rod("M0-25L23 14H-23Z", material, 3.2),
    ball(0, -25, 6, PEARL),
    ball(23, 14, 6, PEARL),
    ball(-23, 14, 6, PEARL),
  ],
  concrete: (material) =>
    (
      [
        [-12.5, 9],
        [12.5, 9],
        [0, -12],
      ] as const
    ).map(([x, y]) =>
      moved(
        x,
        y,
        0.31,
        stroke(CUBE, material.ink, 9),
        flat(CUBE, material.main),
        flat("M0-46L40-23L0 0L-40-23Z", material.pale),
        flat("M40-23L0 0V46L40 23Z", material.shade),
      ),
    ),
};

export function cellEmblem(cell: CellId): Drawing {
  const { suit, end } = placeOf(cell);
  const material = materialOf(PALETTES[suit]);
  return cube(material, end === 1, SIGNS[cell](material));
}

export const PLAIN_CELL = cube(SILVER, false, ridgedStar(4, 24, 9, SILVER));
