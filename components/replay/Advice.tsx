import type { ReactElement } from "react";
import type { Judgement } from "@/lib/ai/coach";

/** A play beside the better one, with why and how sure. */
export function Advice({ judgement: { played, winChance, better } }: { judgement: Judgement }): ReactElement {
  return (
    <div className="space-y-2 text-sm">
      <dl className="grid grid-cols-[auto_1fr_auto] items-baseline gap-x-3 gap-y-1">
        <dt className="eyebrow">Played</dt>
        <dd>{played}</dd>
        <dd className="text-muted">{points(winChance)}%</dd>
        {better && (
          <>
            <dt className="eyebrow text-good">{better.withinNoise ? "Or" : "Better"}</dt>
            <dd className="font-semibold">{better.play}</dd>
            <dd className="text-good">{points(winChance + better.gain)}%</dd>
          </>
        )}
      </dl>
      {better && (
        <p className="text-muted">
          {better.reason}{" "}
          {better.withinNoise
            ? `The difference is within noise (±${points(better.margin)}), so either may be right.`
            : `That is worth ${points(better.gain)} ± ${points(better.margin)} points of win chance.`}
        </p>
      )}
    </div>
  );
}

/** A chance from 0 to 1 as whole percentage points. */
export function points(chance: number): number {
  return Math.round(chance * 100);
}
