"use client";

import clsx from "clsx";
import { Flame, Hourglass, Play } from "lucide-react";
import { useState, type ReactElement } from "react";
import { dailyRunHref } from "@/components/game/links";
import { BOARD_CAVEAT } from "@/components/game/run/DailyBoard";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Placeholder";
import { counted, figure } from "@/lib/engine/core/words";
import { addDays, formatDay, startOf, type Day } from "@/lib/progression/daily/days";
import { DAILY_GAMES, DAILY_WORDS, POINTS } from "@/lib/progression/daily/results";
import { useDailyStatus, useMinute, type DailyStatus } from "@/lib/stores/daily";
import { BoardPanel } from "./BoardPanel";
import { Calendar } from "./Calendar";
import { DailyCard } from "./DailyCard";

const LONG_DAY = { weekday: "long", day: "numeric", month: "long" } as const;

export function DailyPage(): ReactElement {
  const status = useDailyStatus();
  const [picked, setPicked] = useState<Day | null>(null);
  if (!status)
    return (
      <PageShell title="Daily runs">
        <Loading label="Reading your save" />
      </PageShell>
    );

  const { today } = status;
  const day = picked ?? today;
  const show = (chosen: Day): void => {
    setPicked(chosen === today ? null : chosen);
    scrollTo({ top: 0 });
  };
  const aside =
    day === today ? (
      <Countdown today={today} />
    ) : (
      <Button size="sm" onClick={() => show(today)}>
        Back to today
      </Button>
    );
  return (
    <PageShell>
      <header className="mb-4 flex flex-wrap items-baseline gap-x-4 gap-y-1">
        <h1 className="font-display text-2xl font-bold sm:text-3xl">Daily runs</h1>
        <p aria-live="polite" className="mr-auto font-display text-muted sm:text-lg">
          {formatDay(day, LONG_DAY)}
        </p>
        {aside}
      </header>
      {day === today && <Unfinished status={status} />}
      <div className="grid grid-cols-[minmax(0,1fr)] gap-4 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_17rem] lg:grid-rows-[auto_auto_1fr_auto] lg:gap-y-0">
        {DAILY_GAMES.map((game) => (
          <DailyCard key={`${game} ${day}`} {...{ game, day, status }}>
            <BoardPanel {...{ game, day, status }} />
          </DailyCard>
        ))}
        <div className="grid content-start gap-4 sm:col-span-2 sm:grid-cols-2 lg:col-span-1 lg:row-span-3 lg:grid-cols-1">
          <StreakPanel status={status} />
          <Calendar status={status} shown={day} onShow={show} />
        </div>
        <HowItWorks />
      </div>
    </PageShell>
  );
}

function Countdown({ today }: { today: Day }): ReactElement {
  const minutes = (startOf(addDays(today, 1)) - (useMinute() ?? 0)) / 60_000;
  return (
    <p className="flex items-center gap-1.5 text-sm text-muted">
      <Hourglass aria-hidden className="size-4 text-accent" />
      New runs in
      <b className="font-display text-ink">
        {minutes >= 60 && `${Math.floor(minutes / 60)} h `}
        {minutes % 60} min
      </b>
    </p>
  );
}

/** Yesterday's runs that midnight cut short. Older ones wait in the calendar. */
function Unfinished({ status: { attempts, today } }: { status: DailyStatus }): ReactElement[] {
  return attempts
    .filter(({ day, result }) => !result && day === addDays(today, -1))
    .map((attempt) => (
      <div key={attempt.game} className="panel mb-4 flex items-center gap-3 border-warn/40 px-4 py-2">
        <p className="flex-1 text-sm">
          <b className="font-display text-base text-warn">
            Yesterday&apos;s {DAILY_WORDS[attempt.game].name} is unfinished.
          </b>{" "}
          It still counts for yesterday.
        </p>
        <LinkButton size="sm" icon={Play} href={dailyRunHref(attempt)}>
          Finish it
        </LinkButton>
      </div>
    ));
}

function StreakPanel({ status: { streak, attempts } }: { status: DailyStatus }): ReactElement {
  const finished = attempts.flatMap(({ result, par }) => (result ? { ...result, par: par.score } : []));
  const tallies = {
    "Best streak": streak.best,
    Won: finished.filter(({ won }) => won).length,
    "Beat par": finished.filter(({ score, par }) => score > par).length,
  };
  const isLit = streak.current > 0;
  return (
    <section
      aria-label="Streak"
      className="panel relative flex flex-col justify-center gap-3 overflow-clip p-4"
    >
      {isLit && (
        <div className="absolute inset-0 bg-[radial-gradient(12rem_8rem_at_2.5rem_3rem,#ff8a3d40,transparent)]" />
      )}
      <div className="relative flex items-center gap-3">
        <Flame
          aria-hidden
          strokeWidth={1.5}
          className={clsx(
            "size-14 shrink-0",
            isLit
              ? "animate-pop fill-hull text-warn drop-shadow-[0_0_0.8rem_#ff8a3d]"
              : "fill-raised text-faint",
          )}
        />
        <p className="text-sm leading-tight text-muted">
          <b className="block font-display text-2xl text-ink">
            {isLit ? counted(streak.current, "day") : "No streak yet"}
          </b>{" "}
          Finish either run each day, won or lost
        </p>
      </div>
      <dl className="relative flex justify-between border-t border-line px-1 pt-2 text-center">
        {Object.entries(tallies).map(([name, count]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="font-display text-xl font-bold">{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function HowItWorks(): ReactElement {
  const points = {
    "One attempt":
      "Everyone gets the same two runs, new at midnight UTC. Your first attempt counts, and you can put it down at any step.",
    Score: `${POINTS.cleared} for each stop or trial. A win adds ${figure(POINTS.win)}, less ${POINTS.turn} a turn, and 1 for each hull or credit left.`,
    "The board": BOARD_CAVEAT,
  };
  return (
    <dl className="col-span-full grid gap-x-8 gap-y-3 px-1 text-sm sm:grid-cols-3 lg:mt-5">
      {Object.entries(points).map(([name, text]) => (
        <div key={name}>
          <dt className="eyebrow text-ink">{name}</dt>
          <dd className="text-muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
