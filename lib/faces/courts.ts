import type { Suit } from "@/lib/engine/resonance/cards";
import type { Facet, Figure, Tone } from "./court-figures";
import { gem } from "./pips";
import type { Palette } from "./suits";
import { tag } from "./svg";

/** Light falls from the left, so the right half of a figure is one tone darker. */
const IN_SHADOW: Record<Tone, keyof Palette> = {
  pale: "light",
  light: "main",
  main: "mid",
  mid: "deep",
  deep: "ink",
  ink: "ink",
  foil: "foilShade",
};

/** A faceted bust with its suit's gem on its chest. */
export function court(figure: Figure, suit: Suit, palette: Palette): string {
  const { behind, front } = figure.regalia[suit];
  const facets = [...behind, ...figure.body, ...front];
  const half = (paint: (tone: Tone) => string): string[] =>
    facets.map(([tone, points]: Facet) => tag("polygon", { points, fill: paint(tone) }));
  const silhouette = facets.map(([, points]) => `M${points}Z`).join("");
  const mirror = { transform: "scale(-1 1)" };
  const edge = (colour: string, width: number): string => {
    const paint = { d: silhouette, stroke: colour, "stroke-width": width };
    return tag("path", paint) + tag("path", { ...paint, ...mirror });
  };
  return [
    tag("circle", { cy: -24, r: 104, fill: "url(#glow)" }),
    edge(palette.main, 7),
    edge(palette.ink, 5),
    tag("g", {}, ...half((tone) => palette[IN_SHADOW[tone]])),
    tag("g", mirror, ...half((tone) => palette[tone])),
    gem([0, 86], 34),
  ].join("");
}
