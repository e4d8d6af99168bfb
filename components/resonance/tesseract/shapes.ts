import type { Size } from "./layout";

export type Context2d = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export const NIGHT = "#070a1a";
const MAX_PIXEL_RATIO = 2;

/** An empty canvas with its origin in the middle, or null while it has no size. */
export function clearedContext(canvas: HTMLCanvasElement, size: Size): Context2d | null {
  const ctx = size.width > 0 && size.height > 0 ? canvas.getContext("2d") : null;
  if (!ctx) return null;
  const ratio = Math.min(MAX_PIXEL_RATIO, window.devicePixelRatio);
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  ctx.setTransform(ratio, 0, 0, ratio, width / 2, height / 2);
  ctx.clearRect(-width, -height, 2 * width, 2 * height);
  Object.assign(ctx, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  return ctx;
}

export function trace(ctx: Context2d, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

export function disc(
  ctx: Context2d,
  { x, y }: Point,
  radius: number,
  fill: string | CanvasGradient,
  alpha = 1,
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.globalAlpha = alpha;
  ctx.fillStyle = fill;
  ctx.fill();
}

/** Strokes the current path. */
export function outline(ctx: Context2d, colour: string | CanvasGradient, width: number, alpha = 1): void {
  ctx.globalAlpha = alpha;
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** Strokes the current path as a lit tube. Three strokes cost far less than `shadowBlur`. */
export function neon(ctx: Context2d, colour: string | CanvasGradient, width: number, alpha: number): void {
  outline(ctx, colour, width * 7, alpha * 0.06);
  outline(ctx, colour, width * 3, alpha * 0.16);
  outline(ctx, colour, width, alpha);
}

/** `colour` is six-digit hex. */
export function glow(ctx: Context2d, point: Point, radius: number, colour: string, alpha: number): void {
  const light = ctx.createRadialGradient(point.x, point.y, 0, point.x, point.y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.4, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  disc(ctx, point, radius, light, alpha);
}
