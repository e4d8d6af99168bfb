import clsx from "clsx";
import type { ReactElement } from "react";
import type { Judgement } from "@/lib/ai/coach";
import { points } from "./Advice";

interface WinChanceGraphProps {
  judgements: readonly Judgement[];
  total: number;
  /** 1 for a win, 0 for a loss, ½ for a draw: the last point, once all the others are in. */
  result: number;
  /** The choices that get a numbered marker. */
  marked: readonly Judgement[];
  onShow: (judgement: Judgement) => void;
}

export function WinChanceGraph({
  judgements,
  total,
  result,
  marked,
  onShow,
}: WinChanceGraphProps): ReactElement {
  const chances = [
    ...judgements.map(({ winChance }) => winChance),
    ...(judgements.length === total ? [result] : []),
  ];
  const x = (place: number): number => (place / total) * 100;
  const y = (chance: number): number => (1 - chance) * 100;
  const line = chances.map((chance, place) => `${x(place)},${y(chance)}`).join(" ");

  return (
    <figure
      aria-label="Win chance after each choice"
      className="grid grid-cols-[2.5rem_1fr] gap-x-3 pr-3 text-xs text-muted"
    >
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div className="relative h-36 border-y border-line short:h-24">
        <div className="absolute inset-x-0 top-1/2 border-t border-dashed border-line" />
        <svg
          aria-hidden
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible"
        >
          <polygon
            points={`0,100 ${line} ${x(Math.max(0, chances.length - 1))},100`}
            className="fill-accent/12"
          />
          <polyline
            points={line}
            fill="none"
            strokeWidth={2}
            vectorEffect="non-scaling-stroke"
            className="stroke-accent"
          />
        </svg>
        {judgements.map((judgement, place) => {
          const number = marked.indexOf(judgement) + 1;
          const label = `${judgement.moment}: ${points(judgement.winChance)}%`;
          return (
            <button
              key={judgement.index}
              type="button"
              aria-label={label}
              title={label}
              style={{ left: `${x(place)}%`, top: `${y(judgement.winChance)}%` }}
              className={clsx(
                "absolute grid size-6 -translate-1/2 place-items-center rounded-full font-display font-bold",
                number ? "z-10 bg-warn text-void" : "hover:bg-accent/25",
              )}
              onClick={() => onShow(judgement)}
            >
              {number || <span className="size-2 rounded-full bg-accent" />}
            </button>
          );
        })}
      </div>
      <div aria-hidden className="col-start-2 mt-3 flex justify-between">
        <span>{judgements[0]?.moment}</span>
        <span>Result</span>
      </div>
    </figure>
  );
}
