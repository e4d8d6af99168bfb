import { seededRng } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import type { Place } from "./set";

/** What is done to a picture after it is drawn. Any lens also blooms the highlights and darkens the corners. */
export interface Lens {
  /** The strength of the bloom, from 0 to 1. */
  bloom?: number;
  /** Shafts of light that spread from a place, and their strength from 0 to 1. */
  rays?: readonly [...Place, strength: number];
  /** Smears the edges of the picture away from a place. */
  zoom?: Place;
  /** Repaints the picture by brightness, darkest first, as a thermal camera does. */
  falseColors?: readonly string[];
  /** How many strips slip sideways, as on a failing screen. */
  tears?: number;
}

type Brush = CanvasRenderingContext2D;

const BLOOM = 0.32;
/** Glows are soft, so they are made this small. */
const GLOW_PIXELS = 256;
const HIGHLIGHTS = "brightness(0.66) contrast(3.6) saturate(1.3)";
/** A blur's radius as a share of the picture. */
const DEFOCUS = 0.005;

function copyOf(source: HTMLCanvasElement, filter = "none", width = source.width): Brush {
  const height = (width * source.height) / source.width;
  const brush = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!brush) throw new Error("This browser has no 2D canvas");
  // Drawn plain first, or a blur would fade the edges to nothing.
  for (const pass of ["none", filter]) {
    brush.filter = pass;
    brush.drawImage(source, 0, 0, width, height);
  }
  brush.filter = "none";
  return brush;
}

function overlay(brush: Brush, layer: Brush, mode: GlobalCompositeOperation, strength: number): void {
  brush.save();
  Object.assign(brush, { globalCompositeOperation: mode, globalAlpha: strength });
  brush.drawImage(layer.canvas, 0, 0, brush.canvas.width, brush.canvas.height);
  brush.restore();
}

/** Blurs away from a place. Each pass doubles the copies that are averaged. */
function smear(brush: Brush, [across, down]: readonly [...Place, ...number[]], reach: number): Brush {
  const { width, height } = brush.canvas;
  brush.globalAlpha = 0.5;
  for (const pass of range(6)) {
    const growth = reach / 2 ** (pass + 1);
    brush.drawImage(
      brush.canvas,
      -across * width * growth,
      -down * height * growth,
      width * (1 + growth),
      height * (1 + growth),
    );
  }
  brush.globalAlpha = 1;
  return brush;
}

/** Fills with black that is clear round a place and reaches `opacity` in the far corners. */
function shade(brush: Brush, [across, down]: Place, opacity: number): void {
  const { width, height } = brush.canvas;
  const [x, y] = [across * width, down * height];
  const gradient = brush.createRadialGradient(x, y, width * 0.3, x, y, width * 0.75);
  gradient.addColorStop(0, "rgb(0 0 0 / 0)");
  gradient.addColorStop(1, `rgb(0 0 0 / ${opacity})`);
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, width, height);
}

function zoom(brush: Brush, place: Place): void {
  const edges = smear(copyOf(brush.canvas, "none", brush.canvas.width / 2), place, 0.12);
  edges.globalCompositeOperation = "destination-in";
  shade(edges, place, 1);
  for (const strength of [1, 0.7]) overlay(brush, edges, "source-over", strength);
}

function recolor(brush: Brush, colors: readonly string[]): void {
  const scale = copyOf(brush.canvas, "none", 256);
  const gradient = scale.createLinearGradient(0, 0, 256, 0);
  colors.forEach((color, stop) => gradient.addColorStop(stop / (colors.length - 1), color));
  scale.fillStyle = gradient;
  scale.fillRect(0, 0, 256, 1);
  const palette = new Uint32Array(scale.getImageData(0, 0, 256, 1).data.buffer);
  const image = copyOf(brush.canvas, "grayscale(1)").getImageData(
    0,
    0,
    brush.canvas.width,
    brush.canvas.height,
  );
  const pixels = new Uint32Array(image.data.buffer);
  pixels.set(pixels.map((grey) => palette[grey & 255] ?? grey));
  brush.putImageData(image, 0, 0);
}

function tear(brush: Brush, strips: number): void {
  const { width, height } = brush.canvas;
  const roll = seededRng(strips);
  const shifted = copyOf(brush.canvas, "hue-rotate(40deg) brightness(1.25)").canvas;
  for (let strip = 0; strip < strips; strip++) {
    const [left, top, wide, high] = [
      roll() * width * 0.7,
      roll() * height,
      (0.2 + roll() * 0.3) * width,
      (0.004 + roll() * 0.02) * height,
    ];
    brush.drawImage(shifted, left, top, wide, high, left + (roll() - 0.5) * width * 0.14, top, wide, high);
  }
}

export function defocused(shot: HTMLCanvasElement): HTMLCanvasElement {
  return copyOf(shot, `blur(${shot.width * DEFOCUS}px)`).canvas;
}

export function develop(shot: HTMLCanvasElement, lens?: Lens): HTMLCanvasElement {
  if (!lens) return shot;
  const brush = copyOf(shot);
  if (lens.zoom) zoom(brush, lens.zoom);
  const highlights = copyOf(brush.canvas, HIGHLIGHTS, GLOW_PIXELS).canvas;
  for (const radius of [3, 14])
    overlay(
      brush,
      copyOf(highlights, `blur(${radius}px)`),
      "screen",
      ((lens.bloom ?? BLOOM) * radius ** 0.5) / 4,
    );
  if (lens.rays) overlay(brush, smear(copyOf(highlights), lens.rays, 1), "screen", lens.rays[2]);
  if (lens.falseColors) recolor(brush, lens.falseColors);
  if (lens.tears) tear(brush, lens.tears);
  shade(brush, [0.5, 0.42], 0.5);
  // Bloom greys the shadows, so they are deepened again.
  return copyOf(brush.canvas, "contrast(1.06) saturate(1.06)").canvas;
}
