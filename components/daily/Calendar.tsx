import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState, type ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";
import { range } from "@/lib/engine/core/list";
import type { Attempt } from "@/lib/progression/daily/attempts";
import { addDays, formatDay, type Day } from "@/lib/progression/daily/days";
import { DAILY_GAMES, DAILY_WORDS } from "@/lib/progression/daily/results";
import { attemptAt, type DailyStatus } from "@/lib/stores/daily";
import styles from "./daily.module.css";

const WEEKDAYS = [..."MTWTFSS"];
const MARKS = ["won", "played", "unfinished"] as const;

function markOf({ result }: Attempt): (typeof MARKS)[number] {
  return !result ? "unfinished" : result.won ? "won" : "played";
}

function monthOf(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

interface CalendarProps {
  status: DailyStatus;
  shown: Day;
  onShow: (day: Day) => void;
}

/** A month of dailies, with a mark for each that was played. Those days can be opened. */
export function Calendar({ status, shown, onShow }: CalendarProps): ReactElement {
  const { today, attempts } = status;
  const [turnedTo, turnTo] = useState<Day | null>(null);
  const month = turnedTo ?? monthOf(shown);
  const days = range(31)
    .map((index) => addDays(month, index))
    .filter((day) => monthOf(day) === month);
  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  const known = [today, ...attempts.map(({ day }) => day)].map(monthOf);
  const turn = (to: Day, allowed: boolean): { "aria-disabled": boolean; onClick: () => void } => ({
    "aria-disabled": !allowed,
    onClick: () => allowed && turnTo(monthOf(to)),
  });

  return (
    <section aria-label="Calendar" className="panel p-3">
      <header className="flex items-center justify-between">
        <IconButton
          icon={ChevronLeft}
          label="Earlier month"
          {...turn(
            addDays(month, -1),
            known.some((one) => one < month),
          )}
        />
        <h2 aria-live="polite" className="font-display font-bold">
          {formatDay(month, { month: "long", year: "numeric" })}
        </h2>
        <IconButton
          icon={ChevronRight}
          label="Later month"
          {...turn(
            addDays(month, 31),
            known.some((one) => one > month),
          )}
        />
      </header>
      <div className={styles.month}>
        {WEEKDAYS.map((letter, place) => (
          <span key={place} aria-hidden className="text-xs text-faint">
            {letter}
          </span>
        ))}
        {days.map((day, index) => {
          const made = DAILY_GAMES.map((game) => attemptAt(status, game, day));
          const told = made.flatMap((one) => (one ? `${DAILY_WORDS[one.game].name} ${markOf(one)}` : []));
          const style = index === 0 ? { gridColumnStart: blanks + 1 } : undefined;
          if (told.length === 0 && day !== today)
            return (
              <span key={day} aria-hidden className={styles.day} data-ahead={day > today} style={style}>
                {index + 1}
              </span>
            );
          return (
            <button
              key={day}
              type="button"
              aria-label={[formatDay(day, { day: "numeric", month: "long" }), ...told].join(", ")}
              aria-current={day === today ? "date" : undefined}
              aria-pressed={day === shown}
              data-counts={made.some((one) => one?.result)}
              className={styles.day}
              style={style}
              onClick={() => onShow(day)}
            >
              {index + 1}
              <span className="flex gap-1">
                {made.map((one, place) => (
                  <i key={place} className={styles.mark} data-mark={one && markOf(one)} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
      <p aria-hidden className="mt-2 flex justify-center gap-3 text-xs text-muted">
        {MARKS.map((mark) => (
          <span key={mark} className="flex items-center gap-1.5 capitalize">
            <i className={styles.mark} data-mark={mark} />
            {mark}
          </span>
        ))}
      </p>
    </section>
  );
}
