import { at, range } from "@/lib/engine/core/list";
import type { Suit } from "@/lib/engine/resonance/cards";
import { RING_RADIUS, sparkle, tesseractPath } from "./marks";
import { SUIT_PATHS, type Palette } from "./suits";
import { TURN, linearGradient, placed, polar, polyline, stroke, tag, type Point } from "./svg";

/** Defines the suit as a cut gem. Hard gradient stops make the facets, so it needs no clipping. */
export function gemDefinition(suit: Suit, { ink, mid, main, light, pale }: Palette): string {
  const layer = (paint: Record<string, string | number>): string => tag("use", { href: "#suit", ...paint });
  return [
    tag("path", { id: "suit", d: SUIT_PATHS[suit] }),
    linearGradient(
      "body",
      [0, 1],
      [
        [0, pale],
        [0.3, light],
        [0.55, main],
        [1, main],
      ],
    ),
    linearGradient(
      "side",
      [1, 0],
      [
        [0.5, mid, 0],
        [0.5, mid, 0.65],
        [1, mid, 0.3],
      ],
    ),
    linearGradient(
      "cut",
      [1, 1],
      [
        [0.36, "#fff", 0],
        [0.36, "#fff", 0.5],
        [0.5, "#fff", 0.1],
        [0.5, mid, 0],
        [0.66, mid, 0],
        [0.66, mid, 0.5],
      ],
    ),
    tag(
      "g",
      { id: "gem" },
      layer({ stroke: ink, "stroke-width": 12 }),
      layer({ fill: "url(#body)" }),
      layer({ fill: "url(#side)" }),
      layer({ fill: "url(#cut)", stroke: pale, "stroke-width": 2.5 }),
    ),
  ].join("");
}

export function gem(place: Point, size: number): string {
  return placed(
    place,
    size / 100,
    tag("circle", { r: 88, fill: "url(#glow)" }),
    tag("use", { href: "#gem" }),
  );
}

interface Constellation {
  /** Pips on a circle, each joined to the ones `steps` further round. */
  around: number;
  radius: number;
  size: number;
  steps: number[];
  /** The size of a pip in the middle, if there is one. */
  heart?: number;
}

/** For the values 2 to 10. */
const CONSTELLATIONS: Constellation[] = [
  { around: 2, radius: 42, size: 68, steps: [1] },
  { around: 3, radius: 48, size: 60, steps: [1] },
  { around: 4, radius: 54, size: 53, steps: [1, 2] },
  { around: 5, radius: 56, size: 49, steps: [2] },
  { around: 6, radius: 59, size: 45, steps: [2] },
  { around: 6, radius: 63, size: 37, steps: [1, 3], heart: 58 },
  { around: 8, radius: 64, size: 37, steps: [3] },
  { around: 8, radius: 66, size: 34, steps: [2, 4], heart: 54 },
  { around: 9, radius: 67, size: 32, steps: [3, 4], heart: 56 },
];

/** As many gems as the card's value, joined into a star figure. */
export function constellation(value: number, palette: Palette): string {
  const { around, radius, size, steps, heart } = at(CONSTELLATIONS, value - 2);
  const place = (index: number): Point => polar(radius, (index * TURN) / around);
  const lines = range(around)
    .flatMap((index) => steps.map((step) => polyline([place(index), place(index + step)])))
    .join("");
  return [
    tag("circle", { r: radius, stroke: palette.main, "stroke-dasharray": "1 5", opacity: 0.7 }),
    stroke(lines, palette.foil, 6, 0.16),
    stroke(lines, palette.foil, 1.4, 0.9),
    ...range(around).map((index) => gem(place(index), size)),
    heart ? gem([0, 0], heart) : sparkle([0, 0], 10),
  ].join("");
}

/** One great gem, engraved, in a tesseract that breaks out of the ring. */
export function ace(palette: Palette): string {
  const rays = range(8).map((ray) => {
    const angle = (ray * TURN) / 8;
    const tip = polar(ray % 4 === 0 ? 140 : 116, angle);
    return polyline([polar(50, angle - 0.2), tip, polar(50, angle + 0.2)]);
  });
  return [
    tag("path", { d: rays.join(""), fill: palette.foil, opacity: 0.6 }),
    stroke(tesseractPath(RING_RADIUS), palette.light, 1.2, 0.75),
    gem([0, 0], 132),
    placed(
      [0, 0],
      0.84,
      tag("use", { href: "#suit", fill: palette.ink, stroke: palette.foil, "stroke-width": 2.5 }),
    ),
    tag("circle", { r: 30, fill: "url(#glow)" }),
    stroke(tesseractPath(19), palette.pale, 0.9),
    sparkle([-30, -30], 18),
    sparkle([36, 26], 10),
  ].join("");
}
