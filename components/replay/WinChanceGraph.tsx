import clsx from "clsx";
import { Eye } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { IconButton } from "@/components/ui/Button";
import type { Position } from "@/lib/ai/game-review";
import { points } from "@/lib/ai/split";
import { at, maxBy } from "@/lib/engine/core/list";
import { Words } from "./Words";

export interface Marker {
  /** The play's place among the record's actions. */
  index: number;
  badge: ReactNode;
}

interface WinChanceGraphProps {
  positions: readonly Position[];
  evenChance: number;
  /** 1 for a win, 0 for a loss, ½ for a draw: the last point. */
  result: number;
  markers: readonly Marker[];
  onShow: (index: number) => void;
}

function captionOf({ scoreboard, why }: Position): string {
  return why ? `${scoreboard}. ${why}` : `${scoreboard}.`;
}

/** The win chance before each play. One position is picked out: at first, where the scoreboard misled most. */
export function WinChanceGraph(props: WinChanceGraphProps): ReactElement {
  const { positions, evenChance, result, markers, onShow } = props;
  const [picked, setPicked] = useState(() =>
    positions.indexOf(maxBy(positions, ({ why, winChance }) => (why ? Math.abs(winChance - evenChance) : 0))),
  );
  const position = at(positions, picked);
  const heading = `${position.moment}: ${points(position.winChance)}% to win`;
  const x = (place: number): number => (place / positions.length) * 100;
  const y = (chance: number): number => (1 - chance) * 100;
  const line = [...positions.map(({ winChance }) => winChance), result]
    .map((chance, place) => `${x(place)},${y(chance)}`)
    .join(" ");

  return (
    <figure
      aria-label="Win chance before each play"
      className="grid grid-cols-[2.25rem_1fr] content-start gap-x-3"
    >
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right text-xs text-muted">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div className="relative mr-2 h-28 rounded-xs border-y border-line outline-offset-4 has-focus-visible:outline-2 low:h-20">
        <div
          className="absolute inset-x-0 border-t border-dashed border-line"
          style={{ top: `${y(evenChance)}%` }}
        />
        <svg
          aria-hidden
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible"
        >
          <polygon points={`0,100 ${line} 100,100`} className="fill-accent/12" />
          <polyline
            points={line}
            fill="none"
            strokeWidth={2}
            vectorEffect="non-scaling-stroke"
            className="stroke-accent"
          />
        </svg>
        <div className="absolute inset-y-0 border-l border-ink/60" style={{ left: `${x(picked)}%` }} />
        {positions.map(({ index, winChance, why }, place) => (
          <span
            key={index}
            aria-hidden
            className="absolute -translate-1/2"
            style={{ left: `${x(place)}%`, top: `${y(winChance)}%` }}
          >
            {markers.find((marker) => marker.index === index)?.badge ?? (
              <span
                className={clsx(
                  "block rounded-full",
                  place === picked
                    ? "size-3 bg-ink"
                    : why
                      ? "size-2.5 border-2 border-ink bg-deep"
                      : "size-1.5 bg-accent",
                )}
              />
            )}
          </span>
        ))}
        <input
          type="range"
          aria-label="Play to explain"
          aria-valuetext={`${heading}. ${captionOf(position)}`}
          max={positions.length - 1}
          value={picked}
          className="absolute inset-y-0 -left-2 h-full cursor-pointer touch-pan-y opacity-0"
          style={{ width: `calc(${x(positions.length - 1)}% + 1rem)` }}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
        />
      </div>
      <figcaption className="col-span-2 mt-4 flex min-h-15 items-start gap-1 text-sm text-muted">
        <p className="flex-1">
          <strong className="font-display font-semibold text-ink">{heading}.</strong>{" "}
          <Words>{captionOf(position)}</Words>
        </p>
        <IconButton
          icon={Eye}
          label={`Show ${position.moment}`}
          className="-mt-2"
          onClick={() => onShow(position.index)}
        />
      </figcaption>
    </figure>
  );
}
