import { range } from "@/lib/engine/core/list";
import { polar, polyline, trim, TURN, type Point } from "../svg";

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const half = `a${trim(rx)} ${trim(ry)} 0 1 0`;
  return `M${trim(x - rx)} ${trim(y)}${half} ${trim(2 * rx)} 0${half} ${trim(-2 * rx)} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, corner = 1): string {
  const [across, down] = [trim(width - 2 * corner), trim(height - 2 * corner)];
  const bend = (dx: number, dy: number): string => `a${corner} ${corner} 0 0 1 ${dx * corner} ${dy * corner}`;
  return `M${trim(x + corner)} ${trim(y)}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`;
}

/** The wall of an upright cylinder seen from a little above. Its top is `oval(0, y, rx, ry)`. */
export function wall(y: number, rx: number, ry: number, height: number): string {
  return `M${-rx} ${y}v${height}a${rx} ${ry} 0 0 0 ${2 * rx} 0v${-height}Z`;
}

export function polygon(points: readonly Point[]): string {
  return `${polyline(points)}Z`;
}

export function star(points: number, outer: number, inner: number): string {
  return polygon(range(2 * points).map((i) => polar(i % 2 === 0 ? outer : inner, (i * TURN) / (2 * points))));
}

export function cog(teeth: number, outer: number, inner: number): string {
  return polygon(
    range(4 * teeth).map((i) => polar(i % 4 < 2 ? outer : inner, ((i - 0.5) * TURN) / (4 * teeth))),
  );
}

/** Lines that point away from the origin, like the marks on a dial. */
export function spokes(count: number, from: number, to: number): string {
  return range(count)
    .map((i) => polyline([polar(from, (i * TURN) / count), polar(to, (i * TURN) / count)]))
    .join("");
}

/** The line that `pointAt` follows from 0 to 1. */
function curve(steps: number, pointAt: (share: number) => Point): string {
  return polyline(range(steps + 1).map((step) => pointAt(step / steps)));
}

export function spiral(turns: number, from: number, to: number): string {
  return curve(Math.ceil(turns * 24), (share) => polar(from + (to - from) * share, share * turns * TURN));
}

/** A drop, or a flame, with its round end centred on the point. */
export function drop(x: number, y: number, radius: number): string {
  const size = (share: number): number => trim(share * radius);
  return `M${x} ${trim(y - 2.1 * radius)}c${size(0.3)} ${size(0.8)} ${radius} ${size(1.3)} ${radius} ${size(2.1)}a${radius} ${radius} 0 0 1 ${size(-2)} 0c0 ${size(-0.8)} ${size(0.7)} ${size(-1.3)} ${radius} ${size(-2.1)}Z`;
}
