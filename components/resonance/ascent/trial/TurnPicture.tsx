import { useEffect, useState, type CSSProperties, type ReactElement } from "react";
import { at, range } from "@/lib/engine/core/list";
import { cardOf, type CardId, type Position } from "@/lib/engine/resonance/cards";
import { rotated } from "@/lib/engine/resonance/trial/rotation";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import { SUIT_PATHS } from "@/lib/faces/suits";
import { useReducedMotion } from "@/lib/stores/settings";
import { CardFace } from "../../CardFace";
import { cornerColour } from "../../tesseract/paint";
import { CORNERS, EDGES, project } from "../../tesseract/projection";
import styles from "./turn.module.css";

const QUARTER = Math.PI / 2;
/** The picture is 100 across. An axis reaches this far from the origin, and the faces fly outside it. */
const UNIT = 29;
const ORBIT = 1.22;
const GLASS = 0.8;
/** Radians between the faces of cards that turn together. */
const FAN = 0.56;
/** How far the glass leans into the fourth dimension on the way. */
const LEAN = 0.8;
const ARC_STEPS = 16;
const STEPS_FROM_ORIGIN = 6;

interface Point {
  x: number;
  y: number;
}

/** From 0 to 1 over the time, easing in and out. */
function useProgress(durationMs: number): number {
  const reduced = useReducedMotion();
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (reduced) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const time = Math.min(1, (performance.now() - start) / durationMs);
      setProgress(time ** 3 * (10 - 15 * time + 6 * time ** 2));
      if (time < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [durationMs, reduced]);
  return reduced ? 1 : progress;
}

/** The plane faces the eye, with its first axis to the right and its second upwards. */
function inPlane(radius: number, angle: number): Point {
  return { x: UNIT * radius * Math.cos(angle), y: -UNIT * radius * Math.sin(angle) };
}

/** With its cells at the ends of the axes, a quarter turn brings the hypercube back onto itself. */
function cornersAt(progress: number): Point[] {
  const [cos, sin] = [Math.cos(progress * QUARTER), Math.sin(progress * QUARTER)];
  const pose = { yaw: 0.3, pitch: 0.2, turn: LEAN * Math.sin(Math.PI * progress) };
  return CORNERS.map(([first, second, z, w]) => {
    const turned: Position = [first * cos - second * sin, first * sin + second * cos, z, w];
    const { x, y } = project(turned, pose);
    return { x: x * UNIT * GLASS, y: y * UNIT * GLASS };
  });
}

const pathOf = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}`;

interface TurnPictureProps {
  cards: readonly CardId[];
  plane: Plane;
  durationMs: number;
}

/** The tesseract making one quarter turn, which carries these cards from one axis to the other. */
export function TurnPicture({ cards, plane, durationMs }: TurnPictureProps): ReactElement {
  const progress = useProgress(durationMs);
  const corners = cornersAt(progress);
  const starts = cards.map((card) => {
    const { suit, coordinate } = cardOf(card);
    return (suit === plane.from ? 0 : QUARTER) + (coordinate < 0 ? Math.PI : 0);
  });
  const riders = cards.map((card, place) => {
    const start = at(starts, place);
    const radius = Math.abs(cardOf(card).coordinate);
    const angle = start + progress * QUARTER;
    const beside = range(cards.length).filter((other) => starts[other] === start);
    const face = progress < 0.5 ? card : rotated(card, plane);
    return {
      face,
      colour: `var(--color-${cardOf(face).suit})`,
      home: inPlane(radius, start),
      point: inPlane(radius, angle),
      trail: range(ARC_STEPS + 1).map((step) =>
        inPlane(radius, start + ((angle - start) * step) / ARC_STEPS),
      ),
      orbit: inPlane(ORBIT, angle + FAN * ((beside.length - 1) / 2 - beside.indexOf(place))),
    };
  });

  return (
    <div aria-hidden className={styles.picture}>
      <svg viewBox="-50 -50 100 100">
        {EDGES.map(([from, to], edge) => (
          <path
            key={edge}
            d={pathOf([at(corners, from), at(corners, to)])}
            stroke={cornerColour(to)}
            className={styles.edge}
          />
        ))}
        {[plane.from, plane.to].map((suit, axis) => {
          const along = (coordinate: number): Point => inPlane(coordinate, axis * QUARTER);
          const [king, ace] = [along(1.17), along(-1.15)];
          return (
            <g key={suit} style={{ color: `var(--color-${suit})` }} className={styles.axis}>
              <path d={pathOf([along(-1), along(1)])} />
              {range(2 * STEPS_FROM_ORIGIN + 1).map((step) => {
                const { x, y } = along(step / STEPS_FROM_ORIGIN - 1);
                return <circle key={step} cx={x} cy={y} r={0.8} />;
              })}
              <text {...ace}>A</text>
              <text {...king}>K</text>
              {[along(-1.4), along(1.42)].map(({ x, y }, end) => (
                <path
                  key={end}
                  d={SUIT_PATHS[suit]}
                  transform={`translate(${x} ${y}) scale(0.07)`}
                  stroke="none"
                />
              ))}
            </g>
          );
        })}
        {riders.map(({ colour, home, point, trail, orbit }, place) => (
          <g key={place} style={{ color: colour }} className={styles.rider}>
            <path d={pathOf([point, orbit])} strokeWidth={0.3} />
            <path d={pathOf(trail)} strokeWidth={3.5} opacity={0.25} />
            <path d={pathOf(trail)} strokeWidth={0.9} stroke="#fff" />
            <circle
              cx={home.x}
              cy={home.y}
              r={1.6}
              fill="var(--color-void)"
              stroke="#fff"
              strokeWidth={0.5}
            />
            <circle cx={point.x} cy={point.y} r={2} fill="#fff" />
          </g>
        ))}
        <circle r={2.6} className={styles.origin} />
        <text className={styles.seven}>7</text>
      </svg>
      {riders.map(({ face, colour, orbit }, place) => (
        <span
          key={place}
          className={styles.flyer}
          style={
            {
              "--glow": colour,
              left: `${50 + orbit.x}%`,
              top: `${50 + orbit.y}%`,
              // Edge on at the half, where it becomes the other card.
              scale: `${Math.min(1, Math.abs(progress - 0.5) * 5)} 1`,
            } as CSSProperties
          }
        >
          <CardFace card={face} decorative />
        </span>
      ))}
    </div>
  );
}
