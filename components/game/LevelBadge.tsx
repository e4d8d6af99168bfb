import clsx from "clsx";
import { useId, type ReactElement } from "react";
import { at } from "@/lib/engine/core/list";
import { tesseractPath } from "@/lib/faces/marks";

const TESSERACT = tesseractPath(33);
const HEXAGON = "M0-47 41-23.5V23.5L0 47-41 23.5V-23.5Z";
const WING = "M44-22 68-32 62-15 44-9ZM44-5 61-10 56 5 44 8ZM44 12 55 10 51 21 44 24Z";
const LEVELS_IN_A_METAL = 5;
const METALS = ["#5fd8ff", "#5fdc8a", "#c08bff", "#ff8a5c", "#ffc247"];

export function levelColour(level: number): string {
  return at(METALS, Math.min(METALS.length - 1, Math.floor(level / LEVELS_IN_A_METAL)));
}

/** A pilot's level as a winged crest, whose metal changes every five levels. It is decoration: say the level beside it. */
export function LevelBadge({ level, className }: { level: number; className: string }): ReactElement {
  const id = useId();
  const metal = levelColour(level);
  return (
    <svg aria-hidden viewBox="-70 -50 140 100" className={clsx("aspect-7/5 shrink-0", className)}>
      <linearGradient id={id} x2="0.6" y2="1">
        <stop stopColor="white" />
        <stop offset="0.35" stopColor={metal} />
        <stop offset="0.7" stopColor="#26324f" />
        <stop offset="1" stopColor={metal} />
      </linearGradient>
      <g fill={`url(#${id})`}>
        <path d={WING} />
        <path d={WING} transform="scale(-1 1)" />
        <path d={HEXAGON} />
      </g>
      <path d={HEXAGON} transform="scale(0.88)" fill="#080d1c" />
      <path d={TESSERACT} fill="none" stroke={metal} strokeOpacity={0.4} strokeWidth={0.6} />
      <text
        y={14}
        textAnchor="middle"
        fontSize={42}
        fill="white"
        stroke="#080d1c"
        strokeWidth={6}
        paintOrder="stroke"
        className="font-display font-bold"
      >
        {level}
      </text>
    </svg>
  );
}
