import { useLayoutEffect, useRef, type ReactElement } from "react";
import { at } from "@/lib/engine/core/list";
import { paintHypercube } from "../../tesseract/paint";
import { EDGES, project, SQUARES } from "../../tesseract/projection";
import { clearedContext, neon, NIGHT, trace } from "../../tesseract/shapes";
import { MAP_REACH, type MapPicture } from "./geometry";

/** The canvas is this many times the map's size, since the tesseract swells as it turns. */
const OVERHANG = 1.6;

function paint(canvas: HTMLCanvasElement, { shape, pose, lit, box }: MapPicture): void {
  const size = { width: box.width * OVERHANG, height: box.height * OVERHANG };
  const ctx = clearedContext(canvas, size);
  if (!ctx) return;
  const unit = box.width / 2 / MAP_REACH;
  const corners = shape
    .map((corner) => project(corner, pose))
    .map(({ x, y, zoom }) => ({ x: x * unit, y: y * unit, zoom }));
  const tracing = (parts: readonly (readonly number[])[], finish: () => void): void => {
    for (const part of parts) {
      trace(
        ctx,
        part.map((corner) => at(corners, corner)),
      );
      finish();
    }
  };
  // Smoked, as in 3D, so that its far edges show against a bright sky.
  Object.assign(ctx, { globalCompositeOperation: "source-over", fillStyle: NIGHT, globalAlpha: 0.3 });
  tracing(SQUARES, () => ctx.fill());
  ctx.globalCompositeOperation = "lighter";
  paintHypercube(ctx, { ...size, unit, corners });
  if (!lit) return;

  const isLit = (part: readonly number[]): boolean => part.every((corner) => lit.corners.includes(corner));
  Object.assign(ctx, { fillStyle: lit.colour, globalAlpha: 0.13 });
  tracing(SQUARES.filter(isLit), () => ctx.fill());
  tracing(EDGES.filter(isLit), () => neon(ctx, lit.colour, 1 + unit / 70, 0.9));
}

/** The map's tesseract without 3D. */
export function FlatTesseract({ picture }: { picture: MapPicture }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, picture);
  }, [picture]);
  return (
    <canvas
      ref={canvas}
      aria-hidden
      className="pointer-events-none absolute inset-0 size-full"
      style={{ scale: OVERHANG }}
    />
  );
}
