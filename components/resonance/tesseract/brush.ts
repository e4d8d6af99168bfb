export type Brush = CanvasRenderingContext2D;

export interface Spot {
  x: number;
  y: number;
}

export const NIGHT = "#070a1a";

export function trace(brush: Brush, points: readonly Spot[]): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
}

export function disc(
  brush: Brush,
  { x, y }: Spot,
  radius: number,
  fill: string | CanvasGradient,
  alpha = 1,
): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.globalAlpha = alpha;
  brush.fillStyle = fill;
  brush.fill();
}

/** Strokes the current path. */
export function outline(brush: Brush, colour: string | CanvasGradient, width: number, alpha = 1): void {
  brush.globalAlpha = alpha;
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke();
}

/** Strokes the current path as a lit tube. Three strokes cost far less than `shadowBlur`. */
export function neon(brush: Brush, colour: string | CanvasGradient, width: number, alpha: number): void {
  outline(brush, colour, width * 7, alpha * 0.06);
  outline(brush, colour, width * 3, alpha * 0.16);
  outline(brush, colour, width, alpha);
}

/** `colour` is six-digit hex. */
export function glow(brush: Brush, spot: Spot, radius: number, colour: string, alpha: number): void {
  const light = brush.createRadialGradient(spot.x, spot.y, 0, spot.x, spot.y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.4, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  disc(brush, spot, radius, light, alpha);
}
