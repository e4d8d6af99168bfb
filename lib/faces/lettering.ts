import { placed, tag } from "./svg";

const GLYPH_HEIGHT = 32;
const GLYPH_WIDTH = 20;
const TRACKING = 9;
const SPACE_WIDTH = 13;

/** Centre lines on a 20 × 32 grid. Stroking them needs no font, so a face looks the same everywhere. */
const GLYPHS: Record<string, string> = {
  "0": "M0 9a8 9 0 0 1 16 0v14a8 9 0 0 1-16 0z",
  "1": "M0 4L5 0V32",
  "2": "M1 8C1-2.5 19-2.5 19 8.5C19 17 4 21 1 32H20",
  "3": "M2 0H18L9 12.5C23 11.5 23 32 10 32C6 32 2.5 30.5 1 27.5",
  "4": "M15 32V0L-1 23H21",
  "5": "M18 0H4L2.5 14.5C9 9.5 19.5 12 19.5 21.5C19.5 33 5 35 1 27.5",
  "6": "M13 0L2 17.3M.5 22.5a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0",
  "7": "M0 0H20L7 32",
  "8": "M10 14a7.5 7 0 1 1 .01 0M10 14a9.5 9 0 1 0 .01 0",
  "9": "M7 32L18 14.7M.5 9.5a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0",
  A: "M-1 32L10 0L21 32M3 23H17",
  J: "M8 0H18V23a8.5 9 0 0 1-17 0",
  Q: "M-1 11a11 11 0 0 1 22 0v9a11 11 0 0 1-22 0zM12 23L22 34",
  K: "M1 0V32M19 0L1 20M8 13L20 32",
  ".": "M1 31v1",
  "+": "M1 17H19M10 8V26",
  "-": "M1 17H19",
  Δ: "M-2 32L10 0L22 32z",
  Ω: "M-2 32H6V26C-8 19-1 0 10 0S28 19 14 26V32H22",
  θ: "M1 16a9 16 0 1 0 18 0a9 16 0 1 0-18 0H19",
  z: "M2 11H18L2 32H18",
};
const NARROW: Record<string, number> = { "0": 16, "1": 5, ".": 2 };

interface Lettering {
  glyphs: { path: string; x: number }[];
  width: number;
}

function letter(text: string): Lettering {
  let x = 0;
  const glyphs = [...text].flatMap((character) => {
    if (character === " ") {
      x += SPACE_WIDTH;
      return [];
    }
    const path = GLYPHS[character];
    if (path === undefined) throw new RangeError(`No glyph for "${character}"`);
    const glyph = { path, x };
    x += (NARROW[character] ?? GLYPH_WIDTH) + TRACKING;
    return [glyph];
  });
  return { glyphs, width: x - TRACKING };
}

interface TextStyle {
  x: number;
  y: number;
  height: number;
  colour: string;
  /** Stroke width, in grid units. */
  weight: number;
  /** The share of the text that lies left of `x`. */
  anchor?: number;
}

export function text(words: string, { x, y, height, colour, weight, anchor = 0.5 }: TextStyle): string {
  const { glyphs, width } = letter(words);
  const scale = height / GLYPH_HEIGHT;
  const paths = glyphs.map((glyph) => tag("path", { d: glyph.path, transform: `translate(${glyph.x})` }));
  return placed(
    [x - width * scale * anchor, y],
    scale,
    tag("g", { stroke: colour, "stroke-width": weight }, ...paths),
  );
}
