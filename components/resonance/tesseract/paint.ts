import { at } from "@/lib/engine/core/list";
import { cardOf, CENTER_VALUE, SUITS, type CardId } from "@/lib/engine/resonance/cards";
import { spanningTree } from "@/lib/engine/resonance/geometry";
import { linksOf, type Scoring } from "@/lib/engine/resonance/scoring";
import { PALETTES } from "@/lib/faces/suits";
import { paintLabels } from "./labels";
import type { Marker, Layout } from "./layout";
import { CORNERS, EDGES, SQUARES } from "./projection";
import { disc, glow, neon, NIGHT, outline, trace, type Context2d } from "./shapes";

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
/** Below this many pixels to the unit, a marker is too small to carry its rank. */
const LETTERED_UNIT = 105;

export function paint(ctx: Context2d, layout: Layout, highlights: Highlights, fontFamily: string): void {
  ctx.globalCompositeOperation = "lighter";
  paintHypercube(ctx, layout);
  paintAxes(ctx, layout);
  const isLit = ({ card }: Marker): boolean =>
    highlights.selected.includes(card.id) || highlights.hovered === card.id;
  const lit = layout.markers.filter(isLit);
  const open = layout.markers.filter(
    (marker) => !isLit(marker) && highlights.available.includes(marker.card.id),
  );
  for (const marker of layout.markers) {
    const { main } = PALETTES[marker.card.suit];
    if (lit.includes(marker)) glow(ctx, marker, marker.radius * 4 + 6, main, 0.9);
    else if (open.includes(marker)) glow(ctx, marker, marker.radius * 2.4, main, 0.45);
    else disc(ctx, marker, Math.max(1.6, marker.radius * 0.36), main, 0.55);
  }

  ctx.globalCompositeOperation = "source-over";
  const lettered = layout.unit >= LETTERED_UNIT;
  const markerFont = lettered ? fontFamily : null;
  for (const marker of open.sort(farthestFirst)) paintMarker(ctx, marker, false, markerFont);
  paintBonds(ctx, layout, highlights);
  for (const marker of lit.sort(farthestFirst)) paintMarker(ctx, marker, true, markerFont);
  paintLabels(ctx, layout, lettered ? [] : lit, fontFamily);
}

/** The 7s come last, so that their fan is never buried. */
function farthestFirst(first: Marker, second: Marker): number {
  const nearness = ({ card, zoom }: Marker): number => zoom + (card.value === CENTER_VALUE ? 10 : 0);
  return nearness(first) - nearness(second);
}

const lineWeight = ({ unit }: Pick<Layout, "unit">): number => 0.55 + unit / 170;

export function paintHypercube(ctx: Context2d, layout: Omit<Layout, "markers">): void {
  const { corners, width, height } = layout;
  const weight = lineWeight(layout);
  glow(ctx, { x: 0, y: 0 }, Math.min(width, height) / 2, GLASS, 0.26);
  ctx.fillStyle = GLASS;
  ctx.globalAlpha = 0.036;
  for (const square of SQUARES) {
    trace(
      ctx,
      square.map((corner) => at(corners, corner)),
    );
    ctx.fill();
  }
  for (const [first, second] of EDGES) {
    const [from, to] = [at(corners, first), at(corners, second)];
    const colour = ctx.createLinearGradient(from.x, from.y, to.x, to.y);
    colour.addColorStop(0, cornerColour(first));
    colour.addColorStop(1, cornerColour(second));
    const zoom = (from.zoom + to.zoom) / 2;
    trace(ctx, [from, to]);
    neon(ctx, colour, weight * zoom, Math.min(0.75, 0.42 * zoom));
  }
  corners.forEach((corner, index) => {
    glow(ctx, corner, 10 * weight * corner.zoom, cornerColour(index), 0.6);
    disc(ctx, corner, 1.5 * weight * corner.zoom, "#ffffff", 0.85);
  });
}

function paintAxes(ctx: Context2d, layout: Layout): void {
  for (const suit of SUITS) {
    const ends = layout.markers.filter(({ card }) => card.suit === suit && Math.abs(card.coordinate) === 1);
    trace(ctx, ends);
    neon(ctx, PALETTES[suit].main, lineWeight(layout) * 1.2, 0.55);
  }
}

/** Solid for what joins the cards into a chain, dashed for a pair of one value. */
function paintBonds(ctx: Context2d, layout: Layout, { selected, scoring }: Highlights): void {
  const markerOf = (id: CardId): Marker => at(layout.markers, cardOf(id).index);
  const weight = lineWeight(layout);
  const geometric = scoring === "geometric";
  const links = geometric
    ? spanningTree(selected).flatMap((edge) => (edge.points > 0 ? [edge.cards] : []))
    : linksOf(selected);
  for (const link of links) {
    trace(ctx, link.map(markerOf));
    neon(ctx, "#ffffff", weight * 3.4, 1);
  }
  if (geometric) return;
  const markers = selected.map(markerOf);
  ctx.setLineDash([weight * 3, weight * 4]);
  for (const from of markers) {
    for (const to of markers) {
      if (from.card.value !== to.card.value || from.card.index >= to.card.index) continue;
      trace(ctx, [from, to]);
      outline(ctx, "#ffffff", weight * 1.5, 0.9);
    }
  }
  ctx.setLineDash([]);
}

function paintMarker(ctx: Context2d, marker: Marker, lit: boolean, fontFamily: string | null): void {
  const { suit, rank } = marker.card;
  const { main, deep, pale } = PALETTES[suit];
  const radius = lit ? marker.radius * 1.15 + 0.5 : marker.radius;
  disc(ctx, marker, radius, lit ? pale : fontFamily ? deep : main);
  outline(ctx, lit || fontFamily ? main : NIGHT, lit ? 1.8 : 1);
  if (!fontFamily) return;
  ctx.font = `700 ${Math.round(radius * (rank.length > 1 ? 1.15 : 1.4))}px ${fontFamily}`;
  ctx.fillStyle = lit ? NIGHT : pale;
  ctx.fillText(rank, marker.x, marker.y + radius * 0.1);
}
