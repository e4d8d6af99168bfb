import { range } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import type { Suit } from "@/lib/engine/resonance/cards";
import { sparkle } from "./marks";
import type { Palette } from "./suits";
import {
  CENTRE,
  HEIGHT,
  TURN,
  WIDTH,
  linearGradient,
  placed,
  polar,
  polyline,
  radialGradient,
  stroke,
  tag,
  trim,
  type Point,
} from "./svg";

const CORNER_RADIUS = 18;
const STAR_COUNT = 18;
/** A star any lower would pass for a decimal point in the small print. */
const LOWEST_STAR = 112;

function circlePath([x, y]: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${trim(x - radius)} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

/** Engraving for each suit's dimension, shifted by the card's phase so that no two cards match. */
export const ENGRAVINGS: Record<Suit, (phase: number) => string> = {
  // Time: ripples spreading from the card's moment.
  spades: (phase) =>
    range(20)
      .map((ring) => circlePath(polar(ring * 2.5, phase), 98 + ring * 9))
      .join(""),
  // Feeling: waves.
  hearts: (phase) =>
    range(30)
      .map((row) => {
        const start = trim(-260 + 22 * Math.sin(phase + row * 0.45));
        return `M${start} ${row * 13 - 190}q25-20 50 0${"t50 0".repeat(8)}`;
      })
      .join(""),
  // Excitement: rays.
  diamonds: (phase) =>
    range(64)
      .map((ray) => {
        const angle = phase + (ray * TURN) / 64;
        return polyline([polar(ray % 2 ? 126 : 106, angle), polar(220, angle)]);
      })
      .join(""),
  // Matter: a lattice.
  clubs: (phase) =>
    range(54)
      .map((line) => {
        const angle = ((line % 3) * TURN) / 3;
        const [x, y] = polar((Math.floor(line / 3) - 9 + phase / TURN) * 26, angle);
        const [dx, dy] = polar(230, angle + TURN / 4);
        return polyline([
          [x - dx, y - dy],
          [x + dx, y + dy],
        ]);
      })
      .join(""),
};

function outline(inset: number, paint: Record<string, string | number>): string {
  const size = { width: WIDTH - 2 * inset, height: HEIGHT - 2 * inset };
  return tag("rect", { x: inset, y: inset, ...size, rx: CORNER_RADIUS - inset, ...paint });
}

/** Gradients stand in for glows and blurs: SVG filters would make 52 cards slow to paint. */
export function paints(palette: Palette): string {
  const { ink, deep, mid, main, light, pale, foil } = palette;
  return [
    linearGradient(
      "stock",
      [0.6, 1],
      [
        [0, ink],
        [0.45, deep],
        [1, ink],
      ],
    ),
    linearGradient(
      "rim",
      [1, 1],
      [
        [0, light],
        [0.2, main],
        [0.42, foil],
        [0.5, pale],
        [0.62, main],
        [0.85, mid],
        [1, foil],
      ],
    ),
    linearGradient(
      "film",
      [1, 0.8],
      [
        [0.2, foil, 0],
        [0.42, foil, 0.2],
        [0.5, main, 0.06],
        [0.62, main, 0.24],
        [0.8, foil, 0.03],
        [1, foil, 0.22],
      ],
    ),
    radialGradient("glow", [
      [0, light, 0.75],
      [0.4, main, 0.3],
      [1, main, 0],
    ]),
    radialGradient("well", [
      [0, mid, 0.75],
      [0.6, deep, 0.95],
      [1, ink, 0.95],
    ]),
    radialGradient("shade", [
      [0.45, ink, 0.9],
      [1, ink, 0],
    ]),
    tag("clipPath", { id: "inside" }, outline(4, {})),
  ].join("");
}

function stars(seed: string): string[] {
  const rng = createRng(seed, "stars");
  return range(STAR_COUNT).map(() => {
    const place = polar(110 + 60 * random(rng), TURN * random(rng));
    if (place[1] > LOWEST_STAR) return "";
    return sparkle(place, 1.5 + 4 * random(rng) ** 2, 0.35 + 0.5 * random(rng));
  });
}

/** Card stock, its engraving and stars, and the foil rim. */
export function backdrop(seed: string, engraving: string, palette: Palette): string {
  return [
    outline(0, { fill: "url(#stock)" }),
    outline(0, { fill: "url(#film)" }),
    tag(
      "g",
      { "clip-path": "url(#inside)" },
      placed(CENTRE, 1, stroke(engraving, palette.main, 0.9, 0.24), ...stars(seed)),
    ),
    outline(2.5, { stroke: "url(#rim)", "stroke-width": 5 }),
    outline(6, { stroke: palette.ink, "stroke-width": 2, opacity: 0.8 }),
  ].join("");
}
