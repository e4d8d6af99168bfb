import { at } from "@/lib/engine/core/list";
import { cardOf, CENTER_VALUE, SUITS, type CardId } from "@/lib/engine/resonance/cards";
import { spanningTree } from "@/lib/engine/resonance/geometry";
import { linksOf, type Scoring } from "@/lib/engine/resonance/scoring";
import { PALETTES } from "@/lib/faces/suits";
import { disc, glow, neon, NIGHT, outline, trace, type Brush } from "./brush";
import { paintLabels } from "./labels";
import type { Bead, Layout } from "./layout";
import { CORNERS, EDGES, SQUARES } from "./projection";

/** Which cards stand out. */
export interface Highlights {
  selected: readonly CardId[];
  available: readonly CardId[];
  hovered: CardId | null;
  scoring: Scoring;
}

const GLASS = "#5a5cf0";
/** The two cubes at either end of the fourth dimension differ in colour, so the eye can follow them as they swap. */
export const cornerColour = (corner: number): string => (at(CORNERS, corner)[3] > 0 ? "#8fb0ff" : "#c58bff");
/** Below this many pixels to the unit, a bead is too small to carry its rank. */
const LETTERED_UNIT = 105;

export function paint(brush: Brush, layout: Layout, highlights: Highlights, fontFamily: string): void {
  brush.globalCompositeOperation = "lighter";
  paintHypercube(brush, layout);
  paintAxes(brush, layout);
  const isLit = ({ card }: Bead): boolean =>
    highlights.selected.includes(card.id) || highlights.hovered === card.id;
  const lit = layout.beads.filter(isLit);
  const open = layout.beads.filter((bead) => !isLit(bead) && highlights.available.includes(bead.card.id));
  for (const bead of layout.beads) {
    const { main } = PALETTES[bead.card.suit];
    if (lit.includes(bead)) glow(brush, bead, bead.radius * 4 + 6, main, 0.9);
    else if (open.includes(bead)) glow(brush, bead, bead.radius * 2.4, main, 0.45);
    else disc(brush, bead, Math.max(1.6, bead.radius * 0.36), main, 0.55);
  }

  brush.globalCompositeOperation = "source-over";
  const lettered = layout.unit >= LETTERED_UNIT;
  const beadFont = lettered ? fontFamily : null;
  for (const bead of open.sort(farthestFirst)) paintBead(brush, bead, false, beadFont);
  paintBonds(brush, layout, highlights);
  for (const bead of lit.sort(farthestFirst)) paintBead(brush, bead, true, beadFont);
  paintLabels(brush, layout, lettered ? [] : lit, fontFamily);
}

/** The 7s come last, so that their fan is never buried. */
function farthestFirst(first: Bead, second: Bead): number {
  const nearness = ({ card, zoom }: Bead): number => zoom + (card.value === CENTER_VALUE ? 10 : 0);
  return nearness(first) - nearness(second);
}

const lineWeight = ({ unit }: Layout): number => 0.55 + unit / 170;

function paintHypercube(brush: Brush, layout: Layout): void {
  const { corners, width, height } = layout;
  const weight = lineWeight(layout);
  glow(brush, { x: 0, y: 0 }, Math.min(width, height) / 2, GLASS, 0.26);
  brush.fillStyle = GLASS;
  brush.globalAlpha = 0.036;
  for (const square of SQUARES) {
    trace(
      brush,
      square.map((corner) => at(corners, corner)),
    );
    brush.fill();
  }
  for (const [first, second] of EDGES) {
    const [from, to] = [at(corners, first), at(corners, second)];
    const colour = brush.createLinearGradient(from.x, from.y, to.x, to.y);
    colour.addColorStop(0, cornerColour(first));
    colour.addColorStop(1, cornerColour(second));
    const zoom = (from.zoom + to.zoom) / 2;
    trace(brush, [from, to]);
    neon(brush, colour, weight * zoom, Math.min(0.75, 0.42 * zoom));
  }
  corners.forEach((corner, index) => {
    glow(brush, corner, 10 * weight * corner.zoom, cornerColour(index), 0.6);
    disc(brush, corner, 1.5 * weight * corner.zoom, "#ffffff", 0.85);
  });
}

function paintAxes(brush: Brush, layout: Layout): void {
  for (const suit of SUITS) {
    const ends = layout.beads.filter(({ card }) => card.suit === suit && Math.abs(card.coordinate) === 1);
    trace(brush, ends);
    neon(brush, PALETTES[suit].main, lineWeight(layout) * 1.2, 0.55);
  }
}

/** Solid for what joins the cards into a chain, dashed for a pair of one value. */
function paintBonds(brush: Brush, layout: Layout, { selected, scoring }: Highlights): void {
  const beadOf = (id: CardId): Bead => at(layout.beads, cardOf(id).index);
  const weight = lineWeight(layout);
  const geometric = scoring === "geometric";
  const links = geometric
    ? spanningTree(selected).flatMap((edge) => (edge.points > 0 ? [edge.cards] : []))
    : linksOf(selected);
  for (const link of links) {
    trace(brush, link.map(beadOf));
    neon(brush, "#ffffff", weight * 3.4, 1);
  }
  if (geometric) return;
  const beads = selected.map(beadOf);
  brush.setLineDash([weight * 3, weight * 4]);
  for (const from of beads) {
    for (const to of beads) {
      if (from.card.value !== to.card.value || from.card.index >= to.card.index) continue;
      trace(brush, [from, to]);
      outline(brush, "#ffffff", weight * 1.5, 0.9);
    }
  }
  brush.setLineDash([]);
}

function paintBead(brush: Brush, bead: Bead, lit: boolean, fontFamily: string | null): void {
  const { suit, rank } = bead.card;
  const { main, deep, pale } = PALETTES[suit];
  const radius = lit ? bead.radius * 1.15 + 0.5 : bead.radius;
  disc(brush, bead, radius, lit ? pale : fontFamily ? deep : main);
  outline(brush, lit || fontFamily ? main : NIGHT, lit ? 1.8 : 1);
  if (!fontFamily) return;
  brush.font = `700 ${Math.round(radius * (rank.length > 1 ? 1.15 : 1.4))}px ${fontFamily}`;
  brush.fillStyle = lit ? NIGHT : pale;
  brush.fillText(rank, bead.x, bead.y + radius * 0.1);
}
