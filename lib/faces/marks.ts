import { range, sumBy } from "@/lib/engine/core/list";
import type { Palette } from "./suits";
import { TURN, placed, polar, polyline, stroke, tag, trim, type Point } from "./svg";

export const RING_RADIUS = 92;
const RING_TICKS = 52;
const AXES = range(4);
/** How far the outermost corner of the Petrie projection lies, for axes of length 1. */
const PETRIE_REACH = 1 / Math.sin(Math.PI / 8);

const axisTip = (axis: number, length: number): Point => polar(length, (axis * TURN) / 8);

/** The 32 edges of a tesseract, seen with its four axes 45° apart. */
export function tesseractPath(radius: number): string {
  const corner = (bits: number): Point => {
    const steps = AXES.map((axis) => axisTip(axis, ((bits >> axis) & 1 ? radius : -radius) / PETRIE_REACH));
    return [sumBy(steps, ([x]) => x), sumBy(steps, ([, y]) => y)];
  };
  return range(16)
    .flatMap((bits) =>
      AXES.filter((axis) => !((bits >> axis) & 1)).map((axis) =>
        polyline([corner(bits), corner(bits | (1 << axis))]),
      ),
    )
    .join("");
}

/** A small tesseract with the card's axis drawn through it and a bead at the card's place. */
export function positionMark(axis: number, coordinate: number, palette: Palette): string {
  const radius = 23;
  const [cx, cy] = axisTip(axis, coordinate * radius);
  return [
    stroke(tesseractPath(radius), palette.main, 0.7, 0.55),
    stroke(polyline([axisTip(axis, -radius), axisTip(axis, radius)]), palette.pale, 1.4),
    tag("circle", { cx, cy, r: 11, fill: "url(#glow)" }),
    tag("circle", { cx, cy, r: 3.6, fill: "#fff", stroke: palette.ink }),
  ].join("");
}

/** A four-pointed glint. */
export function sparkle(at: Point, radius: number, opacity = 1): string {
  return placed(
    at,
    radius,
    tag("path", { d: "M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1", fill: "#fff", opacity }),
  );
}

/** A dial with one tick for each phase in the deck. */
export function dial(palette: Palette): string {
  const ticks = range(RING_TICKS).map((tick) => {
    const angle = (tick * TURN) / RING_TICKS;
    const length = tick % (RING_TICKS / 4) === 0 ? 11 : 7;
    return polyline([polar(RING_RADIUS + 4, angle), polar(RING_RADIUS + length, angle)]);
  });
  return [
    tag("circle", { r: RING_RADIUS, fill: "url(#well)", stroke: palette.mid, "stroke-width": 1.5 }),
    stroke(ticks.join(""), palette.main, 1.1, 0.6),
  ].join("");
}

/** The arc from phase 0 to the card's phase. */
export function phaseArc(phase: number, palette: Palette): string {
  const [x, y] = polar(RING_RADIUS, phase);
  const arc = `M0 ${-RING_RADIUS}A${RING_RADIUS} ${RING_RADIUS} 0 ${phase > Math.PI ? 1 : 0} 1 ${trim(x)} ${trim(y)}`;
  return stroke(arc, palette.foil, 9, 0.18) + stroke(arc, palette.foil, 3);
}

/** The light at the end of the arc, drawn over the picture so that nothing hides it. */
export function phaseBead(phase: number, palette: Palette): string {
  const [cx, cy] = polar(RING_RADIUS, phase);
  return [
    tag("circle", { cx, cy, r: 20, fill: "url(#glow)" }),
    tag("circle", { cx, cy, r: 6, fill: palette.ink, stroke: palette.foil, "stroke-width": 2 }),
    sparkle([cx, cy], 13),
  ].join("");
}
