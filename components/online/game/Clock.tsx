import clsx from "clsx";
import { Pause, Timer } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { TIMES } from "@/lib/protocol/online/limits";
import { useNow } from "../use-now";

export const HURRY_SECONDS = 15;

interface ClockProps {
  deadline: number;
  /** It stands still until then. */
  heldUntil: number;
  isOwn: boolean;
  hurry: boolean;
  /** Without a connection, this page can't know what the clock is doing. */
  isKnown: boolean;
}

/** The time left for the open move, in figures and as a fuse along the bar. */
export function Clock({ deadline, heldUntil, isOwn, hurry, isKnown }: ClockProps): ReactElement {
  const now = useNow();
  const seconds = Math.max(0, Math.ceil((deadline - Math.max(now, heldUntil)) / 1000));
  const Icon = now < heldUntil || !isKnown ? Pause : Timer;
  useEffect(() => {
    if (hurry) playSound(SOUNDS.lowClock);
  }, [hurry]);

  return (
    <div className={hurry ? "text-bad" : isOwn && isKnown ? "text-accent" : "text-muted"}>
      <p
        role="timer"
        aria-label={isOwn ? "Your time" : "Their time"}
        className={clsx(
          "flex w-19 items-center gap-1.5 font-display text-xl font-bold",
          hurry && "animate-pulse",
        )}
      >
        <Icon aria-hidden className="size-4 shrink-0" />
        {isKnown ? minutesAndSeconds(seconds) : "–:–"}
      </p>
      <span
        className="absolute inset-x-0 -top-px h-0.5 origin-right bg-current transition-[scale] duration-300"
        style={{ scale: `${isKnown ? Math.min(1, (seconds * 1000) / TIMES.turn) : 0} 1` }}
      />
      <p role="alert" className="sr-only">
        {hurry && `${HURRY_SECONDS} seconds left`}
      </p>
    </div>
  );
}
