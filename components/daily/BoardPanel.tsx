import { Trophy } from "lucide-react";
import { useCallback, type ReactElement } from "react";
import { DailyBoard } from "@/components/game/run/DailyBoard";
import { useLoaded } from "@/components/ui/use-loaded";
import { counted } from "@/lib/engine/core/words";
import { formatDay, isBoardOpen, type Day } from "@/lib/progression/daily/days";
import type { DailyGame } from "@/lib/progression/daily/results";
import { attemptAt, type DailyStatus } from "@/lib/stores/daily";
import { isRetryable } from "@/lib/stores/online/account";
import { fetchBoard } from "@/lib/stores/online/daily-boards";

interface BoardPanelProps {
  game: DailyGame;
  day: Day;
  status: DailyStatus;
}

/** A daily's board on this server, if there is a server to ask. */
export function BoardPanel({ game, day, status }: BoardPanelProps): ReactElement {
  const fetched = useLoaded(
    useCallback(() => fetchBoard({ game, day }), [game, day]),
    attemptAt(status, game, day)?.posted ?? false,
  );
  const board = fetched?.ok ? fetched.value : null;

  function note(): string | null {
    if (!fetched) return "Fetching the board…";
    if (!fetched.ok)
      return isRetryable(fetched.refusal)
        ? "The board is out of reach. You can play now, and post until the end of tomorrow."
        : fetched.refusal.message;
    const { entries, today } = fetched.value;
    if (isBoardOpen(day, today)) return entries === 0 ? "Nobody has posted yet. First place is open." : null;
    const isClockWrong = day > today || day === status.today;
    return isClockWrong
      ? `Check your clock: on the server it is ${formatDay(today, { dateStyle: "long" })}.`
      : "This board has closed.";
  }

  return (
    <div className="space-y-1.5 border-t border-line bg-void/40 px-2 py-3">
      <div className="flex items-center gap-2 px-2">
        <Trophy aria-hidden className="size-4 text-warn" />
        <h3 className="eyebrow mr-auto text-ink">Board</h3>
        {board && board.entries > 0 && (
          <p className="text-xs text-muted">{counted(board.entries, "result")}</p>
        )}
      </div>
      {board && board.entries > 0 && <DailyBoard game={game} board={board} />}
      <p className="px-2 text-sm text-muted empty:hidden">{note()}</p>
    </div>
  );
}
