"use client";

import clsx from "clsx";
import { memo, useEffect, useRef, type ReactElement, type ReactNode } from "react";

export interface LogLine {
  text: ReactNode;
  /** `heading` opens a turn. */
  tone: "heading" | "mine" | "theirs" | "plain";
}

const TONES: Record<LogLine["tone"], string> = {
  heading: "eyebrow pt-2 first:pt-0",
  mine: "border-l-2 border-accent/70 pl-2",
  theirs: "border-l-2 border-dotted border-bad/80 pl-2",
  plain: "pl-2.5 text-muted",
};

/** The log, kept scrolled to its newest line unless the reader has scrolled back. */
export const GameLog = memo(function GameLog({
  lines,
  className,
}: {
  lines: readonly LogLine[];
  className?: string;
}): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useEffect(() => {
    if (box.current && following.current) box.current.scrollTop = box.current.scrollHeight;
  }, [lines.length]);

  return (
    <div
      ref={box}
      role="region"
      aria-label="Game log"
      tabIndex={0}
      className={clsx("space-y-1 overflow-y-auto text-[0.8rem] leading-snug", className)}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {lines.map(({ text, tone }, index) => (
        <p key={index} className={TONES[tone]}>
          {text}
        </p>
      ))}
    </div>
  );
});

const SPOKEN_LINES = 40;

/** Reads new lines to a screen reader, whether or not the log is on screen. */
export const LogAnnouncer = memo(function LogAnnouncer({
  lines,
}: {
  lines: readonly LogLine[];
}): ReactElement {
  const first = Math.max(0, lines.length - SPOKEN_LINES);
  return (
    <div role="log" aria-label="Latest events" aria-live="polite" className="sr-only">
      {lines.slice(first).map(({ text }, index) => (
        <p key={first + index}>{text}</p>
      ))}
    </div>
  );
});
