import { CalendarDays, Play } from "lucide-react";
import { useCallback, type ReactElement } from "react";
import { DAILY_HREF } from "@/components/game/links";
import { BOARD_CAVEAT, DailyBoard } from "@/components/game/run/DailyBoard";
import { LinkButton } from "@/components/ui/Button";
import { dayAt, type Day } from "@/lib/progression/daily/days";
import { DAILY_GAMES, DAILY_WORDS, type DailyGame } from "@/lib/progression/daily/results";
import type { Pilot } from "@/lib/protocol/online/pilot";
import { useMinute } from "@/lib/stores/daily";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import { fetchBoard } from "@/lib/stores/online/daily-boards";
import { EmptyNote, Section, useRefreshed } from "./Section";

interface Picks {
  onPick: (pilot: Pilot) => void;
}

export function DailyBoards({ onPick }: Picks): ReactElement | null {
  const now = useMinute();
  if (now === null) return null;
  return (
    <Section icon={CalendarDays} title="Today's boards">
      <div className="grid gap-4 sm:grid-cols-2">
        {DAILY_GAMES.map((game) => (
          <OneBoard key={game} game={game} day={dayAt(now)} minute={now} onPick={onPick} />
        ))}
      </div>
      <p className="text-xs text-muted">{BOARD_CAVEAT}</p>
    </Section>
  );
}

/** Fetched again each minute. A block made meanwhile hides its pilot at once. */
function OneBoard({
  game,
  day,
  minute,
  onPick,
}: Picks & { game: DailyGame; day: Day; minute: number }): ReactElement {
  const { name } = DAILY_WORDS[game];
  const blocked = useBlockedPilots();
  const fetched = useRefreshed(
    useCallback(() => fetchBoard({ game, day }), [game, day]),
    minute,
  );
  const board = fetched?.ok && fetched.value.entries > 0 ? fetched.value : null;
  return (
    <div className="min-w-0 space-y-2">
      <div className="flex min-h-8 items-center justify-between gap-2">
        <h3 className="font-display text-lg font-bold">{name}</h3>
        {!board?.own && (
          <LinkButton size="sm" icon={Play} href={DAILY_HREF}>
            Play<span className="sr-only"> the daily {name}</span>
          </LinkButton>
        )}
      </div>
      {board ? (
        <DailyBoard
          game={game}
          board={{ ...board, top: board.top.filter(({ pilot }) => !isBlocked(pilot.id, blocked)) }}
          onPick={onPick}
        />
      ) : (
        <EmptyNote>
          {!fetched
            ? "Fetching the board…"
            : fetched.ok
              ? "Nobody has posted yet. First place is open."
              : fetched.refusal.message}
        </EmptyNote>
      )}
    </div>
  );
}
