import clsx from "clsx";
import type { ReactElement } from "react";
import { figure } from "@/lib/engine/core/words";
import { DAILY_WORDS, describeResult, type DailyGame } from "@/lib/progression/daily/results";
import type { Board } from "@/lib/protocol/online/daily";
import type { Pilot } from "@/lib/protocol/online/pilot";

export const BOARD_CAVEAT =
  "The server plays every posted run again. The seed is public, so it can't prove a first attempt, or an unaided one.";

const MEDALS = ["bg-[#ffc94a]", "bg-[#cfd9ee]", "bg-[#e09a62]"];

interface DailyBoardProps {
  game: DailyGame;
  board: Board;
  /** Makes each other pilot's name a button. */
  onPick?: (pilot: Pilot) => void;
}

/** The results posted for one daily, with the reader's own. */
export function DailyBoard({ game, board: { top, own }, onPick }: DailyBoardProps): ReactElement {
  const ownId = own?.pilot.id;
  const rows = own && !top.some(({ pilot }) => pilot.id === ownId) ? [...top, own] : top;
  return (
    <ol
      tabIndex={0}
      aria-label={`${DAILY_WORDS[game].name} board`}
      className="max-h-56 overflow-y-auto text-sm"
    >
      {rows.map(({ place, pilot, result }) => (
        <li
          key={pilot.id}
          className={clsx(
            "relative flex min-h-9 items-center gap-2.5 rounded-lg px-2",
            pilot.id === ownId && "bg-accent/10 text-accent",
          )}
        >
          <b
            className={clsx(
              "grid h-6 min-w-6 shrink-0 place-items-center rounded-full font-display",
              MEDALS[place - 1] && `${MEDALS[place - 1]} text-void`,
            )}
          >
            {place}
          </b>
          {onPick && pilot.id !== ownId ? (
            <button
              type="button"
              aria-haspopup="dialog"
              className="truncate font-display leading-6 font-semibold -outline-offset-2 hover:underline"
              onClick={() => onPick(pilot)}
            >
              {pilot.name}
            </button>
          ) : (
            <span className="truncate font-display font-semibold">{pilot.name}</span>
          )}
          {pilot.id === ownId && <span className="sr-only">(you)</span>}
          <span className="ml-auto shrink-0 text-xs text-muted">{describeResult(game, result)}</span>
          <b className="w-11 shrink-0 text-right font-display">{figure(result.score)}</b>
        </li>
      ))}
    </ol>
  );
}
