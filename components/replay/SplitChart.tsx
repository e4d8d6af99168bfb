import clsx from "clsx";
import { Dices, Swords, User, Users, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SPLIT_PARTS, type Split, type SplitPart } from "@/lib/ai/split";
import { sumBy } from "@/lib/engine/core/list";
import { signed } from "@/lib/engine/core/words";

export const PARTS: Record<SplitPart, { name: string; icon: LucideIcon }> = {
  matchup: { name: "Matchup", icon: Swords },
  yours: { name: "Your choices", icon: User },
  theirs: { name: "Their choices", icon: Users },
  luck: { name: "Luck", icon: Dices },
};

/** A run has no other side to make choices. */
export function partsOf(solo: boolean): SplitPart[] {
  return SPLIT_PARTS.filter((part) => !solo || part !== "theirs");
}

interface SplitChartProps {
  split: Split;
  settled: boolean;
  solo: boolean;
}

/** From an even start to the result, one part after another. Until `settled`, only the matchup is final. */
export function SplitChart({ split, settled, solo }: SplitChartProps): ReactElement {
  const { start, end, parts } = split;
  const shown = partsOf(solo);
  const bars = shown.map((part, place) => {
    const from = start + sumBy(shown.slice(0, place), (earlier) => parts[earlier]);
    // Luck is what the other parts leave, so it means nothing until they are all in.
    const change = part === "luck" && !settled ? null : parts[part];
    return { part, from, to: from + (change ?? 0), change };
  });
  // Chances that were thrown away can come back and be thrown away again, so the path may leave 0 to 100.
  const low = Math.min(0, ...bars.map(({ to }) => to));
  const high = Math.max(100, ...bars.map(({ to }) => to));
  const x = (value: number): number => ((value - low) / (high - low)) * 100;
  const marks = [
    { at: 0, name: "Loss", align: "" },
    { at: start, name: "Even", align: "-translate-x-1/2" },
    { at: 100, name: "Win", align: "-translate-x-full" },
  ];

  return (
    <figure aria-label="What decided the game, in points of win chance" className="text-sm">
      <dl>
        {bars.map(({ part, from, to, change }) => {
          const { name, icon: Icon } = PARTS[part];
          const colour = !change ? "text-muted" : change > 0 ? "text-good" : "text-bad";
          return (
            <div key={part} className="flex h-9 items-center gap-2 low:h-7">
              <dt className="flex w-30 shrink-0 items-center gap-1.5 font-display font-semibold">
                <Icon aria-hidden className="size-4 text-faint" />
                {name}
              </dt>
              <dd className={clsx("flex h-full flex-1 items-center gap-2", colour)}>
                <span className="w-9 text-right font-display text-base font-bold">
                  {change === null ? "…" : change === 0 ? "0" : signed(change)}
                </span>
                <span aria-hidden className="relative h-full flex-1">
                  {marks.map((mark) => (
                    <span
                      key={mark.name}
                      className={clsx(
                        "absolute inset-y-0 border-l border-line",
                        mark.at === start && "border-dashed",
                      )}
                      style={{ left: `${x(mark.at)}%` }}
                    />
                  ))}
                  <span
                    className={clsx(
                      "absolute inset-y-1.5 min-w-0.5 bg-current transition-all duration-500 forced-colors:bg-[CanvasText]!",
                      !settled && part !== "matchup" && "opacity-45",
                      to > from ? POINTS_RIGHT : to < from && POINTS_LEFT,
                    )}
                    style={{ left: `${x(Math.min(from, to))}%`, width: `${Math.abs(x(to) - x(from))}%` }}
                  />
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
      <div aria-hidden className="relative mt-1 ml-43 h-4 text-xs text-muted">
        {marks.map(({ at, name, align }) => (
          <span
            key={name}
            className={clsx("absolute", align, at === end && settled && "font-bold text-ink")}
            style={{ left: `${x(at)}%` }}
          >
            {name}
          </span>
        ))}
      </div>
    </figure>
  );
}

const POINTS_RIGHT = "[clip-path:polygon(0_0,calc(100%-6px)_0,100%_50%,calc(100%-6px)_100%,0_100%)]";
const POINTS_LEFT = "[clip-path:polygon(6px_0,100%_0,100%_100%,6px_100%,0_50%)]";
