import { at, range } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import type { Suit } from "@/lib/engine/resonance/cards";
import { ENGRAVINGS } from "../backdrop";
import { sparkle } from "../marks";
import { linearGradient, placed, polar, polyline, radialGradient, stroke, tag, trim, TURN } from "../svg";

/**
 * Facets, back to front, one to a line: a paint, then a polygon's points or `o x y radius` for a disc. A paint is a
 * material with a `+` for each tone lighter or a `-` for each tone darker. A facet is on the right half and is
 * mirrored, unless `!` leads it. The eyes are at y = -18, the chin at 27, and the picture ends at x = 92 and y = 76.
 */
export type Part = string;

export interface Sitter {
  colours: readonly [skin: string, hair: string, cloth: string, trim: string, glow: string];
  /** Whose engraving is behind them. */
  backdrop: Suit;
  parts: readonly Part[];
}

const FRAME = { left: -92, top: -108, size: 184 };
const HALO_Y = -22;
const STARS = 14;
const INK = "#0a0a18";
/** What one tone of shadow leaves of red, green and blue. */
const SHADOW = [0.86, 0.81, 0.89];

/** Shadows deepen a colour as well as darken it, or warm ones would turn to mud. */
function toned(colour: string, tone: number): string {
  const channels = SHADOW.map((left, index) => {
    const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return tone > 0 ? 1 - (1 - value) * 0.72 ** tone : value ** (1 - 0.16 * tone) * left ** -tone;
  });
  return `#${channels
    .map((value) =>
      Math.round(255 * value)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

interface Facet {
  path: string;
  mirrored: boolean;
  material: string;
  tone: number;
}

function readFacet(line: string): Facet {
  const [, once, material, tones = "", shape] = /^(!?)([a-z]+)([+-]*) (.+)$/.exec(line) ?? [];
  if (!material || !shape) throw new Error(`Not a facet: ${line}`);
  const tone = tones.startsWith("+") ? tones.length : -tones.length;
  return { path: `${shape.startsWith("o") ? disc(shape) : `M${shape}`}Z`, mirrored: !once, material, tone };
}

/** Cut like everything else. On the centre line it is a half, which its mirror image completes. */
function disc(shape: string): string {
  const [x = 0, y = 0, radius = 0] = shape.split(" ").slice(1).map(Number);
  const sides = radius < 4 ? 8 : 14;
  const corners = range(x === 0 ? sides / 2 + 1 : sides).map((corner) =>
    polar(radius, (corner * TURN) / sides),
  );
  return polyline(corners.map(([dx, dy]) => [x + dx, y + dy]));
}

const MIRROR = { transform: "scale(-1 1)" };

/** As on the court cards, light falls from the left. What glows has no shadow. */
function figure({ colours: [skin, hair, cloth, trimming, glow], parts }: Sitter): string {
  const materials: Record<string, string> = {
    skin,
    hair,
    cloth,
    trim: trimming,
    glow,
    ink: INK,
    white: "#f4f2f8",
    steel: "#8f9bb3",
  };
  const facets = parts.flatMap((part) => part.trim().split(/\s*\n\s*/)).map(readFacet);
  const painted = facets.flatMap(({ path, mirrored, material, tone }) => {
    const colour = materials[material];
    if (!colour) throw new Error(`Not a material: ${material}`);
    const side = (shade: number): Record<string, string> => {
      const fill = material === "ink" ? INK : toned(colour, material === "glow" ? tone : tone - shade);
      return { d: path, fill, stroke: fill };
    };
    return mirrored
      ? [tag("path", side(0.7)), tag("path", { ...side(0), ...MIRROR })]
      : tag("path", side(0.2));
  });
  const outlineOf = (some: Facet[]): string => some.map(({ path }) => path).join("");
  const edge = (colour: string, width: number): string =>
    tag("use", { href: "#outline", stroke: colour, "stroke-width": width });
  return [
    tag(
      "defs",
      {},
      tag(
        "g",
        { id: "outline" },
        tag("path", { d: outlineOf(facets) }),
        tag("path", { d: outlineOf(facets.filter(({ mirrored }) => mirrored)), ...MIRROR }),
      ),
    ),
    edge(glow, 6),
    edge(INK, 4),
    // The hairline closes the seams between facets.
    tag("g", { "stroke-width": 0.4 }, ...painted),
  ].join("");
}

function setting(id: string, { colours, backdrop }: Sitter): string {
  const glow = at(colours, 4);
  const rng = createRng(id, "portrait");
  const { left: x, top: y, size } = FRAME;
  const ticks = range(60).map((tick) =>
    polyline([polar(77, (tick * TURN) / 60), polar(tick % 5 ? 80 : 84, (tick * TURN) / 60)]),
  );
  return [
    tag(
      "defs",
      {},
      linearGradient(
        "stock",
        [0.6, 1],
        [
          [0, toned(glow, -7)],
          [1, toned(glow, -15)],
        ],
      ),
      radialGradient("glow", [
        [0, glow, 0.9],
        [0.6, glow, 0.42],
        [1, glow, 0.12],
      ]),
    ),
    tag("rect", { x, y, width: size, height: size, fill: "url(#stock)" }),
    placed(
      [0, HALO_Y],
      1,
      placed([0, 0], 0.7, stroke(ENGRAVINGS[backdrop](random(rng) * TURN), glow, 1, 0.26)),
      tag("circle", { r: 73, fill: toned(glow, -8) }),
      tag("circle", { r: 73, fill: "url(#glow)", stroke: glow, "stroke-width": 1.4 }),
      stroke(ticks.join(""), glow, 0.8, 0.6),
      ...range(STARS).map(() =>
        sparkle(
          polar(86 + 34 * random(rng), TURN * random(rng)),
          1 + 3.5 * random(rng) ** 2,
          trim(0.4 + 0.5 * random(rng)),
        ),
      ),
    ),
  ].join("");
}

/** A square, standalone SVG file: no fonts, scripts, filters or outside references. */
export function portraitSvg(id: string, sitter: Sitter): string {
  const { left, top, size } = FRAME;
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `${left} ${top} ${size} ${size}`,
      fill: "none",
      "stroke-linejoin": "round",
    },
    setting(id, sitter),
    figure(sitter),
  );
}
