import { GraduationCap } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { reviewHref } from "@/components/game/links";
import { Button, LinkButton } from "@/components/ui/Button";
import { Meter } from "@/components/ui/Meter";
import { HABITS, recurringHabits } from "@/lib/ai/habits";
import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { ownSeatIn, studyGames } from "@/lib/stores/habits";
import { useReplays, type SavedGame } from "@/lib/stores/replays";

const HABITS_SHOWN = 3;
const GAMES_AT_A_TIME = 5;

/** The mistakes that keep coming back in the player's own games, which are given newest first. */
export function HabitsPanel({ games }: { games: readonly SavedGame[] }): ReactElement | null {
  const reviews = useReplays((state) => state.reviews);
  const [studying, setStudying] = useState<SavedGame[] | null>(null);

  const own = games.filter((game) => ownSeatIn(game) !== null);
  if (own.length < 2) return null;
  const habitsIn = new Map(reviews.map(({ gameId, habits }) => [gameId, habits]));
  const reviewed = own.flatMap(({ record: { id } }) => {
    const habits = habitsIn.get(id);
    return habits ? { id, habits } : [];
  });
  const waiting = own.filter(({ record }) => !habitsIn.has(record.id)).slice(0, GAMES_AT_A_TIME);
  const habits = recurringHabits(reviewed).slice(0, HABITS_SHOWN);

  return (
    <section aria-labelledby="habits" className="panel mb-4 space-y-3 p-3 sm:p-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex-1 basis-56">
          <h2 id="habits" className="font-display text-lg font-semibold">
            Your habits
          </h2>
          <p role="status" className="text-sm text-muted">
            {summaryOf(reviewed.length, habits.length)}
          </p>
        </div>
        {(studying || waiting.length > 0) && (
          <Button size="sm" icon={GraduationCap} onClick={() => setStudying(studying ? null : waiting)}>
            {studying
              ? "Stop"
              : `Go over ${counted(waiting.length, reviewed.length > 0 ? "more game" : "game")}`}
          </Button>
        )}
      </div>
      {studying && <Study games={studying} onDone={setStudying} />}
      {habits.length > 0 && (
        <ul className="grid gap-2 md:auto-cols-fr md:grid-flow-col">
          {habits.map(({ id, games: seenIn, times }) => (
            <li key={id} className="flex flex-col gap-1 rounded-xl border border-line bg-void/40 p-3 text-sm">
              <h3 className="font-display text-base font-semibold text-warn">{HABITS[id].title}</h3>
              <p>{HABITS[id].tip}</p>
              <div className="mt-auto flex items-center justify-between gap-2 text-muted">
                {times} times in {seenIn.length} games
                <LinkButton size="sm" tone="ghost" href={reviewHref(at(seenIn, 0).id)}>
                  See the latest
                </LinkButton>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function summaryOf(reviewed: number, habits: number): string {
  if (reviewed < 2)
    return "Once two of your games are reviewed, the mistakes that keep coming back appear here.";
  return habits > 0
    ? `What keeps coming back in the ${reviewed} games that the coach has seen.`
    : `No mistake keeps coming back in the ${reviewed} games that the coach has seen.`;
}

/** Reviews the games for as long as it is shown. */
function Study({ games, onDone }: { games: SavedGame[]; onDone: (none: null) => void }): ReactElement {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    void studyGames(games, stop.signal, setProgress).then(() => stop.signal.aborted || onDone(null));
    return () => stop.abort();
  }, [games, onDone]);
  return <Meter label="Games gone over" value={progress} max={games.length} />;
}
