import { SUITS } from "@/lib/engine/resonance/cards";
import { range } from "@/lib/engine/core/list";
import { backdrop, paints } from "./backdrop";
import { RING_RADIUS, dial, sparkle, tesseractPath } from "./marks";
import { PALETTES, SUIT_PATHS, type Palette } from "./suits";
import { HEIGHT, TURN, WIDTH, cardDocument, placed, polar, polyline, stroke, tag } from "./svg";

/** Violet, which no suit uses. */
const PALETTE: Palette = {
  ink: "#080820",
  deep: "#1f1a5c",
  mid: "#4a3fb0",
  main: "#8f86ff",
  light: "#c4bfff",
  pale: "#efedff",
  foil: "#5fd4f5",
  foilShade: "#2f8fc0",
};

export function backSvg(): string {
  const weave = range(48).map((line) =>
    polyline([polar(230, (line * TURN) / 48), polar(230, ((line + 17) * TURN) / 48)]),
  );
  const suits = SUITS.map((suit, index) =>
    placed(
      [index % 2 ? 88 : -88, index < 2 ? -136 : 136],
      0.28,
      tag("circle", { r: 120, fill: "url(#shade)" }),
      tag("path", { d: SUIT_PATHS[suit], fill: PALETTES[suit].main }),
    ),
  );
  const tesseract = tesseractPath(RING_RADIUS - 8);
  return cardDocument(
    "Card back",
    tag("defs", {}, paints(PALETTE)),
    backdrop("back", weave.join(""), PALETTE),
    placed(
      [WIDTH / 2, HEIGHT / 2],
      1,
      dial(PALETTE),
      stroke(tesseract, PALETTE.main, 7, 0.25),
      stroke(tesseract, "url(#rim)", 2.2),
      tag("circle", { r: 44, fill: "url(#glow)" }),
      sparkle([0, 0], 24),
      sparkle([0, -132], 14),
      sparkle([0, 132], 14),
      ...suits,
    ),
  );
}
