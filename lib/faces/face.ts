import { ACE_VALUE, type Card } from "@/lib/engine/resonance/cards";
import { ENGRAVINGS, backdrop, paints } from "./backdrop";
import { FIGURES } from "./court-figures";
import { court } from "./courts";
import { text } from "./lettering";
import { dial, phaseArc, phaseBead, positionMark } from "./marks";
import { ace, constellation, gemDefinition } from "./pips";
import { PALETTES, SUIT_PATHS, type Palette } from "./suits";
import { CENTRE, HEIGHT, WIDTH, cardDocument, placed, tag } from "./svg";

/** The deck's "Rosetta coordinates". They are flavour: no rule reads them. */
export const ROSETTA = "Δ 3.142   z 0.90   Ω 1.0";

/** Rank over suit, kept within the left quarter so that a tight fan still shows both. */
function cornerIndex({ rank, suit }: Card, palette: Palette): string {
  return [
    tag("ellipse", { cy: 36, rx: 40, ry: 62, fill: "url(#shade)" }),
    text(rank, { x: 0, y: 0, height: 42, colour: "#fff", weight: 5.2 }),
    placed([0, 71], 0.37, tag("path", { d: SUIT_PATHS[suit], fill: palette.main })),
  ].join("");
}

function picture(card: Card, palette: Palette): string {
  const figure = FIGURES[card.rank];
  if (figure) return court(figure, card.suit, palette);
  return card.value === ACE_VALUE ? ace(palette) : constellation(card.value, palette);
}

function readouts({ coordinate, phase }: Card, palette: Palette): string {
  const style = { colour: palette.light, height: 8, weight: 4 };
  const sign = coordinate > 0 ? "+" : "";
  return [
    text(`${sign}${coordinate.toFixed(2)}`, { ...style, x: 211, y: 70 }),
    text(`θ ${phase.toFixed(2)}`, { ...style, x: 19, y: 304, height: 11, anchor: 0, colour: palette.foil }),
    text(ROSETTA, { ...style, x: 19, y: 325, height: 7.5, anchor: 0 }),
  ].join("");
}

/** A card's face as a standalone SVG file: no fonts, scripts, filters or outside references. */
export function faceSvg(card: Card): string {
  const palette = PALETTES[card.suit];
  const index = cornerIndex(card, palette);
  return cardDocument(
    card.name,
    tag("defs", {}, paints(palette), gemDefinition(card.suit, palette)),
    backdrop(card.id, ENGRAVINGS[card.suit](card.phase), palette),
    tag(
      "g",
      { "clip-path": "url(#inside)" },
      placed([36, 19], 1, index),
      placed([WIDTH - 30, HEIGHT - 18], -0.66, index),
    ),
    placed(
      CENTRE,
      1,
      dial(palette),
      phaseArc(card.phase, palette),
      picture(card, palette),
      phaseBead(card.phase, palette),
    ),
    placed([211, 40], 1, positionMark(card.suitIndex, card.coordinate, palette)),
    readouts(card, palette),
  );
}
