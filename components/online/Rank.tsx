import clsx from "clsx";
import type { ReactElement } from "react";
import { RANK_COLOURS } from "@/components/combat/hud/RankBadge";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { range } from "@/lib/engine/core/list";
import { rankOf, RANKS } from "@/lib/progression/ranks";

const CHEVRONS = 3;

/** One to three chevrons; from Platinum up, the shield also has wings. */
export function RankEmblem({ points, className }: { points: number; className: string }): ReactElement {
  const rank = rankOf(points);
  const level = RANKS.findIndex(({ name }) => name === rank);
  const count = (level % CHEVRONS) + 1;
  return (
    <svg
      aria-hidden
      viewBox="-24 -24 48 48"
      fill="none"
      stroke="currentColor"
      strokeLinejoin="round"
      className={clsx("shrink-0", className)}
      style={{ color: RANK_COLOURS[rank] }}
    >
      <path d="M0-22 17-13V10L0 22-17 10V-13Z" fill="currentColor" fillOpacity={0.14} strokeWidth={1.8} />
      <path d="M0-18 13.5-11V8L0 17.5-13.5 8V-11Z" strokeOpacity={0.35} />
      {level >= CHEVRONS && <path d="M20-12 23-15V4L20 9ZM-20-12-23-15V4L-20 9Z" fill="currentColor" />}
      {range(count).map((index) => (
        <path
          key={index}
          d="M-9 2 0-5 9 2V6L0-1-9 6Z"
          fill="currentColor"
          stroke="none"
          transform={`translate(0 ${(index - (count - 1) / 2) * 6.5 - 1.5})`}
        />
      ))}
    </svg>
  );
}

interface RankMeterProps {
  label: string;
  points: number;
  /** What the points count up from. */
  from?: number;
}

export function RankMeter({ label, points, from }: RankMeterProps): ReactElement {
  const rank = rankOf(points);
  const floor = RANKS.find(({ name }) => name === rank)?.points ?? 0;
  const next = RANKS.find((higher) => higher.points > points);
  return (
    <div
      role="group"
      aria-label={`${label} rank`}
      className="flex min-w-0 flex-1 items-center gap-2 max-sm:items-start max-sm:self-start sm:gap-3"
    >
      <RankEmblem points={points} className="size-9 sm:size-13" />
      <div className="min-w-0 flex-1 space-y-1">
        <p className="flex flex-wrap items-baseline justify-between gap-x-2 font-display leading-tight font-bold">
          <span style={{ color: RANK_COLOURS[rank] }}>{rank}</span>
          <span className="text-sm">
            <CountUp value={points} from={from} /> points
          </span>
        </p>
        <Meter
          label={next ? `Progress to ${next.name}` : "Top rank"}
          value={next ? points - floor : 1}
          max={next ? next.points - floor : 1}
          colour={RANK_COLOURS[rank]}
          className="h-1.5"
        />
        <p className="flex justify-between gap-x-2 text-xs text-muted flex-wrap">
          <span>{label}</span>
          {next && <span className="max-sm:hidden">{`${next.points - points} to ${next.name}`}</span>}
        </p>
      </div>
    </div>
  );
}
