import { CanvasTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping, type Texture } from "three";
import type { Marking } from "../kit/model";
import { type Random, seededRng } from "../maths";

/** Ship units covered by the livery texture. */
export const LIVERY_SPAN = 14;
const LIVERY_PIXELS = 768;
export const WEAR_PIXELS = 512;
/** What the wear texture comes to from afar. */
export const MEAN_WEAR = 0.89;
const FONT_PIXELS = 40;

type Brush = CanvasRenderingContext2D;

function paintTexture(pixels: number, paint: (brush: Brush) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  // Keeps the canvas off the GPU, which is far quicker where that is emulated.
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("This browser gave no 2D canvas to paint a hull on");
  paint(brush);
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}

function paintFixture(brush: Brush, roll: Random): void {
  const [x, y] = [Math.round(roll() * 470), Math.round(roll() * 470)];
  const [width, height] = [12 + Math.round(roll() * 26), 12 + Math.round(roll() * 28)];
  const kind = roll();
  brush.fillStyle = kind < 0.8 ? "#0008" : "#0002";
  brush.strokeStyle = "#0006";
  if (kind < 0.4) brush.strokeRect(x, y, width, height);
  else if (kind < 0.55) for (let slot = 0; slot < 4; slot++) brush.fillRect(x, y + slot * 5, width * 0.6, 2);
  else if (kind < 0.8) for (let rivet = 0; rivet < 6; rivet++) brush.fillRect(x, y + rivet * 8, 2, 2);
  else brush.fillRect(x, y, width, height);
}

function paintWear(brush: Brush): void {
  const roll = seededRng(5);
  brush.fillStyle = "#eee";
  brush.fillRect(0, 0, WEAR_PIXELS, WEAR_PIXELS);
  for (let stain = 0; stain < 900; stain++) {
    brush.fillStyle = `rgba(40,40,40,${roll() * 0.095})`;
    brush.fillRect(roll() * WEAR_PIXELS, roll() * WEAR_PIXELS - 24, 1 + roll() * 9, 8 + roll() * 70);
  }
  for (let fixture = 0; fixture < 70; fixture++) paintFixture(brush, roll);
  for (let chip = 0; chip < 350; chip++) {
    brush.fillStyle = `rgba(20,20,20,${roll() * 0.4})`;
    brush.fillRect(roll() * WEAR_PIXELS, roll() * WEAR_PIXELS, 1 + roll() * 2, 1 + roll() * 4);
  }
}

let wear: Texture | undefined;

/** The tiling map of grime, hatches and rivets that all hulls share. */
export function wearTexture(): Texture {
  wear ??= Object.assign(paintTexture(WEAR_PIXELS, paintWear), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapNearestFilter,
  });
  return wear;
}

function paintMarking(brush: Brush, marking: Marking, side: number): void {
  const scale = LIVERY_PIXELS / LIVERY_SPAN;
  brush.setTransform(scale, 0, 0, scale, LIVERY_PIXELS / 2, LIVERY_PIXELS / 2);
  brush.fillStyle = marking.color;
  if ("text" in marking) {
    brush.translate(marking.at[0] * side, marking.at[1]);
    brush.scale(-marking.height / FONT_PIXELS, -marking.height / FONT_PIXELS);
    Object.assign(brush, {
      font: `bold ${FONT_PIXELS}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    brush.fillText(marking.text, 0, 0);
    return;
  }
  const { x, z, sweep = 0 } = marking;
  brush.beginPath();
  brush.lineTo(x[0] * side, z[0]);
  brush.lineTo(x[1] * side, z[0] + sweep);
  brush.lineTo(x[1] * side, z[1] + sweep);
  brush.lineTo(x[0] * side, z[1]);
  brush.fill();
}

export function liveryTexture(markings: readonly Marking[]): Texture {
  const texture = paintTexture(markings.length > 0 ? LIVERY_PIXELS : 1, (brush) => {
    for (const marking of markings) for (const side of [1, -1]) paintMarking(brush, marking, side);
  });
  return Object.assign(texture, { premultiplyAlpha: true, generateMipmaps: false, minFilter: LinearFilter });
}
