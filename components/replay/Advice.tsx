import type { ReactElement, ReactNode } from "react";
import type { Gain, Judgement } from "@/lib/ai/coach";
import { HABITS } from "@/lib/ai/habits";
import { points } from "@/lib/ai/split";
import { Words } from "./Words";

/** A play beside the one that the coach set against it, with why. How sure it is stays folded away. */
export function Advice({ judgement }: { judgement: Judgement }): ReactElement {
  const { played, winChance, better, merit, ifClose } = judgement;
  const habit = better?.habit;
  return (
    <div className="space-y-2 text-sm">
      {habit && (
        <p className="text-base">
          <Words>{habit.text}</Words>
        </p>
      )}
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
        <dt className="eyebrow">Played</dt>
        <dd className={better ? "text-muted" : "font-semibold"}>
          <Words>{played}</Words>
          {merit && <Why>{merit.reason}</Why>}
        </dd>
        {better && (
          <>
            <dt className="eyebrow text-good">{better.withinNoise ? "Or" : "Better"}</dt>
            <dd className="font-semibold">
              <Words>{better.play}</Words>
              <Why>{better.reason}</Why>
            </dd>
          </>
        )}
        {merit && (
          <>
            <dt className="eyebrow">Over</dt>
            <dd className="text-muted">
              <Words>{merit.over}</Words>
            </dd>
          </>
        )}
      </dl>
      {habit && !better.withinNoise && (
        <p className="border-l-2 border-warn/60 pl-3 text-muted">
          <strong className="font-semibold text-warn">Next time:</strong> {HABITS[habit.id].tip}
        </p>
      )}
      <Details>
        {ifClose ? "The game was as good as decided. Had it been close" : "From what you could see"}, your
        play wins {points(winChance)}% of the time.{" "}
        {better && `The other wins ${difference(better)} more often.`}
        {better?.withinNoise && " That is within noise, so either may be right."}
        {merit && `The other wins ${difference(merit)} less often.`}
      </Details>
    </div>
  );
}

function Why({ children }: { children: string }): ReactElement {
  return (
    <span className="block font-normal text-muted">
      <Words>{children}</Words>
    </span>
  );
}

function difference({ gain, margin }: Gain): string {
  return `${points(gain)} ± ${Math.max(1, points(margin))} points`;
}

export function Details({
  label = "How sure?",
  children,
}: {
  label?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <details className="text-xs text-muted">
      <summary className="w-fit py-1 hover:text-ink">{label}</summary>
      <div className="space-y-2 pt-1">{children}</div>
    </details>
  );
}
