import type { ReactElement } from "react";
import { RunBackdrop } from "@/components/game/run/RunStage";
import { range } from "@/lib/engine/core/list";
import type { CellId } from "@/lib/engine/resonance/ascent/cells";
import { cellStyle } from "./cell-looks";
import styles from "./scenes.module.css";

/** The far wall, as a share of the near opening. */
const FAR = 0.56;
const TILES = 6;

const frameAt = (size: number): string => `M${-size} ${-size}H${size}V${size}H${-size}Z`;
/** From the near opening to the far wall, on all four sides. */
const seamsAt = (offset: number): string =>
  [-1, 1]
    .map(
      (side) =>
        `M${offset} ${side}L${offset * FAR} ${side * FAR}M${side} ${offset}L${side * FAR} ${offset * FAR}`,
    )
    .join("");

const EDGES = frameAt(FAR) + seamsAt(-1) + seamsAt(1);
const SEAMS = range(TILES - 1)
  .map((step) => (step + 1) / TILES)
  .map((share) => frameAt(1 / (1 + (1 / FAR - 1) * share)) + seamsAt(2 * share - 1))
  .join("");

/** The inside of a cubic cell, in glass of its colour, behind whatever happens there. */
export function CellRoom({ cell }: { cell: CellId }): ReactElement {
  return (
    <RunBackdrop>
      <svg viewBox="-1 -1 2 2" preserveAspectRatio="none" className={styles.room} style={cellStyle(cell)}>
        <path
          d={frameAt(1) + frameAt(FAR)}
          fill="currentColor"
          fillOpacity={0.07}
          fillRule="evenodd"
          stroke="none"
        />
        <path d={SEAMS} opacity={0.13} />
        <path d={EDGES} strokeWidth={9} opacity={0.08} />
        <path d={EDGES} strokeWidth={1.5} opacity={0.4} />
      </svg>
    </RunBackdrop>
  );
}
