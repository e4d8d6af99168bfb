import { useCallback, useState, type ReactElement, type RefCallback } from "react";
import { RunBackdrop } from "@/components/game/run/RunStage";
import { With3d } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import { at } from "@/lib/engine/core/list";
import { CELL_IDS, touches, type CellId } from "@/lib/engine/resonance/ascent/cells";
import type { PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { cellColour, cellStyle, cellTitle, zoneOf } from "../cell-looks";
import { CellEmblem } from "../pictures";
import { FlatTesseract } from "./FlatTesseract";
import { cornersOf, markerOf, shapeFrom, type MapPicture } from "./geometry";
import styles from "./map.module.css";
import { useViewpoint, type Journey } from "./use-viewpoint";

const MapCanvas = onDemand(async () => (await import("./MapCanvas")).default);

const STANDINGS = { offered: "Next", here: "You are here", crossed: "Crossed", ahead: "Ahead" };

function standingOf(
  { path }: PublicAscent,
  offered: readonly CellId[],
  cell: CellId,
): keyof typeof STANDINGS {
  if (offered.includes(cell)) return "offered";
  return cell === path.at(-1) ? "here" : path.includes(cell) ? "crossed" : "ahead";
}

/** Where an element is in the window, from when it is first laid out. */
function useBox(): [DOMRect | null, RefCallback<HTMLElement>] {
  const [box, setBox] = useState<DOMRect | null>(null);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setBox(element.getBoundingClientRect()));
    // It can move without changing its size, but only when one of these does.
    for (const watched of [element, element.parentElement, document.body])
      if (watched) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  return [box, measure];
}

interface CellMapProps {
  run: PublicAscent;
  offered?: readonly CellId[];
  selected: CellId | null;
  onSelect: (cell: CellId) => void;
  journey?: Journey;
}

/**
 * The eight cells. The player's is the inner cube, its six neighbours lie round it, and its opposite is the outer
 * cube. It fills its parent. As part of a scene it is drawn in 3D, on the stage's backdrop.
 */
export function CellMap({ run, offered = [], selected, onSelect, journey }: CellMapProps): ReactElement {
  const here = run.path.at(-1);
  // Before the first choice, it is seen from a cell that has all the offered ones round it.
  const centre =
    here ?? CELL_IDS.find((cell) => offered.every((way) => touches(cell, way))) ?? at(CELL_IDS, 0);
  const [viewpoint, dragging] = useViewpoint(centre, journey);
  const [box, measure] = useBox();
  const [is3d, setIs3d] = useState(false);
  const [pointedAt, pointAt] = useState<CellId | null>(null);

  const lit = journey?.cell ?? pointedAt ?? selected ?? here;
  const picture: MapPicture | null = box && {
    shape: shapeFrom(viewpoint),
    pose: viewpoint.pose,
    lit: lit ? { corners: cornersOf(lit, viewpoint), colour: cellColour(lit) } : null,
    box,
  };
  const through = (cells: readonly CellId[]): string =>
    cells.map((cell) => Object.values(markerOf(cell, viewpoint)).join()).join(" ");

  return (
    <div className={styles.frame} {...dragging}>
      <div ref={measure} className={styles.map}>
        {picture && !is3d && <FlatTesseract picture={picture} />}
        <svg aria-hidden viewBox="0 0 100 100" className={styles.routes}>
          <polyline points={through(run.path)} />
          {here &&
            offered.map((cell) => (
              <polyline key={cell} data-way points={through([here, cell])} style={cellStyle(cell)} />
            ))}
        </svg>
        <ul aria-label="Cells" className="size-full">
          {[...offered, ...CELL_IDS.filter((cell) => !offered.includes(cell))].map((cell) => {
            const { x, y } = markerOf(cell, viewpoint);
            const standing = standingOf(run, offered, cell);
            const step = run.path.indexOf(cell) + 1;
            return (
              <li key={cell} style={{ left: `${x}%`, top: `${y}%`, ...cellStyle(cell) }}>
                <button
                  type="button"
                  aria-label={`${STANDINGS[standing]}: ${cellTitle(run, cell)}`}
                  aria-pressed={cell === selected}
                  data-standing={standing}
                  className={styles.marker}
                  onClick={() => onSelect(cell)}
                  onPointerEnter={({ pointerType }) => pointerType === "mouse" && pointAt(cell)}
                  onPointerLeave={() => pointAt(null)}
                >
                  <CellEmblem cell={cell} />
                  {step > 0 && <b className={styles.step}>{step}</b>}
                </button>
                <span aria-hidden className={styles.name}>
                  {standing === "here" ? STANDINGS.here : cell}
                  {here && cell !== here && !touches(here, cell) && <small className="block">opposite</small>}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
      <RunBackdrop>
        {picture && (
          <With3d>
            {({ onSlow, ...canvas }) => (
              <div className={styles.scene}>
                <MapCanvas {...canvas} picture={picture} zone={zoneOf(here)} onShown={setIs3d} />
              </div>
            )}
          </With3d>
        )}
      </RunBackdrop>
    </div>
  );
}
