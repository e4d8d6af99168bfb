import clsx from "clsx";
import { Timer } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { TIMES } from "@/lib/protocol/online/limits";
import { useSecondsUntil } from "../use-now";

const HURRY_SECONDS = 15;

/** The time left for the open move, in figures and as a fuse along the bar. */
export function Clock({ deadline, isOwn }: { deadline: number; isOwn: boolean }): ReactElement {
  const seconds = useSecondsUntil(deadline);
  const hurry = isOwn && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry) playSound(SOUNDS.yourTurn);
  }, [hurry]);

  return (
    <div className={hurry ? "text-bad" : isOwn ? "text-accent" : "text-muted"}>
      <p
        role="timer"
        aria-label={isOwn ? "Your time" : "Their time"}
        className={clsx(
          "flex w-19 items-center gap-1.5 font-display text-xl font-bold",
          hurry && "animate-pulse",
        )}
      >
        <Timer aria-hidden className="size-4 shrink-0" />
        {minutesAndSeconds(seconds)}
      </p>
      <span
        className="absolute inset-x-0 -top-px h-0.5 origin-right bg-current transition-[scale] duration-300"
        style={{ scale: `${Math.min(1, (seconds * 1000) / TIMES.turn)} 1` }}
      />
      <p role="alert" className="sr-only">
        {hurry && `${HURRY_SECONDS} seconds left`}
      </p>
    </div>
  );
}
