import { useEffect, useState, type ReactElement } from "react";
import {
  CORNERS,
  EDGES,
  HOME_POSE,
  inHypercube,
  project,
  SQUARES,
  type Projected,
} from "@/components/resonance/tesseract/projection";
import { at } from "@/lib/engine/core/list";
import { ACE_VALUE, cardAt, CARDS, KING_VALUE, SUITS } from "@/lib/engine/resonance/cards";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";
import styles from "./home.module.css";

const FRAME_MS = 40;
const RADIANS_A_SECOND = 0.13;
/** Half the picture's width, in half edges. */
const REACH = 2.15;
const KINGS = SUITS.map((suit) => cardAt(suit, KING_VALUE));
const ACES = SUITS.map((suit) => cardAt(suit, ACE_VALUE));

/** Rounded, so that the page built in advance and the browser agree. */
function pathThrough(points: readonly Projected[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;
}

function useTurn(): number {
  const [turn, setTurn] = useState(0);
  const instant = useSettings(timeScaleOf) === 0;
  const still = useReducedMotion() || instant;
  useEffect(() => {
    if (still) return;
    const timer = setInterval(() => {
      if (!document.hidden) setTurn((angle) => angle + (RADIANS_A_SECOND * FRAME_MS) / 1000);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [still]);
  return turn;
}

/** The 52 cards on their axes, turning through the fourth dimension. It needs no 3D, and no script to be first drawn. */
export function TurningTesseract(): ReactElement {
  const turn = useTurn();
  const pose = { ...HOME_POSE, pitch: 0.26, turn };
  const corners = CORNERS.map((corner) => project(corner, pose));
  const through = (indices: readonly number[]): string =>
    pathThrough(indices.map((index) => at(corners, index)));
  const edges = EDGES.map(through).join("");
  return (
    <div className={styles.tesseract}>
      <svg viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`} fill="none" strokeLinecap="round">
        {SQUARES.map((square) => (
          <path key={square.join()} d={through(square)} fill="#4b7dff" fillOpacity={0.05} />
        ))}
        <path d={edges} stroke="#5fd8ff" strokeOpacity={0.2} strokeWidth={0.07} />
        <path d={edges} stroke="#cdf3ff" strokeOpacity={0.9} strokeWidth={0.014} />
        <path
          d={corners.map((corner) => `${pathThrough([corner])}h0`).join("")}
          stroke="white"
          strokeWidth={0.06}
        />
        {SUITS.map((suit) => {
          const beads = CARDS.filter((card) => card.suit === suit).map(({ position }) =>
            project(inHypercube(position), pose),
          );
          const dots = beads.map((bead) => `${pathThrough([bead])}h0`).join("");
          return (
            <g key={suit} stroke={`var(--color-${suit})`}>
              <path d={pathThrough(beads)} strokeWidth={0.012} />
              <path d={dots} strokeWidth={0.17} strokeOpacity={0.25} />
              <path d={dots} strokeWidth={0.08} />
            </g>
          );
        })}
      </svg>
      {[...ACES, ...KINGS].map(({ id, position }) => {
        const { x, y, zoom } = project(inHypercube(position), pose);
        const along = (length: number): string => `${((50 * length) / REACH).toFixed(2)}cqw`;
        return (
          <img
            key={id}
            src={`/faces/${id}.svg`}
            alt=""
            style={{
              transform: `translate(${along(x)}, ${along(y)}) rotate(${(x * 6).toFixed(1)}deg) scale(${(zoom / 1.6).toFixed(3)})`,
              zIndex: zoom < 1 ? -1 : Math.round(zoom * 10),
            }}
          />
        );
      })}
    </div>
  );
}
